"""Finds what an entry is called in an edition's tables, and which edition a sheet is from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from characters.conversion.rules.editions import (
    EDITIONS,
    MW3,
    PRESENT_SKILLS,
    PRESENT_TRAITS,
    Edition,
    OldAttribute,
    OldSkill,
    OldTrait,
)
from characters.conversion.rules.entries import DETAILS, EDITION, PHENOTYPE, Detail, Entry, Part
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import fold, words

_ASIDE = re.compile(r"\(([^()]*)\)")
_GROUP = re.compile(r"^(?:athletics|rogue)\W+(?=\w)", re.IGNORECASE)
_WEAPON_CLASS = re.compile(r"\b(ballistic|laser|missile)s?\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Match:
    old: OldAttribute | OldTrait | OldSkill | Detail
    subject: str = ""  # what follows the name, such as a subskill
    aside: str = ""  # what stands in brackets
    listed: bool = True  # by this edition's own table


def recognize(edition: Edition, entry: Entry) -> Match | None:
    if entry.part is Part.OTHER:
        return None
    if detail := DETAILS.get(entry.name):
        return Match(detail, entry.words)
    if "phenotype" in words(entry.name) or fold(entry.name) in ("elemental", "clanelemental"):
        return Match(PHENOTYPE, entry.name)
    own: dict[Part, Catalogue[Any]] = {
        Part.ATTRIBUTE: edition.attributes,
        Part.TRAIT: edition.traits,
        Part.SKILL: edition.skills,
    }
    name = _GROUP.sub("", entry.name)
    if edition is MW3 and fold(name).startswith("gunnery") and (weapons := _WEAPON_CLASS.search(name)):
        found = recognize(edition, replace(entry, name=_WEAPON_CLASS.sub("", name)))
        return found and replace(found, aside=f"{weapons[1].title()}s")
    if found := _find(name, [own[part] for part in sorted(own, key=lambda part: part is not entry.part)]):
        return found
    # Without its heading, "Rank: Captain" is as likely a remark as a trait.
    others: list[Catalogue[Any]] = [PRESENT_TRAITS] if entry.part is Part.TRAIT else []
    if entry.part is Part.SKILL or entry.value is not None:
        others += [PRESENT_SKILLS, *(each.skills for each in EDITIONS), PRESENT_TRAITS]
    found = _find(name, others)
    return found and replace(found, listed=False)


def _find(name: str, catalogues: Sequence[Catalogue[Any]]) -> Match | None:
    for head, subject, aside, marked in _readings(name):
        for catalogue in catalogues:
            old = catalogue.get(head) or catalogue.get(f"{head}s")
            # A mere space sets off a subject only where one is expected: a "Rifle scope" is no skill.
            if old and (marked or any(ref.takes_subject for ref in old.targets)):
                return Match(old, _unless_open(subject), _unless_open(aside))
    return None


def _unless_open(subject: str) -> str:
    return "" if fold(subject) in ("", "any") else subject


def _readings(name: str) -> Iterator[tuple[str, str, str, bool]]:
    """Each way to cut a name into a head, a subject and an aside, with the longest head first."""
    yield name, "", "", True
    aside = ", ".join(filter(None, (each.strip() for each in _ASIDE.findall(name))))
    bare = _ASIDE.sub("", name).strip()
    yield bare, "", aside, True
    for gap in reversed(list(re.finditer(r"\s*[/:]\s*|\s+-\s+|\s+", bare))):
        yield bare[: gap.start()], bare[gap.end() :].strip(" /:"), aside, bool(gap[0].strip())


def detect(entries: Sequence[Entry]) -> Edition:
    """The edition that the sheet names, or else the one that knows most of its names."""
    for entry in entries:
        if DETAILS.get(entry.name) is EDITION and (named := EDITIONS.get(entry.words)):
            return named
    fits = {edition.key: _fit(edition, entries) for edition in EDITIONS}
    best = [key for key, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1:
        raise Invalid("Choose the edition: nothing on the sheet tells which it is.", field="edition")
    return EDITIONS[best[0]]


def _fit(edition: Edition, entries: Sequence[Entry]) -> tuple[int, int]:
    found = [match.old for entry in entries if (match := recognize(edition, entry)) and match.listed]
    return sum(old in edition.scored for old in found), len(found)


def require_sheet(entries: Sequence[Entry]) -> None:
    found = (recognize(edition, entry) for entry in entries for edition in EDITIONS)
    if not any(match and not isinstance(match.old, Detail) for match in found):
        raise Invalid(
            "This text names no attribute, trait or skill of MechWarrior 1, 2 or 3. "
            "A sheet has lines such as “DEX 8” and “Pistol 2”.",
            field="text",
        )
