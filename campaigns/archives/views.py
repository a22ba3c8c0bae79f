from uuid import UUID

from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.archives import players
from campaigns.archives.exporting import archive_of
from core.access.claims import Right
from core.membership.services import MEMBERS
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of


@require_safe
def export(request: PageRequest, campaign_id: UUID) -> FileResponse:
    return archive_of(viewer_of(request), campaign_id)


def former_players(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    context = {
        "campaign": viewer_of(request).campaign(campaign_id, Right.RUN),
        "page": page_of(request, players.former_players(campaign_id), size=SHORT_PAGE),
        "members": MEMBERS.filter(campaign=campaign_id).order_by("user__folded_username"),
    }
    return render(request, "campaigns/archives/former_players.html", context)
