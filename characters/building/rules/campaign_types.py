"""The Companion's five types of campaign, and the skills and traits that help in each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from characters.building.rules.templates import DATA
from characters.stats.rules.book import SKILLS, TRAITS
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import Ref, StatKind
from core.advice import Advice, note
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import Basis, HouseRules, SomeOf
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class CampaignType:
    key: str
    name: str
    summary: str
    opposition: str
    skills: tuple[Ref, ...]
    traits: tuple[Ref, ...]


@dataclass(frozen=True, slots=True)
class Held:
    """A character's best of a skill or trait, whatever its subject."""

    name: str
    level: int


def skills_in(row: Row) -> tuple[Ref, ...]:
    """Each stands for all of its subskills."""
    return tuple(Ref(StatKind.SKILL, SKILLS.find(name).key) for name in row.split("skills"))


def _campaign_type(row: Row) -> CampaignType:
    traits = tuple(Ref(StatKind.TRAIT, TRAITS.find(name).key) for name in row.split("traits"))
    return CampaignType(row["key"], row["name"], row["summary"], row["opposition"], skills_in(row), traits)


CAMPAIGN_TYPES = Catalogue("campaign type", read_table(DATA / "campaign_types.csv", _campaign_type))
BLACK_OPS, SOLO, FRONTIER = (CAMPAIGN_TYPES[key] for key in ("black-ops", "solo", "frontier"))
PLAYED = SomeOf(
    "campaign_types",
    "Campaign types",
    "The builder suggests the skills and traits that help in them, and their adventure seeds rank higher.",
    [],
    Basis.OPTION,
    options={each.key: each.name for each in CAMPAIGN_TYPES},
)


def played(house: HouseRules) -> list[CampaignType]:
    return [CAMPAIGN_TYPES[key] for key in house[PLAYED]]


def obtainable(wanted: Iterable[Ref], house: HouseRules) -> list[Ref]:
    """Each once, without what the campaign has banned."""
    as_here = (ref.at(house) for ref in dict.fromkeys(wanted))
    return [ref for ref in as_here if not (ref.homebrew and ref.homebrew.withdrawn)]


def helpful(types: Iterable[CampaignType], house: HouseRules) -> list[Ref]:
    """Skills first."""
    wanted = obtainable((ref for each in types for ref in (*each.skills, *each.traits)), house)
    return sorted(wanted, key=lambda ref: (ref.kind is StatKind.TRAIT, ref.base_name))


def bests_of(profile: Profile) -> dict[tuple[StatKind, str], Held]:
    """By kind and key, every skill that has a level and every trait that counts in the character's favour."""
    bests = {
        (StatKind.TRAIT, each.kind.key): Held(each.kind.name, tp)
        for each in profile.traits
        if (tp := profile.tp(each.kind.key)) > 0
    }
    for skill in profile.skills:
        key = StatKind.SKILL, skill.holding.ref.key
        if skill.level is not None and (key not in bests or skill.level > bests[key].level):
            bests[key] = Held(skill.name, skill.level)
    return bests


def review(profile: Profile) -> Iterator[Advice]:
    if SOLO.key in profile.house[PLAYED] and not profile.has("connections"):
        yield note(SOLO.name, "Someone who works alone needs people to call on: take a few points of Connections.")
