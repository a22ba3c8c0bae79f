from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.sheet.inputs import PrintInput
from core.access.claims import Right
from core.records import name_search
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of
from creatures.mounts import selectors
from creatures.mounts.pdf import platoon_record
from creatures.mounts.rules import conversion, record
from creatures.mounts.rules.eligibility import Duty, eligibility
from creatures.species.selectors import known_in


def platoons(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    rows = selectors.visible(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign)
    known = known_in(viewer, campaign_id)
    patterns = {duty.label: [each for each in known if eligibility(each.block, duty).eligible] for duty in Duty}
    patterns["Not eligible"] = [each for each in known if not any(each in group for group in patterns.values())]
    context = {"campaign": campaign, "page": page_of(request, rows, size=SHORT_PAGE), "patterns": patterns}
    return render(request, "creatures/mounts/platoons.html", context)


def platoon(request: PageRequest, platoon_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.PLATOONS, platoon_id)
    force = row.force
    context = {
        "campaign": row.campaign,
        "platoon": row,
        "force": force,
        "lead": record.headline(force),
        "key_figures": record.key_figures(force),
        "lines": record.lines(force),
        "duties": list(Duty),
        "motives": list(conversion.speeds(force.block)),
        "editable": viewer.right(row) >= Right.PLAY,
    }
    return render(request, "creatures/mounts/platoon.html", context)


def printable(request: PageRequest, platoon_id: UUID) -> HttpResponse:
    row = viewer_of(request).fetch(selectors.PLATOONS, platoon_id)
    return platoon_record(row, **PrintInput.read({"paper": request.GET.get("paper", "a4")}))
