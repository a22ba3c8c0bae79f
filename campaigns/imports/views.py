from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.imports.importers import BATTLE_VALUES
from campaigns.league_links.services import values
from campaigns.units import selectors as units
from combat.megamek import reading
from combat.megamek.inputs import MegaMekFileInput
from combat.megamek.selectors import unmatched_in
from combat.megamek.services import designs, forces
from core.access.claims import Right
from core.files.uploads import opened
from core.web.pages import PageRequest, page_of, viewer_of


def import_page(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    waiting = page_of(request, unmatched_in(campaign_id))
    context = {"campaign": campaign, "waiting": waiting}
    return render(request, "campaigns/imports/import.html", context)


@require_POST
def preview(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    """While an archive is still being read, the reply is its progress, and the page asks again."""
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    file = MegaMekFileInput.read(request.FILES.dict())["file"]
    with opened(file) as upload:
        is_force = forces.recognises(upload)
        has_values = not is_force and not reading.recognises(upload) and BATTLE_VALUES.recognises(upload)
    if has_values:
        valued = values.preview(actor=request.user, campaign_id=campaign_id, file=file).value
        shown = {"intake": valued, "target": reverse("megamek-values", args=[campaign_id])}
        return render(request, "campaigns/league_links/_values.html", shown)
    if is_force:
        force = forces.preview(actor=request.user, campaign_id=campaign_id, file=file).value
        keepers = units.visible(viewer_of(request)).filter(campaign=campaign)
        context = {"campaign": campaign, "intake": force, "units": keepers}
        return render(request, "campaigns/imports/_force.html", context)
    progress = designs.read_on(actor=request.user, campaign_id=campaign_id, file=file)
    if progress.done < progress.total:
        return render(request, "campaigns/imports/_progress.html", {"progress": progress})
    intake = designs.preview(actor=request.user, campaign_id=campaign_id, file=file).value
    return render(request, "campaigns/imports/_designs.html", {"campaign": campaign, "intake": intake})
