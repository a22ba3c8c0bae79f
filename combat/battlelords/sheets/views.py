from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from combat.battlelords.armory.selectors import entries
from combat.battlelords.basics.guard import playing_campaign
from combat.battlelords.fighters import selectors
from combat.battlelords.fighters.kits import KITS
from combat.battlelords.sheets import exchange
from combat.battlelords.sheets.cards import cards_of
from combat.battlelords.sheets.inputs import BattlelordPrintInput
from combat.battlelords.sheets.panels import panel_of
from combat.battlelords.sheets.pdf import fighter_sheet
from combat.battlelords.wounds.panels import wounds_of
from core.access.claims import Right
from core.access.models import Membership
from core.journal import selectors as journal
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

LATEST_ENTRIES = 6


def fighters(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = playing_campaign(viewer, campaign_id)
    rows = selectors.FIGHTERS.filter(selectors.seen(viewer), name_search(request.GET.get("q", "")), campaign=campaign)
    page = page_of(request, rows)
    context: dict[str, Any] = {
        "campaign": campaign,
        "page": page,
        "listed": [(row, selectors.fighter_of(row) if viewer.right(row) >= Right.PLAY else None) for row in page],
    }
    if viewer.runs(campaign_id):
        context["deleted"] = selectors.BATTLELORDS.filter(campaign=campaign, archived=True)
    if "_new" in request.GET:
        context |= {"armory": _armory(campaign_id), "members": _members(campaign_id)}
    return render(request, "combat/battlelords/sheets/fighters.html", context)


def fighter(request: PageRequest, fighter_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = selectors.sheet_row(viewer, fighter_id)
    value = selectors.fighter_of(row)
    latest = journal.standing(journal.history(viewer, campaign_id=row.campaign_id, subject_id=row.pk))[:LATEST_ENTRIES]
    context = {
        "campaign": row.campaign,
        "row": row,
        "fighter": value,
        "wounds": wounds_of(viewer, row, request.GET),
        "armory": _armory(row.campaign_id),
        "members": _members(row.campaign_id),
        "latest": [journal.as_seen(viewer, entry) for entry in latest],
        **cards_of(value),
        **panel_of(row, value, request.GET),
    }
    return render(request, "combat/battlelords/sheets/fighter.html", context)


def printable(request: PageRequest, fighter_id: UUID) -> HttpResponse:
    row = selectors.sheet_row(viewer_of(request), fighter_id)
    return fighter_sheet(row, **BattlelordPrintInput.read({"paper": request.GET.get("paper", "a4")}))


def export_one(request: PageRequest, fighter_id: UUID) -> HttpResponse:
    return exchange.export_one(viewer_of(request), fighter_id)


def export_all(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    return exchange.export_all(viewer_of(request), campaign_id)


def _armory(campaign_id: UUID) -> dict[str, Any]:
    return {kit.rack.plural: entries(kit.rack, campaign_id) for kit in KITS}


def _members(campaign_id: UUID) -> QuerySet[Membership]:
    return Membership.objects.filter(campaign=campaign_id).select_related("user").order_by("user__username")
