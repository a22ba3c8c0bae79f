"""The Companion's seven templates for power NPCs, and what each asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from characters.stats.rules.book import ATTRIBUTES, TRAITS
from characters.stats.rules.refs import FIELDS, Field
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"

LOWEST_LEVEL, USUAL_LEVEL, TOP_LEVEL = 1, 8, 10
ABILITIES_ABOVE = 7
SUGGESTED_GRADE = 7  # O7 or T7
DARK_FLAW = -4
MAIN = "main"  # the slot that every template has


@dataclass(frozen=True, slots=True)
class Rating:
    key: str
    name: str
    primary: int
    related: int


RATINGS = Catalogue(
    "rating",
    read_table(
        DATA / "ratings.csv",
        lambda row: Rating(row["key"], row["name"], row.integer("primary"), row.integer("related")),
    ),
)
GREEN, LEGENDARY = RATINGS["green"], RATINGS["legendary"]

# The book gives only examples of each kind, so these lists are our own.
TRAIT_KINDS: Mapping[str, tuple[str, ...]] = dict(
    read_table(DATA / "trait_kinds.csv", lambda row: (row["kind"], tuple(TRAITS[k].key for k in row.split("traits"))))
)


class Bound(StrEnum):
    EXACTLY = "exactly"
    AT_LEAST = "at least"
    AT_MOST = "at most"  # and the slot may stay empty


class Flaws(StrEnum):
    OFFSET = "offset"  # one beyond the limit needs a prosthetic
    ABLE_BODIED = "able-bodied"  # one beyond the limit must not be physical
    PRESENTABLE = "presentable"  # none may hinder mind or manner
    HAUNTED = "haunted"  # a grave one is required


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for one field of training."""

    key: str
    name: str
    rating: Rating
    bound: Bound
    options: tuple[Field, ...]

    @property
    def optional(self) -> bool:
        return self.bound is Bound.AT_MOST

    @property
    def lowest(self) -> Rating:
        return GREEN if self.optional else self.rating

    @property
    def highest(self) -> Rating:
        return LEGENDARY if self.bound is Bound.AT_LEAST else self.rating


@dataclass(frozen=True, slots=True)
class PowerTemplate:
    key: str
    name: str
    summary: str
    attribute_base: int
    favoured: tuple[str, ...]
    minimum: int
    exempt: tuple[str, ...]  # from the minimum
    exempt_at_edge: int  # the EDG at which no minimum holds, or 0
    points_per_level: int
    free_traits: tuple[str, ...]
    only_one_free: bool
    needs: tuple[str, ...]  # a kind of trait for each that is required
    worst_flaw: int | None
    flaws: Flaws
    other_skills: Rating
    charisma_skills: Rating
    legendary_tp: int  # the price of a Legendary main field, or 0 where it cannot be bought
    may_exchange: bool  # one Protocol for Streetwise
    fights: bool
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Charter:
    """A template at one level, with the choices that its rules depend on."""

    template: PowerTemplate
    level: int
    training: Mapping[str, Field]  # by slot; empty where the skills are not by fields, as in a sample
    legendary: bool = False
    exchanged: str = ""  # the subskill of the Protocol that became Streetwise

    @property
    def attribute_points(self) -> int:
        return self.template.attribute_base + self.level

    @property
    def trait_points(self) -> int:
        return self.template.points_per_level * self.level - self.template.legendary_tp * self.legendary

    @property
    def abilities(self) -> int:
        return max(0, self.level - ABILITIES_ABOVE)

    @property
    def slots(self) -> list[Slot]:
        return [
            replace(slot, rating=LEGENDARY) if self.legendary and slot.key == MAIN else slot
            for slot in self.template.slots
        ]

    @property
    def filled(self) -> list[tuple[Slot, Field]]:
        return [(slot, self.training[slot.key]) for slot in self.slots if slot.key in self.training]


def _of(*categories: str) -> tuple[Field, ...]:
    return tuple(field for field in FIELDS if field.category in categories)


_BASIC = tuple(field for field in FIELDS if "basic-training" in field.key)
_STAFF = ("officer", "military-scientist", "technician-military")
_GROUPS = {
    "civilian": _of("civilian"),
    "intelligence-police": _of("intelligence"),
    "military": _of("military", "clan"),
    "basic": _BASIC,
    "combat": tuple(field for field in _of("military", "clan") if field not in _BASIC and field.key not in _STAFF),
}


def _slot(row: Row) -> tuple[str, Slot]:
    options = tuple(field for name in row.split("fields") for field in _GROUPS.get(name) or [FIELDS[name]])
    return row["template"], Slot(row["key"], row["name"], RATINGS[row["rating"]], Bound(row["bound"]), options)


_slots = read_table(DATA / "slots.csv", _slot)


def _template(row: Row) -> PowerTemplate:
    return PowerTemplate(
        key=row["key"],
        name=row["name"],
        summary=row["summary"],
        attribute_base=row.integer("attribute_base"),
        favoured=tuple(ATTRIBUTES[key].key for key in row.split("favoured")),
        minimum=row.integer("minimum"),
        exempt=row.split("exempt"),
        exempt_at_edge=row.integer("exempt_at_edge", 0),
        points_per_level=row.integer("points_per_level"),
        free_traits=tuple(TRAITS[key].key for key in row.split("free_traits")),
        only_one_free=row.flag("only_one_free"),
        needs=row.split("needs"),
        worst_flaw=row.integer("worst_flaw") if row["worst_flaw"] else None,
        flaws=Flaws(row["flaws"]),
        other_skills=RATINGS[row["other_skills"]],
        charisma_skills=RATINGS[row["charisma_skills"]],
        legendary_tp=row.integer("legendary_tp", 0),
        may_exchange=row.flag("may_exchange"),
        fights=row.flag("fights"),
        slots=tuple(slot for key, slot in _slots if key == row["key"]),
    )


POWER_TEMPLATES = Catalogue("power NPC template", read_table(DATA / "templates.csv", _template))
