from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.units import roster, roster_files, selectors
from campaigns.units.inputs import RosterExportInput, RosterFileInput, UnitOddsInput
from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import ROLES, Quality, Status
from campaigns.units.rules.reputation import SKILLS
from campaigns.units.selectors import Outfit
from campaigns.units.services import imports, reputation
from characters.advancement.selectors import party
from characters.identity.selectors import known
from characters.sheet import docks
from characters.sheet import services as sheets
from characters.sheet.selectors import Dossier, read_dossier
from characters.stats.rules import refs
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.files.spreadsheet_writer import Kind
from core.months import first_of_next_month
from core.queries import names_of
from core.records import name_search
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

CANDIDATES_OFFERED = 5
ROWS_PREVIEWED = 500
KINDS = {"sizes": list(Size), "force_types": list(ForceType)}


def units(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    page = page_of(request, selectors.visible(viewer, selectors.FULL_UNITS).filter(campaign=campaign), size=SHORT_PAGE)
    context = {
        "campaign": campaign,
        "roster_tab": True,
        "page": page,
        "outfits": [Outfit(each) for each in page],
        "deleted": selectors.archived(viewer).filter(campaign=campaign).prefetch_related(None),
        "leaders": names_of(party(campaign.pk).filter(viewer.visible(owner="owner"))),
    }
    return render(request, "campaigns/units/units.html", context | KINDS)


def unit(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    outfit = selectors.read_outfit(viewer, unit_id)
    context = about(viewer, outfit) | {
        "page": page_of(request, roster.members(viewer, outfit, query.get("q", "")[: limits.NAME_LENGTH])),
        "payday": first_of_next_month(outfit.unit.campaign.date),
        "roles": ROLES,
        "qualities": list(Quality),
        "statuses": list(Status),
    }
    if context["manages"]:
        found = roster.candidates(viewer, outfit.unit).filter(name_search(query.get("find", "")))
        context["candidates"] = found[:CANDIDATES_OFFERED]
    return render(request, "campaigns/units/roster.html", context)


def details(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    outfit = selectors.read_outfit(viewer, unit_id)
    context = about(viewer, outfit) | KINDS
    if viewer.runs(outfit.unit.campaign_id):
        everyone = (outfit.unit.leader, *party(outfit.unit.campaign_id), *reputation.speakers(viewer, outfit))
        context["leaders"] = dict.fromkeys(filter(None, everyone))
    return render(request, "campaigns/units/details.html", context)


def renown(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    outfit = selectors.read_outfit(viewer, unit_id)
    speakers = {str(each.pk): each for each in reputation.speakers(viewer, outfit)}
    context = about(viewer, outfit) | {
        "page": page_of(request, list(outfit.unit.reputation_lines.all())[::-1]),
        "speakers": speakers.values(),
    }
    chosen = speakers.get(query.get("_rolled") or query.get("character", "")) or next(iter(speakers.values()), None)
    if chosen:
        dossier = read_dossier(viewer, chosen.pk)
        context |= {"character": dossier.character, "sheet": dossier.sheet} | _check(viewer, outfit, dossier, query)
        if "_rolled" in query:
            context |= docks.rolled(dossier, query)
    return render(request, "campaigns/units/reputation.html", context)


def import_page(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    context = about(viewer, selectors.read_outfit(viewer, unit_id)) | {"roles": ROLES}
    return render(request, "campaigns/units/import.html", context)


@require_POST
def preview(request: PageRequest, unit_id: UUID) -> HttpResponse:
    values = RosterFileInput.read_form(request.POST, request.FILES)
    intake = imports.preview(actor=request.user, unit_id=unit_id, **values).value
    context = {"intake": intake, "shown": intake.members[:ROWS_PREVIEWED], "replace": values.get("replace")}
    return render(request, "campaigns/units/_preview.html", context)


def export(request: PageRequest, unit_id: UUID) -> HttpResponse:
    return exported(viewer_of(request), unit_id, request.GET)


def exported(viewer: Viewer, unit_id: UUID, query: QueryDict) -> HttpResponse:
    outfit = selectors.read_outfit(viewer, unit_id)
    kind = RosterExportInput.read_form(query).get("format", Kind.CSV)
    return roster_files.write(roster.members(viewer, outfit), name=outfit.unit.name, kind=kind)


def about(viewer: Viewer, outfit: Outfit) -> dict[str, Any]:
    unit = outfit.unit
    return {
        "campaign": unit.campaign,
        "unit": unit,
        "outfit": outfit,
        "leader": known(viewer, unit.leader),
        "manages": viewer.right(unit) >= Right.PLAY,
        "roster_tab": True,
    }


def _check(viewer: Viewer, outfit: Outfit, dossier: Dossier, query: QueryDict) -> dict[str, Any]:
    """The check that the address describes, with the speaker's own skills offered first."""
    own = [each.name for each in dossier.sheet.profile.skills]
    skills = [name for name in dict.fromkeys([*own, *refs.skill_names()]) if name.startswith(SKILLS)]
    skill = query.get("skill") or SKILLS[0]

    def planner() -> sheets.Plan:
        chosen = query.copy()
        for name in ("page", "private", "unlucky_points", "against_unlucky"):
            chosen.pop(name, None)
        chosen.update({"skill": skill, "character": str(dossier.character.pk)})
        options = reputation.for_unit(outfit, **UnitOddsInput.read_form(chosen))
        del options["character_id"]
        return sheets.plan(viewer, dossier.character, dossier.sheet, **options)

    return docks.roller(dossier, query, planner, viewer) | {"skills": skills, "skill": skill}
