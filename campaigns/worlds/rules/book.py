"""The Companion's tables for building worlds."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from campaigns.worlds.rules.kinds import Body, Government, Life
from core.places.rules import Composition, Pressure
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
NONE = "none"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class ZoneEdge:
    km: int
    au: Decimal
    kelvin: Decimal


@dataclass(frozen=True, slots=True)
class Star:
    key: str
    recharge_hours: int
    transit_days: Decimal
    jump_km: int
    habitability: int
    inner: ZoneEdge
    outer: ZoneEdge
    note: str

    @property
    def name(self) -> str:
        return self.key


@dataclass(frozen=True, slots=True)
class Feature:
    key: str
    name: str
    occupied_up_to: int  # on 1D6
    settlement: str  # if it is occupied
    reminder: str


@dataclass(frozen=True, slots=True)
class Conditions:
    """A row of the features table. Each column is read with a roll of its own."""

    pressure: Pressure
    composition: Composition
    temperature_c: int
    band: str
    water_percent: int
    life: Life
    feature: Feature


@dataclass(frozen=True, slots=True)
class Settlement:
    key: str
    name: str
    dice: int
    multiplier: int
    hpg: str


@dataclass(frozen=True, slots=True)
class Realm:
    key: str
    name: str
    modifier: int
    breakaways: bool  # whether the states that split from it count too


@dataclass(frozen=True, slots=True)
class Form:
    key: str
    name: str
    government: Government
    summary: str


@dataclass(frozen=True, slots=True)
class HouseSurface:
    """Our own starting figures for a body that the book does not detail."""

    diameter_km: int | None
    gravity: str
    pressure: Pressure


def row_at(table: Mapping[int, T], roll: int) -> T:
    """A roll beyond either end reads the last row there."""
    return table[max(min(table), min(roll, max(table)))]


def _star(row: Row) -> Star:
    inner, outer = (
        ZoneEdge(row.integer(f"{edge}_km"), Decimal(row[f"{edge}_au"]), Decimal(row[f"{edge}_kelvin"]))
        for edge in ("inner", "outer")
    )
    travel = row.integer("recharge_hours"), Decimal(row["transit_days"]), row.integer("jump_km")
    return Star(row["key"], *travel, row.integer("habitability"), inner, outer, row["note"])


def _feature(row: Row) -> Feature:
    return Feature(row["key"], row["name"], row.integer("occupied_up_to"), row["settlement"], row["reminder"])


def _conditions(row: Row) -> tuple[int, Conditions]:
    return row.integer("roll"), Conditions(
        pressure=Pressure(row["pressure"]),
        composition=Composition(row["composition"]),
        temperature_c=row.integer("temperature_c"),
        band=row["band"],
        water_percent=row.integer("water_percent"),
        life=Life(row["life"]),
        feature=FEATURES[row["feature"]],
    )


def _settlement(row: Row) -> Settlement:
    return Settlement(row["key"], row["name"], row.integer("dice"), row.integer("multiplier"), row["hpg"])


def _realm(row: Row) -> Realm:
    return Realm(row["key"], row["name"], row.integer("modifier"), row.flag("breakaways"))


def _form(row: Row) -> Form:
    return Form(row["key"], row["name"], Government(row["government"]), row["summary"])


def _forms(row: Row) -> tuple[int, tuple[Form, ...]]:
    return row.integer("roll"), tuple(FORMS[key] for key in row.split("forms"))


def _house_surface(row: Row) -> tuple[Body, HouseSurface]:
    diameter = row.integer("diameter_km", 0) or None
    return Body(row["body"]), HouseSurface(diameter, row["gravity"], Pressure(row["pressure"]))


_STAR_ROLLS = read_table(DATA / "star_rolls.csv", Row)
STAR_TYPES = {row.integer("roll"): row["type"] for row in _STAR_ROLLS}
STAR_SUBTYPES = {row.integer("roll"): row.integer("subtype") for row in _STAR_ROLLS if row["subtype"]}
STARS = Catalogue("star", read_table(DATA / "stars.csv", _star))
BODIES = dict(read_table(DATA / "body_rolls.csv", lambda row: (row.integer("roll"), Body(row["body"]))))
FEATURES = Catalogue("special feature", read_table(DATA / "features.csv", _feature))
CONDITIONS = dict(read_table(DATA / "conditions.csv", _conditions))
SETTLEMENTS = Catalogue("settlement", read_table(DATA / "settlements.csv", _settlement))
REALMS = Catalogue("realm", read_table(DATA / "realms.csv", _realm))
FORMS = Catalogue("form of government", read_table(DATA / "government_forms.csv", _form))
# A row with six forms takes another 1D6.
GOVERNMENTS = dict(read_table(DATA / "government_rolls.csv", _forms))
HOUSE_SURFACES = dict(read_table(DATA / "house_surfaces.csv", _house_surface))
