from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.refits.rules import wishes
from campaigns.refits.rules.quote import quote
from campaigns.refits.rules.yard import Work
from campaigns.refits.selectors import YARDS
from campaigns.refits.workshop import Workshop
from campaigns.trinaries.views import force_frame
from combat.designs.rules import frames
from combat.designs.rules.equipment import item_names
from core.access.claims import Right
from core.web.pages import PageRequest, viewer_of

LABELS = {
    Work.REPLACE: "Replace",
    Work.ADD: "Add an item",
    Work.REMOVE: "Remove an item",
    Work.SWAP: "Swap configuration",
    Work.ADVANCED_AMMUNITION: "Advanced ammunition",
    Work.AMMUNITION_TYPE: "Change ammunition",
    Work.BOMBS: "Bombs",
    Work.EDGE: "Edge",
    Work.SELL: "Sell",
}


def refits(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    """The address holds only what differs from the usual choice, so that whatever is new starts as usual."""
    context = force_frame(request, trinary_id)
    shop, query = Workshop(viewer_of(request).fetch(YARDS, trinary_id, Right.PLAY)), request.GET
    ticked, listed = set(query.getlist("items")), set(query.getlist("_listed"))
    found = quote(shop.yard, lambda line: line.key in ticked if line.key in listed else line.due)
    unusual = [item for item in found.items if not item.moot and item.chosen != item.line.due]
    kept = [("_listed", item.line.key) for item in unusual] + [("items", i.line.key) for i in unusual if i.chosen]
    context |= {
        "quote": found,
        "advice": found.advice,
        "kept": urlencode(kept),
        "units": shop.yard.units,
        "customized": [(shop.yard.unit(p), rows) for p, e in shop.elements.items() if (rows := shop.alterations(e))],
    }
    if query.get("_unit") in shop.elements:
        context |= _asking(shop, query)
    return render(request, "campaigns/refits/refits.html", context)


def _asking(shop: Workshop, query: QueryDict) -> dict[str, Any]:
    place = str(query["_unit"])
    unit, element = shop.yard.unit(place), shop.elements[place]
    works = {work.value: LABELS[work] for work in wishes.open_to(unit)}
    work = query["_work"] if query.get("_work") in works else next(iter(works), "")
    blueprint = element.machine.design.blueprint if element.machine and element.machine.design else None
    fitted = sorted({each.name for each in blueprint.fittings}) if blueprint else []
    return {
        "unit": unit,
        "element": element,
        "works": works,
        "work": work,
        "pattern": shop.yard.pattern(unit),
        "sections": frames.sections_of(blueprint.layout) if blueprint else (),
        "item_names": fitted if work == Work.REMOVE and fitted else list(item_names()),
    }
