from typing import Any
from uuid import UUID

from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render

from characters.sheet.inputs import PrintInput
from combat.design_screen.pdf import design_pdf, stock_pdf
from combat.designs import selectors
from combat.designs.filters import DesignFilters
from combat.designs.rules import frames, refits
from combat.designs.rules.blueprint import Blueprint, Size
from combat.designs.rules.conversion import workings
from combat.designs.rules.equipment import item_names
from combat.designs.rules.stock import STOCK
from combat.designs.rules.validation import advice_on
from combat.designs.rules.weapons import Family, Mode
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition
from core.web.pages import PageRequest, page_of, viewer_of

NARROWING = ("kind", "weight", "clan", "year", "flagged", "archived")


def designs(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer, words = viewer_of(request), request.GET.get("q", "")
    campaign = viewer.campaign(campaign_id)
    asked = request.GET.copy()
    asked["search"] = words
    filters = DesignFilters(asked, selectors.HEADLINES.filter(campaign=campaign), request=request)
    narrowed = any(request.GET.get(name) for name in NARROWING)
    stock = STOCK.get(request.GET.get("stock", ""))
    context = {
        "campaign": campaign,
        "page": page_of(request, filters.qs),
        "problems": filters.errors,
        "searching": narrowed or words,
        "ours": [] if narrowed else selectors.unused_stock(viewer, campaign_id, words),
        "stock": stock,
        "stock_condition": stock and Condition(stock.blueprint),
        "layouts": frames.LAYOUT_NAMES,
        "weights": list(frames.Weight),
    }
    return render(request, "combat/designs/designs.html", context)


def design(request: PageRequest, design_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    found = viewer.fetch(selectors.DESIGNS, design_id)
    blueprint = found.blueprint
    context = {
        "campaign": found.campaign,
        "design": found,
        "blueprint": blueprint,
        "condition": Condition(blueprint),
        "workings": workings(blueprint),
        "advice": advice_on(blueprint),
        "worth": found.worth(found.campaign.house),
    }
    if viewer.runs(found.campaign_id):
        in_use = Machine.objects.filter(design=found, archived=False).count()
        context |= {"in_use": in_use, **_editor(blueprint, request.GET)}
    return render(request, "combat/designs/design.html", context)


def printable(request: PageRequest, design_id: UUID) -> HttpResponse:
    return design_pdf(viewer_of(request).fetch(selectors.DESIGNS, design_id), **PrintInput.read_form(request.GET))


def printable_stock(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer_of(request).campaign(campaign_id)
    return stock_pdf(STOCK.get(request.GET.get("stock", "")), **PrintInput.read_form(request.GET))


def suggestions(request: PageRequest, campaign_id: UUID) -> JsonResponse:
    viewer = viewer_of(request)
    found = selectors.suggestions(viewer, viewer.campaign(campaign_id).pk, request.GET.get("q", ""))
    return JsonResponse({"results": [{"name": each.name, "detail": each.sort} for each in found]})


def _editor(blueprint: Blueprint, query: QueryDict) -> dict[str, Any]:
    most = frames.most_armor(blueprint.layout, blueprint.tons)
    return {
        "layouts": frames.LAYOUT_NAMES,
        "arm_ends": frames.ARM_ENDS,
        "sizes": list(Size),
        "plating": [(at, blueprint.armor.get(at, 0)) for at in frames.sections_of(blueprint.layout)],
        "most_armor": sum(most.values()),
        "mounts": frames.mounts_of(blueprint.layout),
        "main_section": frames.main_section(blueprint.layout),
        "batches": refits.batches(blueprint),
        "items": list(item_names(refits.typed_weapons(blueprint))),
        "identifying": next((each for each in blueprint.fittings if each.name == query.get("identify")), None),
        "families": list(Family),
        "modes": list(Mode),
    }
