from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from core.web.pages import PageRequest, viewer_of


def notes(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    return render(request, "core/story_frame.html", {"campaign": viewer_of(request).campaign(campaign_id)})
