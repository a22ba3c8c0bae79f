"""What a mutation or an implant does is written down with its trait, and the lines with numbers are applied.

Being part of the trait, the effects go wherever it is copied or exported, and cannot outlive it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES, SKILLS, TRAITS, SkillType
from characters.stats.rules.refs import Ref
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import fold, slug
from core.spelling import read_number

MUTATION, IMPLANT = "mutation", "implant-prosthetic"
OFFSETTABLE = ("lost-limb", "poor-hearing", "poor-vision")
MOST_LINES = 30
TOXIN, PREJUDICE, ON_METAL = "Against a toxin", "They distrust implants", "On metal"
SCENTED, SCENT_RESISTED = "Within scent", "Within scent but hostile or of the same gender"
IN_DARKNESS, SUBMERGED, PAST_SHORT_RANGE = "In darkness", "Submerged", "Past short range"
PLUGGED_IN, IN_A_QUAD = "Plugged in", "In a quad"
CIRCUMSTANCES = (
    "Mutation in view",
    "Mutation glimpsed",
    "Against knockdown",
    "Against disease",
    TOXIN,
    "By ear",
    "By eye",
    PAST_SHORT_RANGE,
    "Intimidating",
    PLUGGED_IN,
    "In air",
    ON_METAL,
    PREJUDICE,
    SCENTED,
    SCENT_RESISTED,
    IN_DARKNESS,
    SUBMERGED,
    "Using tools",
    "When used",
)
KINDS_OF_CHECK = {
    "All checks": ("in combat", "out of combat"),
    "Attacks": ("in combat",),
    "Complex actions": ("complex",),
    "Initiative": ("initiative",),
    "Social checks": ("social",),
    **{f"{attribute.key} checks": (f"link:{attribute.key}",) for attribute in ATTRIBUTES},
    **{f"{attribute.key} skills": (f"skill link:{attribute.key}",) for attribute in ATTRIBUTES},
}

_AMOUNT = r"(?P<amount>[-+−–] ?[0-9])"
_WHEN = r"(?:, (?P<when>[^,]+))?"
_NUMBERED = (
    re.compile(rf"(?P<target>[^,]+?) ?{_AMOUNT}{_WHEN}"),
    re.compile(rf"{_AMOUNT} (?:to |on )?(?P<target>[^,]+){_WHEN}"),
)
_GRANTS = re.compile(r"grants (.+)", re.IGNORECASE)
_OFFSETS = re.compile(r"(partly )?offsets (.+)", re.IGNORECASE)
_AIDED = re.compile(r"partly offset by (.+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Shift:
    """As in "STR +2"."""

    attribute: str
    points: int


@dataclass(frozen=True, slots=True)
class Bonus:
    """As in "Perception +1" or "CHA checks −3, mutation in view"."""

    applies_to: frozenset[str]
    points: int
    when: str


@dataclass(frozen=True, slots=True)
class Gift:
    """As in "Grants Good Hearing"."""

    trait: Ref
    tp: int = 0  # for a trait that has more than one price


@dataclass(frozen=True, slots=True)
class Offset:
    """As in "Offsets Poor Vision". An aid of 0 TP is no trait, so the flaw names it: "Partly offset by Glasses"."""

    flaw: str
    in_full: bool
    aid: str = ""


Effect = Shift | Bonus | Gift | Offset


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    effect: Effect | None  # None for a reminder

    def __str__(self) -> str:
        return self.text

    @property
    def is_applied(self) -> bool:
        return self.effect is not None


@lru_cache(maxsize=512)
def lines_of(trait_key: str, effects: str, skills: Catalogue[SkillType] = SKILLS) -> tuple[Line, ...]:
    if trait_key not in (MUTATION, IMPLANT, *OFFSETTABLE):
        return ()
    texts = [" ".join(line.split()) for line in effects.splitlines() if line.strip()]
    return tuple(
        Line(text, _effect(trait_key, text.removesuffix("."), skills) if place < MOST_LINES else None)
        for place, text in enumerate(texts)
    )


@lru_cache(maxsize=512)
def bonus_of(text: str, skills: Catalogue[SkillType] = SKILLS) -> Bonus | None:
    """A line read as a roll modifier and nothing else, so that "STR +1" bears on STR checks."""
    effect = _effect(IMPLANT, " ".join(text.split()).removesuffix("."), skills)
    if isinstance(effect, Shift):
        return Bonus(frozenset({f"link:{effect.attribute}"}), effect.points, "")
    return effect if isinstance(effect, Bonus) else None


def looks_like_an_effect(text: str) -> bool:
    return bool(_numbered(text.removesuffix(".")) or _GRANTS.fullmatch(text))


def _effect(trait_key: str, text: str, skills: Catalogue[SkillType]) -> Effect | None:
    if trait_key in OFFSETTABLE:
        aided = _AIDED.fullmatch(text)
        return Offset(trait_key, in_full=False, aid=aided[1]) if aided else None
    with suppress(Invalid):
        if found := _GRANTS.fullmatch(text):
            trait = refs.trait(found[1])
            return Gift(trait) if TRAITS[trait.key].min_tp == TRAITS[trait.key].max_tp else None
        if found := _OFFSETS.fullmatch(text):
            flaw = refs.trait(found[2]).key
            return Offset(flaw, in_full=not found[1]) if flaw in OFFSETTABLE else None
        if found := _numbered(text):
            return _modifier(found["target"], int(read_number(found["amount"])), found["when"] or "", skills)
    return None


def _numbered(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in _NUMBERED)), None)


def _modifier(target: str, points: int, typed_when: str, skills: Catalogue[SkillType]) -> Shift | Bonus | None:
    when = next((each for each in CIRCUMSTANCES if fold(each) == fold(typed_when)), "")
    if typed_when and not when:
        return None
    if attribute := ATTRIBUTES.get(target):
        return Bonus(frozenset({f"link:{attribute.key}"}), points, when) if when else Shift(attribute.key, points)
    tags = next((tags for name, tags in KINDS_OF_CHECK.items() if fold(name) == fold(target)), None)
    return Bonus(frozenset(tags or (_skill_tag(target, skills),)), points, when)


def _skill_tag(target: str, skills: Catalogue[SkillType]) -> str:
    name = re.sub(r"(?i) checks?$", "", target)
    if kind := skills.known(name):
        return f"skill:{kind.key}"
    skill = refs.skill_among(skills, name)
    return f"skill:{skill.key}/{slug(skill.subject)}"
