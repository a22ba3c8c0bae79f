from operator import attrgetter
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.deleted import selectors
from campaigns.deleted.kinds import KINDS
from core.access.claims import Right
from core.web.pages import PageRequest, page_of, viewer_of


def deleted(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    kind = asked if (asked := request.GET.get("kind", "")) in KINDS else ""
    page = page_of(request, selectors.deleted_in(campaign_id, kind=kind, search=request.GET.get("q", "")))
    context = {
        "campaign": campaign,
        "kinds": sorted(KINDS.values(), key=attrgetter("label")),
        "kind": kind,
        "page": page,
        "things": selectors.described(page),
    }
    return render(request, "campaigns/deleted/deleted.html", context)
