from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from characters.health.rules.hero import TOP_LEVEL
from combat.fighters.rules.stance import Cover
from combat.forecast import charts, inputs, selectors
from combat.forecast.carrying import Carried
from combat.forecast.rules import verdicts
from combat.forecast.rules.caveats import NOT_MODELLED, TACTICS, particulars
from combat.forecast.rules.estimates import CONFIDENCE_PERCENT
from combat.forecast.rules.studies import RISKS, Study
from combat.forecast.rules.tally import Event
from combat.forecast.running import advance
from core.web.errors import collecting
from core.web.inputs import Input
from core.web.pages import PageRequest, viewer_of

S = TypeVar("S", bound=Study)

REPLAYING = "replay"
EXAMPLES = {
    Event.WIN: "A typical win",
    Event.DEFEAT: "A typical defeat",
    Event.DEATH: "A death in the party",
    Event.WIPE: "A party wipe",
    Event.DRAW: "A draw",
}


def page(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    encounter = selectors.encounter_for(viewer_of(request), encounter_id)
    context: dict[str, Any] = {
        "campaign": encounter.campaign,
        "encounter": encounter,
        "state": selectors.state_of(encounter),
        "usual_runs": inputs.USUAL_RUNS,
        "usual_percent": inputs.USUAL_PERCENT,
        "covers": list(Cover),
        "levels": range(1, TOP_LEVEL + 1),
        "risks": RISKS.items(),
        "tactics": TACTICS,
        "not_modelled": NOT_MODELLED,
    }
    with collecting() as problems:
        matchup = selectors.matchup(encounter)
        context |= {"matchup": matchup, "party": request.GET.get("party", matchup.party)}
    return render(request, "combat/forecast/forecast.html", context | {"problems": problems})


@require_POST
def runs(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    study, carried, context = _step(request, encounter_id, selectors.forecast, inputs.StudyInput)
    case = study.main
    context |= {
        "verdict": verdicts.verdict(case),
        "confidence": CONFIDENCE_PERCENT,
        "particulars": particulars(case.matchup.scenario),
        "lengths": charts.lengths(case.tally),
        "fates": charts.fates(case),
        "examples": [(label, run) for event, label in EXAMPLES.items() if (run := case.tally.typical(event))],
        "asked": replace(carried, tallies=[]).signed(REPLAYING),
    }
    return render(request, "combat/forecast/_forecast.html", context)


@require_POST
def what_if(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    _, _, context = _step(request, encounter_id, selectors.forecast, inputs.EachChangeInput)
    return render(request, "combat/forecast/_what_if.html", context)


@require_POST
def suggestion(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    study, _, context = _step(request, encounter_id, selectors.suggestion, inputs.SuggestEnemiesInput)
    context["risks"] = charts.risks(study.tried, study.risk, study.percent)
    context["advice"] = study.finished and verdicts.advice(study)
    return render(request, "combat/forecast/_suggestion.html", context)


@require_POST
def replay(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    encounter = selectors.encounter_for(viewer_of(request), encounter_id)
    carried = Carried.read(request.POST, encounter, REPLAYING)
    form = carried.form(run=request.POST.get("run", ""))
    form.pop("runs", None)
    found = selectors.replay(encounter, **inputs.ReplayRunInput.read_form(form))
    carried.require_unchanged(encounter)
    return render(request, "combat/forecast/_replay.html", {"replay": found})


def _step(
    request: PageRequest, encounter_id: UUID, prepare: Callable[..., S], takes: type[Input]
) -> tuple[S, Carried, dict[str, Any]]:
    """A second's work on a study, from where the last request left it."""
    encounter = selectors.encounter_for(viewer_of(request), encounter_id)
    carried = Carried.read(request.POST, encounter, request.path)
    study = prepare(encounter, **takes.read_form(carried.form()))
    carried.require_unchanged(encounter)
    study.resume(carried.tallies)
    advance(study)
    carried = Carried(carried.state, carried.form(seed=study.seed).urlencode(), study.packed())
    context = {"encounter": encounter, "study": study, "state": carried.state}
    return study, carried, context | {"carried": "" if study.finished else carried.signed(request.path)}
