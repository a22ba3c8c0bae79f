"""Who wins an exchange, and what that does to each of the two."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from characters.gear.rules.built_in import BOD_BONUS
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.blows import Blow, knockdown_check
from characters.health.rules.falls import fall
from combat.fighters.rules.fighter import Arm, Fighter
from combat.melee.rules import arms
from combat.melee.rules.efforts import Tally
from combat.melee.rules.exchange import Melee
from combat.melee.rules.holds import Grapple, Grip
from combat.melee.rules.maneuvers import Effect, Maneuver
from core.dice.checks import Check, beats
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.dice.roller import Roller

STR_FOR_A_POINT, MARGIN_FOR_A_POINT = 4, 4
THROWN_FROM_M = 5
CRIPPLING = 3
MISSED_KICK = Modifier("Missed jump kick", -1)


class Verdict(Enum):
    WON = auto()
    GRAZED = auto()  # an anchoring that just failed is an ordinary hit
    COUNTERED = auto()
    BLOCKED = auto()
    MISSED = auto()


@dataclass(frozen=True, slots=True)
class Fate:
    """What befalls one fighter."""

    blow: Blow | None = None
    knockdown: Modifiers | None = None  # the terms of a check, if one is due
    fall_stuns: bool = False
    floored: bool = False
    thrown_m: int = 0
    disarmed: bool = False
    anchored: bool = False


@dataclass(frozen=True, slots=True)
class Exchange:
    attack: Tally
    defence: Tally | None
    verdict: Verdict
    grip: Grip  # the attacker's, afterwards
    on_target: Fate = Fate()
    on_attacker: Fate = Fate()

    @property
    def hit(self) -> bool:
        return self.verdict in (Verdict.WON, Verdict.GRAZED)


def resolve(melee: Melee, roller: Roller) -> Exchange:
    attack = melee.effort.roll(roller, "attack", "shield")
    defence = melee.resistance.roll(roller, "defence", "defence_shield") if melee.resistance else None
    net = attack.margin - (defence.margin if defence else 0)
    if beats(attack.margin, defence.margin if defence else melee.unopposed):
        return Exchange(attack, defence, Verdict.WON, _grip_won(melee), *_won(melee, net))
    effect = melee.maneuver.effect
    lost = Exchange(attack, defence, Verdict.BLOCKED if attack.success else Verdict.MISSED, melee.grip)
    outdone = defence is not None and beats(defence.margin, attack.margin)
    if effect is Effect.ANCHOR and min(attack.margin, net) >= -1:
        return replace(lost, verdict=Verdict.GRAZED, on_target=Fate(winning_blow(melee, 0)))
    if effect is Effect.PIN and not melee.grip.is_held:
        return replace(lost, grip=Grip.HELD if outdone and melee.guard.strikes_back else Grip.APART)
    if outdone and melee.parry and _counters(melee, attack):
        return replace(lost, verdict=Verdict.COUNTERED, on_attacker=_countered(melee, melee.parry, -net))
    return replace(lost, on_attacker=Fate(knockdown=(MISSED_KICK,))) if effect is Effect.LEAP else lost


def balance_check(fighter: Fighter, terms: Modifiers) -> Check:
    return knockdown_check(fighter.exposed, *terms)


def _counters(melee: Melee, attack: Tally) -> bool:
    """A defender always punishes an attack that failed, unless they only block or are pinned."""
    able = melee.guard.main.effect is not Effect.BLOCK and melee.grip is not Grip.PINNING
    return able and (melee.guard.strikes_back or not attack.success)


def _grip_won(melee: Melee) -> Grip:
    if melee.setup.grapple is Grapple.ESCAPE or melee.maneuver.effect is Effect.THROW:
        return Grip.APART
    if melee.maneuver.effect is Effect.PIN:
        return Grip.PINNING
    return Grip.HOLDING if melee.seizes or melee.setup.grapple is Grapple.REVERSE else melee.grip


def _won(melee: Melee, net: int) -> tuple[Fate, Fate]:
    """For the target, and for the attacker."""
    maneuver, blow = melee.maneuver, winning_blow(melee, net)
    match maneuver.effect:
        case Effect.PLAIN if melee.setup.grapple:
            return Fate(), Fate()
        case Effect.PIN:
            return Fate(floored=True), Fate(floored=True)
        case Effect.TACKLE:
            return Fate(blow, floored=True), Fate(floored=True)
        case Effect.RAM:
            return Fate(blow, knockdown=()), Fate(knockdown=())
        case Effect.RUN_DOWN:
            return Fate(blow, knockdown=()), Fate()
        case Effect.THROW:
            wanted = net if melee.setup.metres is None else melee.setup.metres
            metres = max(0, min(melee.attacker.strength - melee.target.health.body, net, wanted))
            return Fate(fall(THROWN_FROM_M + metres), floored=True, thrown_m=metres), Fate()
        case Effect.ANCHOR:
            return Fate(anchored=True), Fate()
        case Effect.DISARM:
            return Fate(replace(blow, damage=replace(blow.damage, bd=1), bonus=()), disarmed=True), Fate()
        case Effect.LEAP:
            return Fate(replace(blow, angle=Angle.ABOVE)), Fate()
    return _struck(blow, maneuver, net), Fate()


def _countered(melee: Melee, parry: Arm, net: int) -> Fate:
    answer = melee.guard.main
    blow = _blow(melee.target, parry, answer, melee.grip, net, exposed_by=melee.maneuver)
    return replace(_struck(blow, answer, net), floored=melee.maneuver.effect is Effect.LEAP)


def _struck(blow: Blow, maneuver: Maneuver, net: int) -> Fate:
    """The blows that an attacker and a defender can both land."""
    if maneuver.effect not in (Effect.TRIP, Effect.SWEEP):
        return Fate(blow)
    halved = replace(blow.damage, ap=blow.damage.ap // 2, bd=blow.damage.bd // 2)
    swept = replace(blow, damage=halved, aimed_at=BodyPart.LEG) if maneuver.effect is Effect.SWEEP else None
    return Fate(swept, knockdown=(Modifier(f"{maneuver.name}, margin {net}", -net),), fall_stuns=True)


def winning_blow(melee: Melee, net: int) -> Blow:
    momentum = min(melee.charged_m, melee.attacker.health.body)
    blow = _blow(melee.attacker, melee.arm, melee.maneuver, melee.grip, net, melee.maneuver, momentum)
    return replace(blow, angle=melee.setup.angle, aimed_at=melee.setup.aimed_at)


def _blow(
    striker: Fighter, arm: Arm, maneuver: Maneuver, grip: Grip, net: int, exposed_by: Maneuver, momentum: int = 0
) -> Blow:
    """Both bonuses round up. Bare hands in a hold only tire, while teeth still bite."""
    key, score = ("BOD", striker.health.present_body) if BOD_BONUS in arm.tags else ("STR", striker.strength)
    strength = 0 if "no STR bonus" in arm.tags else -(-score // STR_FOR_A_POINT)
    label, counted = f"Net margin {net}", net + momentum
    if momentum:
        label += f" and {momentum} for the charge"
    if maneuver.effect is Effect.CRIPPLE:
        label, counted = f"{label}, crippling", CRIPPLING * counted
    bonus = nonzero(
        Modifier(f"{key} {score}", strength),
        Modifier(label, -(-counted // MARGIN_FOR_A_POINT)),
        Modifier(exposed_by.name, exposed_by.extra_damage),
        Modifier(
            f"{arm.name} at the charge", arm.damage.bd if arm.specials.lance and maneuver.mounted and momentum else 0
        ),
    )
    disables = maneuver.effect is Effect.DISABLE
    wrestled = disables or (grip is not Grip.APART and not (arms.is_weapon(arm) or arm.built_in or striker.nature))
    damage = replace(arm.damage, flags="D") if wrestled else arm.damage
    return Blow(damage, arm.counting(bonus), bladed=arms.has_shape(arm, arms.BLADED), breaks_limbs=disables)
