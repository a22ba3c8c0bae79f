from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.links.kinds import KINDS, Scope
from campaigns.search import selectors
from core.web.pages import PageRequest, viewer_of

# Of each kind: in the box, on the page, and on the page of one kind.
FEW, SEVERAL, MANY = 4, 8, 100


def _scope(request: PageRequest, campaign_id: UUID | None) -> Scope:
    viewer = viewer_of(request)
    return Scope(viewer, viewer.campaign(campaign_id) if campaign_id else None)


def results(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    scope, query, only = _scope(request, campaign_id), request.GET.get("q", ""), request.GET.get("kind", "")
    groups = selectors.search(scope, query, most=MANY if only in KINDS else SEVERAL, kind=only)
    context = {"campaign": scope.campaign, "query": query, "groups": groups, "only": KINDS.get(only)}
    return render(request, "campaigns/search/results.html", context)


def suggestions(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    """What the search box lists while it is typed in."""
    scope, query = _scope(request, campaign_id), request.GET.get("q", "")
    groups = selectors.search(scope, query, most=FEW)
    context = {"query": query, "groups": groups, "results": scope.url("search"), "picking": "picking" in request.GET}
    return render(request, "campaigns/search/_suggestions.html", context)
