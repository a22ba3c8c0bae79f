"""A character as the holder of abilities: the rules that they break, and what one more would take."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.abilities.rules.book import PILOT_ABILITIES, AbilityType, Held
from characters.abilities.rules.house import ABILITIES_AT_CREATION, ABILITY_PRICES
from characters.abilities.rules.places import Seating, how_places_open, seat
from characters.abilities.rules.prerequisites import Prerequisite, fitting_subjects, prerequisites
from characters.stats.rules import refs
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach, note
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.marks import Status
from core.rulebook.names import matches

MECH_PILOTING = refs.skill("Piloting/'Mech")


@dataclass(frozen=True, slots=True)
class Offer:
    kind: AbilityType
    price: Explained | None  # None until the GM names one
    prerequisites: tuple[Prerequisite, ...]
    has_place: bool
    barred: bool  # by the rule against abilities at creation
    excludes: tuple[str, ...]
    subjects: tuple[str, ...]

    @property
    def lacks(self) -> int:
        return sum(not each.met for each in self.prerequisites) + (not self.has_place) + self.barred

    @property
    def qualifies(self) -> bool:
        return not self.lacks


@dataclass(frozen=True, slots=True)
class Pilot:
    profile: Profile
    held: tuple[Held, ...] = ()
    clan: bool = False
    is_new: bool = False

    @property
    def seating(self) -> Seating:
        return seat(self.profile, self.held)

    @property
    def barred(self) -> bool:
        return self.is_new and not self.profile.house[ABILITIES_AT_CREATION]

    def has(self, key: str) -> bool:
        return any(each.kind.key == key for each in self.held)

    def price(self, kind: AbilityType) -> Explained | None:
        if (agreed := self.profile.house[ABILITY_PRICES].get(kind.name)) is not None:
            return explained(Modifier("This campaign's price", agreed))
        if kind.xp is None:
            return None
        terms = []
        if kind.clan_xp and self.clan and self.profile.skill(MECH_PILOTING).level is not None:
            terms.append(Modifier("Clan MechWarrior", kind.clan_xp - kind.xp))
        if kind.discount and self.has(kind.discount[0]):
            terms.append(Modifier(f"Has {PILOT_ABILITIES[kind.discount[0]].name}", kind.discount[1] - kind.xp))
        return explained(Modifier("This campaign's price" if kind.homebrew else "The book's price", kind.xp), *terms)

    def offer(self, kind: AbilityType) -> Offer:
        wanted = Held(kind)
        crowded = len(seat(self.profile, (*self.held, wanted)).left_out) > len(self.seating.left_out)
        return Offer(
            kind=kind,
            price=self.price(kind),
            prerequisites=prerequisites(wanted, self.profile, self.held),
            has_place=not crowded,
            barred=self.barred,
            excludes=tuple(other.name for other in excluded_by(kind)),
            subjects=fitting_subjects(wanted, self.profile),
        )

    def offers(self, query: str = "") -> list[Offer]:
        """Those within reach first. One with a subject can be bought again for another."""
        found = (
            kind
            for kind in self.profile.house.catalogue(PILOT_ABILITIES)
            if matches(query, f"{kind.name} {kind.category}")
        )
        kinds = [kind for kind in found if kind.subject or not self.has(kind.key)]
        return sorted(map(self.offer, kinds), key=lambda offer: (offer.lacks, offer.price is None, offer.kind.name))

    def review(self) -> Iterator[Advice]:
        """No text names a present level, or each step towards a prerequisite would count as a new breach."""
        for ability in self.held:
            for need in prerequisites(ability, self.profile, self.held):
                if not need.met:
                    yield breach("Ability prerequisites", f"{ability.name} needs {need.text}.")
            if ability.kind.homebrew and ability.kind.homebrew.status is Status.BANNED:
                yield breach("Bans", f"{ability.name} is banned in this campaign.")
            if self.barred:
                yield breach("Abilities at creation", f"{ability.name} is earned in play, unless the GM allows it.")
            for other in excluded_by(ability.kind):
                if self.has(other.key) and ability.kind.name < other.name:
                    yield note("Ability exclusions", f"{ability.kind.name} and {other.name} cannot be used together.")
        for ability in self.seating.left_out if self.held else ():
            yield breach("Ability places", f"{ability.name} has no place. {how_places_open(ability.kind.category)}")


def excluded_by(kind: AbilityType) -> list[AbilityType]:
    return [other for other in PILOT_ABILITIES if other.key in kind.excludes or kind.key in other.excludes]
