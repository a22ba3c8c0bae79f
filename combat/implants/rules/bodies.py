"""Toxins that implants deliver or keep out, and what else a fight does to them."""

from dataclasses import replace

from characters.gear.rules.book import Damage
from characters.health.rules.blows import Impact
from characters.health.rules.vitality import Health
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant
from combat.fighters.rules.fighter import PLUGGED, Arm, Fighter
from combat.fighters.rules.stance import Status
from core.dice.checks import Check
from creatures.blocks.rules.block import Poison, Vector

GAS_REACH_M = 3
TEARS_CAMOUFLAGE_AT = 2
EMBOLISM, EMBOLISM_DICE = "embolism", 3  # the key of a status, and the name of its roll


def injected(toxin: str) -> Poison:
    return Poison(Vector.INJECTED, Damage.printed(toxin), turns=1)


def inhaled(toxin: str, victim: Fighter) -> Poison | None:
    """AV above its AP comes off its strength, as BAR does off a blow. None if nothing gets through."""
    if victim.is_sealed:
        return None
    damage = Damage.printed(toxin)
    left = damage.bd - max(0, victim.implants.gas_av - damage.ap)
    return Poison(Vector.INHALED, replace(damage, bd=left), turns=1) if left > 0 else None


def is_in_the_cloud(source: Fighter, other: Fighter) -> bool:
    metres = source.stance.distance(other.stance)
    return metres is not None and metres <= GAS_REACH_M


def injector(striker: Fighter, last_weapon: str, impact: Impact) -> Arm | None:
    """The loaded fangs, needle or dart gun that made this wound."""
    arms = (arm for arm in striker.arms if arm.key == last_weapon and arm.damage == impact.blow.damage)
    return next((arm for arm in arms if arm.built_in and arm.built_in.toxin and impact.harm.damage), None)


def plugged_in(*, secret: bool) -> Status:
    return Status("Plugged in by VDNI", PLUGGED, secret=secret)


def to_reload(fighter: Fighter) -> list[Implant]:
    """Those that have fired, injected or gassed."""
    return [each for each in fighter.implants if each.works and each.is_drained and not each.is_a(Kind.THRUSTERS)]


def embolism_check(victim: Fighter) -> Check:
    return victim.health.body_check("Resisting an embolism").plus(*victim.penalties)


def embolism(last_turn: int) -> Status:
    return Status("Air embolism", EMBOLISM, last_turn=last_turn, secret=True)


def is_killed_by_air(fighter: Fighter, turn: int) -> bool:
    due = any(each.last_turn is not None and each.last_turn <= turn for each in fighter.stance.every(EMBOLISM))
    return due and not fighter.health.condition.dead


def tears_camouflage(impact: Impact) -> bool:
    in_torso = impact.place is not None and impact.place.part.is_torso and not impact.blow.ambient
    return in_torso and impact.harm.damage >= TEARS_CAMOUFLAGE_AT


def refreshed(health: Health) -> Health:
    """What a pain shunt on top of Pain Resistance does in each turn."""
    now = health.condition
    return health.now(fatigue=max(0, now.fatigue - health.present_body), stunned=False)
