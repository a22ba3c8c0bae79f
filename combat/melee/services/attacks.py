"""Trading blows."""

from typing import Any
from uuid import UUID

from combat.encounters.services import marks, saddles
from combat.fighters.rules.stance import ACTION_OWED, AIMING, Cover, Status
from combat.melee.inputs import OWN_ROLLS
from combat.melee.rules import arms
from combat.melee.rules.exchange import Melee
from combat.melee.rules.maneuvers import Effect
from combat.melee.rules.outcome import Exchange, Verdict, resolve
from combat.melee.services import holds, telling
from combat.melee.services.fates import Befalling, close_on
from combat.melee.services.lining_up import line_up
from combat.personal.rules.budget import Cost, simple_left
from combat.personal.services.acting import Acted, acting, pay
from combat.personal.services.attacks import Aimed, commit, use_up
from combat.personal.services.mishaps import count_fumbles
from combat.personal.services.narration import Story
from core.dice.roller import Roller, TypedDice
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def melee(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Trade blows or grapple, in one roll or a flurry, with any maneuver."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        aimed = line_up(scene, seat, replaying=change.replaying, **options)
        attack, target, roller = aimed.attack, aimed.target, commit(change, aimed, dice, OWN_ROLLS)
        story = Story(attacker=seat, target=target)
        marks.lift(change, seat, AIMING)
        pay_for_defence(change, aimed)
        _close_in(change, aimed)
        exchanges = [resolve(strike, roller) for strike in attack.strikes]
        for exchange in exchanges:
            telling.rolls(story, seat, exchange.attack)
            telling.rolls(story, target, exchange.defence)
        for strike, exchange in zip(attack.strikes, exchanges, strict=True):
            land(change, aimed, story, roller, strike, exchange)
        for each in (seat, target):
            holds.end_lapsed(change, scene, each)
        headline, check = telling.headline(attack, exchanges), exchanges[0].attack.results[0]
        acted = story.tell(change, scene, headline, check, success=any(each.hit for each in exchanges))
    return change.done(acted)


def pay_for_defence(change: Change, aimed: Aimed[Any]) -> None:
    """Meeting two weapons takes a Simple action, from the next turn if none is left in this one."""
    scene, target = aimed.scene, aimed.target
    if not (aimed.attack.parry and scene.encounter.turn):
        return
    if len(aimed.attack.strikes) == 1:
        pay(change, scene, target, Cost.INCIDENTAL)
    elif simple_left(target.fighter) and not target.combatant.acted:
        pay(change, scene, target, Cost.SIMPLE)
    else:
        marks.put(change, target, Status("Owes a Simple action", ACTION_OWED, last_turn=scene.encounter.turn + 1))


def _close_in(change: Change, aimed: Aimed[Melee]) -> None:
    seat, attack = aimed.seat, aimed.attack
    if any(each.mounted for each in attack.setup.maneuvers) and not arms.is_mounted(seat.fighter):
        marks.put(change, seat, arms.ON_A_MOUNT)
    if any(each.mounted for each in attack.guard.maneuvers) and not arms.is_mounted(aimed.target.fighter):
        marks.put(change, aimed.target, arms.ON_A_MOUNT)
    if metres := attack.charged_m:
        gait = seat.fighter.carrier.running_gait
        change.update(seat.combatant, gait=gait, moved_m=metres, mp_spent=metres, cover=Cover.NONE)
        close_on(change, seat, aimed.target)
        saddles.carry(change, aimed.scene, seat)


def land(change: Change, aimed: Aimed[Any], story: Story, roller: Roller, strike: Melee, done: Exchange) -> None:
    scene, seat, target = aimed.scene, aimed.seat, aimed.target
    holds.set_grip(change, scene, seat, target, done.grip)
    Befalling(change, scene, story, roller, target, seat, "knockdown").apply(done.on_target)
    Befalling(change, scene, story, roller, seat, target, "balance").apply(done.on_attacker)
    if done.on_target.blow or not strike.arm.specials.when_off:  # a charge that is held is spent only on a hit
        use_up(change, seat, strike.arm)
    if done.verdict is Verdict.COUNTERED and strike.parry:
        use_up(change, target, strike.parry)
    count_fumbles(change, story, seat, strike.arm, done.attack.results)
    if strike.parry and done.defence:
        count_fumbles(change, story, target, strike.parry, done.defence.results)
    if strike.maneuver.effect is Effect.ANCHOR and arms.is_weapon(strike.arm):
        marks.put(change, seat, Status("Blade stuck", arms.lodged_key(strike.arm), other_id=target.id))
