"""The tables that every creature is described by."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parents[1] / "data"
ATTRIBUTES = ("STR", "BOD", "RFL", "DEX", "INT", "WIL", "EDG")


@dataclass(frozen=True, slots=True)
class Size:
    key: str
    name: str
    steps: int  # size classes above Medium, which is not the same as the modifier
    modifier: int
    least_bod: int
    most_bod: int | None
    mass_factor: Decimal
    length_m: Decimal
    width_m: Decimal
    height_m: Decimal


@dataclass(frozen=True, slots=True)
class TraitKind:
    key: str
    name: str
    human: bool  # it works as on a character, under the same key
    top_level: int
    opposed_by: str
    plants: bool
    flaw: bool
    summary: str  # with {level} and {double} to fill in


@dataclass(frozen=True, slots=True)
class SkillKind:
    key: str
    name: str
    attribute: str
    summary: str = ""


@dataclass(frozen=True, slots=True)
class Adaptation:
    key: str
    name: str
    ap: int
    bd: int


def _size(row: Row) -> Size:
    most_bod = row.integer("most_bod") if row["most_bod"] else None
    whole = (row.integer(column) for column in ("steps", "modifier", "least_bod"))
    measures = (Decimal(row[column]) for column in ("mass_factor", "length_m", "width_m", "height_m"))
    steps, modifier, least_bod = whole
    return Size(row["key"], row["name"], steps, modifier, least_bod, most_bod, *measures)


def _trait(row: Row) -> TraitKind:
    top_level = row.integer("top_level")
    human, plants, flaw = map(row.flag, ("human", "plants", "flaw"))
    return TraitKind(row["key"], row["name"], human, top_level, row["opposed_by"], plants, flaw, row["summary"])


def _adaptation(row: Row) -> Adaptation:
    return Adaptation(row["key"], row["name"], row.integer("ap"), row.integer("bd"))


SIZES = Catalogue("size", read_table(DATA / "sizes.csv", _size))
TRAITS = Catalogue("creature trait", read_table(DATA / "traits.csv", _trait))
SKILLS = Catalogue("creature skill", read_table(DATA / "skills.csv", lambda row: SkillKind(**row)))
ADAPTATIONS = Catalogue(
    "adaptation",
    read_table(DATA / "adaptations.csv", _adaptation),
    # The printed creatures have weapons that the table lacks.
    aliases={
        **dict.fromkeys(("Bite", "Teeth", "Teeth and Tentacle Thorns"), "fangs"),
        **dict.fromkeys(("Claws and Bite", "Claws/Bite", "Claws and Fangs"), "fangs-and-claws"),
        **dict.fromkeys(("Talons and Bite", "Talons/Bite"), "talons"),
        **dict.fromkeys(("Tusks", "Tusks and Claws"), "horns"),
    },
)
# Traits that one animal may come by, and no species has.
INJURIES = ("handicap", "lost-limb")
