"""Taking a design: `DesignChoice` in the input, `<c-design-picker>` on the page, and `chosen` in the service."""

from typing import Any, cast
from uuid import UUID

from django.db.models import QuerySet

from combat.designs import selectors, stored
from combat.designs.models import Design
from combat.designs.rules.stock import STOCK, StockDesign
from core.errors import Invalid
from core.journal.change import Change
from core.records import searchable
from core.spelling import listing
from core.web import fields

NAMED_IN_AN_ERROR = 5


class DesignChoice(fields.Line):
    def __init__(self, **options: Any) -> None:
        about = "A design's id or name, or the key or name of one of `book/designs`."
        super().__init__(**{"help_text": about, **options})


def chosen(change: Change, choice: str | UUID, field: str = "design") -> Design:
    """The campaign's design with this id or name. One of ours is stored on its first use."""
    found = _found(change, str(choice), field)
    if isinstance(found, StockDesign):
        return stocked(change, found)
    change.rely_on(found)
    return found


def stocked(change: Change, stock: StockDesign) -> Design:
    """The campaign's copy of one of our designs, made if there is none."""
    if held := _held(change).filter(search_name=searchable(stock.name)).first():
        change.rely_on(held)
        return held
    return change.create(Design(campaign=change.campaign, year=stock.year, **stored.columns(stock.blueprint)))


def _held(change: Change) -> QuerySet[Design]:
    return selectors.DESIGNS.filter(selectors.seen(change.viewer), campaign=change.campaign_id)


def _found(change: Change, choice: str, field: str) -> Design | StockDesign:
    try:
        exact = _held(change).filter(pk=UUID(choice))
    except ValueError:
        exact = _held(change).filter(search_name=searchable(choice))
    found: list[Design | StockDesign] = list(exact[:NAMED_IN_AN_ERROR])
    if not found and (stock := STOCK.get(choice)):
        return stock
    found = found or selectors.suggestions(change.viewer, cast(UUID, change.campaign_id), choice, NAMED_IN_AN_ERROR)
    if not found:
        raise Invalid(f"This campaign has no design called “{choice}”.", field=field)
    if len(found) > 1:
        names = listing([each.name for each in found[:NAMED_IN_AN_ERROR]], "and")
        raise Invalid(f"Several designs answer to “{choice}”, such as {names}.", field=field)
    return found[0]
