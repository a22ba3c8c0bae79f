"""What the Vehicle and Custom Vehicle traits do for the machines that a character has."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from uuid import UUID

from characters.assets.rules import house as settings
from characters.assets.rules.book import CLAN_RATINGS, INNER_SPHERE_RATINGS, EquipmentRating, MachineType, Weight
from characters.stats.rules.means import vehicle_needs
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.rulebook.house import HouseRules
from core.spelling import listing

OWNING_TP = 2
REPLACEMENT_TN = 8
RANDOM_CLASSES = {
    "light": (Weight.LIGHT, Weight.LIGHT, Weight.LIGHT, Weight.MEDIUM, Weight.MEDIUM, Weight.HEAVY),
    "even": (Weight.LIGHT, Weight.MEDIUM, Weight.MEDIUM, Weight.HEAVY, Weight.HEAVY, Weight.ASSAULT),
    "heavy": (Weight.MEDIUM, Weight.HEAVY, Weight.HEAVY, Weight.HEAVY, Weight.ASSAULT, Weight.ASSAULT),
}


class Tenure(StrEnum):
    ASSIGNED = "assigned"
    OWNED = "owned"
    BORROWED = "borrowed"


@dataclass(frozen=True, slots=True)
class Machine:
    name: str
    type: MachineType
    weight: Weight
    tenure: Tenure = Tenure.ASSIGNED
    clan_tech: bool = False
    experimental: bool = False
    damaged: bool = False
    id: UUID | None = None

    @property
    def owned(self) -> bool:
        return self.tenure is Tenure.OWNED

    @property
    def sort(self) -> str:
        return f"{self.weight} {self.type.noun}"

    @property
    def usual_unit(self) -> str:
        """The key of its row in the table of legalities."""
        return "power-armor" if (self.type.key, self.weight) == ("battle-armor", Weight.ULTRALIGHT) else self.type.key

    @property
    def features(self) -> list[str]:
        held = {"Clan or mixed tech": self.clan_tech, "experimental": self.experimental, "lasting damage": self.damaged}
        return [name for name, has in held.items() if has]


def check_weight(kind: MachineType, weight: Weight) -> None:
    if weight not in kind.weights:
        raise Invalid(f"There is no {weight} {kind.noun}: it is {listing(kind.weights, 'or')}.", field="weight")


def class_tp(kind: MachineType, weight: Weight, house: HouseRules) -> int:
    """The ultralight class is below the trait's table, so anyone is certified for it."""
    as_mech = kind.key in ("battlemech", *house[settings.RATED_AS_MECHS])
    return vehicle_needs(house, as_mech=as_mech).get(weight, 0)


def tp_needed(machine: Machine, house: HouseRules) -> int:
    return max(1, class_tp(machine.type, machine.weight, house)) + OWNING_TP * machine.owned


def certified(kind: MachineType, profile: Profile) -> Weight:
    """Every point counts, those paid for ownership too."""
    house = profile.house
    classes = [weight for weight in kind.weights if weight is not Weight.SUPERHEAVY or house[settings.SUPERHEAVIES]]
    reached = [weight for weight in classes if class_tp(kind, weight, house) <= profile.tp("vehicle")]
    return reached[-1] if reached else Weight.ULTRALIGHT


def handling(machine: Machine, profile: Profile) -> Modifier:
    limit = certified(machine.type, profile)
    above = max(0, machine.weight.step - limit.step) if profile.house[settings.CERTIFICATION] else 0
    return Modifier(f"{machine.sort[0].upper()}{machine.sort[1:]}, certified up to {limit}", -above)


def replacement_check(profile: Profile) -> Check:
    """A plain roll, which a 2 does not fumble."""
    return Check("Replacement", REPLACEMENT_TN, (Modifier("Vehicle", profile.tp("vehicle")),), fumbles_on=1)


def random_class(die: int, house: HouseRules) -> Weight:
    return RANDOM_CLASSES[house[settings.RANDOM_CLASSES]][die - 1]


def equipment_rating(profile: Profile, *, clan: bool) -> EquipmentRating:
    return (CLAN_RATINGS if clan else INNER_SPHERE_RATINGS)[profile.tp("custom-vehicle")]


def objections(machine: Machine, house: HouseRules, *, clan: bool) -> Iterator[Advice]:
    if machine.weight is Weight.SUPERHEAVY and not house[settings.SUPERHEAVIES]:
        yield breach("Superheavy", f"{machine.name} is superheavy, and this campaign has no such machines.")
    if machine.owned and clan:
        yield breach("Vehicle", f"Those who serve a Clan own no machine, so {machine.name} must be assigned.")


def unpaid(machines: Iterable[Machine], profile: Profile) -> Iterator[Advice]:
    """At creation each machine takes a Vehicle trait of its own. The dearest is matched with the highest."""
    kept = [machine for machine in machines if machine.tenure is not Tenure.BORROWED]
    kept.sort(key=lambda machine: -tp_needed(machine, profile.house))
    points = sorted((trait.tp for trait in profile.instances("vehicle")), reverse=True)
    for machine, tp in zip_longest(kept, points):
        if machine and (needed := tp_needed(machine, profile.house)) > (tp or 0):
            has = f"and its trait has {tp}" if tp else "and no such trait is left for it"
            yield breach("Vehicle", f"{machine.name} ({machine.tenure} {machine.sort}) takes Vehicle {needed}, {has}.")
