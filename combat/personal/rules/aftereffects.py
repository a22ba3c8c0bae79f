"""What follows from a hit in a fight, beyond its harm."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow
from characters.health.rules.falls import fall
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import CONTINUOUS, HELD, MOUNTED, Status
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.rules.house import CONTINUOUS_SHARE


def continuous_damage(damage: Damage, victim: Fighter) -> Status | None:
    """What a hit that did harm leaves behind. Of two such effects only the worse counts."""
    each_turn = ceil(Fraction(damage.bd * victim.health.house[CONTINUOUS_SHARE], 100))
    already = victim.stance.status(CONTINUOUS)
    if "C" not in damage.flags or each_turn <= (already.damage if already else 0):
        return None
    return Status("Poisoning" if damage.type is DamageType.SPECIAL else "Burning", CONTINUOUS, damage=each_turn)


def lasting_harm(blow: Blow, victim: Fighter) -> Status | None:
    if not blow.catalyst:
        return continuous_damage(blow.damage, victim)
    lasting = continuous_damage(replace(blow.damage, bd=blow.catalyst, flags="C"), victim)
    return lasting and replace(lasting, name="Myomer corrosion")


def fall_of(faller: Fighter, metres: int, *, soft_ground: bool = False) -> Blow:
    """A ProtoMech loses points by its tonnage. That is given as the blow which costs it just so many."""
    if not (cockpit := faller.piloted):
        return fall(metres, soft_ground=soft_ground)
    frame = cockpit.frame
    return Blow(Damage(frame.bar, DamageType.MELEE, frame.bar * frame.fall_points(metres)))


def fall_from_mount(rider: Fighter) -> Blow | None:
    """As from a height of the metres that the mount moved this turn, or from its altitude if that is more."""
    metres = max(rider.stance.moved_m, borne_aloft_m(rider))
    return fall(metres) if metres and rider.stance.elevation_m >= 0 else None


def borne_aloft_m(rider: Fighter) -> int:
    """The altitude that it owes to a creature's wings. One that has left the fight is taken to have had them."""
    tie = rider.stance.status(MOUNTED)
    flown = Gait.FLY in rider.mount.paces if rider.mount else bool(tie and tie.other_id)
    return max(0, rider.stance.elevation_m) if flown else 0


def must_fall(flier: Fighter) -> bool:
    """Stun alone does not bring it down, since it can shake that off and still fly. A swarm only scatters."""
    if not flier.is_aloft or flier.health.swarm:
        return False
    pinned = flier.stance.status(HELD) or flier.stance.status(IMMOBILE)
    return bool(flier.health.down or pinned or not flier.paces[Gait.FLY].metres)


def arm_dropped(fighter: Fighter, last_weapon: str) -> Arm | None:
    """On losing their grip: the weapon last used, or else the first in hand."""
    held = [arm for arm in fighter.arms if arm.id and arm.in_hand]
    return next((each for each in held if each.key == last_weapon), held[0] if held else None)
