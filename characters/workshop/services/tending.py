"""Servicing and repairing gear and prosthetics, and the standing choices about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from characters.gear.models import Gear, wear_values
from characters.gear.services import pay
from characters.identity.models import Character
from characters.identity.services import advise, tell
from characters.stats.services import fitting_of
from characters.workshop.models import Routine
from characters.workshop.rules.house import HIRED_FEE, SURROUNDINGS
from characters.workshop.rules.upkeep import Charge, Chore
from characters.workshop.selectors import KEEPERS, Upkeep, read_upkeep, upkeep_of
from characters.workshop.services.hands import Hands, hands_for, outcome
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing
from core.spelling import money
from core.users.models import User

SOON = timedelta(31)


@dataclass(frozen=True, slots=True)
class Task:
    charge: Charge
    check: Check


@dataclass(frozen=True, slots=True)
class Round:
    """One chore, done to one thing or to many."""

    hands: Hands
    tasks: tuple[Task, ...]
    price: int  # paid however it ends


@dataclass(frozen=True, slots=True)
class Tended:
    lines: tuple[str, ...]
    rolls: tuple[Result, ...]
    price: int

    @property
    def text(self) -> str:
        return " ".join(self.lines)


def check_for(hands: Hands, upkeep: Upkeep, charge: Charge, chore: Chore) -> Check:
    """The kit may be the owner's or the technician's. One who is hired brings their own."""
    has_kit = not hands.character or charge.has_kit((*upkeep.sheet.possessions, *hands.possessions))
    return hands.check(charge.regimen.skills[chore]).plus(*charge.terms(chore, has_kit, upkeep.character.house))


def plan(
    viewer: Viewer,
    upkeep: Upkeep,
    *,
    chore: Chore,
    item_id: UUID | None = None,
    technician_id: UUID | None = None,
    hired: dict[str, int] | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Round:
    if chore is Chore.SERVICE and not upkeep.is_on:
        raise Conflict("Nothing needs service while gear maintenance is off. A GM finds it among the house rules.")
    charges = [_named(upkeep, item_id, chore)] if item_id else in_need(upkeep, chore)
    if not charges:
        raise Conflict(f"{upkeep.character} has nothing that needs {chore} today.")
    hands = hands_for(viewer, upkeep.character, technician_id, hired)
    tasks = tuple(Task(each, check_for(hands, upkeep, each, chore).plus(*modifiers)) for each in charges)
    return Round(hands, tasks, 0 if hands.character else 100 * upkeep.character.house[HIRED_FEE] * len(tasks))


def in_need(upkeep: Upkeep, chore: Chore) -> list[Charge]:
    """A service can go wrong, so it is spared what is put away, was seen to today or is far from due."""
    if chore is Chore.REPAIR:
        return [each for each in upkeep.charges if each.needs_repair]
    if not (campaign := upkeep.character.campaign):
        return []
    at_hand = (
        each for each in upkeep.charges if each.needs_service and each.in_use and each.cycle_from != campaign.date
    )
    return [each for each in at_hand if each.due(campaign.date, upkeep.surroundings) <= campaign.date + SOON]


def _named(upkeep: Upkeep, item_id: UUID, chore: Chore) -> Charge:
    charge = next((each for each in upkeep.charges if each.id == item_id), None)
    if charge is None:
        raise Invalid(f"{upkeep.character} has no such thing to keep up.", field="item")
    if why := charge.obstacle(chore):
        raise Conflict(f"{charge.name} {why}.")
    return charge


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Round]:
    """The check for each thing that a service or a repair would see to. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    planned = plan(viewer, read_upkeep(viewer, character_id), **options)
    return Done(planned, warnings=planned.hands.advice)


def tend(
    *, actor: User, character_id: UUID, chore: Chore, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Tended]:
    """Service or repair one thing, or all that need it. They roll `check`, `check_2` and so on."""
    with editing(actor, KEEPERS, character_id, Right.PLAY) as (change, character):
        planned, roller = plan(change.viewer, upkeep_of(character), chore=chore, **options), change.roller(dice)
        tended, lines, rolls = [], [], list[Result]()
        for task in planned.tasks:
            made, rolled = outcome(change, task.check, roller, margin)
            tended.append(after := task.charge.after(chore, made >= 0, change.date, change.house))
            lines.append(_told(after, chore, success=made >= 0))
            rolls += (result.made_by(after.name) for result in rolled)
        store(change, [(character, tended)])
        advise(change, character, *planned.hands.advice)
        change.rely_on(planned.hands.character or character)
        what = tended[0].name if len(tended) == 1 else "gear"
        headline = f"{chore.capitalize()} of {character}'s {what}, by {planned.hands.name}"
        if planned.price:
            pay(change, character, planned.price, f"{chore.capitalize()} of {what}")
            headline += f", {money(planned.price)} C-bills"
        tell(change, character, Report(headline, tuple(rolls), tuple(lines)))
    return change.done(Tended(tuple(lines), tuple(rolls), planned.price))


def _told(charge: Charge, chore: Chore, *, success: bool) -> str:
    if success:
        return f"{charge.name} is {'serviced' if chore is Chore.SERVICE else 'repaired'}."
    return f"The {chore} of {charge.name} fails: {charge.state}."


def store(change: Change, changed: Iterable[tuple[Character, Iterable[Charge]]]) -> None:
    """For rows of `KEEPERS`."""
    updates: list[tuple[Gear, dict[str, Any]]] = []
    for character, charges in changed:
        owned = {gear.pk: gear for gear in character.gear.all()}
        for charge in charges:
            values: dict[str, Any] = {"lapses": charge.lapses, "cycle_from": charge.cycle_from}
            if charge.is_prosthetic:
                change.update(fitting_of(change, character, charge.id), **values)
            else:
                wear = wear_values(charge.wear) if charge.wear else {}
                updates.append((owned[charge.id], values | wear | {"fault": charge.fault}))
    change.update_all(updates)


def set_routine(*, actor: User, character_id: UUID, **values: Any) -> Done[Upkeep]:
    """Say whether a character services their gear as it falls due. A GM also sets their surroundings."""
    with editing(actor, KEEPERS, character_id, Right.PLAY) as (change, character):
        routine = upkeep_of(character).routine
        if "surroundings" in differing(routine, values) and not change.by_gm:
            raise Forbidden("Only a GM can say where gear is used.", field="surroundings")
        if routine._state.adding and values:
            change.create(Routine(character=character, **values))
        else:
            change.update(routine, **values)
        upkeep = upkeep_of(character)
        if change.wrote:
            habit = "keeps their gear serviced" if upkeep.routine.keeps_serviced else "services gear only when told to"
            place = SURROUNDINGS.spell(upkeep.surroundings).lower()
            tell(change, character, f"{character} {habit}. Surroundings: {place}")
    return change.done(upkeep)
