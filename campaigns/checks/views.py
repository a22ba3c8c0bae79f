from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.checks import selectors
from campaigns.checks.inputs import MOST_ASKED, AnswerInput, CallInput
from campaigns.checks.planning import Prospect, plan_for, prospects
from campaigns.checks.services import waiting_ask
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.sheet import docks
from characters.sheet.selectors import Dossier, read_dossier
from characters.sheet.services import Plan
from characters.standing.rules.precedence import is_social
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from core.access.check import Viewer
from core.access.models import Campaign
from core.errors import Refusal
from core.journal import selectors as journal
from core.records import name_search
from core.web.errors import collecting
from core.web.pages import PageRequest, page_of, viewer_of

RECENT_CALLS = 2
OPEN_CALLS = 10
NPCS_OFFERED = 6


def table(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    calls = selectors.visible_calls(viewer).filter(campaign=campaign)
    waiting = calls.filter(pk__in=selectors.unanswered(campaign).values("call"))[:OPEN_CALLS]
    page = page_of(request, selectors.feed(viewer).filter(campaign=campaign))
    shown = [selectors.as_seen(viewer, call) for call in dict.fromkeys([*calls[:RECENT_CALLS], *waiting])]
    context = {
        "campaign": campaign,
        "calls": shown,
        "open_to_edge": selectors.open_to_edge(shown),
        "page": page,
        "entries": [journal.as_seen(viewer, entry) for entry in page],
        **_dock(viewer, request.GET),
    }
    if viewer.runs(campaign.pk):
        context["draft"] = _draft(viewer, campaign, request.GET if "campaign" in request.GET else QueryDict())
        context |= docks.SITUATIONS
    return render(request, "campaigns/checks/table.html", context)


def _dock(viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    """The roller for an answer, or its result. It closes when the call has moved on."""
    with suppress(Refusal, ValueError):
        if "_rolled" in query:
            dossier = read_dossier(viewer, UUID(query.get("_rolled", "")))
            return _about(dossier) | docks.rolled(dossier, query)
        if "_call" in query:
            dossier = read_dossier(viewer, UUID(query.get("character", "")))
            ask = waiting_ask(viewer, UUID(query.get("_call", "")), dossier.character.pk)

            def planner() -> Plan:
                approach = AnswerInput.read_form(query)
                return plan_for(viewer, ask, dossier.character, **_without(approach, "character_id", "dice"))

            return _about(dossier) | docks.roller(dossier, query, planner, viewer) | {"ask": ask}
    return {}


def _about(dossier: Dossier) -> dict[str, Any]:
    return {"dossier": dossier, "character": dossier.character, "sheet": dossier.sheet}


def _draft(viewer: Viewer, campaign: Campaign, query: QueryDict) -> dict[str, Any]:
    """The call that the GM is putting together, with the odds of those chosen."""
    options: dict[str, Any] = {}
    found: list[Prospect] = []
    with collecting() as problems:
        options = CallInput.read_form(query) if query else {}
        if options.get("skill") or options.get("attributes"):
            unused = ("campaign_id", "reason", "secret", "dice", *(() if "opponent_id" in options else ("against",)))
            found = prospects(viewer, campaign.pk, **_without(options, *unused))
    by_id = {each.ask.character_id: each for each in found}
    people = _people(campaign, query)
    party = [str(each.pk) for each in people if not each.is_npc and not each.vitals.dead]
    return {
        "query": query,
        "ticked": {"characters": party} | dict(query.lists()),
        "people": [(each, str(each.pk), by_id.get(each.pk)) for each in people],
        "circumstances": dict.fromkeys(when for each in found if not each.ask.opposes for when in each.circumstances),
        "their_circumstances": [when for each in found if each.ask.opposes for when in each.circumstances],
        "social": any(is_social(each.plan.attempt) for each in found),
        "problems": problems,
        "skills": refs.skill_choices(campaign.house),
        "attributes": [each.key for each in ATTRIBUTES],
    }


def _people(campaign: Campaign, query: QueryDict) -> list[Character]:
    """The party, the NPCs already chosen, and a few more that match what was typed."""
    present = CHARACTERS.select_related("vitals").filter(campaign=campaign, archived=False)
    npcs, typed = present.filter(kind=Character.Kind.NPC), query.get("_find", "")
    chosen = []
    for each in (*query.getlist("characters")[:MOST_ASKED], query.get("opponent", "")):
        with suppress(ValueError):
            chosen.append(UUID(each))
    offered = npcs.filter(name_search(typed)) if typed else npcs.filter(extra=False)
    others = {*npcs.filter(pk__in=chosen), *offered[:NPCS_OFFERED]}
    party = present.filter(kind=Character.Kind.PC)[:MOST_ASKED]
    return [*party, *sorted(others, key=lambda each: (each.search_name, each.pk))]


def _without(values: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in names}
