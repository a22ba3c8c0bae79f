"""How good whoever is at the controls is."""

from dataclasses import dataclass
from enum import StrEnum

from characters.abilities.rules import total_warfare
from characters.stats.rules.profile import Profile
from combat.designs.rules.blueprint import Layout
from core.dice.modifiers import Explained, Modifier, Modifiers

REGULAR_GUNNERY, REGULAR_PILOTING = 4, 5
WORST_RATING = 8
MOST_CREW_HITS = 6
# The rows of the board game's ratings. Any other layout is a BattleMech.
RATED_AS = {
    **dict.fromkeys((Layout.TRACKED, Layout.WHEELED, Layout.HOVER), "Ground vehicle"),
    Layout.VTOL: "Air vehicle",
    Layout.SQUAD: "Infantry",
}


class Quality(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"
    ACE = "ace"

    @property
    def modifier(self) -> int:
        return 1 - list(Quality).index(self)


def quality(rating: int | None, regular: int) -> Quality:
    """From a board-game rating: each point below a regular's is one grade up. None is untrained."""
    grades = list(Quality)
    return Quality.GREEN if rating is None else grades[max(0, min(regular + 1 - rating, len(grades) - 1))]


@dataclass(frozen=True, slots=True)
class Ability:
    """Gunnery or piloting. `terms` add up to the rating, and come from a sheet if there is a pilot."""

    role: str
    regular: int
    rating: int | None  # None if untrained
    terms: Modifiers = ()

    @property
    def quality(self) -> Quality:
        return quality(self.rating, self.regular)

    @property
    def modifier(self) -> Modifier:
        """The term for a target number, which says nothing of the sheet behind it."""
        return Modifier(f"{self.quality.capitalize()} {self.role}", self.quality.modifier)


@dataclass(frozen=True, slots=True)
class Crew:
    name: str  # what any player may call them
    gunnery: Ability
    piloting: Ability

    @property
    def pair(self) -> str:
        return "/".join("–" if each.rating is None else str(each.rating) for each in (self.gunnery, self.piloting))

    @property
    def untrained(self) -> bool:
        return self.gunnery.rating is None or self.piloting.rating is None


def typed_crew(name: str, gunnery: int, piloting: int) -> Crew:
    return _crew(name, *(Explained((Modifier("Typed rating", rating),)) for rating in (gunnery, piloting)))


def skilled_crew(name: str, profile: Profile, layout: Layout) -> Crew:
    """Infantry steer nothing, so their one skill serves for both."""
    kind = RATED_AS.get(layout, "BattleMech")
    rated = next((each for each in total_warfare.ratings(profile) if each.unit.name == kind), None)
    if rated is None:
        return _crew(name, None, None)
    return _crew(name, rated.gunnery, rated.piloting if rated.unit.piloting else rated.gunnery)


def _crew(name: str, gunnery: Explained | None, piloting: Explained | None) -> Crew:
    return Crew(name, _ability("shooter", REGULAR_GUNNERY, gunnery), _ability("pilot", REGULAR_PILOTING, piloting))


def _ability(role: str, regular: int, rating: Explained | None) -> Ability:
    return Ability(role, regular, rating.value, rating.terms) if rating else Ability(role, regular, None)
