"""Blood Rage."""

from collections.abc import Sequence
from dataclasses import replace

from characters.health.rules.wounds import Harm, strain
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import RAGE, Status

INITIATIVE = 6


def is_raging(fighter: Fighter) -> bool:
    return fighter.stance.status(RAGE) is not None


def is_prone_to_rage(fighter: Fighter) -> bool:
    return fighter.nature is not None and fighter.nature.has("blood-rage")


def can_begin(fighter: Fighter) -> bool:
    spent = fighter.health.condition.rage_spent
    return is_prone_to_rage(fighter) and not (spent or is_raging(fighter) or fighter.health.down)


def threshold(fighter: Fighter) -> int:
    """More damage than this in one fight sets it off: a quarter of BOD, rounded down."""
    return fighter.health.body // 4


def damage_counted(fighter: Fighter, just_taken: int, before_first_hit: int | None) -> int:
    """Towards the threshold. Wounds from before this fight do not count."""
    return max(just_taken, 0 if before_first_hit is None else fighter.health.condition.damage - before_first_hit)


def begun(fighter: Fighter, die: int, turn: int) -> Status:
    """Its value is its first turn, which is the present one."""
    first = max(1, turn)
    return Status("Blood Rage", RAGE, first, last_turn=first + die + fighter.health.will - 1)


def turns_raged(status: Status, turn: int) -> int:
    return max(1, turn) - status.value + 1


def aftermath(fighter: Fighter, turns: int) -> Harm:
    harm = strain(replace(fighter.health, heedless=False), fatigue=turns)
    return replace(harm, after=harm.after.now(rage_spent=True))


def quarry(fighter: Fighter, others: Sequence[tuple[Fighter, bool]]) -> list[Fighter]:
    """Whom it goes for, of these, each with whether it is of its own kind. Off the sketch, all are equally near."""
    standing = [(each, is_kin) for each, is_kin in others if not each.health.down]
    wanted = [each for each, is_kin in standing if not is_kin] or [each for each, _ in standing]
    apart = [(each, fighter.stance.distance(each.stance)) for each in wanted]
    least = min((metres for _, metres in apart if metres is not None), default=None)
    return [each for each, metres in apart if metres in (least, None)]
