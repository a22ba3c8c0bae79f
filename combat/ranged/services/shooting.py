"""Single shots, bursts, snap shots, and a blast that the GM places."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any
from uuid import UUID

from characters.health.rules.blows import Blow
from combat.fighters.rules.stance import Spot
from combat.personal.services.acting import Acted, acting, fighting
from combat.personal.services.attacks import find_arm
from combat.ranged.rules.blasts import is_area
from combat.ranged.services.fire import Fire
from combat.ranged.services.lining_up import find_point, line_up, line_up_snap_shots
from combat.ranged.services.narration import Crossfire
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Invalid
from core.outcome import Done
from core.users.models import User


def shoot(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Fire one shot or a burst, or throw a weapon."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        lined = line_up(scene, seat, **options)
        fire, shot = Fire.begin(change, lined, dice), lined.attack
        rolled = fire.roll(lined.points[0], shot, shot.check)
        fire.finish(lined, [rolled], shot.rounds)
        manner = f"With a burst of {shot.rounds}, " if shot.is_burst else ""
        acted = fire.tell(manner + _outcome(fire, rolled.success), rolled, success=rolled.success)
    return change.done(acted)


def snap_shots(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """A Simple action that fires several shots at one target. They roll `attack`, `attack_2` and so on."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        lined = line_up_snap_shots(scene, seat, **options)
        fire, shot = Fire.begin(change, lined, dice), lined.attack
        rolls: list[Result] = []
        for check in shot.checks:
            rolls.append(fire.roll(lined.points[0], shot, check))
            if shot.jams(rolls[-1]):
                break
        fire.finish(lined, rolls, len(rolls))
        hits = sum(rolled.success for rolled in rolls)
        count = f"{hits} of {len(rolls)}" if 0 < hits < len(rolls) else len(rolls)
        headline = f"With {count} snap shot{'s' if len(rolls) > 1 else ''}, {_outcome(fire, hits > 0)}"
        acted = fire.tell(headline, rolls[0], success=hits > 0)
    return change.done(acted)


def blast(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    weapon: str = "",
    target_id: UUID | None = None,
    spot: Spot | None = None,
    caught: Mapping[str, Decimal] | None = None,
    dice: TypedDice = None,
) -> Done[Acted]:
    """As GM, set off an area weapon with no roll, action or ammunition: a miss that you place, or a mine."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        seat = scene.seat(combatant_id, "actor")
        first = next((arm.key for arm in seat.fighter.arms if is_area(arm.damage)), "")
        arm = find_arm(seat, weapon or first, melee=False)
        if not is_area(arm.damage):
            raise Invalid(f"{arm.name} has no area effect.", field="weapon")
        fire = Fire(change, scene, seat, arm, change.roller(dice), Crossfire(attacker=seat))
        fire.land(find_point(scene, seat, arm, target_id, spot, caught), Blow(arm.damage))
        acted = fire.tell("A blast goes off")
    return change.done(acted)


def _outcome(fire: Fire, hit: bool) -> str:
    return f"{{attacker}} {'hits' if hit else 'misses'} {'{target}' if 'target' in fire.story.cast else 'the spot'}"
