from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.contracts import selectors
from campaigns.contracts.advice import about_padding, about_pay
from campaigns.contracts.handout import handout
from campaigns.contracts.inputs import ClaimInput, EndContractInput
from campaigns.contracts.models import Contract
from campaigns.contracts.payments import to_come
from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, Term
from campaigns.contracts.rules.claims import Cause, quote
from campaigns.contracts.rules.clauses import row_choices
from campaigns.contracts.rules.pay import USUAL_MILESTONES, Plan
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.rules.terms import BATTLE_LOSS, EXCHANGE, Support
from campaigns.contracts.services import claims, ending
from characters.sheet.inputs import PrintInput
from core.access.claims import Right
from core.web.errors import collecting
from core.web.pages import PageRequest, page_of, viewer_of

ENCOUNTERS_OFFERED = 50
SECOND_ROWS = {EXCHANGE: "Share in an exchange", BATTLE_LOSS: "Battle loss"}


def contract(request: PageRequest, contract_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    deal = selectors.read_deal(viewer, contract_id)
    row, unit, right = deal.contract, deal.contract.unit, viewer.right(deal.contract)
    context = {
        "campaign": unit.campaign,
        "unit": unit,
        "contracts_tab": True,
        "deal": deal,
        "contract": row,
        "leads": right >= Right.PLAY,
        "advice": [*about_pay(deal), *about_padding(deal)],
        "to_come": to_come(row),
        "payments": list(row.payments.all()),
        "claims": page_of(request, row.claims.all()),
        "encounters": list(selectors.visible_encounters_of(viewer, row)),
        "query": request.GET,
    }
    if right is Right.RUN:
        context["unlinked"] = selectors.unlinked_encounters(viewer, unit.campaign_id)[:ENCOUNTERS_OFFERED]
    return render(request, "campaigns/contracts/contract.html", context | _dock(row, right, request.GET))


def printable(request: PageRequest, contract_id: UUID) -> HttpResponse:
    return handout(selectors.read_deal(viewer_of(request), contract_id), **PrintInput.read_form(request.GET))


def _dock(row: Contract, right: Right, query: QueryDict) -> dict[str, Any]:
    """The panel that the address asks for, if it is the user's to open and the contract is at that stage."""
    panels = {
        "accept": (Right.PLAY, row.is_offer, _accepting),
        "claim": (Right.PLAY, row.is_active or row.is_over, _claiming),
        "edit": (Right.RUN, not row.is_over, _editing),
        "end": (Right.RUN, row.is_active, _ending),
        "extend": (Right.RUN, row.is_active, None),
    }
    for name, (need, possible, fill) in panels.items():
        if f"_{name}" in query and possible and right >= need:
            return {"dock": f"campaigns/contracts/_{name}.html", **(fill(row, query) if fill else {})}
    return {}


def _accepting(row: Contract, query: QueryDict) -> dict[str, Any]:
    return {
        "plans": list(Plan),
        "plan": query.get("payment", row.payment),
        "escrow": query["escrow"] == "true" if "escrow" in query else row.escrow,
        "milestones": _with_a_blank(query.getlist("milestones") or row.milestones),
        "running": selectors.others(row, Status.ACTIVE),
    }


def _claiming(row: Contract, query: QueryDict) -> dict[str, Any]:
    rights, share = row.terms.rights, None
    with collecting() as problems:
        if query.get("cost"):
            values = ClaimInput.read_form(query)
            share = quote(rights, values["kind"], values["cost"], sold=values.get("sell", False))
    kinds = [quote(rights, cause, 0) for cause in Cause]
    chosen = next((each for each in kinds if each.cause == query.get("kind")), kinds[0])
    return {"kinds": kinds, "chosen": chosen, "costs": claims.COSTS, "share": share, "problems": problems}


def _editing(row: Contract, query: QueryDict) -> dict[str, Any]:
    terms = row.terms
    rows = [
        (name, SECOND_ROWS.get(name, term.label), terms.rows[name], row_choices(terms, name), name == term)
        for term in Term
        for name in terms.names(term)
    ]
    return {
        "missions": MISSIONS,
        "employers": EMPLOYERS,
        "plans": list(Plan),
        "supports": list(Support),
        "rows": rows,
        "milestones": _with_a_blank(row.milestones),
    }


def _ending(row: Contract, query: QueryDict) -> dict[str, Any]:
    result = None
    with collecting() as problems:
        result = ending.reckon(row, **EndContractInput.read_form(query))
    verdict = result.verdict if result else ending.suggested(row)
    outcome = query.get("outcome", verdict.outcome)
    return {"outcomes": OUTCOMES, "outcome": outcome, "verdict": verdict, "result": result, "problems": problems}


def _with_a_blank(milestones: list[str]) -> list[str]:
    return [*filter(None, milestones or USUAL_MILESTONES), ""]
