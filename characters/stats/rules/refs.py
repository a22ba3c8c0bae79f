"""What XP can be put on, such as "STR", "Gunnery/'Mech" or "Compulsion/Gambling", found by name."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeVar

from characters.stats.rules.book import ATTRIBUTES, DATA, SKILLS, TRAITS, SkillType, Subskills, TraitSubject, TraitType
from core import limits
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import BY_THE_BOOK, BookEntry, Catalogue, Shelves
from core.rulebook.homebrew import kept
from core.rulebook.marks import Choice, Copy, Mark
from core.rulebook.tables import Row, read_table
from core.spelling import listing

E = TypeVar("E", bound=BookEntry)

ANY = "Any"
OWN = "Affiliation"  # as a subskill in a table: that of the character's own people


class StatKind(StrEnum):
    ATTRIBUTE = "attribute"
    SKILL = "skill"
    TRAIT = "trait"


_BOOKS: dict[StatKind, Catalogue[Any]] = {StatKind.SKILL: SKILLS, StatKind.TRAIT: TRAITS}


@dataclass(frozen=True, slots=True)
class Ref:
    kind: StatKind
    key: str
    subject: str = ""  # a subskill, or what a trait is about
    # A campaign's version of the skill or trait, where that is not the book's.
    own: SkillType | TraitType | None = dataclasses.field(default=None, compare=False)

    @property
    def as_skill(self) -> SkillType:
        return self.own if isinstance(self.own, SkillType) else SKILLS[self.key]

    @property
    def as_trait(self) -> TraitType:
        return self.own if isinstance(self.own, TraitType) else TRAITS[self.key]

    @property
    def homebrew(self) -> Mark | None:
        return self.own.homebrew if self.own else None

    def at(self, house: Shelves) -> "Ref":
        """As this table has it, if it has it at all."""
        if self.kind is StatKind.ATTRIBUTE:
            return self
        catalogue = house.catalogue(_BOOKS[self.kind])
        if catalogue is catalogue.book or not catalogue.holds(self.key):
            return self
        return _to(self.kind, catalogue[self.key], self.subject)

    @property
    def base_name(self) -> str:
        if self.kind is StatKind.ATTRIBUTE:
            return self.key
        return self.as_skill.name if self.kind is StatKind.SKILL else self.as_trait.name

    @property
    def name(self) -> str:
        subject = self.subject or (ANY if self.kind is StatKind.SKILL and self.is_open else "")
        return f"{self.base_name}/{subject}" if subject else self.base_name

    @property
    def takes_subject(self) -> bool:
        if self.kind is StatKind.SKILL:
            return self.as_skill.subskill_mode is not Subskills.NONE
        return self.kind is StatKind.TRAIT and self.as_trait.subject is not TraitSubject.NONE

    @property
    def is_open(self) -> bool:
        """Whether its subject is still to be chosen."""
        if self.kind is StatKind.TRAIT and self.as_trait.subject is TraitSubject.OPTIONAL:
            return False
        return self.takes_subject and (not self.subject or self.subject.endswith(f"/{ANY}"))

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Subjects to offer."""
        if self.kind is StatKind.SKILL:
            return self.as_skill.subskills
        subject = self.as_trait.subject if self.kind is StatKind.TRAIT else None
        if subject is TraitSubject.ATTRIBUTE:
            return tuple(attribute.key for attribute in ATTRIBUTES)
        return skill_names() if subject is TraitSubject.SKILL else ()

    @property
    def identity(self) -> tuple[str, str, str]:
        """Equal for two spellings of one stat."""
        return self.kind, self.key, names.fold(self.subject)

    def covers(self, other: "Ref") -> bool:
        """Whether `other` is this stat, or one way to fill its open subject."""
        if self.key != other.key or self.kind != other.kind:
            return False
        return other.subject.startswith(self.subject.removesuffix(ANY)) if self.is_open else self.same(other)

    def same(self, other: "Ref") -> bool:
        return self.key == other.key and self.identity == other.identity

    def about(self, subject: str, field: str | None = None, house: Shelves = BY_THE_BOOK) -> "Ref":
        """The same skill or trait with this subject, in the book's spelling where it has one."""
        if names.fold(subject) in ("", "any"):
            subject = self.as_skill.default_subskill if self.kind is StatKind.SKILL else ""
        elif not self.takes_subject:
            part = "subskills" if self.kind is StatKind.SKILL else "subject"
            raise Invalid(f"{self.base_name} has no {part}, so “{subject}” does not fit.", field=field)
        elif len(subject) > limits.NAME_LENGTH:
            raise Invalid(f"A subject may have at most {limits.NAME_LENGTH} characters.", field=field)
        elif self.kind is StatKind.SKILL:
            subject = self._subskill(subject, field)
        elif self.as_trait.subject is TraitSubject.SKILL:
            subject = skill(subject, field, house).name
        elif self.as_trait.subject is TraitSubject.ATTRIBUTE:
            subject = attribute(subject, field).key
        return replace(self, subject=subject)

    def _subskill(self, typed: str, field: str | None) -> str:
        kind = self.as_skill
        wanted = names.fold(typed).removesuffix("s")
        for subskill in kind.subskills:
            if names.fold(subskill).removesuffix("s") == wanted:
                return subskill
        if kind.subskill_mode is Subskills.OPEN:
            return typed
        options = listing(kind.subskills)
        raise Invalid(f"{kind.name} has no subskill “{typed}”. It has {options}.", field=field)


def attribute(name: str, field: str | None = None) -> Ref:
    return Ref(StatKind.ATTRIBUTE, ATTRIBUTES.find(name, field).key)


def stored(kind: StatKind, key: str, subject: str, copy: Copy) -> Ref:
    """From a row's columns. `at` then gives a table's own version."""
    return Ref(kind, key, subject, kept(_BOOKS[kind], key, copy) if copy else None)


def skill(name: str, field: str | None = None, house: Shelves = BY_THE_BOOK) -> Ref:
    return skill_among(house.catalogue(SKILLS), name, field)


def skill_among(skills: Catalogue[SkillType], name: str, field: str | None = None) -> Ref:
    if found := _split(skills, name):
        return _to(StatKind.SKILL, found[0]).about(found[1], field)
    raise names.unknown("skill", name, _names_of(skills), field)


def trait(name: str, field: str | None = None, house: Shelves = BY_THE_BOOK) -> Ref:
    traits = house.catalogue(TRAITS)
    if found := _split(traits, name):
        return _to(StatKind.TRAIT, found[0]).about(found[1], field, house)
    raise names.unknown("trait", name, (entry.name for entry in traits), field)


def anything(name: str, field: str | None = None, house: Shelves = BY_THE_BOOK) -> Ref:
    if ATTRIBUTES.get(name):
        return attribute(name)
    if _split(house.catalogue(TRAITS), name):
        return trait(name, field, house)
    if _split(house.catalogue(SKILLS), name):
        return skill(name, field, house)
    raise names.unknown("attribute, skill or trait", name, all_names(house), field)


def _to(kind: StatKind, entry: SkillType | TraitType, subject: str = "") -> Ref:
    return Ref(kind, entry.key, subject, entry if entry.homebrew else None)


def _split(catalogue: Catalogue[E], name: str) -> tuple[E, str] | None:
    """The entry that `name` starts with, and the rest. Longest first, as some names hold a slash themselves."""
    for head, rest in _cuts(name.strip()):
        if entry := catalogue.known(head):
            return entry, rest
    return None


def _cuts(name: str) -> Iterator[tuple[str, str]]:
    yield name, ""
    for gap in reversed(list(re.finditer(r"\s*[/:(]\s*|\s+", name))):
        rest = name[gap.end() :]
        yield name[: gap.start()], rest.removesuffix(")") if "(" in gap[0] else rest


def skill_names(house: Shelves = BY_THE_BOOK) -> tuple[str, ...]:
    """Every skill, with each subskill that is listed."""
    return _names_of(house.catalogue(SKILLS))


def skill_choices(house: Shelves) -> tuple[Choice, ...]:
    """The same, with their marks."""
    return _choices_of(house.catalogue(SKILLS))


def _names_of(skills: Catalogue[SkillType]) -> tuple[str, ...]:
    return tuple(each.name for each in _choices_of(skills))


@lru_cache(maxsize=32)
def _choices_of(skills: Catalogue[SkillType]) -> tuple[Choice, ...]:
    return tuple(
        Choice(f"{kind.name}/{subskill}" if subskill else kind.name, kind.homebrew)
        for kind in skills
        for subskill in kind.subskills or ("",)
    )


def all_names(house: Shelves = BY_THE_BOOK) -> tuple[str, ...]:
    traits = house.catalogue(TRAITS)
    return (*(entry.name for entry in ATTRIBUTES), *skill_names(house), *(entry.name for entry in traits))


@dataclass(frozen=True, slots=True)
class Field:
    """The skills that one course of training teaches."""

    key: str
    name: str
    category: str
    lessons: tuple[tuple[Ref, ...], ...]  # each offers one or more skills, of which one is learned
    requires: str

    @property
    def skills(self) -> tuple[Ref, ...]:
        """With the subskill left open wherever it depends on the pupil."""
        return tuple(
            first if not others and first.subject != OWN else Ref(first.kind, first.key)
            for first, *others in self.lessons
        )


def _field(row: Row) -> Field:
    lessons = tuple(tuple(map(skill, lesson.split("|"))) for lesson in row.split("skills"))
    return Field(row["key"], row["name"], row["category"], lessons, row["requires"])


FIELDS = Catalogue("field", read_table(DATA / "fields.csv", _field))
