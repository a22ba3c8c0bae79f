"""Record sheets, one to a page. Every word is decided here; templates/pdf/machines.typ only lays them out."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

from django.http import HttpResponse

from combat.battles.rules.heat import HEAT_SCALE, HeatLevel
from combat.designs.rules.blueprint import Kind
from combat.machines.rules.condition import Condition
from combat.machines.rules.crew import MOST_CREW_HITS
from combat.machines.rules.readout import Gun, Readout, Zone
from core.files.pdf import pdf_response
from core.spelling import number, signed

MOST_BOXES = 60
BEST_ROLL = 12


@dataclass(frozen=True, slots=True)
class Warrior:
    name: str
    gunnery: str  # as it should read, such as "Veteran (−1)"
    piloting: str
    hits: int = 0


@dataclass(frozen=True, slots=True)
class RecordSheet:
    name: str
    condition: Condition
    warrior: Warrior | None = None  # None leaves blanks to fill in
    battle_value: int | None = None


def record_sheets_pdf(sheets: Sequence[RecordSheet], *, name: str, paper: str = "a4") -> HttpResponse:
    data = {"title": name, "sheets": [_sheet(sheet) for sheet in sheets]}
    return pdf_response("machines.typ", data, paper=paper, name=name, files={})


def _sheet(sheet: RecordSheet) -> dict[str, Any]:
    record, warrior = Readout(sheet.condition), sheet.warrior or Warrior("", "", "")
    blueprint = record.blueprint
    about = [
        blueprint.name if blueprint.name != sheet.name else "",
        record.sort,
        f"Battle Value {number(sheet.battle_value)}" if sheet.battle_value else "",
        "destroyed" if sheet.condition.destroyed else "",
    ]
    cooling = [] if record.cooling is None else [["Sheds", str(record.cooling), "heat a turn, undamaged"]]
    return {
        "name": sheet.name,
        "about": " · ".join(filter(None, about)),
        "figures": [
            ["Size", record.size.capitalize(), "as a target"],
            ["Cruising", str(blueprint.walk), "forwards or back"],
            ["Top speed", str(record.top_speed), "forwards only"],
            ["Jump", str(blueprint.jump or "–"), "to any facing"],
            *cooling,
        ],
        "warrior": [["Name", warrior.name], ["Gunnery", warrior.gunnery], ["Piloting", warrior.piloting]],
        "hits": None if blueprint.kind is Kind.INFANTRY else [warrior.hits, MOST_CREW_HITS],
        "diagram_height": record.diagram_height,
        "zones": {zone.location: _zone(zone) for zone in record.zones},
        "weapons": [_weapon(gun, count) for gun, count in record.batteries],
        "ammunition": _ammunition(record),
        "heat": [[str(level.heat), effect] for level, effect in _heat_effects()] if cooling else [],
    }


def _zone(zone: Zone) -> dict[str, Any]:
    return {
        "name": zone.label,
        "figures": f"{zone.plate.points} points, thickness {zone.plate.thickness}",
        "mark": [str(zone.plate.points), f"({zone.plate.thickness})"],
        "damage": [zone.plate.points - zone.left, zone.plate.points],
        "outline": asdict(zone.outline),
        "slots": _criticals(zone),
    }


def _criticals(zone: Zone) -> list[list[Any]]:
    """Items of one name share a line, with a box for each hit that they can take."""
    return [
        [name, sum(slot.hits for slot in slots), sum(slot.part.hits_to_wreck for slot in slots)]
        for name, slots in zone.alike.items()
    ]


def _weapon(gun: Gun, count: int) -> list[str]:
    weapon, name = gun.weapon, f"{count} × {gun.name}" if count > 1 else gun.name
    return [
        name if gun.works else f"{name} (lost)",
        gun.place,
        str(weapon.heat),
        weapon.damage_text,
        str(weapon.minimum or ""),
        weapon.range_text,
        signed(weapon.to_hit) if weapon.to_hit else "",
    ]


def _ammunition(record: Readout) -> list[list[Any]]:
    """A load too large for boxes is left as a count."""
    loads = {gun.weapon.name: (gun.shots or 0, gun.most_shots) for gun in record.guns if gun.most_shots}
    return [
        [name, f"{left} of {most} shots left", [most - left, most] if most <= MOST_BOXES else None]
        for name, (left, most) in loads.items()
    ]


def _heat_effects() -> Iterator[tuple[HeatLevel, str]]:
    for before, level in pairwise(HEAT_SCALE):
        shutdown = "Shuts down" if level.shutdown > BEST_ROLL else f"Shuts down unless {level.shutdown}+"
        effects = (
            (level.speed != before.speed, f"{signed(-abs(level.speed))} to speed"),
            (level.fire != before.fire, f"{signed(level.fire)} to fire"),
            (level.shutdown != before.shutdown, shutdown),
            (level.explosion != before.explosion, f"Ammo explodes unless {level.explosion}+"),
        )
        yield level, ", ".join(text for changed, text in effects if changed)
