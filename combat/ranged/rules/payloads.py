"""What a special round or weapon does to the one whom it strikes."""

from dataclasses import replace

from characters.health.rules.blows import Blow
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.interference import disruption
from combat.fighters.rules.stance import Status
from core.dice.modifiers import Modifier

SHIELDED_EYES = Modifier("Protected against flash", -2)
GAS, STUN = "gas", "stun"  # tags for homebrew ordnance, since the Companion prints none of either
PAINTED = Status("Marked with paint", "painted")


def meeting(blow: Blow, arm: Arm, victim: Fighter) -> Blow:
    """Paint stings the same however well it was aimed."""
    special = arm.specials
    if special.paint:
        blow = replace(blow, bonus=())
    if special.flash and victim.flash_av > blow.damage.ap:
        blow = replace(blow, bonus=(*blow.bonus, SHIELDED_EYES))
    guards = {GAS: victim.implants.gas_av, STUN: victim.implants.stun_av}
    if (excess := max((av for tag, av in guards.items() if tag in arm.tags), default=0) - blow.damage.ap) > 0:
        blow = replace(blow, bonus=(*blow.bonus, Modifier("Filters and eye covers", -excess)))
    return replace(blow, catalyst=victim.myomer_harm) if special.attacks_myomer else blow


def left_on(victim: Fighter, arm: Arm, turn: int) -> list[Status]:
    """Whether or not the hit did harm."""
    left = [PAINTED] if arm.specials.paint else []
    if arm.specials.disrupts and victim.body.tactical:
        left.append(disruption(victim, turn))
    return left
