"""A force as a .mul, for MegaMek's lobby."""

from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from combat.megamek.rules.forces import ForceUnit, Wear
from combat.megamek.rules.names import tidy

VERSION = "0.49.19"  # of MegaMek, which warns of a file that names none
JOIN = "::"


@dataclass(frozen=True, slots=True)
class Entity:
    unit: ForceUnit
    movement: str
    commander: bool = False
    command_bonus: int = 0  # on its side's initiative
    edge: int = 0
    advantages: tuple[str, ...] = ()  # by MegaMek's keys


def written(entities: Iterable[Entity]) -> bytes:
    root = Element("unit", version=VERSION)
    root.extend([_entity(each) for each in entities])
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _entity(entity: Entity) -> Element:
    unit, warrior = entity.unit, entity.unit.warrior
    names = {"chassis": tidy(unit.design.chassis), "model": tidy(unit.design.model)}
    element = Element("entity", names, type=entity.movement, commander=str(entity.commander).lower())
    optional = {
        "hits": warrior.hits,
        "commandB": entity.command_bonus,
        "advantages": JOIN.join(entity.advantages),
        "edge": entity.edge and f"edge {entity.edge}",
    }
    pilot = {"name": tidy(warrior.name), "gunnery": warrior.gunnery, "piloting": warrior.piloting}
    pilot |= {name: value for name, value in optional.items() if value}
    SubElement(element, "pilot", {name: str(value) for name, value in pilot.items()})
    element.extend([_location(each) for each in unit.wear])
    if unit.external_id:
        element.set("externalId", unit.external_id)
    return element


def _location(wear: Wear) -> Element:
    element = Element("location", index=str(wear.index))
    if wear.destroyed:
        element.set("isDestroyed", "true")
        return element
    for face, points in (("Front", wear.front), ("Rear", wear.rear), ("Internal", wear.internal)):
        if points is not None:
            SubElement(element, "armor", points=str(points or "Destroyed"), type=face)
    for slot in wear.slots:
        state = {"isHit": "true", "isDestroyed": "true"} if slot.hit else {}
        shots = {} if slot.shots is None else {"shots": str(slot.shots)}
        SubElement(element, "slot", {"index": str(slot.index), "type": slot.holds} | shots | state)
    return element
