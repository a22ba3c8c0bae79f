"""What shooting leaves on a combatant: Careful Aim, a first target and a jam."""

from characters.gear.rules.failures import failure_in
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import AIMING, FIRED, Status
from core.dice.checks import Check


def aim_held(fighter: Fighter, target: Fighter) -> int:
    aim = fighter.stance.status(AIMING)
    return aim.value if aim and aim.other_id == target.id else 0


def steadier_aim(fighter: Fighter, target: Fighter) -> Status:
    """Aim at someone new starts over."""
    value = min(aim_held(fighter, target) + 1, fighter.aim_limit)
    return Status(f"Careful Aim +{value}", AIMING, value, target.id)


def first_fire(target: Fighter, turn: int) -> Status:
    return Status("Has fired", FIRED, other_id=target.id, last_turn=turn)


def fired_this_turn(fighter: Fighter) -> Status | None:
    """A turn that is started over gives the actions back without an end phase."""
    return fighter.stance.status(FIRED) if fighter.stance.simple_spent else None


def can_jam(arm: Arm) -> bool:
    """Or fail in some worse way."""
    return failure_in(arm.tags) is not None


def jam(arm: Arm) -> Status:
    return Status("Weapon jammed", f"jam {arm.key}")


def is_jammed(fighter: Fighter, arm: Arm) -> bool:
    return fighter.stance.status(jam(arm).key) is not None


def clearing_check(fighter: Fighter, arm: Arm) -> Check:
    return arm.check.plus(*fighter.patience, *fighter.penalties)


def recharging(arm: Arm, turn: int) -> Status:
    """For so many whole turns after the one of the shot."""
    return Status("Weapon recharging", f"recharge {arm.key}", last_turn=turn + arm.specials.recharge_turns)


def is_recharging(fighter: Fighter, arm: Arm) -> Status | None:
    return fighter.stance.status(recharging(arm, 0).key)
