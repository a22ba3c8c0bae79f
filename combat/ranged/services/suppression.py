"""Suppression fire, over chosen targets or an area."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any
from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import Spot
from combat.personal.rules.attacks import Situation
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting
from combat.personal.services.attacks import find_arm
from combat.ranged import selectors
from combat.ranged.rules import blasts
from combat.ranged.rules.surroundings import SECOND_TARGET
from combat.ranged.rules.volleys import Suppression, without_edge
from combat.ranged.services.fire import Fire
from combat.ranged.services.lining_up import Lined, Point, fill_in, stand_in
from core.dice.roller import TypedDice
from core.errors import Invalid
from core.outcome import Done
from core.users.models import User


def line_up(
    scene: Scene,
    seat: Seat,
    *,
    weapon: str = "",
    target_id: UUID | None = None,
    target_ids: Sequence[UUID] = (),
    spot: Spot | None = None,
    radius_m: Decimal | None = None,
    **options: Any,
) -> Lined[Suppression]:
    """An area with nobody in sight still takes a roll, at the ground."""
    arm, first = find_arm(seat, weapon, melee=False), [scene.seat(target_id, "target")] if target_id else []
    chosen = [*([] if spot else first), *(scene.seat(each, "targets") for each in target_ids)]
    if not (chosen or spot):
        raise Invalid("Choose a target.", field="target")
    if any(each is seat for each in chosen):
        raise Invalid("Choose someone else as the target.", field="targets" if target_ids else "target")
    centre = spot or chosen[0].combatant.spot
    if radius_m and not centre:
        raise Invalid(f"{chosen[0].name} is not on the sketch. Choose each target instead.", field="radius_m")
    in_sight = (each for each in scene.seats if not each.combatant.hidden)
    area = _within(in_sight, seat, centre, radius_m) if spot or radius_m else []
    swept = {each.id: each for each in (*chosen, *area)}
    points = [Point(each, each.fighter) for each in swept.values()] or [Point(None, blasts.ground(seat.fighter, spot))]
    lead, *others = (_attack_on(scene, seat, arm, point, options) for point in points)
    attack = replace(lead, others=tuple(replace(each, setup=without_edge(each.setup)) for each in others))
    evident = {each: None for point in points for each in _evident_in_a_sweep(scene, seat, point)}
    return Lined(
        scene, seat, points[0].seat or stand_in(scene, seat), attack, Cost.COMPLEX, points=points, evident=[*evident]
    )


def suppress(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """A Complex action that rolls once against each chosen target, and against everyone in an area."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        lined = line_up(scene, seat, **options)
        fire, attack = Fire.begin(change, lined, dice), lined.attack
        shots = zip(lined.points, (attack, *attack.others), attack.checks, strict=True)
        rolls = [fire.roll(point, shot, check) for point, shot, check in shots]
        if options.get("radius_m") or options.get("spot"):
            fire.veil()
            for victim, shot in _strays(lined, options):
                if blow := shot.blow(fire.story.about(victim).roll(seat, shot.checks[0].roll(fire.roller, "stray"))):
                    fire.strike(victim, blow)
        fire.finish(lined, rolls, attack.rounds)
        hit = any(rolled.success for point, rolled in zip(lined.points, rolls, strict=True) if point.seat)
        acted = fire.tell("{attacker} lays down suppression fire", rolls[0], success=hit)
    return change.done(acted)


def _strays(lined: Lined[Suppression], options: Mapping[str, Any]) -> list[tuple[Seat, Suppression]]:
    """The attacks on the hidden who happen to be in the area. They neither spread nor jam, which would show."""
    chosen, attack = {point.fighter.id for point in lined.points}, lined.attack
    hidden = (each for each in selectors.everyone(lined.scene) if each.combatant.hidden and each.id not in chosen)
    swept = _within(hidden, lined.seat, options.get("spot") or lined.points[0].spot, options.get("radius_m"))
    setup = replace(without_edge(attack.setup), range_m=options.get("range_m"), cover=options.get("cover"))
    return [(each, replace(attack, target=each.fighter, setup=setup, others=())) for each in swept]


def _attack_on(scene: Scene, seat: Seat, arm: Arm, point: Point, options: Mapping[str, Any]) -> Suppression:
    setup = fill_in(seat, point, _evident_in_a_sweep(scene, seat, point), **options)
    return Suppression(seat.fighter, arm, point.fighter, setup)


def _evident_in_a_sweep(scene: Scene, seat: Seat, point: Point) -> list[Situation]:
    return [each for each in selectors.evident_situations(scene, seat, point.fighter) if each is not SECOND_TARGET]


def _within(seats: Iterable[Seat], shooter: Seat, centre: Spot | None, radius_m: Decimal | None) -> list[Seat]:
    placed = selectors.around((each for each in seats if each is not shooter), centre)
    return [each for each, metres in selectors.nearest_first(placed) if metres <= (radius_m or 0)]
