from uuid import UUID

from django.http import JsonResponse

from combat.designs import selectors
from core.web.pages import PageRequest, viewer_of


def suggestions(request: PageRequest, campaign_id: UUID) -> JsonResponse:
    viewer = viewer_of(request)
    found = selectors.suggestions(viewer, viewer.campaign(campaign_id).pk, request.GET.get("q", ""))
    return JsonResponse({"results": [{"name": each.name, "detail": each.sort} for each in found]})
