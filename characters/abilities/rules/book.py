"""The special pilot abilities of the Companion, and those of the core book that are known by name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from characters.stats.rules import refs
from characters.stats.rules.book import TraitType
from characters.stats.rules.refs import Ref
from core.rulebook.catalogue import Catalogue, Shelves
from core.rulebook.marks import Mark
from core.rulebook.tables import Row, Table

DATA = Path(__file__).parent.parent / "data"

OWN_SUBJECT = "*"  # as a subskill: whatever the ability itself is about
CORE_NOTE = "Its full rules and prerequisites are in the core book, so the summary is unconfirmed."


class Category(StrEnum):
    GUNNERY = "Gunnery"
    PILOTING = "Piloting"
    MISCELLANEOUS = "Miscellaneous"
    INFANTRY = "Infantry"


HOLDERS = {
    Category.GUNNERY: "Works for whoever fires the unit's weapons.",
    Category.PILOTING: "Works for whoever steers the unit.",
    Category.MISCELLANEOUS: "Works for whoever commands the unit.",
    Category.INFANTRY: "Works for the leader of a squad. A platoon needs it in every squad leader.",
}


class Special(StrEnum):
    """A prerequisite that is no score, level, trait or plain ability."""

    GUNNERY_SPECIALTY = "gunnery specialty"
    CLUSTER_WEAPON = "cluster weapon"


@dataclass(frozen=True, slots=True)
class SkillNeed:
    options: tuple[Ref, ...]  # one is enough, and one with no subskill stands for any
    level: int


@dataclass(frozen=True, slots=True)
class AbilityType:
    key: str
    name: str
    category: Category
    core: bool  # from the core book, and so known only in outline
    xp: int | None  # None where the price is not known
    clan_xp: int | None
    discount: tuple[str, int] | None  # the key of another ability, and the price for those who hold it
    subject: str  # what is chosen each time that it is bought, such as "Weapon"
    attributes: Mapping[str, int]
    skills: tuple[SkillNeed, ...]
    traits: tuple[TraitType, ...]
    abilities: tuple[str, ...]  # keys, of which one is enough
    special: Special | None
    excludes: tuple[str, ...]  # keys of those that cannot be used at the same time
    summary: str
    note: str
    effects: tuple[str, ...] = ()  # a campaign's own roll modifiers, as in "Gunnery +1"
    homebrew: Mark | None = None

    @property
    def description(self) -> str:
        return " ".join(filter(None, (self.summary, *(f"{each.removesuffix('.')}." for each in self.effects))))

    @property
    def holder(self) -> str:
        return HOLDERS[self.category]


@dataclass(frozen=True, slots=True)
class Held:
    kind: AbilityType
    subject: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind.name} ({self.subject})" if self.subject else self.kind.name


def _levels(row: Row, column: str) -> dict[str, int]:
    return {name: int(level) for name, level in (part.rsplit(" ", 1) for part in row.split(column))}


def _ability(row: Row) -> AbilityType:
    skills = _levels(row, "skills").items()
    needs = tuple(
        SkillNeed(tuple(_skill(name, row.house) for name in names.split("|")), level) for names, level in skills
    )
    return AbilityType(
        key=row["key"],
        name=row["name"],
        category=Category(row["category"]),
        core=row.flag("core"),
        xp=row.integer("xp") if row["xp"] else None,
        clan_xp=row.integer("clan_xp") if row["clan_xp"] else None,
        discount=(row["cheaper_with"], row.integer("cheaper_xp")) if row["cheaper_with"] else None,
        subject=row["subject"],
        attributes={refs.attribute(name).key: score for name, score in _levels(row, "attributes").items()},
        skills=needs,
        traits=tuple(refs.trait(key, house=row.house).as_trait for key in row.split("traits")),
        abilities=row.split("abilities", "|"),
        special=Special(row["special"]) if row["special"] else None,
        excludes=row.split("excludes"),
        summary=row["summary"],
        effects=tuple(filter(None, row.get("effects", "").split(";"))),
        note=CORE_NOTE if row.flag("core") else row["note"],
    )


def _skill(name: str, house: Shelves) -> Ref:
    ref = refs.skill(name.removesuffix(f"/{OWN_SUBJECT}"), house=house)
    return replace(ref, subject=OWN_SUBJECT) if name.endswith(OWN_SUBJECT) else ref


def _needed(kind: AbilityType) -> list[Mark | None]:
    return [*(ref.homebrew for need in kind.skills for ref in need.options), *(each.homebrew for each in kind.traits)]


ABILITY_TABLE = Table("ability", DATA / "abilities.csv", _ability, also=("effects",), needs=_needed)
_abilities = ABILITY_TABLE.entries()
PILOT_ABILITIES = Catalogue(
    "special pilot ability",
    _abilities,
    aliases={"Oblique Marksman": "oblique-attacker"} | {each.name.split("/")[-1]: each.key for each in _abilities},
    tables=[ABILITY_TABLE],
)
