from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db.models import Case, When
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaigns.calendar import selectors
from campaigns.calendar.inputs import PreviewInput, TimelineInput
from campaigns.calendar.outlook import outlook_for
from campaigns.calendar.services import advancing
from campaigns.calendar.strides import strides
from campaigns.calendar.timeline import timeline
from core.access.claims import Right
from core.errors import Refusal
from core.web.errors import collecting
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

AHEAD_MONTHS = 12
EVENTS_A_PAGE = 20
# The soonest of those still open, then the latest of those that are done.
OPEN_FIRST = ("done", Case(When(done=False, then="date")), "-date", "search_text", "pk")


def calendar(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    year = None
    with collecting():
        year = TimelineInput.read({"year": request.GET.get("year", "")})["year"]
    steps = selectors.visible_steps(viewer).filter(campaign=campaign)
    outlook = outlook_for(viewer, campaign, AHEAD_MONTHS)
    context: dict[str, Any] = {
        "campaign": campaign,
        "coming": page_of(request, outlook.coming, "_coming", EVENTS_A_PAGE),
        "waiting": page_of(request, outlook.waiting, "_needs", SHORT_PAGE),
        "year": year,
        "page": page_of(request, timeline(viewer, campaign, year), size=EVENTS_A_PAGE),
        "steps": page_of(request, steps.filter(date__year=year) if year else steps, "_steps", SHORT_PAGE),
    }
    if viewer.runs(campaign.pk):
        reminders = selectors.visible_reminders(viewer).filter(campaign=campaign)
        context["reminders"] = page_of(request, reminders.order_by(*OPEN_FIRST), "_reminders", SHORT_PAGE)
        with suppress(Refusal, ValueError):
            context["reminder"] = viewer.fetch(reminders, UUID(request.GET.get("_reminder", "")))
    return render(request, "campaigns/calendar/calendar.html", context)


def preview(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    typed = request.GET.get("to", strides(campaign.date)["month"].isoformat())
    context: dict[str, Any] = {"campaign": campaign, "typed": typed, "previewing": True}
    with collecting() as context["problems"]:
        to = PreviewInput.read({"to": typed})["to"]
        context["bulletin"] = bulletin = advancing.preview(actor=request.user, campaign_id=campaign_id, to=to).value
        context["page"] = page_of(request, bulletin.events, size=EVENTS_A_PAGE)
    return render(request, "campaigns/calendar/preview.html", context)


def step(request: PageRequest, campaign_id: UUID, step_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    found = selectors.STEPS.filter(campaign=campaign, pk=step_id).first()
    if found is None:  # it was undone, perhaps from this very page
        return redirect(reverse("calendar", args=[campaign_id]))
    bulletin = selectors.bulletin_of(viewer, found)
    waiting = outlook_for(viewer, campaign, months=0).waiting if found.date == campaign.date else []
    context = {
        "campaign": campaign,
        "bulletin": bulletin,
        "page": page_of(request, bulletin.events, size=EVENTS_A_PAGE),
        "waiting": page_of(request, waiting, "_needs", SHORT_PAGE),
    }
    return render(request, "campaigns/calendar/step.html", context)
