"""The three Protocol checks of a month's search, and how many offers the first one brings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from campaigns.hiring.rules.book import APPEAL, MOST_OFFERS, OFFERS, Appeal
from campaigns.hiring.rules.house import EQUIP_STEP, WEALTH_STEP
from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.reputation import WANTED_FROM
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.rulebook.house import HouseRules


class Steer(StrEnum):
    """Which way Connections push the mission check."""

    UP = "up"
    DOWN = "down"
    NEITHER = "neither"

    @property
    def sign(self) -> int:
        return {"up": 1, "down": -1, "neither": 0}[self]


@dataclass(frozen=True, slots=True)
class Search:
    offers: Check
    employer: Check
    mission: Check

    @property
    def checks(self) -> tuple[Check, ...]:
        return self.offers, self.employer, self.mission

    @property
    def chances(self) -> dict[int, Fraction]:
        """Of each number of offers."""
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for margin, chance in self.offers.margins().items():
            chances[OFFERS.at(margin)] += chance
        return {count: chances[count] for count in range(MOST_OFFERS + 1)}


def force_appeal(force_type: ForceType, size: Size, reputation: int) -> list[Appeal]:
    """Unit Reputation enters the search here and nowhere else."""
    sizes = [APPEAL[key] for key, fits in (("large", size.large), ("small", size.small)) if fits]
    if reputation >= 0:
        renown = Appeal("reputation", "Unit Reputation", reputation, reputation, reputation // 2)
    else:
        renown = APPEAL["wanted" if reputation <= WANTED_FROM else "rogue"]
    return [APPEAL[force_type], *sizes, renown]


def connections_appeal(tp: int, steer: Steer, house: HouseRules) -> Appeal:
    return Appeal("connections", "Connections", tp, tp // house[EQUIP_STEP], steer.sign * (tp // house[WEALTH_STEP]))


def search(protocol: Check, appeals: Sequence[Appeal], first: Check | None = None) -> Search:
    """`first` is the leader's check for offers, where Edge makes it differ from the later ones."""

    def labelled(check: Check, purpose: str) -> Check:
        return replace(check, label=f"Protocol for {purpose}")

    return Search(
        labelled(first or protocol, "offers").plus(*(Modifier(each.name, each.offers) for each in appeals)),
        labelled(protocol, "the employer").plus(*(Modifier(each.name, each.employers) for each in appeals)),
        labelled(protocol, "the mission").plus(*(Modifier(each.name, each.missions) for each in appeals)),
    )
