"""The book's attributes, skills, traits and phenotypes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.marks import Mark
from core.rulebook.tables import Row, Table, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class AttributeType:
    key: str
    title: str

    @property
    def name(self) -> str:
        return self.key


_TITLES = {
    "STR": "Strength",
    "BOD": "Body",
    "RFL": "Reflexes",
    "DEX": "Dexterity",
    "INT": "Intelligence",
    "WIL": "Willpower",
    "CHA": "Charisma",
    "EDG": "Edge",
}
ATTRIBUTES = Catalogue(
    "attribute",
    (AttributeType(key, title) for key, title in _TITLES.items()),
    aliases={title: key for key, title in _TITLES.items()},
)


def per_attribute(row: Row, column: str) -> dict[str, int]:
    return dict(zip(_TITLES, map(int, row.split(column, "/")), strict=True))


def attribute_columns(row: Row) -> dict[str, int]:
    return {key: row.integer(key) for key in _TITLES}


@dataclass(frozen=True, slots=True)
class Tier:
    links: tuple[str, ...]
    complexity: str  # Simple or Complex, then Basic or Advanced
    tn: int

    @property
    def is_complex(self) -> bool:
        return self.complexity.startswith("C")

    @property
    def is_advanced(self) -> bool:
        return self.complexity.endswith("A")


class Subskills(StrEnum):
    NONE = "none"
    FIXED = "fixed"
    OPEN = "open"  # the list only suggests


@dataclass(frozen=True, slots=True)
class SkillType:
    key: str
    name: str
    basic: Tier
    advanced: Tier | None
    social: bool
    subskill_mode: Subskills
    subskills: tuple[str, ...]
    default_subskill: str
    homebrew: Mark | None = None


def _tier(row: Row, prefix: str = "") -> Tier:
    links = tuple(ATTRIBUTES[key].key for key in row.split(f"{prefix}links", "+"))
    return Tier(links, row[f"{prefix}complexity"], row.integer(f"{prefix}tn"))


def _skill(row: Row) -> SkillType:
    return SkillType(
        key=row["key"],
        name=row["name"],
        basic=_tier(row),
        advanced=_tier(row, "advanced_") if row["advanced_tn"] else None,
        social=row.flag("social"),
        subskill_mode=Subskills(row["subskill_mode"]),
        subskills=row.split("subskills"),
        default_subskill=row["default_subskill"],
    )


SKILL_TABLE = Table("skill", DATA / "skills.csv", _skill)
SKILLS = Catalogue("skill", SKILL_TABLE.entries(), aliases={"Comms": "communications"}, tables=[SKILL_TABLE])


class TraitSubject(StrEnum):
    NONE = "none"
    OPTIONAL = "optional"
    NEEDED = "needed"
    SKILL = "skill"
    ATTRIBUTE = "attribute"


@dataclass(frozen=True, slots=True)
class TraitType:
    key: str
    name: str
    min_tp: int
    max_tp: int
    subject: TraitSubject
    opposed_by: str
    secret: bool  # whether it starts off the public card
    summary: str
    effects: str = ""  # one a line, as for a mutation
    homebrew: Mark | None = None

    def opposes(self, other: "TraitType") -> bool:
        """Either may say so, since the book's traits cannot name a campaign's."""
        return self.opposed_by == other.key or other.opposed_by == self.key


def _trait(row: Row) -> TraitType:
    return TraitType(
        key=row["key"],
        name=row["name"],
        min_tp=row.integer("min_tp"),
        max_tp=row.integer("max_tp"),
        subject=TraitSubject(row["subject"]),
        opposed_by=row["opposed_by"],
        secret=row.flag("secret"),
        summary=row["summary"],
        effects=row.get("effects", "").replace(";", "\n"),
    )


TRAIT_TABLE = Table("trait", DATA / "traits.csv", _trait, also=("effects",))
_traits = TRAIT_TABLE.entries()
TRAITS = Catalogue(
    "trait",
    _traits,
    aliases={half: trait.key for trait in _traits for half in trait.name.split("/")},
    tables=[TRAIT_TABLE],
)


@dataclass(frozen=True, slots=True)
class Phenotype:
    key: str
    name: str
    modifiers: Mapping[str, int]
    maxima: Mapping[str, int]
    traits: tuple[TraitType, ...]
    field: str  # the key of the field in which it has an aptitude


def _phenotype(row: Row) -> Phenotype:
    traits = tuple(TRAITS[key] for key in row.split("traits"))
    modifiers, maxima = per_attribute(row, "modifiers"), per_attribute(row, "maxima")
    return Phenotype(row["key"], row["name"], modifiers, maxima, traits, row["field"])


PHENOTYPES = Catalogue("phenotype", read_table(DATA / "phenotypes.csv", _phenotype), aliases={"Normal": "normal-human"})
NORMAL_HUMAN = PHENOTYPES["normal-human"]


@dataclass(frozen=True, slots=True)
class Birthday:
    age: int
    xp: Mapping[str, int]
    trait: TraitType | None


AGING = read_table(
    DATA / "aging.csv",
    lambda row: Birthday(row.integer("age"), attribute_columns(row), TRAITS[row["trait"]] if row["trait"] else None),
)
