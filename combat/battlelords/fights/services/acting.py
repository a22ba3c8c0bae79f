"""Carrying out what was declared."""

from typing import Any
from uuid import UUID

from combat.battlelords.fights import planning
from combat.battlelords.fights.models import BattlelordOrder, BattlelordSeat
from combat.battlelords.fights.prospects import Prospect, prospect_of
from combat.battlelords.fights.rules import attacks, ground
from combat.battlelords.fights.rules.orders import Deed
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.fights.services import harming
from combat.battlelords.fights.services.declaring import begin_matrices
from combat.battlelords.fights.services.steps import Story, playing, require_under_way
from combat.battlelords.wounds.landing import give_injection
from combat.battlelords.wounds.rules.injections import Injector
from combat.battlelords.wounds.rules.telling import cure_in_full, cure_in_public
from core.advice import note
from core.dice.roller import Roller, TypedDice
from core.errors import Conflict
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def act(
    *, actor: User, seat_id: UUID, order_id: UUID | None = None, dice: TypedDice = None, **choices: Any
) -> Done[BattlelordSeat]:
    """Carry out what the fighter has due in this segment."""
    with playing(actor, seat_id) as (change, scene, place):
        require_under_way(scene)
        step, first = scene.step_of(place, order_id), scene.due[0].place
        prospect = prospect_of(scene, place, step.order.plan, **choices)
        if prospect.obstacle:
            raise Conflict(f"{place} cannot do that: {prospect.obstacle}. Choose otherwise, or drop the action.")
        if first is not place:
            change.warn(note("Initiative", f"{first} was to act first."))
        story = Story()
        begin_matrices(change, scene, story)
        private = prospect.target is place and not story.full  # it holds nobody else's figures
        _carry_out(change, step.order, prospect, change.roller(dice), story)
        story.tell(change, place.seat.fighter.owner_id if private else None)
    return change.done(place.seat)


def play_next(change: Change, scene: Scene, story: Story) -> None:
    """As declared and with the server's dice: one action that rolls, or a whole run of those that do not."""
    begin_matrices(change, scene, story)
    for number, step in enumerate(scene.due):
        if number and step.order.kind.rolls:
            break
        place, prospect = step.place, prospect_of(scene, step.place, step.order.plan)
        if reason := prospect.reason_to_pass:
            change.update(step.order, acted=scene.fight.tick)
            story.add(f"{place} passes: {reason}", place, public=f"{place} passes")
        else:
            _carry_out(change, step.order, prospect, change.roller(None), story)
        if step.order.kind.rolls:
            break


def _carry_out(change: Change, order: BattlelordOrder, prospect: Prospect, roller: Roller, story: Story) -> None:
    scene, place, plan, target = prospect.scene, prospect.place, prospect.plan, prospect.target
    change.rely_on(*(each.seat.fighter for each in (place, target) if each))
    change.update(order, acted=scene.fight.tick, **({"target": target.seat} if target else {}))
    if target and (made := prospect.attack) and (check := prospect.check):
        change.update(order, attacked=scene.fight.tick, ticked=[each.label for each in prospect.ticked])
        harming.attack(change, prospect, made, check, target, roller, story)
    elif target and (matrix := prospect.matrix):
        harming.release(change, prospect, matrix, target, roller, story)
    elif target and plan.deed is Deed.INJECTION:
        _inject(change, prospect, target, roller, story)
    elif target and plan.deed is Deed.AIM:
        change.update(place.seat, aimed_at=target.seat)
        story.add(f"{place} aims at {target}", place, public=f"{place} aims" if target.hidden else None)
    elif plan.deed.moves:
        _move(change, order, prospect, story)
    elif plan.deed is Deed.RELOAD and (weapon := place.weapon(plan)):
        fault = attacks.after_reloading(weapon.fault)
        change.update(place.weapon_row(weapon), rounds=weapon.quantity, fault=fault)
        story.add(f"{place} {'reloads' if fault == weapon.fault else 'clears'} {weapon.name}", place)
    else:
        story.add(f"{place}: {planning.spelled(scene, place, plan)}", place)


def _move(change: Change, order: BattlelordOrder, prospect: Prospect, story: Story) -> None:
    place, plan, target = prospect.place, prospect.plan, prospect.target
    now = prospect.scene.fight.tick
    metres = ground.stride(place.seat.fighter.sprint, plan.metres, now - order.starts, last=now == order.ends)
    before, other = place.seat.position_m, target.seat.position_m if target else None
    after = ground.moved(before, other, metres, away=plan.away)
    change.update(place.seat, position_m=after, aimed_at=None)
    line = f"{place} moves {abs(after - before)} m"
    told = f"{line}, and is {place.range_to(target)} m from {target}" if target else line
    story.add(told, place, public=line if target and target.hidden else told)


def _inject(change: Change, prospect: Prospect, patient: Place, roller: Roller, story: Story) -> None:
    medic, plan = prospect.place, prospect.plan
    injector = Injector(plan.injector)
    cure = give_injection(change, medic.seat.fighter, patient.seat.fighter, injector, roller, plan.doses)
    story.add(cure_in_public(cure, injector, plan.doses, None if medic is patient else medic.name), medic, patient)
    for line in cure_in_full(cure):
        story.add(line, public="")
