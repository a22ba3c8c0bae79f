"""Ordering work, which is paid for at once and done by the calendar."""

from collections.abc import Collection, Iterable, Sequence
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.claims import Cause
from campaigns.contracts.services.claims import lodge, withdraw
from campaigns.hangar import selectors
from campaigns.hangar.models import WorkLine, WorkOrder
from campaigns.hangar.selectors import Bill
from campaigns.hangar.services.running import matched
from campaigns.hangar.services.steps import afresh, editing_stall, post, require_no_warchest, tell
from campaigns.hangar.stall import Stall
from combat.machines.models import Machine
from combat.machines.rules.work import Job, Task, mended
from combat.machines.scars import save_conditions
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import long_date, money
from core.users.models import User


def quote(
    *, actor: User, machine_id: UUID, jobs: Collection[str] | None = None, claim: bool = True, **_: object
) -> Done[Bill]:
    """What the work would cost, line by line, and when it would be done. Nothing is changed."""
    viewer = Viewer(actor)
    stall = Stall(viewer.fetch(selectors.STALLS, machine_id))
    if not selectors.runs(viewer, stall):
        raise Forbidden("Only its pilot, its owner or a GM can do that.")
    return Done(_bill(stall, jobs, claim=claim and selectors.keeps(viewer, stall)))


def repair(
    *, actor: User, machine_id: UUID, jobs: Collection[str] | None = None, cost: int | None = None, claim: bool = True
) -> Done[Machine]:
    """Pay for repairs and reloads, and claim a running contract's share. The calendar finishes them."""
    with editing_stall(actor, machine_id) as (change, stall):
        bill = _bill(stall, jobs, claim=claim)
        if not stall.work.items:
            raise Conflict(f"{stall.machine} needs no work that is not in hand.")
        if not bill.work.items:
            raise Invalid("Choose at least one job.", field="jobs")
        require_quoted(cost, bill.work.cost)
        lines = tuple(item.job.name for item in bill.work.items)
        tell(change, stall, Report(order_work(change, stall, bill), lines=lines))
    return change.done(stall.machine)


def finish(*, actor: User, machine_id: UUID) -> Done[Machine]:
    """As GM, have the work in hand done now."""
    with editing_stall(actor, machine_id) as (change, stall):
        change.viewer.require(stall.machine, Right.RUN)
        if not stall.orders:
            raise Conflict(f"{stall.machine} is not in the shop.")
        complete(change, {stall: stall.orders})
        tell(change, stall, f"{stall.machine} leaves the shop early")
    return change.done(stall.machine)


def cancel(*, actor: User, machine_id: UUID) -> Done[Machine]:
    """Call off the last repairs or reloads. Nothing is mended, the money comes back, and any claim is withdrawn."""
    with editing_stall(actor, machine_id) as (change, stall):
        if (order := stall.cancellable) is None:
            raise Conflict(f"{stall.machine} has no repairs or reloads to call off.")
        machine, refund = stall.machine, order.cost if order.refundable and stall.keeper else 0
        post(change, stall, refund, f"{order} called off: {machine}", Category.TECHNICAL)
        if refund and order.support:
            withdraw(change, order.support)
        change.update(machine, in_shop_until=max((each.ends for each in stall.orders if each != order), default=None))
        tell(change, stall, f"{order} for {machine} called off, with {money(refund)} C-bills back")
        _strike_off(change, [order])
    return change.done(machine)


def require_quoted(quoted: int | None, cost: int) -> None:
    if quoted not in (None, cost):
        raise Conflict(f"The work now comes to {money(cost)} C-bills. Look over the quote, and order it again.")


def order_work(change: Change, stall: Stall, bill: Bill) -> str:
    """Return a line for the journal."""
    require_no_warchest(stall.machine)
    jobs = [item.job for item in bill.work.items]
    title = "Reloads" if all(job.task is Task.RELOAD for job in jobs) else "Repairs"
    if title == "Repairs":
        change.warn(*selectors.repair_doubts(change.viewer, stall))
    order = book(change, stall, title, bill.work.cost, bill.days, jobs, bill.contract)
    return f"{title} for {stall.machine}: {money(order.cost)} C-bills, ready on {long_date(order.ends)}"


def book(
    change: Change, stall: Stall, title: str, cost: int, days: int, jobs: Iterable[Job], contract: Contract | None
) -> WorkOrder:
    machine, reason = stall.machine, f"{title}: {stall.machine}"
    order = WorkOrder(machine=machine, title=title, cost=cost, refundable=bool(stall.keeper))
    order.ends = stall.ready_after(days, change.today)
    post(change, stall, -cost, reason, Category.TECHNICAL)
    if contract and cost:
        order.support = claim = lodge(
            change, contract, kind=Cause.TECHNICAL, cost=cost, name=reason[: limits.NAME_LENGTH]
        )
        change.warn(note("Claim", claim.quote.text + ("" if change.by_gm else " It waits for the GM.")))
    change.create(order)
    change.create_all(
        [WorkLine(order=order, loss=job.loss.value, place=job.place, amount=job.amount, name=job.name) for job in jobs]
    )
    change.update(machine, in_shop_until=order.ends)
    if order.ends <= change.today:
        booked = afresh(machine)
        complete(change, {booked: booked.orders})
    return order


def complete(change: Change, done: dict[Stall, Sequence[WorkOrder]]) -> None:
    conditions = {
        stall.machine: mended(stall.condition, (each for order in orders for each in order.mendings))
        for stall, orders in done.items()
        if stall.condition
    }
    save_conditions(change, conditions)
    idle = [stall.machine for stall, orders in done.items() if len(orders) == len(stall.orders)]
    change.update_all((machine, {"in_shop_until": None}) for machine in idle)
    _strike_off(change, [order for orders in done.values() for order in orders])


def _strike_off(change: Change, orders: list[WorkOrder]) -> None:
    change.delete_all([line for order in orders for line in order.lines.all()])
    change.delete_all(orders)


def _bill(stall: Stall, jobs: Collection[str] | None, *, claim: bool) -> Bill:
    matched(stall)
    contract = selectors.supporter(stall.unit, stall.machine.campaign.date) if claim else None
    return selectors.bill_for(stall, stall.work.only(jobs), contract)
