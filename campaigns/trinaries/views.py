from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.trinaries import selectors, warchest
from core.access.claims import Right
from core.web.pages import PageRequest, viewer_of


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
    return render(request, "campaigns/league_frame.html", {"campaign": viewer_of(request).campaign(campaign_id)})


def trinary(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    return render(request, "campaigns/trinaries/frame.html", force_frame(request, trinary_id))
