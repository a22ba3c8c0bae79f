from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.league_records import roster
from campaigns.league_records.chests import read_chest
from campaigns.league_records.standings import standings_of
from campaigns.trinaries.selectors import FORCES, force_of
from campaigns.trinaries.views import force_frame
from core.files.spreadsheet_writer import Kind
from core.ledger import downloads
from core.ledger.corrections import picked_line, reversible
from core.ledger.pages import ledger_page
from core.web.pages import PageRequest, viewer_of


def warchest(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    chest = read_chest(viewer, trinary_id)
    shown = ledger_page(request, chest.ledger)
    context = {**force_frame(request, trinary_id), "chest": chest, "shown": shown}
    if viewer.runs(chest.trinary.campaign_id):
        context["correctable"] = {line.number for line in reversible(shown.page)}
        if request.GET.get("_panel") == "reverse":
            context["wrong"] = picked_line(chest.trinary.account_id, request.GET.get("number", ""))
    return render(request, "campaigns/league_records/warchest.html", context)


def ledger_spreadsheet(request: PageRequest, trinary_id: UUID, kind: Kind) -> HttpResponse:
    return downloads.ledger_spreadsheet(read_chest(viewer_of(request), trinary_id).ledger, request.GET, kind)


def ledger_pdf(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    return downloads.ledger_pdf(read_chest(viewer_of(request), trinary_id).ledger, request.GET)


def roster_pdf(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    return roster.roster_pdf(force_of(viewer_of(request).fetch(FORCES, trinary_id)), request.GET)


def standings(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id)
    context = {"campaign": campaign, "standings": standings_of(campaign.pk)}
    return render(request, "campaigns/league_records/standings.html", context)
