"""Lines entered and corrected by hand. What makes money out of nothing is the GM's to do."""

from uuid import UUID

from campaigns.units.models import Unit
from campaigns.units.services.oversight import caution
from campaigns.units.services.units import editing_unit, tell
from core.advice import breach, note
from core.errors import Forbidden
from core.journal.change import Change
from core.ledger import services as ledger
from core.ledger.corrections import reversible_line
from core.ledger.models import Category, Line
from core.ledger.services import Books
from core.outcome import Done
from core.spelling import money
from core.users.models import User

REACHES_PURSES = (Category.WAGES, Category.SHARE)


def add_line(
    *, actor: User, unit_id: UUID, amount: int, reason: str, category: Category = Category.OTHER
) -> Done[Line]:
    """Enter a cost, as a negative amount. A GM may also enter income."""
    with editing_unit(actor, unit_id) as (change, unit):
        line = _enter(change, unit, amount, reason, category)
        tell(change, unit, f"{unit} {'receives' if amount > 0 else 'spends'} {money(abs(amount))} C-bills: {reason}")
    return change.done(line)


def reverse_line(*, actor: User, unit_id: UUID, number: int) -> Done[Line]:
    """Correct a wrong line by adding its opposite, once. Only a GM can bring money back in."""
    with editing_unit(actor, unit_id) as (change, unit):
        wrong = reversible_line(unit.account_id, number)
        line = _enter(change, unit, -wrong.amount, f"Reversed: {wrong}", Category(wrong.category), reverses=number)
        if wrong.category in REACHES_PURSES:
            change.warn(note("Ledger", "Only the treasury is corrected. Whatever reached a purse stays there."))
        tell(change, unit, f"Reversed {money(wrong.amount)} C-bills in the ledger of {unit}: {wrong}")
    return change.done(line)


def mind_the_treasury(change: Change, unit: Unit, balance: int) -> None:
    if balance < 0:
        caution(change, unit, breach("Funds", f"The treasury of {unit} is {money(-balance)} C-bills short."))


def mind_the_payout(change: Change, unit: Unit, balance: int) -> None:
    """Filling a purse from an overdraft makes money that the character does not owe."""
    if balance < 0 and not change.by_gm:
        short = f"That would leave the treasury {money(-balance)} C-bills short"
        raise Forbidden(f"{short}. Only a GM can pay out more than it holds.")
    mind_the_treasury(change, unit, balance)


def _enter(
    change: Change, unit: Unit, amount: int, reason: str, category: Category, reverses: int | None = None
) -> Line:
    if amount > 0 and not change.by_gm:
        raise Forbidden("Only a GM can enter income. To add your own money, pay in from a purse.")
    books = Books()
    balance = books.post(unit.account_id, amount, reason, category, change.date, reverses=reverses)
    books.save(change)
    if amount < 0:
        mind_the_treasury(change, unit, balance)
    return ledger.lines(unit.account_id)[0]
