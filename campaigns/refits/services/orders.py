"""Quoting for work, and paying for it."""

from collections.abc import Collection
from uuid import UUID

from campaigns.refits.models import Refit
from campaigns.refits.rules.lines import Line
from campaigns.refits.rules.quote import FOR_THE_CREW, Quote
from campaigns.refits.rules.quote import quote as priced
from campaigns.refits.rules.yard import Work, Yard
from campaigns.refits.selectors import YARDS
from campaigns.refits.services.works import carry_out
from campaigns.refits.workshop import Workshop
from campaigns.trinaries import warchest
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import counted, signed
from core.users.models import User

CATEGORIES = {
    Work.SELL: Category.INCOME,
    Work.REPLACE: Category.BATTLE_LOSS,
    **dict.fromkeys(FOR_THE_CREW, Category.WAGES),
}


def quote(*, actor: User, trinary_id: UUID, items: Collection[str] | None = None) -> Done[Quote]:
    """What the work would cost, item by item. Without `items`, all that is due is chosen. Nothing is changed."""
    found = _choosing(Workshop(Viewer(actor).fetch(YARDS, trinary_id, Right.PLAY)).yard, items)
    offered = {item.line.key for item in found.items}
    if strange := [key for key in items or () if key not in offered]:
        raise Invalid(f"The quote has no item “{strange[0]}”.", field="items")
    return Done(found)


def order(*, actor: User, trinary_id: UUID, quote: str, items: Collection[str] | None = None) -> Done[Quote]:
    """Pay for a quote's `items` and have them done. One that has changed, or was paid already, is refused."""
    with editing(actor, YARDS, trinary_id, Right.PLAY) as (change, trinary):
        if not trinary.mustered:
            raise Conflict(f"{trinary} has not mustered, so it has no Warchest yet.")
        if paid := trinary.refits.filter(quote=quote).first():
            raise Conflict(f"That quote, for {counted(paid.total, 'point')}, has been paid already.")
        shop = Workshop(trinary)
        found = _choosing(shop.yard, items)
        if found.token != quote:
            now = counted(found.total, "point")
            raise Conflict(f"The work has changed since that quote, and comes to {now}. Look it over and order again.")
        if not found.lines:
            raise Invalid("Choose at least one item.", field="items")
        _require_allowed(change, found)
        if shop.yard.in_battle:
            change.make_binding()  # or what was bought could be used, and then handed back
        carry_out(change, shop, found.lines)
        change.create(Refit(trinary=trinary, quote=quote, total=found.total))
        warchest.post(change, trinary, map(_posting, found.lines))
        text = f"{trinary} refits: {signed(-found.total)} Warchest Points, leaving {found.balance_after}"
        told = [f"{line}, {signed(-line.price.points) if line.price.points else 'free'}" for line in found.lines]
        # A rival may know what was done, but not what is left to pay a track's cost with.
        public = Report(f"{trinary} refits", lines=tuple(map(str, found.lines)))
        full = Report(text, lines=(*told, *map(str, found.advice)))
        warchest.tell(change, trinary, full, public=public)
    return change.done(found)


def _choosing(yard: Yard, items: Collection[str] | None) -> Quote:
    return priced(yard) if items is None else priced(yard, lambda line: line.key in items)


def _require_allowed(change: Change, found: Quote) -> None:
    objections = found.advice
    if found.overspends:
        short = f"This costs {found.total}, and the Warchest holds {found.yard.balance}."
        objections.insert(0, breach("Overspending", short))
    if objections and not change.by_gm:
        raise Forbidden(f"Only a GM can place this order. {' '.join(map(str, objections[:3]))}")
    change.warn(*objections)


def _posting(line: Line) -> tuple[int, str, Category]:
    return -line.price.points, str(line), CATEGORIES.get(line.work, Category.TECHNICAL)
