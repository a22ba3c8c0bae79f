"""The three MechWarrior editions: what their sheets hold, and what each thing becomes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from characters.conversion.rules.entries import Part
from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS, TRAITS, TraitSubject
from characters.stats.rules.refs import Ref, StatKind
from core.rulebook import names
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class OldName:
    name: str
    aliases: tuple[str, ...]

    @property
    def key(self) -> str:
        return names.slug(self.name)


@dataclass(frozen=True, slots=True)
class OldAttribute(OldName):
    targets: tuple[Ref, ...]
    average: int  # 0 for a figure that the old rules worked out from the others


@dataclass(frozen=True, slots=True)
class OldSkill(OldName):
    targets: tuple[Ref, ...]  # of which one is taken; none for a skill that became a trait


class Mode(StrEnum):
    USUAL = "usual"  # the new trait's one value
    FLAT = "flat"  # `value`, however often it is held
    FIXED = "fixed"  # adds `value`
    COUNTED = "counted"  # adds `value`; a number on the sheet says how many are held
    PER_LEVEL = "per_level"  # adds `value` for each old level
    FLAW = "flaw"  # takes off its old level, with or without a minus sign
    STAND_IN = "stand_in"  # `value`, unless something else gives the trait
    AS_TITLE = "as_title"
    EDGE = "edge"
    SKILL_BONUS = "skill_bonus"
    DROPPED = "dropped"


@dataclass(frozen=True, slots=True)
class OldTrait(OldName):
    targets: tuple[Ref, ...]  # one at most
    mode: Mode
    value: int = 0
    clan_only: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """A row of a table of levels."""

    part: Part
    low: int
    high: int | None
    becomes: int


@dataclass(frozen=True, slots=True)
class Edition:
    key: str
    name: str
    attributes: Catalogue[OldAttribute]
    traits: Catalogue[OldTrait]
    skills: Catalogue[OldSkill]
    steps: tuple[Step, ...]

    @property
    def scored(self) -> list[OldAttribute]:
        return [attribute for attribute in self.attributes if attribute.average]

    def table(self, part: Part) -> list[Step]:
        return [step for step in self.steps if step.part is part]

    def step(self, part: Part, value: int) -> Step:
        """The row for this value, or the nearest one."""
        table = self.table(part)
        return next((step for step in reversed(table) if step.low <= value), table[0])


N = TypeVar("N", bound=OldName)
T = TypeVar("T")


def _catalogue(kind: str, entries: Iterable[N]) -> Catalogue[N]:
    listed = list(entries)
    return Catalogue(kind, listed, {alias: entry.key for entry in listed for alias in entry.aliases})


def _skill_target(name: str) -> Ref:
    ref = refs.skill(name)
    return Ref(ref.kind, ref.key) if name.endswith(f"/{refs.ANY}") else ref


def _attribute(row: Row) -> OldAttribute:
    targets = tuple(map(refs.attribute, row.split("targets")))
    return OldAttribute(row["name"], row.split("aliases"), targets, row.integer("average", 0))


def _skill(row: Row) -> OldSkill:
    return OldSkill(row["name"], row.split("aliases"), tuple(map(_skill_target, row.split("targets"))))


def _trait(row: Row) -> OldTrait:
    targets = tuple(map(refs.anything, row.split("target")))
    figures = Mode(row["mode"]), row.integer("value", 0), row.flag("clan_only"), row["note"]
    return OldTrait(row["name"], row.split("aliases"), targets, *figures)


def _step(row: Row) -> Step:
    return Step(
        Part(row["part"]), row.integer("low"), row.integer("high") if row["high"] else None, int(row["becomes"])
    )


def _edition(key: str, name: str) -> Edition:
    def own(table: str, parse: Callable[[Row], T]) -> tuple[T, ...]:
        rows = read_table(DATA / f"{table}.csv", lambda row: parse(row) if row["edition"] == key else None)
        return tuple(filter(None, rows))

    return Edition(
        key,
        name,
        _catalogue(f"{key} attribute", own("attributes", _attribute)),
        _catalogue(f"{key} trait", own("traits", _trait)),
        _catalogue(f"{key} skill", own("skills", _skill)),
        own("levels", _step),
    )


MW1, MW2, MW3 = _edition("MW1", "MechWarrior 1"), _edition("MW2", "MechWarrior 2"), _edition("MW3", "MechWarrior 3")
_ORDINALS = {MW1.key: ("1", "1st", "First"), MW2.key: ("2", "2nd", "Second"), MW3.key: ("3", "3rd", "Third")}
EDITIONS = Catalogue(
    "edition",
    (MW1, MW2, MW3),
    {
        f"{game} {ordinal} {suffix}": key
        for key, ordinals in _ORDINALS.items()
        for ordinal in ordinals
        for game in ("", "MW", "MechWarrior")
        for suffix in ("", "e", "ed", "edition")
    }
    | dict.fromkeys(("CBT RPG", "Classic BattleTech RPG"), MW3.key),
)

# For a name that an edition's table lacks, but that A Time of War has.
PRESENT_SKILLS = _catalogue("skill", (OldSkill(kind.name, (), (Ref(StatKind.SKILL, kind.key),)) for kind in SKILLS))
PRESENT_TRAITS = _catalogue(
    "trait",
    (
        OldTrait(
            kind.name,
            tuple(kind.name.split("/")),
            (Ref(StatKind.TRAIT, kind.key),),
            Mode.USUAL
            if kind.min_tp == kind.max_tp or kind.subject is TraitSubject.SKILL
            else (Mode.FLAW if kind.max_tp < 0 else Mode.PER_LEVEL),
            value=1,
        )
        for kind in TRAITS
    ),
)

RENAMED_SUBSKILLS = {
    (ref.key, names.fold(old)): ref
    for ref, olds in read_table(DATA / "subskills.csv", lambda row: (refs.skill(row["skill"]), row.split("old_names")))
    for old in olds
}
