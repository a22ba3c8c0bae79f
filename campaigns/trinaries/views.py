from collections import Counter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from campaigns.trinaries import builder, selectors, warchest
from campaigns.trinaries.rules.legality import CLANS, MOST_BV
from campaigns.trinaries.rules.stars import ROLL
from campaigns.trinaries.services.units import DESIGNED
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.roller import next_name
from core.users.models import User
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of


def force_frame(request: PageRequest, trinary_id: UUID) -> dict[str, Any]:
    """The context of `trinaries/frame.html`."""
    viewer = viewer_of(request)
    trinary = viewer.fetch(selectors.FORCES, trinary_id)
    return {
        "campaign": trinary.campaign,
        "trinary": trinary,
        "force": selectors.force_of(trinary),
        "warchest": warchest.shown_balance(viewer, trinary),
        "plays": viewer.right(trinary) >= Right.PLAY,
    }


def forces(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    page = page_of(request, selectors.visible(viewer, selectors.FUNDED).filter(campaign=campaign), size=SHORT_PAGE)
    context = {
        "campaign": campaign,
        "page": page,
        "forces": [(selectors.force_of(row), selectors.known_warchest(viewer, row)) for row in page],
        "deleted": selectors.TRINARIES.filter(selectors.seen(viewer, archived=True), campaign=campaign),
        "clans": CLANS,
        "members": _members(viewer, campaign_id),
    }
    return render(request, "campaigns/trinaries/forces.html", context)


def trinary(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    context = _builder(request, trinary_id)
    force, query = context["force"], request.GET
    context["places"] = places = builder.places(force)
    context["first_empty"] = next((each for each in places if not each.seats), None)
    context |= {"clans": CLANS, "members": _members(viewer_of(request), force.trinary.campaign_id)}
    if context["plays"] and (
        place := next((each for each in places if str(each.point.pk) == query.get("_point")), None)
    ):
        at, designed = places.index(place), place.point.slot.arm in DESIGNED
        held = place.seats[0].element if place.seats else None
        context |= {
            "place": place,
            "following": next((each for each in places[at + 1 :] + places[:at] if not each.seats), None),
            "copies": builder.copies(force, place),
            "designed": designed,
            "mode": "hand" if query.get("_by") == "hand" else "design",
            "typed": held if held and not held.machine_id else None,
            "by_hand": not designed or query.get("_by", "hand" if held and not held.machine_id else "") == "hand",
        }
    return render(request, "campaigns/trinaries/trinary.html", context)


def avatar(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    context = _builder(request, trinary_id)
    force = context["force"]
    offers = builder.ability_offers(force)
    context |= {
        "grid": builder.priority_grid(force),
        "splits": [(edge, force.captain.tactics - edge) for edge in range(force.captain.tactics + 1)],
        "offers": offers,
        "offer": next((each for each in offers if each.kind.key == request.GET.get("ability")), None),
    }
    return render(request, "campaigns/trinaries/avatar.html", context)


def stars(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    context = _builder(request, trinary_id)
    force = context["force"]
    context |= {
        "dice": _dice(force.rolls_left),
        "rerolls": _dice(len(force.flying) - 1),
        "choices": [each for each in builder.places(force) if len(each.options) > 1],
        "trades": builder.trade_offers(force),
    }
    return render(request, "campaigns/trinaries/stars.html", context)


def _builder(request: PageRequest, trinary_id: UUID) -> dict[str, Any]:
    context = force_frame(request, trinary_id)
    force, plays, gm = context["force"], context["plays"], viewer_of(request).runs(context["campaign"].pk)
    shapes = force.avatar and (gm or (plays and force.shaping_avatar))
    return context | {"builds": gm or (plays and force.building), "shapes": shapes, "most_bv": MOST_BV}


def _dice(count: int) -> list[str]:
    uses = Counter[str]()
    return [next_name(ROLL, uses) for _ in range(count)]


def _members(viewer: Viewer, campaign_id: UUID) -> QuerySet[User]:
    """Those to whom the viewer could give a force."""
    members = User.objects.filter(memberships__campaign=campaign_id).order_by("username")
    return members if viewer.runs(campaign_id) else members.none()
