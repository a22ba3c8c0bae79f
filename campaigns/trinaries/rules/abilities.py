"""An Avatar's special pilot abilities. Of all their prerequisites, only other abilities count."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from campaigns.trinaries.rules.priorities import Captain
from characters.abilities.rules.book import PILOT_ABILITIES, AbilityType, Category
from characters.abilities.rules.house import ABILITY_PRICES
from core.advice import Advice, breach, choice
from core.rulebook.house import HouseRules
from core.spelling import listing

MOST_OF_A_TAG = 3
LEAGUE_PRICES = {"jumping-jack": 250, "weapon-specialist": 200}
# The catalogue knows the core book only in outline, but the league's rules name this one.
LEAGUE_NEEDS = {"sharpshooter": ("marksman",)}


class Tag(StrEnum):
    GUNNERY = "gunnery"
    PILOTING = "piloting"


@dataclass(frozen=True, slots=True)
class Bought:
    name: str
    kind: AbilityType | None  # None once its homebrew is gone
    tag: Tag
    xp: int | None


def fixed_tag(kind: AbilityType) -> Tag | None:
    return {Category.GUNNERY: Tag.GUNNERY, Category.PILOTING: Tag.PILOTING}.get(kind.category)


def roomier_tag(bought: Sequence[Bought]) -> Tag:
    return min(Tag, key=lambda tag: sum(each.tag is tag for each in bought))


def needs(kind: AbilityType) -> tuple[str, ...]:
    """Keys, of which one is enough."""
    return kind.abilities or LEAGUE_NEEDS.get(kind.key, ())


def price(kind: AbilityType, held: Collection[str], house: HouseRules) -> int | None:
    """None where neither the books at hand nor the campaign give one. Every Avatar is a Clan MechWarrior."""
    if (agreed := LEAGUE_PRICES.get(kind.key, house[ABILITY_PRICES].get(kind.name))) is not None:
        return agreed
    if kind.discount and kind.discount[0] in held:
        return kind.discount[1]
    return kind.clan_xp or kind.xp


def spent(bought: Sequence[Bought]) -> int:
    return sum(each.xp or 0 for each in bought)


def review(bought: Sequence[Bought], captain: Captain, house: HouseRules) -> Iterator[Advice]:
    if spent(bought) > captain.xp:
        yield breach("Ability XP", f"The abilities cost {spent(bought)} XP, and the Avatar has {captain.xp}.")
    for tag in Tag:
        if (count := sum(each.tag is tag for each in bought)) > MOST_OF_A_TAG:
            yield breach("Ability limits", f"{count} are tagged {tag.capitalize()}, and {MOST_OF_A_TAG} may be.")
    held, catalogue = {each.kind.key for each in bought if each.kind}, house.catalogue(PILOT_ABILITIES)
    for each in bought:
        if each.xp is None:
            yield choice("Ability XP", f"{each.name} has no price.")
        if each.kind and each.kind.category is Category.INFANTRY:
            yield breach("Ability limits", f"{each.name} is for infantry, and an Avatar pilots a 'Mech.")
        if each.kind and (needed := needs(each.kind)) and held.isdisjoint(needed):
            names = [catalogue[key].name if catalogue.holds(key) else key for key in needed]
            yield breach("Ability prerequisites", f"{each.name} needs {listing(names, 'or')}.")
