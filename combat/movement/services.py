from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from characters.health import services as vitals
from characters.sheet.rules import Gait
from combat.encounters.loading import combatants_of
from combat.encounters.models import Combatant, Encounter
from combat.encounters.reactions import REACTIONS, Moment
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat
from combat.encounters.services import marks, saddles, sequels
from combat.encounters.services.log import log
from combat.fighters.rules import ground
from combat.fighters.rules.stance import AIMING, HELD, Cover, Spot
from combat.movement.rules import gaits, water
from combat.movement.rules.moves import EXTRA_PER_METRE, Course, Move
from combat.personal.rules.conduct import hindrances
from combat.personal.services.acting import Acted, acting, heed, pay, tell_table
from core.access.claims import Right
from core.advice import Advice, breach
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.rulebook import names
from core.spelling import listing
from core.users.models import User


def plan(
    scene: Scene,
    seat: Seat,
    *,
    x_m: int | None = None,
    y_m: int | None = None,
    target_id: UUID | None = None,
    **course: Any,
) -> Move:
    if (x_m is None) != (y_m is None):
        raise Invalid("A spot needs both its coordinates.", field="x_m" if x_m is None else "y_m")
    to = None if x_m is None or y_m is None else Spot(x_m, y_m)
    target = scene.seat(target_id, "target") if target_id else None
    if target is seat or (target and to):
        raise Invalid("Choose either a spot or someone else to move by.", field="target")
    if course.get("away") and not (target and (course.get("gait") or course.get("metres"))):
        raise Invalid("Say away from whom, and how or how far.", field="gait" if target else "target")
    for each in (seat, target) if to or target else ():
        if each and not each.combatant.spot:
            raise Invalid(f"{each.name} is not on the sketch yet.", field="target" if target else "x_m")
    mover = carrier_of(scene, seat)
    return Move(
        mover.fighter,
        Course(to=to, towards=target.combatant.spot if target else None, **course),
        _hold_is_broken(scene, mover),
    )


def carrier_of(scene: Scene, seat: Seat) -> Seat:
    """A rider moves by their mount."""
    mount = seat.combatant.mount
    if mount and not any(each.id == mount.pk for each in scene.seats):
        raise Conflict(f"Only the GM can move the mount of {seat.name}.")
    return scene.seat_for(mount) if mount else seat


def steering(scene: Scene, seat: Seat) -> Iterator[Advice]:
    """What stands in the way of a rider's moving their mount."""
    if (mount := carrier_of(scene, seat)) is not seat:
        if seat.combatant.team[0] != seat.combatant:
            yield breach("Riding", f"{seat.name} does not hold the reins.")
        yield from hindrances(mount.fighter)


def move(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    cover: Cover | None = None,
    dice: TypedDice = None,
    **course: Any,
) -> Done[Acted]:
    """Move to a spot, towards or away from someone, or just so far. It bears on attacks by and at the mover."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, rider):
        made, seat = plan(scene, rider, **course), carrier_of(scene, rider)
        combatant = seat.combatant
        cover = cover or (Cover.NONE if made.metres or made.rise_m else Cover(combatant.cover))
        deeds = list(_deeds(made, cover))
        if not deeds:
            raise Invalid("Choose how to move.", field="gait")
        heed(change, (*steering(scene, rider), *made.advice))
        if made.cost:
            pay(change, scene, rider, made.cost)
        before = made.fighter.stance
        change.update(
            combatant,
            gait=made.gait or before.gait or "",
            moved_m=before.moved_m + made.metres + abs(made.rise_m),
            mp_spent=made.points.value,
            elevation_m=before.elevation_m + made.rise_m,
            risen_m=before.risen_m + made.rise_m,
            prone=made.ends_prone,
            cover=cover,
            **_coordinates(made.ends_at),
        )
        saddles.carry(change, scene, seat)
        if made.gait:
            for aboard in map(scene.seat_for, combatant.riders):
                marks.lift(change, aboard, AIMING)
            marks.lift(change, seat, AIMING, gaits.CREPT, *([] if combatant.depth_m else [water.SUBMERGED]))
            if progress := gaits.crept(made.fighter, made.gait, scene.encounter.turn):
                marks.put(change, seat, progress)
        if made.tires:
            deeds += tire(change, seat)
        who = seat.name if seat is rider else f"{rider.name} rides {seat.name}, which"
        report = tell_table(change, scene, [rider, seat], f"{who} {listing(deeds)}")
        moment = Moment(change, scene, change.roller(dice))
        for each in REACTIONS:
            each.after_move(moment, seat, before.spot)
        sequels.tell(change, moment.sequel)
        report = moment.sequel.after(report) if scene.by_gm else moment.sequel.after_public(report)
    return change.done(Acted(report))


def lay_out(*, actor: User, encounter_id: UUID, apart_m: int | None = None) -> Done[Encounter]:
    """As GM, put everyone on the sketch with the sides `apart_m` apart. Without it, place only those who are not."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        sides: dict[str, list[Combatant]] = defaultdict(list)
        # The hidden come last, so that they leave no gap among the others.
        present = sorted(combatants_of(encounter), key=lambda each: each.hidden)
        for each in present:
            if not each.character.archived and each.team[0] == each:
                sides[names.fold(each.side)].append(each)
        for side, members in enumerate(sides.values()):
            taken = [] if apart_m else [spot for each in members if (spot := each.spot) and not each.hidden]
            gap = apart_m or ground.USUAL_GAP_M
            ranks = ground.formation(taken[0] if taken else ground.corner(side, gap), side, gap)
            free = (spot for spot in ranks if spot not in taken)
            change.update_all((each, _coordinates(next(free))) for each in members if apart_m or not each.spot)
        for mount in (each for each in present if each.riders):
            saddles.share(change, mount.riders[0], saddles.PLACE)
        if change.wrote:
            log(change, encounter, f"The sides stand {apart_m} m apart" if apart_m else "Placed the newcomers")
    return change.done(encounter)


def clear_sketch(*, actor: User, encounter_id: UUID) -> Done[Encounter]:
    """As GM, take everyone off the sketch. Ranges are then typed."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        change.update_all((each, _coordinates(None)) for each in combatants_of(encounter))
        if change.wrote:
            log(change, encounter, "Cleared the sketch")
    return change.done(encounter)


def _hold_is_broken(scene: Scene, seat: Seat) -> bool:
    """Nobody holds on while they are down."""
    held = seat.fighter.stance.status(HELD)
    return held is not None and any(other.id == held.other_id and other.health.down for other in scene.seats)


def _coordinates(spot: Spot | None) -> dict[str, int | None]:
    return {"x_m": spot.x if spot else None, "y_m": spot.y if spot else None}


def _deeds(made: Move, cover: Cover) -> Iterator[str]:
    before, course = made.fighter.stance, made.course
    if made.stands:
        yield "stands"
    if cm := gaits.creep_cm(made.fighter, made.gait):
        yield f"creeps {cm} cm" if made.metres <= 1 else f"creeps {made.metres} m"
    elif made.gait and (made.metres or not made.rise_m):
        over = f" over {course.terrain} ground" if EXTRA_PER_METRE[course.terrain] else ""
        yield f"{gaits.DEEDS.get(made.gait, f'{made.gait}s')} {made.metres} m{over}"
    if made.rise_m:
        yield _change_of_height(before.elevation_m, before.elevation_m + made.rise_m)
    if course.leap:
        yield f"leaps {course.leap}"
    if course.crouch:
        yield "crouches"
    if course.prone and made.gait is not Gait.CRAWL and (made.stands or not before.prone):
        yield "drops prone"
    if cover is not before.cover:
        yield "leaves cover" if cover is Cover.NONE else f"takes {cover} cover"


def _change_of_height(start_m: int, end_m: int) -> str:
    if not end_m:
        return "lands" if start_m > 0 else "surfaces"
    return f"{'rises' if end_m > start_m else 'dives'} to {ground.elevation_phrase(end_m)}"


def tire(change: Change, seat: Seat) -> list[str]:
    combatant, winded = seat.combatant, gaits.sprint(seat.fighter, seat.combatant.sprints).after
    vitals.store(change, combatant.character, winded)
    change.rely_on(combatant.character)
    change.update(combatant, sprints=combatant.sprints + 1)
    return [f"is {state}" for state in seat.fighter.new_states(winded)]
