from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from campaigns.contracts.selectors import read_deal
from campaigns.hiring import halls, selectors, speakers
from campaigns.hiring.bargaining import Bargaining
from campaigns.hiring.comparison import compare
from campaigns.hiring.hunting import plan_hunt
from campaigns.hiring.inputs import HuntOddsInput, NegotiationOddsInput
from campaigns.hiring.rules.house import ALWAYS, ANSWERS
from campaigns.hiring.rules.leads import CHECKS, LEAD_ROLLS, SUFFIXES
from campaigns.hiring.rules.talks import Grade, Side
from campaigns.hiring.selectors import Work
from campaigns.hiring.speakers import Speaker
from campaigns.units.models import Unit
from campaigns.units.rules.pay import Quality
from campaigns.units.selectors import Outfit, read_outfit
from campaigns.units.views import about
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.identity.models import Character
from core.access.check import Viewer
from core.access.claims import Right
from core.records import name_search
from core.web.errors import collecting
from core.web.inputs import Data, Input
from core.web.pages import PageRequest, page_of, viewer_of

NPCS_OFFERED = 6
TAB = {"roster_tab": False, "contracts_tab": True}


def contracts(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    outfit = read_outfit(viewer, unit_id)
    work = Work(viewer, outfit)
    hunt = selectors.HUNTS.filter(unit=outfit.unit).first()
    context = about(viewer, outfit) | TAB
    context |= {
        "work": work,
        "compared": compare(work.offers),
        "page": page_of(request, work.past),
        "found": hunt and selectors.seen_hunt(viewer, hunt),
    }
    if work.may_act and (work.may_look or "_look" in request.GET):
        context |= _hunt(viewer, outfit.unit, request.GET)
    return render(request, "campaigns/hiring/contracts.html", context)


def negotiation(request: PageRequest, contract_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    deal = read_deal(viewer, contract_id)
    table, unit = Bargaining(viewer, deal.contract), deal.contract.unit
    context = about(viewer, Outfit(unit)) | TAB
    context |= {
        "deal": deal,
        "contract": deal.contract,
        "turn": table.talks.next_side if deal.contract.is_offer else None,
        "moves": selectors.seen_moves(table),
        "policy": ANSWERS.spell(table.policy),
    }
    overruling = table.by_gm and (context["turn"] or "_more" in query)
    if deal.contract.is_offer and context["manages"] and (overruling or context["turn"] is Side.UNIT):
        context |= _attempt(table, query)
    if deal.contract.is_offer and table.by_gm:
        context |= _opponent(table, query.get("_find", ""))
    return render(request, "campaigns/hiring/negotiation.html", context)


def hall_list(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    context = {"campaign": campaign, "halls": halls.listed(campaign.pk).items()}
    return render(request, "campaigns/hiring/halls.html", context | TAB)


def _hunt(viewer: Viewer, unit: Unit, query: QueryDict) -> dict[str, Any]:
    """The search that the address describes, or the plain one while a choice in it is wrong."""
    if not viewer.runs(unit.campaign_id) and not speakers.present(unit).filter(pk__in=[unit.leader_id]).exists():
        return {"leaderless": True}
    plan = None
    with collecting() as problems:
        choices = _choices(HuntOddsInput, query, unit=str(unit.pk))
        del choices["unit_id"]
        plan = plan_hunt(viewer, unit, **choices)
    plan = plan or plan_hunt(viewer, unit)
    return _speaking(viewer, plan.leader, query) | {
        "plan": plan,
        "problems": problems,
        "any_offer": 1 - plan.search.chances[0],
        "connections": plan.leader.tp("connections"),
        "suffixes": SUFFIXES,
        "lead_rolls": LEAD_ROLLS,
        "lead_checks": CHECKS,
        "employers": EMPLOYERS,
        "missions": MISSIONS,
    }


def _attempt(table: Bargaining, query: QueryDict) -> dict[str, Any]:
    side, odds = table.talks.next_side or Side.UNIT, None
    with collecting() as problems:
        choices = _choices(NegotiationOddsInput, query) | {"side": side}
        if choices.get("hired"):
            choices.pop("negotiator_id", None)
            choices.pop("edge", None)
        odds = table.odds(**choices)
    odds = odds or table.odds(side)
    if not odds.terms:
        return {}
    wanted = query.get("term") or (side is Side.EMPLOYER and table.talks.answer(table.contract.terms, ALWAYS))
    return _speaking(table.viewer, odds.negotiator.speaker, query) | {
        "odds": odds,
        "occasions": SOCIAL_CLASSES,
        "problems": problems,
        "chosen": max(odds.terms, key=lambda each: (each.term == wanted, each.can_gain)),
        "people": speakers.candidates(table.viewer, table.contract.unit),
        "fees": {quality: table.fee(quality) for quality in Quality},
    }


def _opponent(table: Bargaining, typed: str) -> dict[str, Any]:
    npcs = speakers.present(table.contract.unit).filter(name_search(typed), kind=Character.Kind.NPC, extra=False)
    return {
        "opponent": table.opponent,
        "npcs": dict.fromkeys(filter(None, (table.opponent.character, *npcs[:NPCS_OFFERED]))),
        "grades": {grade: grade.skill(table.house) for grade in Grade},
        "policies": ANSWERS.options,
    }


def _speaking(viewer: Viewer, speaker: Speaker, query: QueryDict) -> dict[str, Any]:
    own = speakers.reads(viewer, speaker.character)
    return {
        "ticked": dict(query.lists()),
        "advice": speaker.advice_for(viewer),
        "circumstances": speaker.circumstances_for(viewer),
        "edge_left": speaker.sheet.health.edge_left if speaker.sheet and own else 0,
        "specialty": speaker.specialty if own else "",
    }


def _choices(takes: type[Input], query: QueryDict, **fixed: str) -> Data:
    """The part of the address that bears on the odds."""
    names, chosen = takes().fields, QueryDict(mutable=True)
    for name, values in query.lists():
        if name.partition(".")[0] in names:
            chosen.setlist(name, values)
    chosen.update(fixed)
    return takes.read_form(chosen)
