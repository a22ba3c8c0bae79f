from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters.gear.rules.kit import Possession
from characters.health.rules.anatomy import Effort, Side, effort
from characters.health.rules.armor import Plate, plates_of
from characters.health.rules.prosthetics import dermal_plates
from characters.health.rules.shapes import HUMAN, Shape
from characters.health.rules.tactical import TacticalArmor
from characters.health.rules.vitality import Health
from characters.stats.rules import checks
from characters.stats.rules.checks import Attempt
from characters.stats.rules.implants import NO_IMPLANTS, Implants
from characters.stats.rules.profile import Profile
from core.dice.checks import Check


@dataclass(frozen=True, slots=True)
class Balance:
    """The check against knockdown, and what it asks of the body."""

    check: Check
    effort: Effort


@dataclass(frozen=True, slots=True)
class Body:
    """What a blow meets. Its checks leave out wounds, which change from blow to blow."""

    health: Health
    armor: tuple[Plate, ...]
    balance: Balance
    grip: Check
    hands: tuple[Side, ...] = tuple(Side)  # those that may be holding something
    shape: Shape = HUMAN
    afloat: bool = False  # in the air or under water, where it has no feet to keep
    tactical: TacticalArmor | None = None  # around all of it
    implants: Implants = NO_IMPLANTS


def body_of(profile: Profile, health: Health, possessions: Sequence[Possession]) -> Body:
    """For a profile that is already impaired."""
    equipped = [each for each in possessions if each.equipped]
    in_hand = [each.item for each in equipped if each.item.weapon]
    balance = checks.check(profile, Attempt(attributes=("RFL",), circumstances=("Against knockdown",)))
    return Body(
        health=health,
        armor=(*(plate for held in equipped for plate in plates_of(held)), *dermal_plates(profile.implants)),
        implants=profile.implants,
        balance=Balance(replace(balance, label="Knockdown"), effort(["RFL"], ["RFL"], health.main_hand)),
        grip=replace(checks.check(profile, Attempt(attributes=("DEX",))), label="Grip"),
        hands=(health.main_hand,) if len(in_hand) == 1 and not in_hand[0].two_handed else tuple(Side),
    )
