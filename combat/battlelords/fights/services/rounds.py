"""The one way on: from initiative to declaration, through three segments, and round again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from uuid import UUID

from combat.battlelords.fights import planning
from combat.battlelords.fights.models import BattlelordFight
from combat.battlelords.fights.rules.orders import Deed
from combat.battlelords.fights.rules.sequence import INITIATIVE_DIE
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.fights.services import acting
from combat.battlelords.fights.services.declaring import begin_matrices, give_orders
from combat.battlelords.fights.services.steps import Story, require_under_way, running
from core.advice import breach
from core.dice.roller import Typed, TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import signed
from core.users.models import User

# Nobody wants these twice without saying so.
ONE_OFF = (Deed.INJECTION, Deed.RELOAD, Deed.MATRIX, Deed.OTHER, Deed.OTHER_FULL)


def go_on(*, actor: User, fight_id: UUID, moment: str = "", dice: TypedDice = None) -> Done[BattlelordFight]:
    """Do what comes next: roll initiative, close declarations, play the action that is due, or begin a segment.

    Whoever has not declared repeats the last round's attacks and moves, if the rules allow them.
    """
    with running(actor, fight_id) as (change, scene):
        fight, story = scene.fight, Story()
        if fight.ended:
            raise Conflict("This fight has ended.")
        if moment and moment != scene.moment:
            raise Conflict("The fight has moved on since this was drawn. Look again.")
        if scene.between_rounds:
            _begin_round(change, scene, dice or {}, story)
        elif dice:
            raise Invalid("These dice are for initiative, which is not due.", field="dice")
        elif scene.due:
            acting.play_next(change, scene, story)
        else:
            _begin_segment(change, scene, story)
        story.tell(change)
    return change.done(fight)


def set_initiative(*, actor: User, fight_id: UUID, dice: TypedDice = None) -> Done[BattlelordFight]:
    """Replace this round's initiative dice with those typed. With none, everyone rolls again."""
    with running(actor, fight_id) as (change, scene):
        require_under_way(scene)
        if scene.fight.segment:
            change.warn(breach("Initiative", "It is settled before the action phase."))
        typed, story = _by_seat(scene, dice or {}), Story()
        story.add("Initiative is changed", public="")
        chosen = [each for each in scene.places.values() if not typed or each.id in typed]
        roll_initiative(change, chosen, typed, story)
        story.tell(change)
    return change.done(scene.fight)


def _by_seat(scene: Scene, dice: Mapping[str, Typed]) -> dict[UUID, tuple[str, Typed]]:
    return {scene.find(key, f"dice.{key}").id: (key, faces) for key, faces in dice.items()}


def roll_initiative(
    change: Change, places: Sequence[Place], typed: Mapping[UUID, tuple[str, Typed]], story: Story
) -> None:
    dice = {}
    for place in places:
        name, faces = typed.get(place.id, ("initiative", ()))
        dice[place] = change.roller({name: faces}).several(name, 1, INITIATIVE_DIE).total
    change.update_all(
        (place.seat, {"initiative": die + place.seat.fighter.initiative_modifier}) for place, die in dice.items()
    )
    ranked = sorted(places, key=lambda each: (each.seat.initiative, each.seat.number))
    full = [f"{each} ({dice[each]}{_added(each.seat.fighter.initiative_modifier)})" for each in ranked]
    public = [f"{each} ({each.seat.initiative})" for each in ranked if not each.hidden]
    story.add(f"Initiative: {', '.join(full)}", public=f"Initiative: {', '.join(public)}" if public else "")


def _added(modifier: int) -> str:
    return f" {signed(modifier)}" if modifier else ""


def _begin_round(change: Change, scene: Scene, dice: Mapping[str, Typed], story: Story) -> None:
    if not scene.places:
        raise Conflict("Add a fighter first.")
    change.update(scene.fight, round=scene.fight.round + 1, segment=0)
    change.update_all((each.seat, {"fired_at": None}) for each in scene.places.values())
    story.add(f"Round {scene.fight.round}")
    roll_initiative(change, list(scene.places.values()), _by_seat(scene, dice), story)


def _begin_segment(change: Change, scene: Scene, story: Story) -> None:
    undeclared = scene.to_declare
    change.update(scene.fight, segment=scene.fight.segment + 1)
    story.add(scene.fight.stage)
    for place in undeclared:
        plans = planning.repeated(scene, place)
        if plans and not any(each.deed in ONE_OFF for each in plans):
            with suppress(Invalid):
                timed = place.schedule(plans)
                if not any(planning.objections(place, timed)):
                    give_orders(change, scene, place, timed, story)
    begin_matrices(change, scene, story)
