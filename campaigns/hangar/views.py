from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.hangar import selectors
from campaigns.hangar.aftermath import BATTLES, aftermath_of, claimable
from campaigns.hangar.inputs import RecordPaperInput
from campaigns.hangar.printing import records_pdf
from campaigns.hangar.rules.house import RECOVERY_DAYS
from campaigns.hangar.stall import Stall
from campaigns.units import selectors as units
from combat.designs import selectors as designs
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.selectors import unmatched_in
from core.access.check import Viewer
from core.records import name_search
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

MACHINES_A_PAGE = 12  # a company
GONE_SHOWN = 20
NOBODYS = Q(owner=None, berth__unit=None, keeper=None)
SHELVES = {"held": ~NOBODYS, "opposition": NOBODYS, "shop": Q(in_shop_until__isnull=False)}


def hangar(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    campaign = viewer.campaign(campaign_id)
    words = query.get("q", "")
    rows = selectors.listed(viewer).filter(name_search(words), SHELVES.get(query.get("shelf", ""), Q()))
    page = page_of(request, rows.filter(campaign=campaign), size=MACHINES_A_PAGE)
    vehicles = selectors.unlinked_vehicles(viewer, campaign_id)
    context: dict[str, Any] = {
        "campaign": campaign,
        "page": page,
        "machines": selectors.shown(viewer, page),
        "gone": selectors.listed(viewer, archived=True).filter(name_search(words), campaign=campaign)[:GONE_SHOWN],
        "vehicles": page_of(request, vehicles, "_vehicles", SHORT_PAGE),
    }
    if "_new" in query:
        chosen = next((each for each in vehicles if str(each.pk) == query.get("vehicle")), None)
        context |= _holders(viewer, campaign_id) | {"vehicle": chosen, "design": _design_name(viewer, query)}
    return render(request, "campaigns/hangar/hangar.html", context)


def machine(request: PageRequest, machine_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    (shown,) = selectors.shown(viewer, [viewer.fetch(selectors.STALLS, machine_id)])
    stall, campaign = shown.stall, shown.machine.campaign
    context: dict[str, Any] = {
        "campaign": campaign,
        "shown": shown,
        "stall": stall,
        "machine": shown.machine,
        "abilities": {"Gunnery": shown.crew.gunnery, "Piloting": shown.crew.piloting},
        "battles": selectors.battles_of(viewer, shown.machine),
        "vehicles": selectors.unlinked_vehicles(viewer, campaign.pk),
        **_holders(viewer, campaign.pk),
    }
    if stall.condition is None:
        context["wanted"] = unmatched_in(campaign.pk).filter(machine=shown.machine).first()
    if shown.runs and stall.work.items:
        context |= _quote(stall, query, may_claim=shown.keeps)
        context["repair_doubts"] = selectors.repair_doubts(viewer, stall)
    if shown.runs and stall.condition and "_damage" in query:
        context["boxes"] = _boxes(stall.condition)
    return render(request, "campaigns/hangar/machine.html", context)


def machine_pdf(request: PageRequest, machine_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.STALLS, machine_id)
    return records_pdf(selectors.shown(viewer, [row]), row.name, **RecordPaperInput.read_query(request.GET))


def aftermath(request: PageRequest, battle_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    battle = viewer.fetch(BATTLES, battle_id)
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "aftermath": aftermath_of(viewer, battle),
        "contracts": claimable(viewer, battle.campaign_id),
        "units": units.visible(viewer).filter(campaign=battle.campaign_id),
        "recovery_days": battle.campaign.house[RECOVERY_DAYS],
    }
    return render(request, "campaigns/hangar/aftermath.html", context)


def _holders(viewer: Viewer, campaign_id: UUID) -> dict[str, Any]:
    return {
        "people": selectors.people(viewer, campaign_id),
        "units": units.visible(viewer).filter(campaign=campaign_id),
    }


def _design_name(viewer: Viewer, query: QueryDict) -> str:
    """A link may name the design by its id."""
    typed = query.get("design", "")
    try:
        return designs.visible(viewer).filter(pk=UUID(typed)).values_list("name", flat=True).first() or ""
    except ValueError:
        return typed


def _quote(stall: Stall, query: QueryDict, *, may_claim: bool) -> dict[str, Any]:
    """The ticks are kept in the address, so that the total follows them."""
    ticked = [key for key in stall.work.keys if "jobs" not in query or key in query.getlist("jobs")]
    contract = selectors.supporter(stall.unit, stall.machine.campaign.date) if may_claim else None
    return {
        "bill": selectors.bill_for(stall, stall.work.only(ticked), contract),
        "claiming": query.get("claim") != "false",
    }


def _boxes(condition: Condition) -> list[tuple[str, list[dict[str, Any]]]]:
    """By location, every figure that can be typed."""

    def box(field: str, loss: Loss, key: str, label: str) -> dict[str, Any]:
        figures = {"lost": condition.lost(loss, key), "most": condition.most(loss, key)}
        return {"name": f"{field}.{key}", "label": label, "is_damage": loss is Loss.DAMAGE, **figures}

    groups = {location: [box("damage", Loss.DAMAGE, location, "Damage")] for location in condition.plates}
    for key, part in condition.parts.items():
        boxes = groups.setdefault(part.location, [])
        boxes.append(box("criticals", Loss.CRITICAL, key, f"Hits: {part.name}"))
        if condition.most(Loss.SHOTS, key):
            boxes.append(box("shots_spent", Loss.SHOTS, key, f"Spent: {part.name}"))
    return [(condition.label(location), boxes) for location, boxes in groups.items()]
