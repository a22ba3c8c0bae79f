"""Handing out profits."""

from typing import Any
from uuid import UUID

from campaigns.treasury import sharing
from campaigns.treasury.services.lines import mind_the_payout
from campaigns.treasury.sharing import Sharing
from campaigns.units.selectors import Outfit, read_outfit
from campaigns.units.services.units import editing_unit, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid
from core.journal.reports import Report
from core.ledger.models import Category
from core.ledger.services import Books
from core.outcome import Done
from core.spelling import money
from core.users.models import User


def preview_shares(*, actor: User, unit_id: UUID, **terms: Any) -> Done[Sharing]:
    """What sharing out profits would give each row of the roster."""
    return Done(sharing.plan(read_outfit(Viewer(actor), unit_id, Right.PLAY), **terms))


def share_profits(*, actor: User, unit_id: UUID, **terms: Any) -> Done[Sharing]:
    """Hand out an amount, or all above a reserve, to everyone on the payroll. Characters' shares reach their purses."""
    with editing_unit(actor, unit_id) as (change, unit):
        shared = sharing.plan(Outfit(unit), **terms)
        if not shared.paid:
            raise Invalid("That is too little to give anyone a hundredth of a C-bill.", field="amount")
        payees = [(cut.row.character, cut.amount) for cut in shared.cuts if cut.row.character and cut.amount]
        # As on payday, only player characters are named, since an NPC may be a secret.
        parts = [(payee.name, amount) for payee, amount in payees if not payee.is_npc]
        if rest := shared.paid - sum(amount for _, amount in parts):
            parts.append(("the rest of the roster" if parts else "the roster", rest))
        books = Books()
        books.open([unit.account_id, *(payee.purse_id for payee, _ in payees)])
        for name, amount in parts:
            books.post(unit.account_id, -amount, f"Profit share for {name}", Category.SHARE, change.date)
        for payee, amount in payees:
            books.post(payee.purse_id, amount, f"Profit share from {unit}", Category.SHARE, change.date)
        books.save(change)
        change.rely_on(*(payee for payee, _ in payees))
        mind_the_payout(change, unit, shared.after)
        details = tuple(f"{money(amount)} for {name}" for name, amount in parts)
        tell(change, unit, Report(f"{unit} shares out {money(shared.paid)} C-bills", lines=details))
    return change.done(shared)
