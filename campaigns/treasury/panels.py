"""The panels that open over the Treasury page, as its address asks."""

from typing import Any

from django.http import QueryDict

from campaigns.treasury import inputs, sharing
from campaigns.units.selectors import Outfit
from characters.identity import selectors as characters
from core.access.check import Viewer
from core.access.claims import Right
from core.ledger import services as ledger
from core.ledger.corrections import picked_line
from core.web.errors import collecting

# Typed shares travel in the address. The rows beyond these take the share of “Anyone else”.
ROWS_SHOWN = 100
PURSES_OFFERED = 2000


def panel(viewer: Viewer, outfit: Outfit, query: QueryDict) -> dict[str, Any]:
    name, may_spend = query.get("_panel"), viewer.right(outfit.unit) >= Right.PLAY
    if name == "transfer":
        return {"panel": name, "purses": _purses(viewer, outfit, anyones=may_spend)}
    if name == "line" and may_spend:
        return {"panel": name, "by_hand": inputs.BY_HAND}
    if name == "shares" and may_spend:
        return {"panel": name, **_shares(outfit, query)}
    if name == "reverse" and may_spend and (wrong := picked_line(outfit.unit.account_id, query.get("number", ""))):
        return {"panel": name, "wrong": wrong}
    return {}


def _purses(viewer: Viewer, outfit: Outfit, *, anyones: bool) -> list[dict[str, Any]]:
    """The viewer's own characters first, then the party. A balance shows only to those who may see the sheet."""
    present = characters.visible(viewer).filter(campaign=outfit.unit.campaign_id, extra=False)
    offered = present if anyones else present.filter(owner=viewer.user)
    found = offered.annotate(balance=ledger.balance_of("purse")).order_by("-kind", "search_name")[:PURSES_OFFERED]
    return [
        {"character": each, "balance": each.balance if viewer.right(each) >= Right.PLAY else None}
        for each in sorted(found, key=lambda each: not viewer.acts_as(each.owner_id))
    ]


def _shares(outfit: Outfit, query: QueryDict) -> dict[str, Any]:
    terms, planned = query.copy(), None
    if terms.get("method") != "typed":  # the boxes are still in the address when another method is picked
        for name in [name for name in terms if name.startswith("shares.")]:
            del terms[name]
    with collecting() as problems:
        if terms.get("amount") or terms.get("reserve"):
            planned = sharing.plan(outfit, **inputs.SharesInput.read_form(terms))
    cuts, rows = {cut.row: cut for cut in planned.cuts} if planned else {}, sharing.sharers(outfit)
    return {
        "planned": planned,
        "share_problems": problems,
        "sharers": [(row, f"shares.{row.pk}", cuts.get(row)) for row in rows[:ROWS_SHOWN]],
        "more_rows": len(rows[ROWS_SHOWN:]),
        "more_amount": sum(cut.amount for cut in list(cuts.values())[ROWS_SHOWN:]),
    }
