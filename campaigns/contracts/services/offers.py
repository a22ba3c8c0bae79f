"""Making an offer, and moving its terms."""

from typing import Any

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import Employer, Mission, Term
from campaigns.contracts.rules.house import usual_combat_bonus
from campaigns.contracts.rules.terms import Support, Terms, completed, roll_terms
from campaigns.units.models import Unit
from campaigns.units.selectors import Outfit
from core import limits
from core.dice.roller import Roller
from core.journal.change import Change
from core.records import Name, named


def draft(
    change: Change,
    unit: Unit,
    *,
    mission: Mission,
    employer: Employer,
    roller: Roller,
    covert: bool | None = None,
    support_kind: Support | None = None,
    **details: Any,
) -> Contract:
    """Roll and store an offer to a row of `FULL_UNITS`. `details` are fields of the `Contract`, such as `expires`."""
    outfit = Outfit(unit)
    details.setdefault("combat_bonus", usual_combat_bonus(mission, change.house, border=details.get("border", False)))
    contract = Contract(
        unit=unit,
        number=Contract.objects.filter(unit=unit).count() + 1,
        offered=change.today,
        mission=mission.key,
        employer=employer.key,
        employer_roll=roller.single("employer_terms") if employer.varies else None,
        covert=mission.always_covert if covert is None else covert,
        reputation=outfit.reputation,
        size=unit.size,
        offered_payroll=outfit.payroll.wages,
        **details,
    )
    vars(contract).update(stored(roll_terms(contract.job, roller, support_kind)), **title(contract))
    return change.create(contract)


def move_term(change: Change, contract: Contract, term: Term, steps: int, roller: Roller) -> int:
    """Move a term up or down the table, and return its new row. Falling to an exchange rolls for its share."""
    change.update(contract, **stored(completed(contract.terms.moved(term, steps), contract.job, roller)))
    return contract.terms.rows[term]


def stored(terms: Terms) -> dict[str, Any]:
    return {"support_kind": terms.support_kind.value, "rows": dict(terms.rows), "rolls": dict(terms.rolls)}


def title(contract: Contract) -> Name:
    return named(f"{contract.job.mission.name} for {contract.client}"[: limits.NAME_LENGTH])
