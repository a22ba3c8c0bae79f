"""Improving an item, and the GM's corrections to what was done to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from characters.gear import services as gear_services
from characters.gear.models import Gear
from characters.gear.parcels import set_apart
from characters.gear.rules import kit, modifications
from characters.gear.rules.book import Item
from characters.gear.rules.lapses import Sort, counted, sort_of
from characters.gear.rules.modifications import Figure, Work
from characters.gear.rules.quality import Quality
from characters.gear.selectors import GEAR, allowance_of
from characters.identity.services import advise, tell
from characters.stats.selectors import profile_of
from characters.workshop.rules import choices, previews
from characters.workshop.rules.house import OWN_WORK
from characters.workshop.rules.jobs import Ending, Job
from characters.workshop.selectors import piece_of
from characters.workshop.services.hands import Hands, hands_for, outcome
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import editing
from core.journal.reports import Report
from core.outcome import Done
from core.rounding import nearest
from core.spelling import money
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Plan:
    job: Job
    hands: Hands
    check: Check
    price: int  # paid only if the work takes
    objection: Advice | None  # to owning the result

    @property
    def prospects(self) -> list[previews.Prospect]:
        return previews.prospects(self.job, self.check)

    @property
    def result(self) -> Item:
        return self.job.after(Ending.CLEAN).item

    @property
    def chance(self) -> Fraction:
        return self.check.chance

    @property
    def advice(self) -> tuple[Advice, ...]:
        return (*self.hands.advice, *filter(None, [self.objection]))


@dataclass(frozen=True, slots=True)
class Modified:
    gear: Gear
    text: str
    ending: Ending
    margin: int
    price: int
    hours: int | None
    rolls: tuple[Result, ...]


def plan(
    viewer: Viewer,
    gear: Gear,
    *,
    work: Work,
    raised: Figure | None = None,
    also: Figure | None = None,
    paid: Figure | None = None,
    technician_id: UUID | None = None,
    hired: dict[str, int] | None = None,
    modifiers: Sequence[Modifier] = (),
    price: int | None = None,
) -> Plan:
    owner, piece = gear.character, piece_of(gear)
    if piece.limit:
        raise Invalid(f"{gear} {piece.limit}.", field="change")
    if gear.fault or not gear.quantity:
        raise Conflict(f"{gear} cannot be worked on: {gear.fault or 'none is left'}.")
    if price is not None and not viewer.runs(owner.campaign_id):
        raise Forbidden("Only a GM can set the price.", field="price")
    job = Job(piece, choices.chosen(piece.item, work, raised, also, paid))
    hands = hands_for(viewer, owner, technician_id, hired)
    allowance, improved = allowance_of(owner, profile_of(owner)), job.after(Ending.CLEAN).item
    if price is None:
        local = allowance.here.price_of(improved, job.price).value  # the parts are as scarce as what they make
        price = nearest(Fraction(local * owner.house[OWN_WORK], 100)) if hands.character else local
    objection = allowance.objection(improved)
    return Plan(job, hands, hands.check([job.skill]).plus(*job.terms, *modifiers), price, objection)


def preview(*, actor: User, gear_id: UUID, **options: Any) -> Done[Plan]:
    """The price, time and check of a modification, and each way that it can end. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    planned = plan(viewer, viewer.fetch_private(GEAR, gear_id), **options)
    return Done(planned, warnings=planned.advice)


def modify(
    *, actor: User, gear_id: UUID, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Modified]:
    """Try to modify a weapon or armor, or to raise other equipment by a grade. Of a stack, one is worked on."""
    with editing(actor, GEAR, gear_id, Right.PLAY) as (change, gear):
        if margin is not None and not options.get("technician_id"):
            options.setdefault("hired", {"level": 0})
        planned, owner, roller = plan(change.viewer, gear, **options), gear.character, change.roller(dice)
        job, hands = planned.job, planned.hands
        margin, rolls = outcome(change, planned.check, roller, margin)
        ending = job.ending(margin)
        after, price = job.rolled(ending, roller), planned.price if ending.takes else 0
        if ending is not Ending.FAILED:
            set_apart(change, gear)
        if ending is Ending.RUINED:
            change.update(gear, fault=job.ruin, equipped=False)
        elif ending.takes:
            done = modifications.written(after.done)
            change.update(gear, modifications=done, quality=after.quality.key, paid=gear.paid + price)
            gear_services.pay(change, owner, price, f"Work on {gear}")
            gear_services.object_to(change, owner, planned.objection)
        advise(change, owner, *hands.advice)
        change.rely_on(hands.character or owner)
        changes = "; ".join(map(str, previews.differences(job.piece.item, after.item))) or "No figure changes"
        text = f"{ending.label}. {f'{changes}.' if ending.takes else previews.without_gain(job, ending)}"
        spent = [f"{job.hours} hours" if job.hours else "", f"{money(price)} C-bills" if price else ""]
        headline = ", ".join([f"{owner}'s {gear}: {job.plan}, by {hands.name}", *filter(None, spent)])
        tell(change, owner, Report(headline, rolls, (text,)))
    return change.done(Modified(gear, text, ending, margin, price, job.hours, rolls))


def correct(
    *,
    actor: User,
    gear_id: UUID,
    quality: Quality | None = None,
    kept: int | None = None,
    lapses: int | None = None,
    fault: str | None = None,
) -> Done[Gear]:
    """As GM, set an item's quality, lapses or fault, or take off its later modifications. No money moves."""
    with editing(actor, GEAR, gear_id, Right.RUN) as (change, gear):
        said, done = [], gear.work_done
        if lapses and sort_of(gear.stock) in (None, Sort.ARMOR):
            raise Invalid(f"{gear} counts no lapses.", field="lapses")
        if fault and not gear.stock.weapon:
            raise Invalid("Only a weapon has such faults.", field="fault")
        if kept is not None and kept > len(done):
            raise Invalid(f"{gear} has only {len(done)}.", field="modifications")
        if quality and quality.key != gear.quality:
            change.update(gear, quality=quality.key)
            said.append(f"{quality.name} quality")
        if kept is not None and kept < len(done):
            change.update(gear, modifications=modifications.written(done[:kept]))
            loaded = min(gear.loaded, kit.capacity_of(gear.item, change.house))
            change.update(gear, loaded=loaded, spare=gear.spare + gear.loaded - loaded)
            said.append(f"without {' and '.join(map(str, done[kept:]))}")
        if lapses is not None and lapses != gear.lapses:
            change.update(gear, lapses=lapses)
            said.append(counted(lapses))
        if fault is not None and fault != gear.fault:
            change.update(gear, fault=fault)
            said.append(fault or "mended")
        if said:
            tell(change, gear.character, f"{gear.character}'s {gear} is corrected: {', '.join(said)}")
    return change.done(gear)
