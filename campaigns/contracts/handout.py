"""A contract to put on the table. Whoever prints it, it holds only what the players may know."""

from django.http import HttpResponse

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.pay import Plan
from campaigns.contracts.selectors import Deal
from core.files.pdf import pdf_response
from core.spelling import listing, long_date, money


def handout(deal: Deal, paper: str = "a4") -> HttpResponse:
    contract, fee = deal.contract, deal.fee
    data = {
        "title": contract.name,
        "lead": " · ".join([deal.status.label, *deal.circumstances, f"made on {long_date(contract.offered)}"]),
        "mission": contract.job.mission.summary,
        "figures": [
            ("In all", money(fee.total), "C-bills"),
            ("A month", money(fee.monthly), "C-bills"),
            ("Months", str(fee.months + contract.unpaid_months), _dates(contract)),
        ],
        "terms": [
            ("Pay", deal.plan.label, _pay(deal)),
            *((each.term.label, each.summary, each.explanation) for each in deal.clauses.values()),
        ],
        "notes": contract.notes,
        "parties": [contract.client, contract.unit.name],
    }
    return pdf_response("contract.typ", data, paper=paper, name=contract.name, files={})


def _dates(contract: Contract) -> str:
    if contract.starts and contract.ends:
        return f"{long_date(contract.starts)} to {long_date(contract.ends)}"
    return f"the offer lapses on {long_date(contract.expires)}" if contract.expires else "from a day to be agreed"


def _pay(deal: Deal) -> str:
    contract, sentences = deal.contract, [deal.pay_sentence]
    if contract.combat_bonus and not contract.saw_combat:
        sentences.append(f"Combat adds {contract.combat_bonus}%.")
    if deal.plan is Plan.MILESTONES and contract.milestones:
        sentences.append(f"The milestones are {listing(contract.milestones)}.")
    if contract.escrow:
        sentences.append("The whole sum is held in escrow.")
    return " ".join(sentences)
