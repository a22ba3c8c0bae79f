"""What a converted trait is about."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from characters.conversion.rules import subskills
from characters.conversion.rules.choices import Topic
from characters.conversion.rules.editions import OldAttribute, OldSkill
from characters.conversion.rules.entries import Entry, Part
from characters.conversion.rules.recognition import recognize
from characters.conversion.rules.skills import Learned
from characters.conversion.rules.worksheet import Row, Worksheet, attempt
from characters.stats.rules import refs
from characters.stats.rules.book import TRAITS, Phenotype, TraitSubject
from characters.stats.rules.refs import Ref
from core import limits


@dataclass(frozen=True, slots=True)
class Person:
    """As much of the new character as is known when the traits are converted."""

    phenotype: Phenotype
    scores: Mapping[str, int]
    skills: Mapping[Ref, Learned]


def with_subject(sheet: Worksheet, row: Row, target: Ref, person: Person) -> Ref:
    """A trait whose subject is optional gets none, so that its parts add up."""
    said = (row.subject or row.aside)[: limits.NAME_LENGTH]
    kind = TRAITS[target.key].subject
    if not target.is_open:
        return target
    if kind is TraitSubject.NEEDED:
        said = said or _ask(sheet, row, target, "Who or what", [], person)
        return target.about(said)
    options = _meant(sheet, target, person, said) or _likely(target, person)
    if said and len(options) == 1:
        return target.about(options[0])
    return target.about(_ask(sheet, row, target, "For", options, person))


def _ask(sheet: Worksheet, row: Row, target: Ref, question: str, options: list[str], person: Person) -> str:
    # Two of a kind are told apart by their place on the sheet.
    twins = [each for each in sheet.rows if each.entry.name == row.entry.name]
    place = twins.index(row) + 1
    about = row.entry.name if place == 1 else f"{row.entry.name} {place}"
    given = sheet.answers.value(Topic.TRAIT, [*row.names, target.base_name] if place == 1 else [about])
    read = partial(_read, sheet, target, person)
    free_text = TRAITS[target.key].subject is not TraitSubject.ATTRIBUTE
    return sheet.ask(row, Topic.TRAIT, about, question, options, given=given, read=read, free_text=free_text)


def _read(sheet: Worksheet, target: Ref, person: Person, answer: str) -> str | None:
    if TRAITS[target.key].subject is TraitSubject.NEEDED:
        return answer
    exact = attempt(target.about, answer)
    return exact.subject if exact and not exact.is_open else next(iter(_meant(sheet, target, person, answer)), None)


def _meant(sheet: Worksheet, target: Ref, person: Person, said: str) -> list[str]:
    """The new attributes or skills that an old name can stand for."""
    of_skill = TRAITS[target.key].subject is TraitSubject.SKILL
    match = recognize(sheet.edition, Entry(said, part=Part.SKILL if of_skill else Part.ATTRIBUTE)) if said else None
    if match and of_skill and isinstance(match.old, OldSkill):
        became = [ref for row, old in sheet.holding(OldSkill) if old is match.old for ref in row.into]
        options, narrowed = subskills.successors(match.old, match.subject or match.aside)
        return list(dict.fromkeys(ref.name for ref in (options if narrowed else became or options)))
    if match and not of_skill and isinstance(match.old, OldAttribute):
        keys = [ref.key for ref in match.old.targets]
        return [said.upper()] if said.upper() in keys and said.upper() != match.old.name else keys
    exact = attempt(target.about, said)
    return [exact.subject] if exact and not exact.is_open else []


def _likely(target: Ref, person: Person) -> list[str]:
    """Those that would gain most come first."""
    if TRAITS[target.key].subject is TraitSubject.ATTRIBUTE:
        return sorted(target.suggestions, key=lambda key: person.phenotype.maxima[key] - person.scores[key])
    best = sorted(person.skills, key=lambda ref: -person.skills[ref].level)
    return [ref.name for ref in best] or list(refs.skill_names())
