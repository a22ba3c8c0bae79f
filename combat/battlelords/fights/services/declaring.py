"""Saying what a fighter will do, and thinking better of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any
from uuid import UUID

from combat.battlelords.armory.inputs import MOST_POINTS
from combat.battlelords.fighters.rules import power
from combat.battlelords.fighters.services.steps import spend_power
from combat.battlelords.fights import planning
from combat.battlelords.fights.models import BattlelordOrder, BattlelordSeat
from combat.battlelords.fights.rules.orders import SLOTS, Plan, Timed
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.fights.services.steps import Story, overrule, playing, require_under_way
from core.advice import Advice, breach
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User

Asked = Mapping[str, Any] | None


def declare(
    *,
    actor: User,
    seat_id: UUID,
    first: Asked = None,
    second: Asked = None,
    again: bool = False,
    whole_side: bool = False,
) -> Done[BattlelordSeat]:
    """Declare two half actions or one full action. With neither, the fighter waits."""
    with playing(actor, seat_id) as (change, scene, place):
        require_under_way(scene)
        if whole_side and not change.by_gm:
            raise Forbidden("Only a GM can declare for a whole side.")
        story = Story()
        timed = place.schedule(_plans(scene, place, first, second, again=again))
        overrule(change, *_out_of_turn(scene, place), *planning.objections(place, timed))
        give_orders(change, scene, place, timed, story)
        for fellow in scene.to_declare if whole_side else ():
            if fellow.seat.side == place.seat.side and fellow.seat.fighter.owner_id is None:
                with suppress(Invalid):  # one who lacks the weapon is left to declare
                    timed = fellow.schedule(_plans(scene, fellow, first, second, again=again))
                    give_orders(change, scene, fellow, timed, story)
                    change.warn(*planning.objections(fellow, timed))
        begin_matrices(change, scene, story)
        story.tell(change)
    return change.done(place.seat)


def _plans(scene: Scene, place: Place, first: Asked, second: Asked, *, again: bool) -> list[Plan]:
    if not again:
        plans: list[Plan] = []
        for slot, asked in zip(SLOTS, (first, second), strict=True):
            if asked:
                plans.append(planning.plan_from(scene, place, asked, slot, plans))
        return plans
    if plans := planning.repeated(scene, place):
        return plans
    raise Invalid(f"{place} has nothing from the last round to repeat.", field="again")


def _out_of_turn(scene: Scene, place: Place) -> Iterator[Advice]:
    order, this_round = scene.in_order, scene.fight.round
    later = order[: order.index(place)]
    if place.down:
        yield breach("Declaration", f"{place} is {place.state.lower()}.")
    if scene.fight.segment:
        yield breach("Declaration", "Actions cannot change once the action phase has begun, but they may be dropped.")
    elif place.seat.declared_in == this_round and any(each.seat.declared_in == this_round for each in later):
        yield breach("Declaration", f"Someone with a better initiative has declared, and may have gone by {place}.")


def give_orders(change: Change, scene: Scene, place: Place, timed: Sequence[Timed], story: Story) -> None:
    """In place of any for this round. A segment in which the fighter has acted stays used."""
    fight = scene.fight
    old = [each for each in place.orders if each.round == fight.round]
    acted = max((each.acted for each in old), default=0)
    new = [
        BattlelordOrder(
            fight=fight,
            seat=place.seat,
            round=fight.round,
            starts=each.starts,
            ends=each.ends,
            acted=acted,
            **asdict(each.plan) | {"called": each.plan.called or ""},
        )
        for each in timed
    ]
    change.delete_all(old)
    change.create_all(new)
    change.update(place.seat, declared_in=fight.round)
    place.orders = [each for each in place.orders if each.round != fight.round] + new
    plans = [each.plan for each in timed]
    full, public = (
        f"{place}: {', then '.join(planning.spelled(scene, place, each, public=shown) for each in plans) or 'Wait'}"
        for shown in (False, True)
    )
    story.add(full, place, public=public)


def begin_matrices(change: Change, scene: Scene, story: Story) -> None:
    """A matrix takes its Power Points as its first segment begins, so a hit in that segment already wastes them."""
    now = scene.fight.tick
    for place in scene.in_order if scene.fight.segment else ():
        for order in place.current:
            waiting = order.starts <= now <= order.ends and not (order.paid or order.dropped or place.down)
            if waiting and (matrix := place.matrix(order.plan)):
                points = power.cost(place.fighter, matrix, order.boost)
                spend_power(change, place.seat.fighter, min(points, MOST_POINTS - place.fighter.power_points_spent))
                change.update(order, paid=True)
                line = f"{place} begins to generate {matrix.name}"
                story.add(f"{line}, for {points} PP", place, public=line)


def drop(*, actor: User, seat_id: UUID, order_id: UUID | None = None) -> Done[BattlelordSeat]:
    """Leave a declared action undone. Power Points that went into a matrix are lost."""
    with playing(actor, seat_id) as (change, scene, place):
        require_under_way(scene)
        chosen = [each for each in place.current if order_id in (None, each.pk) and scene.is_open(each)]
        if not chosen:
            raise Conflict(f"{place} has no such action left to drop.")
        change.update_all((each, {"dropped": True}) for each in chosen)
        story = Story()
        story.add(f"{place} drops: {', '.join(each.kind.label.lower() for each in chosen)}", place)
        story.tell(change)
    return change.done(place.seat)
