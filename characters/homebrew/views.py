from typing import Any
from uuid import UUID

from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters.homebrew import inputs
from characters.homebrew.rules.brewing import book_row
from characters.homebrew.rules.columns import CLEARED, LONG, Column
from characters.homebrew.rules.kinds import GEAR, KINDS, SPELLINGS, Cells, Kind, kind_of
from characters.homebrew.selectors import ENTRIES, shown
from characters.homebrew.services import exchange
from characters.stats.rules import refs
from core import limits
from core.access.claims import Right
from core.access.models import Campaign
from core.errors import NotFound
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

ROWS_PREVIEWED = 50
DELETED_SHOWN = 10


def homebrew(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign, query = viewer_of(request).campaign(campaign_id), request.GET
    rows = campaign.homebrew.filter(name_search(query.get("q", "")))
    listed = rows.filter(archived=False)
    counts = dict(listed.order_by().values_list("kind").annotate(Count("pk")))
    kind = query.get("kind") if query.get("kind") in counts else ""
    page = page_of(request, listed.filter(kind=kind) if kind else listed)
    context = {
        "campaign": campaign,
        "kinds": [(each, counts.get(key, 0)) for key, each in KINDS.items()],
        "kind": kind,
        "page": page,
        "entries": shown(page),
        "deleted": rows.filter(archived=True)[:DELETED_SHOWN],
    }
    return render(request, "characters/homebrew/homebrew.html", context)


def new(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    """With `key`, for that entry of the catalogue. With `like`, for a new one that starts from its figures."""
    campaign, query = viewer_of(request).campaign(campaign_id, Right.RUN), request.GET
    kind, key = SPELLINGS.get(query.get("kind", ""), GEAR), query.get("key", "")
    source = campaign.house.catalogue(kind.book).known(key or query.get("like", "")[: limits.NAME_LENGTH])
    kind = KINDS.get(kind_of(kind.book, source), kind) if source else kind
    own = campaign.homebrew.filter(kind=kind.key, key=source.key, archived=False).first() if source else None
    if key and own:
        return redirect("homebrew-entry", own.pk)
    if key and key not in kind.table.rows:
        raise NotFound
    cells = {**kind.table.rows.get(source.key if source else "", {}), **(own.cells if own else {})}
    return _editor(request, campaign, kind, cells, kind.table.rows.get(key, {}), like=None if key else source)


def entry(request: PageRequest, homebrew_id: UUID) -> HttpResponse:
    row = viewer_of(request).fetch(ENTRIES, homebrew_id, Right.RUN)
    kind = KINDS[row.kind]
    listed = book_row(row.brew)
    return _editor(request, row.campaign, kind, {**listed, **row.cells}, listed, entry=row)


def _editor(
    request: PageRequest, campaign: Campaign, kind: Kind, cells: Cells, listed: Cells, **more: Any
) -> HttpResponse:
    boxes = [
        {
            "column": column,
            "value": column.spell(cells.get(key, "")),
            "caption": _caption(column, listed) if listed and cells.get(key) != listed.get(key) else "",
            "long": key in LONG,
            "suggestions": refs.skill_choices(campaign.house) if key == "skill" else column.usual.values(),
        }
        for key, column in kind.columns.items()
        if not (listed and key in kind.fixed)
    ]
    context = {"campaign": campaign, "kind": kind, "boxes": boxes, "listed": listed, **more}
    return render(request, "characters/homebrew/editor.html", context)


def _caption(column: Column, listed: Cells) -> str:
    return f"The book has {column.spell(listed.get(column.key, '')) or CLEARED}."


def files(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id)
    context = {"campaign": campaign, "kinds": KINDS.values(), "count": campaign.homebrew.filter(archived=False).count()}
    return render(request, "characters/homebrew/files.html", context)


@require_POST
def preview(request: PageRequest) -> HttpResponse:
    intake = exchange.preview(
        actor=request.user, **inputs.HomebrewFileInput.read_form(request.POST, request.FILES)
    ).value
    context = {"intake": intake, "entries": intake.entries[:ROWS_PREVIEWED]}
    return render(request, "characters/homebrew/_preview.html", context)


def export(request: PageRequest) -> HttpResponse:
    return exchange.export(viewer_of(request), **inputs.ExportQuery.read_form(request.GET))


def template(request: PageRequest) -> HttpResponse:
    return exchange.template(**inputs.TemplateQuery.read_form(request.GET))
