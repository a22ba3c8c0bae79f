"""Other programs' names for the book's skills, traits, items and affiliations."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from characters.affiliations.rules import AFFILIATIONS, SUB_AFFILIATIONS, Origin
from characters.gear.rules.book import ITEMS, Item
from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS
from characters.stats.rules.refs import Ref, StatKind
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.tables import read_table

FINDERS = {StatKind.ATTRIBUTE: refs.attribute, StatKind.SKILL: refs.skill, StatKind.TRAIT: refs.trait}
TAGS = re.compile(r"\s*\(RP Only\)", re.IGNORECASE)
MEK = re.compile(r"(?<=[Mm])ek(?=\b|[Ww]arrior)|(?<=M)EK(?=\b|WARRIOR)")


@dataclass(frozen=True, slots=True)
class Spelling:
    ours: str
    approximate: bool = False  # whether ours is only the nearest thing to theirs


SPELLINGS = dict(
    read_table(
        Path(__file__).parent.parent / "data" / "spellings.csv",
        lambda row: ((row["kind"], names.fold(row["theirs"])), Spelling(row["ours"], row.flag("approximate"))),
    )
)


def respelled(kind: str, theirs: str) -> Spelling:
    plain = MEK.sub("ech", TAGS.sub("", theirs))
    return SPELLINGS.get((kind, names.fold(plain)), Spelling(plain))


@lru_cache(maxsize=4096)
def stat_called(kind: StatKind, name: str) -> Ref | None:
    with suppress(Invalid):
        return FINDERS[kind](name)
    head, _, rest = name.partition("/")
    if kind is StatKind.TRAIT and rest and (spelling := SPELLINGS.get((kind, names.fold(head)))):
        return stat_called(kind, f"{spelling.ours}/{rest}")
    return _by_start_of_subskill(name) if kind is StatKind.SKILL else None


def _by_start_of_subskill(name: str) -> Ref | None:
    """For "Driving/Ground" and "Thrown Weapons/Blunt Weapons", where one subskill starts as the other does."""
    words = names.words(name)
    for cut in range(1, len(words)):
        if skill := SKILLS.get(" ".join(words[:cut])):
            fitting = [each for each in skill.subskills if names.words(each)[0] == words[cut]]
            if len(fitting) == 1:
                return Ref(StatKind.SKILL, skill.key, fitting[0])
    return None


def item_called(name: str) -> Item | None:
    """Programs differ on "Flak Vest" and "Vest, Flak", so the order of the words is forgiven."""
    return ITEMS.get(name) or _items_by_words().get(tuple(sorted(names.words(name))))


@cache
def _items_by_words() -> dict[tuple[str, ...], Item]:
    return {tuple(sorted(names.words(item.name))): item for item in ITEMS}


def origin_called(name: str) -> Origin | None:
    """A sub-affiliation brings its affiliation with it."""
    ours = respelled("origin", name).ours
    if affiliation := AFFILIATIONS.get(ours):
        return Origin(affiliation)
    part = SUB_AFFILIATIONS.get(ours) or SUB_AFFILIATIONS.get(ours.removeprefix("Clan "))
    return Origin(AFFILIATIONS[part.parent], sub_affiliation=part) if part else None
