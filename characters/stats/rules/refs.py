"""What XP can be put on, such as "STR", "Gunnery/'Mech" or "Compulsion/Gambling", found by name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TypeVar

from characters.stats.rules.book import ATTRIBUTES, DATA, SKILLS, TRAITS, Subskills, TraitSubject
from core import limits
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import BookEntry, Catalogue
from core.rulebook.tables import Row, read_table
from core.spelling import listing

E = TypeVar("E", bound=BookEntry)

ANY = "Any"
OWN = "Affiliation"  # as a subskill in a table: that of the character's own people


class StatKind(StrEnum):
    ATTRIBUTE = "attribute"
    SKILL = "skill"
    TRAIT = "trait"


@dataclass(frozen=True, slots=True)
class Ref:
    kind: StatKind
    key: str
    subject: str = ""  # a subskill, or what a trait is about

    @property
    def base_name(self) -> str:
        if self.kind is StatKind.ATTRIBUTE:
            return self.key
        return SKILLS[self.key].name if self.kind is StatKind.SKILL else TRAITS[self.key].name

    @property
    def name(self) -> str:
        subject = self.subject or (ANY if self.kind is StatKind.SKILL and self.is_open else "")
        return f"{self.base_name}/{subject}" if subject else self.base_name

    @property
    def takes_subject(self) -> bool:
        if self.kind is StatKind.SKILL:
            return SKILLS[self.key].subskill_mode is not Subskills.NONE
        return self.kind is StatKind.TRAIT and TRAITS[self.key].subject is not TraitSubject.NONE

    @property
    def is_open(self) -> bool:
        """Whether its subject is still to be chosen."""
        if self.kind is StatKind.TRAIT and TRAITS[self.key].subject is TraitSubject.OPTIONAL:
            return False
        return self.takes_subject and (not self.subject or self.subject.endswith(f"/{ANY}"))

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Subjects to offer."""
        if self.kind is StatKind.SKILL:
            return SKILLS[self.key].subskills
        subject = TRAITS[self.key].subject if self.kind is StatKind.TRAIT else None
        if subject is TraitSubject.ATTRIBUTE:
            return tuple(attribute.key for attribute in ATTRIBUTES)
        return skill_names() if subject is TraitSubject.SKILL else ()

    @property
    def identity(self) -> tuple[str, str, str]:
        """Equal for two spellings of one stat."""
        return self.kind, self.key, names.fold(self.subject)

    def covers(self, other: "Ref") -> bool:
        """Whether `other` is this stat, or one way to fill its open subject."""
        if not self.is_open:
            return self.same(other)
        return (self.kind, self.key) == (other.kind, other.key) and other.subject.startswith(
            self.subject.removesuffix(ANY)
        )

    def same(self, other: "Ref") -> bool:
        return self.key == other.key and self.identity == other.identity

    def about(self, subject: str, field: str | None = None) -> "Ref":
        """The same skill or trait with this subject, in the book's spelling where it has one."""
        if names.fold(subject) in ("", "any"):
            subject = SKILLS[self.key].default_subskill if self.kind is StatKind.SKILL else ""
        elif not self.takes_subject:
            part = "subskills" if self.kind is StatKind.SKILL else "subject"
            raise Invalid(f"{self.base_name} has no {part}, so “{subject}” does not fit.", field=field)
        elif len(subject) > limits.NAME_LENGTH:
            raise Invalid(f"A subject may have at most {limits.NAME_LENGTH} characters.", field=field)
        elif self.kind is StatKind.SKILL:
            subject = self._subskill(subject, field)
        elif TRAITS[self.key].subject is TraitSubject.SKILL:
            subject = skill(subject, field).name
        elif TRAITS[self.key].subject is TraitSubject.ATTRIBUTE:
            subject = attribute(subject, field).key
        return Ref(self.kind, self.key, subject)

    def _subskill(self, typed: str, field: str | None) -> str:
        kind = SKILLS[self.key]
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


def skill(name: str, field: str | None = None) -> Ref:
    if found := _split(SKILLS, name):
        return Ref(StatKind.SKILL, found[0].key).about(found[1], field)
    raise names.unknown("skill", name, skill_names(), field)


def trait(name: str, field: str | None = None) -> Ref:
    if found := _split(TRAITS, name):
        return Ref(StatKind.TRAIT, found[0].key).about(found[1], field)
    raise names.unknown("trait", name, (entry.name for entry in TRAITS), field)


def anything(name: str, field: str | None = None) -> Ref:
    if ATTRIBUTES.get(name):
        return attribute(name)
    if _split(TRAITS, name):
        return trait(name, field)
    if _split(SKILLS, name):
        return skill(name, field)
    raise names.unknown("attribute, skill or trait", name, all_names(), field)


def _split(catalogue: Catalogue[E], name: str) -> tuple[E, str] | None:
    """The entry that `name` starts with, and the rest. Longest first, as some names hold a slash themselves."""
    for head, rest in _cuts(name.strip()):
        if entry := catalogue.get(head):
            return entry, rest
    return None


def _cuts(name: str) -> Iterator[tuple[str, str]]:
    yield name, ""
    for gap in reversed(list(re.finditer(r"\s*[/:(]\s*|\s+", name))):
        rest = name[gap.end() :]
        yield name[: gap.start()], rest.removesuffix(")") if "(" in gap[0] else rest


@cache
def skill_names() -> tuple[str, ...]:
    """Every skill, with each subskill that the book lists."""
    return tuple(
        f"{kind.name}/{subskill}" if subskill else kind.name for kind in SKILLS for subskill in kind.subskills or ("",)
    )


def all_names() -> tuple[str, ...]:
    return (*(entry.name for entry in ATTRIBUTES), *skill_names(), *(entry.name for entry in TRAITS))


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
