"""A master's orders to an animal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.sheet.selectors import sheet_of
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.encounters.services.log import log
from combat.instincts import selectors
from combat.instincts.rules import orders, rage
from combat.instincts.rules.nerve import NERVE
from combat.instincts.rules.orders import ORDER, Command, Response
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed
from combat.personal.services.prospects import Prospect
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report, without_terms
from core.outcome import Done
from core.users.models import User

RULE = "Orders"
RESPONSES = {
    Response.OBEYS: "It obeys.",
    Response.BALKS: "It understands, but will not go to its death.",
    Response.FAILS: "It does not understand. By how far it missed, the GM has it delay, do something else or flee.",
    Response.TURNS: "It turns on its master, unless the GM rules otherwise.",
    Response.IGNORES: "It is in a Blood Rage, and hears nothing.",
}


@dataclass(frozen=True, slots=True)
class Planned:
    animal: Seat
    target: Seat | None
    check: Check
    advice: tuple[Advice, ...]


def plan(
    scene: Scene,
    seat: Seat,
    *,
    animal_id: UUID,
    command: Command,
    target_id: UUID | None = None,
    suicidal: bool = False,
    modifiers: Sequence[Modifier] = (),
) -> Planned:
    """With no target, it protects or follows whoever gives the order."""
    animal = scene.seat(animal_id, "animal")
    if not (animal.controlled or animal.combatant.master is seat.combatant):
        raise Forbidden("A player can give orders only to their own animals.")
    block = selectors.nature_of(animal, "animal")
    if selectors.is_creature(seat):
        raise Invalid("Only a person gives orders.", field="actor")
    target = (scene.seat(target_id, "target") if target_id else seat) if command.needs_target else None
    if target is animal or (command is Command.ATTACK and not target_id):
        raise Invalid(f"Choose whom it is to {command}.", field="target")
    level = orders.handling(sheet_of(seat.combatant.character).profile)
    check = orders.obedience(animal.fighter, block, level, suicidal=suicidal).plus(*modifiers)
    return Planned(animal, target, check, tuple(_doubts(seat, animal, level)))


def foresee(scene: Scene, seat: Seat, **options: Any) -> Prospect:
    planned = plan(scene, seat, **options)
    if not planned.animal.controlled:
        raise Forbidden(f"The figures of {planned.animal.name} are not yours to see.")
    return Prospect(planned.check, planned.advice, False if rage.is_raging(planned.animal.fighter) else None)


def order(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    animal_id: UUID,
    command: Command,
    target_id: UUID | None = None,
    suicidal: bool = False,
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
) -> Done[Acted]:
    """A Simple action of the master, for one animal. An order that is obeyed stands until the next."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        planned = plan(
            scene,
            seat,
            animal_id=animal_id,
            command=command,
            target_id=target_id,
            suicidal=suicidal,
            modifiers=modifiers,
        )
        animal, target = planned.animal, planned.target
        heed(change, planned.advice)
        change.rely_on(animal.combatant.character)
        result = None if rage.is_raging(animal.fighter) else planned.check.roll(change.roller(dice), "check")
        answer = orders.response(result, suicidal=suicidal) if result else Response.IGNORES
        whom = target.id if target else None
        if status := orders.status_after(answer, command, whom, seat.id, scene.encounter.turn):
            marks.put_all(change, [(animal, status)], ORDER, *([NERVE] if answer is Response.OBEYS else []))
        text = f"{seat.name} orders {animal.name} to {command}{f' {target.name}' if target else ''}"
        rolls, lines = (result,) if result else (), (RESPONSES[answer],)
        open_rolls = () if selectors.is_wild(animal) else tuple(map(without_terms, rolls))
        unseen = any(each and each.combatant.hidden for each in (seat, animal, target))
        report, public = Report(text, rolls, lines), Report(text, open_rolls, lines)
        log(change, scene.encounter, report, "" if unseen else public)
    if not animal.controlled:
        report, result = public, None
    return change.done(Acted(report, result, answer is Response.OBEYS, outcome=answer))


def lapse(change: Change, seats: Sequence[Seat]) -> None:
    """An order to attack is done with once its target is down."""
    down = {seat.id for seat in seats if seat.health.down}
    given = ((seat, status) for seat in seats if (status := seat.fighter.stance.status(ORDER)))
    done = [seat for seat, status in given if orders.command_of(status) is Command.ATTACK and status.other_id in down]
    marks.put_all(change, [(seat, None) for seat in done], ORDER)


def _doubts(seat: Seat, animal: Seat, level: int | None) -> Iterator[Advice]:
    if animal.health.down:
        yield breach("Condition", f"{animal.name} is down.")
    if not selectors.nature_of(animal).has("domesticated"):
        yield note(RULE, f"{animal.name} is not Domesticated.")
    if level is None:
        yield note(RULE, f"{seat.name} has no Animal Handling to add.")
    if animal.combatant.master is not seat.combatant:
        yield note(RULE, f"{seat.name} is not its master, for which the GM may set a penalty.")
