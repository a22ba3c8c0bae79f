"""What every action in a fight goes through."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from combat.encounters.reactions import REACTIONS
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat, scene_of
from combat.encounters.services.log import log
from combat.encounters.services.turns import require_running
from combat.personal.rules.budget import Cost, overspending
from combat.personal.rules.conduct import hindrances
from core.access.claims import Right
from core.advice import Advice, Kind, breach
from core.dice.checks import Result
from core.errors import Conflict, Forbidden
from core.journal.change import Change, editing
from core.journal.reports import Report, without_terms
from core.users.models import User

Rolled = tuple[Seat, Result]


@dataclass(frozen=True, slots=True)
class Acted:
    """An action's result, holding only what its caller may know."""

    report: Report
    check: Result | None = None
    success: bool = True
    damage: int | None = None
    fatigue: int | None = None
    outcome: str = ""


@contextmanager
def fighting(actor: User, encounter_id: UUID, need: Right) -> Iterator[tuple[Change, Scene]]:
    with editing(actor, ENCOUNTERS, encounter_id, need) as (change, encounter):
        require_running(encounter)
        yield change, scene_of(change.viewer, encounter, everyone=False)


@contextmanager
def acting(
    actor: User, encounter_id: UUID, combatant_id: UUID, cost: Cost | None, *, shaking_off: bool = False
) -> Iterator[tuple[Change, Scene, Seat]]:
    """Where the cost depends on what is done, it is None here and the service pays it."""
    with fighting(actor, encounter_id, Right.VIEW) as (change, scene):
        seat = own_seat(scene, combatant_id)
        change.rely_on(seat.combatant.character)
        heed(change, objections(scene, seat, shaking_off=shaking_off))
        if cost:
            pay(change, scene, seat, cost)
        yield change, scene, seat


def pay(change: Change, scene: Scene, seat: Seat, cost: Cost) -> None:
    """Actions are counted once initiative is rolled."""
    if scene.encounter.turn:
        heed(change, overspending(seat.fighter, cost))
        spent = seat.combatant
        incidental = spent.incidental_spent + (cost is Cost.INCIDENTAL)
        change.update(spent, simple_spent=spent.simple_spent + cost.simple_actions, incidental_spent=incidental)
        seat.restance()


def own_seat(scene: Scene, combatant_id: UUID) -> Seat:
    seat = scene.seat(combatant_id, "actor")
    if not seat.controlled:
        raise Forbidden("A player can act only for their own character.")
    return seat


def objections(scene: Scene, seat: Seat, cost: Cost | None = None, *, shaking_off: bool = False) -> list[Advice]:
    found = list(hindrances(seat.fighter, shaking_off=shaking_off))
    if scene.encounter.turn and not (seat.fighter.health.down or scene.acts_with(seat)):
        found.append(breach("Turn order", f"It is not the turn of {seat.name}."))
    found += (advice for each in REACTIONS for advice in each.advise(scene, seat))
    return [*found, *(overspending(seat.fighter, cost) if cost and scene.encounter.turn else ())]


def heed(change: Change, advice: Iterable[Advice]) -> None:
    """A GM is warned and goes on. A hit cannot wait in a queue, so a player's breach is left to the GM to make."""
    for item in advice:
        if item.kind is Kind.BREACH and not change.by_gm:
            raise Conflict(f"{item} Only the GM can go on regardless.")
        change.warn(item)


def is_open(seat: Seat) -> bool:
    """The dice and wounds of a player character in sight lie on the table. An NPC's would give its numbers away."""
    return seat.combatant.character.in_party and not seat.combatant.hidden


def public_checks(rolled: Sequence[Rolled]) -> tuple[Result, ...]:
    return tuple(without_terms(result) for seat, result in rolled if is_open(seat))


def tell_table(
    change: Change,
    scene: Scene,
    about: Sequence[Seat],
    text: str,
    rolled: Sequence[Rolled] = (),
    lines: tuple[str, ...] = (),
) -> Report:
    """Log something that everyone can see, unless someone hidden is part of it."""
    report = Report(text, tuple(result for _, result in rolled), lines)
    unseen = any(seat.combatant.hidden for seat in about)
    log(change, scene.encounter, report, "" if unseen else Report(text, public_checks(rolled), lines))
    return report
