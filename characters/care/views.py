from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.care import selectors
from characters.care.house import INFECTION
from characters.care.inputs import TreatmentOddsInput
from characters.care.rules.treatments import skill_for
from characters.care.services import treatments
from characters.care.services.helping import companion, require_open
from characters.care.services.rest import REST_TOPIC
from characters.health.rules.ailments import AILMENTS, Mark, Sort
from characters.identity.models import Character
from core.access.check import Viewer
from core.access.claims import Right
from core.journal import selectors as journal
from core.queries import names_of
from core.records import name_search
from core.web.errors import collecting
from core.web.pages import PageRequest, in_full, page_of, viewer_of

SHOWN_MEDICS = 8
SHOWN_PATIENTS = 4


def chart(request: PageRequest, character_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    character = viewer.fetch_private(selectors.PATIENTS.prefetch_related(None), character_id)
    party = selectors.party(character.campaign_id) if character.campaign_id else selectors.PATIENTS.none()
    fellows = party.exclude(pk=character.pk)
    hurt = page_of(request, list(selectors.hurt(fellows).prefetch_related(None)), "_hurt", SHOWN_PATIENTS)
    own, *others = selectors.charts_of([character, *hurt])
    context = {
        "chart": own,
        "character": character,
        "campaign": character.campaign,
        "fellows": names_of(fellows),
        "hurt": hurt,
        "in_need": [each for each in others if each.cases],
        "ailments": [each for each in AILMENTS if each.kind.sort is not Sort.DRUG and Mark.GROUNDS not in each.marks],
        "infection": character.house[INFECTION],
        "last_rest": _last_rest(viewer, character.campaign_id, character.pk),
    }
    return render(request, "characters/care/chart.html", context | _treatment(viewer, character, request.GET))


def infirmary(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    party = selectors.worst_first(selectors.party(campaign_id))
    charts = [selectors.chart_of(each) for each in in_full(request, party)]
    context = {
        "campaign": campaign,
        "charts": charts,
        "others": party.values_list("pk", "name", "vitals__dead")[len(charts) :],
        "last_rest": _last_rest(viewer, campaign_id),
    }
    return render(request, "characters/care/infirmary.html", context)


def _last_rest(viewer: Viewer, campaign_id: UUID | None, subject_id: UUID | None = None) -> journal.SeenEntry | None:
    entries = journal.standing(journal.history(viewer, campaign_id=campaign_id, subject_id=subject_id))
    entry = entries.filter(topic=REST_TOPIC).first()
    return journal.as_seen(viewer, entry) if entry else None


def _treatment(viewer: Viewer, character: Character, query: QueryDict) -> dict[str, Any]:
    """The treatment that the address describes, so that its odds follow each choice."""
    if not query.get("treatment"):
        return {}
    context: dict[str, Any] = {}
    with collecting() as context["problems"]:
        wanted = query.copy()
        for name in [name for name in wanted if name.startswith(("dice.", "margin"))]:
            del wanted[name]
        if wanted.get("medic") or not wanted.get("doctor.level"):
            wanted.pop("doctor.level", None)
            wanted.pop("doctor.links", None)
        options = TreatmentOddsInput.read_form(wanted)
        patient = companion(viewer, character, options.pop("character_id"), "character")
        require_open(viewer, patient)
        context |= {"patient": patient, "options": options, "skill": skill_for(options["treatment"])}
        context |= _medics(viewer, character, options.get("medic_id"), query.get("_who", ""))
        if options.get("medic_id") or options.get("doctor"):
            context["plan"] = treatments.plan(viewer, patient, **options)
    return context


def _medics(viewer: Viewer, character: Character, chosen: UUID | None, search: str) -> dict[str, Any]:
    """The character and the one who is chosen stay on offer, whatever the search finds."""
    rows = selectors.possible_medics(viewer, character)
    found = list(rows.filter(name_search(search)).order_by("-kind", "search_name")[:SHOWN_MEDICS])
    medics = dict.fromkeys(
        [*([] if character.is_creature else [character]), *found, *(rows.filter(pk=chosen) if chosen else ())]
    )
    return {"medics": medics, "searchable": bool(search) or len(found) == SHOWN_MEDICS}
