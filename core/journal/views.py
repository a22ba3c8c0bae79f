from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from core.journal import selectors, services
from core.web.pages import PageRequest, own_url, uncounted_page_of, viewer_of


def journal_context(request: PageRequest, campaign_id: UUID | None, subject_id: UUID | None = None) -> dict[str, Any]:
    """What `core/journal/_list.html` needs."""
    viewer = viewer_of(request)
    found = selectors.history(viewer, campaign_id=campaign_id, subject_id=subject_id)
    page = uncounted_page_of(request, selectors.searched(viewer, found, request.GET.get("q", "")))
    return {"page": page, "entries": [selectors.as_seen(viewer, entry) for entry in page]}


def campaign_journal(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id)
    return render(request, "core/journal/journal.html", {"campaign": campaign} | journal_context(request, campaign.pk))


def rewind(request: PageRequest, entry_id: UUID) -> HttpResponse:
    """Shows a GM everything that "undo back to here" would take back."""
    viewer = viewer_of(request)
    entry = services.find_entry(viewer, entry_id)
    context = {
        "campaign": entry.campaign,
        "later": services.resting_on(viewer, entry),
        "back": own_url(request, request.GET.get("back", "")),
        "entry": selectors.as_seen(viewer, entry),
    }
    return render(request, "core/journal/rewind.html", context)
