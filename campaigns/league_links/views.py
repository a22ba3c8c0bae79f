from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.league_links import export
from campaigns.league_links.selectors import Lineup, lineup_of
from campaigns.league_links.services import aftermath, values
from campaigns.missions.selectors import MATCHES
from campaigns.trinaries.selectors import FORCES, force_of
from campaigns.trinaries.views import force_frame
from combat.megamek.inputs import MegaMekFileInput
from core.web.pages import PageRequest, viewer_of


def files(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    context = force_frame(request, trinary_id)
    left_to_do = list(export.left_to_do(Lineup(context["force"])))
    return render(request, "campaigns/league_links/files.html", context | {"left_to_do": left_to_do})


def force_mul(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    return export.mul_file(Lineup(force_of(viewer_of(request).fetch(FORCES, trinary_id))))


def bid_mul(request: PageRequest, match_id: UUID) -> HttpResponse:
    return export.mul_file(lineup_of(viewer_of(request).fetch(MATCHES, match_id)))


@require_POST
def preview_values(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    file = MegaMekFileInput.read(request.FILES.dict())["file"]
    context = {
        "intake": values.preview_for_force(actor=request.user, trinary_id=trinary_id, file=file).value,
        "target": reverse("trinary-values", args=[trinary_id]),
        "next": reverse("trinary", args=[trinary_id]),
    }
    return render(request, "campaigns/league_links/_values.html", context)


@require_POST
def preview_report(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    file = MegaMekFileInput.read(request.FILES.dict())["file"]
    report = aftermath.preview(actor=request.user, trinary_id=trinary_id, file=file).value
    return render(request, "campaigns/league_links/_report.html", {"report": report, "trinary_id": trinary_id})
