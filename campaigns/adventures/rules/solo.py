"""Two ways to keep a lone character alive, each a set of house rules that a GM can take up at once."""

from collections.abc import Mapping
from dataclasses import dataclass

from characters.building.rules.campaign_types import PLAYED, SOLO
from characters.health.rules.hero import LEVELS
from core.rulebook.house import HouseRules

LEVEL = 2


@dataclass(frozen=True, slots=True)
class Mercy:
    name: str
    summary: str
    house_rules: Mapping[str, int]  # only what is still to be raised, so it is empty once in force


def mercies(house: HouseRules) -> list[Mercy]:
    if SOLO.key not in house[PLAYED]:
        return []

    def raising(*options: str) -> dict[str, int]:
        return {for_pcs.key: LEVEL for for_pcs, _ in map(LEVELS.__getitem__, options) if house[for_pcs] < LEVEL}

    return [
        Mercy("Hero Mode", f"Every option at level {LEVEL}, for player characters.", raising(*LEVELS)),
        Mercy(
            "Reduced lethality",
            f"A house version: only Hero Mode's armor and lethal damage resistance, at level {LEVEL}.",
            raising("armor", "lethal_resistance"),
        ),
    ]
