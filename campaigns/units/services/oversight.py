"""What a change to a roster must fit within, and what of a player's goes before the GM.

Wages reach purses even from an empty treasury, and employers pay a multiple of the payroll, so a roster can make money.
"""

from collections.abc import Iterator
from fractions import Fraction

from campaigns.units.models import Unit
from campaigns.units.rules.pay import MOST_ROWS
from campaigns.units.selectors import FULL_UNITS, Outfit, rate_of
from characters.identity.services import advise
from core.advice import Advice, Kind, breach, note
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.spelling import money

# Small enough that the longest step of the calendar cannot take a treasury past what a ledger holds.
LARGEST_PAYROLL = 10**9 * 100
SUDDEN_CHANGE = Fraction(1, 4)


def flag(change: Change, unit: Unit, *advice: Advice) -> None:
    """A player's breach waits for the GM with the unit's leader. A GM's word needs nobody else's."""
    if change.by_gm or not unit.leader:
        return
    # An archived character is in no queue, so the GM would never hear of it.
    if unit.leader.archived and any(each.kind is Kind.BREACH for each in advice):
        raise Forbidden(f"That takes the GM's word, and the leader of {unit} is archived. Ask the GM to do it.")
    advise(change, unit.leader, *advice)


def caution(change: Change, unit: Unit, *advice: Advice) -> None:
    """Like `flag`, for what a GM should hear of too."""
    change.warn(*advice)
    flag(change, unit, *advice)


def review(change: Change, before: Outfit) -> tuple[str, ...]:
    """Compare the roster with how it was, and give the journal's line about its payroll."""
    after = Outfit(FULL_UNITS.get(pk=before.unit.pk))
    old, new = before.payroll.wages, after.payroll.wages
    if len(after.wages) > max(MOST_ROWS, len(before.wages)):
        raise Invalid(f"A roster holds at most {MOST_ROWS:,} rows. Count those who are alike as a group.")
    if new > max(LARGEST_PAYROLL, old):
        raise Invalid(f"A unit's payroll can be at most {money(LARGEST_PAYROLL)} C-bills a month.")
    if not change.by_gm:
        flag(change, after.unit, *_raises(before, after), *_swings(before, after))
    elif new > old and after.payroll.costs > after.balance >= before.payroll.costs > 0:
        change.warn(note("Payroll", "The treasury no longer covers a month's wages and overhead."))
    return (f"Payroll: from {money(old)} to {money(new)} C-bills a month",) if new != old else ()


def _raises(before: Outfit, after: Outfit) -> Iterator[Advice]:
    """Of those with purses."""
    paid = {row.character_id: wage.monthly for row, wage in before.wages.items()}
    agreed = {row.character_id: row.agreed_salary or 0 for row in before.wages}
    raised = []
    for row, wage in after.wages.items():
        if not row.character_id:
            continue
        if (row.agreed_salary or 0) > max(agreed.get(row.character_id, 0), rate_of(row).salary):
            raise Forbidden(f"Only a GM can give {row} more than the usual pay.", field="salary")
        if wage.monthly > paid.get(row.character_id, 0):
            raised.append(f"{row} {money(wage.monthly)}")
    if raised:
        yield breach("Pay", f"New pay from {after.unit} takes the GM's word. C-bills a month: {'; '.join(raised)}.")


def _swings(before: Outfit, after: Outfit) -> Iterator[Advice]:
    old, new = before.payroll.wages, after.payroll.wages
    moved = f"The payroll of {after.unit} goes from {money(old)} to {money(new)} C-bills"
    if new > old and after.payroll.costs > after.balance:
        yield breach("Payroll", f"{moved}, and its treasury cannot pay a month of that.")
    elif abs(new - old) > old * SUDDEN_CHANGE:
        yield breach("Payroll", f"{moved}. Employers pay by it, so a change of over a quarter takes the GM's word.")
