"""Whether a unit's technicians found the fault in time."""

from dataclasses import dataclass

from combat.cards.rules.faces import DATA
from combat.designs.rules.blueprint import Blueprint, Kind, Layout
from core.dice.checks import PlainCheck
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

OMNI, LAM = Modifier("Omni design", -2), Modifier("LAM design", -2)
GROUPS = {"mech": "'Mech", "fighter": "fighter", "infantry": "infantry", "vehicle": "vehicle"}


@dataclass(frozen=True, slots=True)
class UnitClass:
    key: str
    name: str
    group: str
    rating: int
    up_to: int | None  # our bound: tons, or the thickness of infantry's armor


def _unit_class(row: Row) -> UnitClass:
    name = f"{row['class']} {GROUPS[row['group']]}"
    return UnitClass(row["key"], name, row["group"], row.integer("rating"), row.integer("up_to", 0) or None)


CLASSES = Catalogue("class of unit", read_table(DATA / "resistance.csv", _unit_class))


def class_of(blueprint: Blueprint) -> UnitClass:
    """Vehicles have no Medium or Assault class, so those count as the next lighter. A drone must be picked."""
    figure = blueprint.squad_armor if blueprint.kind is Kind.INFANTRY else blueprint.tons
    group = sorted((each for each in CLASSES if each.group == blueprint.kind), key=lambda each: -each.rating)
    return next((each for each in group if each.up_to and figure <= each.up_to), group[-1])


def rating(blueprint: Blueprint, picked: UnitClass | None = None) -> Explained:
    unit_class = picked or class_of(blueprint)
    special = (term for term, has in ((OMNI, blueprint.omni), (LAM, blueprint.layout is Layout.LAM)) if has)
    return explained(Modifier(unit_class.name, unit_class.rating), *special)


def resistance_check(needed: Explained) -> PlainCheck:
    return PlainCheck("Resistance", needed.value)
