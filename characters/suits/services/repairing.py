"""Work on a damaged suit, and the GM's say over its damage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from characters.identity.models import Character
from characters.identity.services import tell
from characters.sheet.selectors import SHEETS, sheet_of
from characters.stats.rules.checks import WITH_TECHNOLOGY, Attempt
from characters.suits.models import Suit
from characters.suits.rules import repairs
from characters.suits.rules.book import Area, Power
from characters.suits.rules.repairs import Job, Method, Procedure, Verdict
from characters.suits.rules.suit import Scar
from characters.suits.selectors import SUITS
from characters.suits.services import state
from characters.suits.services.owning import editing_suit
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal.reports import Report, without_terms
from core.outcome import Done
from core.rulebook import names
from core.spelling import signed
from core.users.models import User

TOPIC = "suit repair"


@dataclass(frozen=True, slots=True)
class Plan:
    job: Job
    procedure: Procedure
    technician: Character
    check: Check


@dataclass(frozen=True, slots=True)
class Worked:
    suit: Suit
    verdict: Verdict
    minutes: int
    rolls: tuple[Result, ...]


def plan(
    viewer: Viewer,
    row: Suit,
    *,
    job: str,
    method: Method | None = None,
    technician_id: UUID | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Plan:
    due = {each.key: each for each in repairs.jobs(row.value)}
    if job not in due:
        raise names.unknown("job", job, due, "job") if due else Invalid(f"There is no work to do on {row}.")
    procedure = next((each for each in due[job].procedures if method in (None, each.method)), None)
    if procedure is None:
        raise Invalid(f"There is only one way to do that: {due[job].procedures[0].method}.", field="method")
    found = SHEETS.filter(pk=technician_id or row.character_id, campaign=row.character.campaign).first()
    if found is None or viewer.right(found) < Right.PLAY:
        raise Invalid("The technician must be a character here whom you play.", field="technician")
    sheet = sheet_of(found)
    check = sheet.check(Attempt(sheet.profile.skill(procedure.skill), circumstances=(WITH_TECHNOLOGY,)))
    label = f"{check.label}, TN {signed(procedure.tn)} for the job" if procedure.tn else check.label
    return Plan(due[job], procedure, found, replace(check, label=label, tn=check.tn + procedure.tn).plus(*modifiers))


def odds(*, actor: User, suit_id: UUID, **options: Any) -> Done[Plan]:
    """The terms, the exact chance and the time of a job. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    return Done(plan(viewer, viewer.fetch(SUITS, suit_id), **options))


def repair(
    *, actor: User, suit_id: UUID, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Worked]:
    """Repair or replace one thing, with a Technician check. The time is spent whatever comes of it."""
    with editing_suit(actor, suit_id) as (change, row):
        planned = plan(change.viewer, row, **options)
        job, procedure = planned.job, planned.procedure
        rolls: tuple[Result, ...] = ()
        if margin is None:
            rolls = (planned.check.roll(change.roller(dice), "check"),)
            margin = rolls[0].margin
        elif not change.by_gm:
            raise Forbidden("Only a GM can decide a repair without dice.")
        verdict = procedure.verdict(margin)
        minutes = procedure.minutes_for(verdict)
        state.store(change, row, repairs.mended(row.value, job, procedure, verdict))
        change.update(row, bench_minutes=row.bench_minutes + minutes)
        change.rely_on(planned.technician)
        outcome = {
            Verdict.DONE: "Repaired" if procedure.method is Method.REPAIR else "Replaced",
            Verdict.PARTIAL: f"It works, but {procedure.partial}",
            Verdict.FAILED: "The work fails",
        }[verdict]
        known = planned.technician == row.character or planned.technician.claim().public
        text = f"{planned.technician if known else 'A technician'} works on {row} for {minutes} min"
        # Another character's terms are not for the suit's owner to read.
        own = planned.technician.owner_id == row.character.owner_id
        shown = rolls if own else tuple(map(without_terms, rolls))
        tell(change, row.character, Report(text, shown, (f"{job.name}: {outcome}.",)), TOPIC)
    return change.done(Worked(row, verdict, minutes, rolls))


def mark(*, actor: User, suit_id: UUID, area: Area, slot: int, hits: int = 1) -> Done[Suit]:
    """As GM, set the hits on one slot, such as those from a game on the map."""
    with editing_suit(actor, suit_id, Right.RUN) as (change, row):
        suit = row.value
        block = suit.blocks[area]
        if slot > len(block.slots):
            raise Invalid(f"The {block.name} has {len(block.slots)} slots.", field="slot")
        struck = block.slots[slot - 1]
        if hits > (most := struck.hits_to_break if struck.is_part else 0):
            raise Invalid(f"That slot ({struck.name}) takes at most {most}.", field="hits")
        state.store(change, row, suit.scarred(Scar(area, slot, hits)))
        if change.wrote:
            tell(change, row.character, f"{row}: {struck.name} in the {block.name} has {hits} of {most} hits")
    return change.done(row)


def restore(*, actor: User, suit_id: UUID) -> Done[Suit]:
    """As GM, make all its damage good, with no checks and in no time."""
    with editing_suit(actor, suit_id, Right.RUN) as (change, row):
        state.store(change, row, replace(row.value, armor_lost=0, breaches=0, power=Power.RUNNING, scars=()))
        if change.wrote:
            tell(change, row.character, f"{row} is as good as new")
    return change.done(row)
