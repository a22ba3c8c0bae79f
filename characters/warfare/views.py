from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.views import item_context
from characters.sheet.inputs import PrintInput
from characters.warfare import selectors
from characters.warfare.pdf import card_pdf
from characters.warfare.rules.conversions import convert
from core import limits
from core.rulebook.house import HouseRules
from core.web.pages import PageRequest, page_of, viewer_of


def catalogue(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    house = campaign.house if campaign else HouseRules()
    page = page_of(request, selectors.convertible(house, request.GET.get("q", "")[: limits.NAME_LENGTH]))
    context = {"campaign": campaign, "page": page, "conversions": [convert(item, house) for item in page]}
    return render(request, "characters/warfare/catalogue.html", context)


def item(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    context["conversion"] = selectors.conversion_of(context["gear"])
    context["as_listed"] = convert(context["gear"].stock, context["character"].house)
    return render(request, "characters/warfare/item.html", context)


def card(request: PageRequest, character_id: UUID) -> HttpResponse:
    card = selectors.pilot_card(viewer_of(request), character_id)
    context = {"card": card, "character": card.character, "campaign": card.character.campaign}
    return render(request, "characters/warfare/card.html", context)


def printable(request: PageRequest, character_id: UUID) -> HttpResponse:
    paper = PrintInput.read({"paper": request.GET.get("paper", "a4")})
    return card_pdf(selectors.pilot_card(viewer_of(request), character_id), **paper)
