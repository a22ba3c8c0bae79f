from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from combat.battlelords.basics.guard import playing_campaign
from core.web.pages import PageRequest, viewer_of


def fighters(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = playing_campaign(viewer_of(request), campaign_id)
    return render(request, "combat/battlelords/frame.html", {"campaign": campaign})
