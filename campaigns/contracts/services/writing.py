"""The GM's pen: writing an offer, and changing any contract."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any
from uuid import UUID

from campaigns.contracts.advice import about_pay
from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.house import usual_combat_bonus
from campaigns.contracts.rules.job import Job
from campaigns.contracts.rules.pay import USUAL_MILESTONES, Plan
from campaigns.contracts.rules.status import Status
from campaigns.contracts.rules.terms import Support, carried_over, completed, roll_term
from campaigns.contracts.selectors import Deal
from campaigns.contracts.services.common import check_total, editing_contract, make_up_refunds, tell
from campaigns.contracts.services.offers import draft, stored, title
from campaigns.units.services.units import editing_unit
from core.access.claims import Right
from core.advice import note
from core.dice.roller import Roller, TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.places.services import destination, move
from core.records import differing
from core.spelling import listing, long_date, money
from core.users.models import User

SECRETS = {"secret_clauses", "gm_notes"}
TEXTS = {"notes", *SECRETS}
FOR_OFFERS = {"hidden", "expires"}
WORDS = {
    "agreed_months": "length",
    "agreed_multiplier": "multiplier",
    "signed_payroll": "payroll",
    "employer_name": "employer",
    "expires": "date of lapsing",
    "saw_combat": "combat bonus",
    **dict.fromkeys(("covert", "against_clans", "border", "follow_on"), "circumstances"),
}


def write(
    *, actor: User, unit_id: UUID, rows: Mapping[str, int] | None = None, dice: TypedDice = None, **details: Any
) -> Done[Contract]:
    """As GM, write an offer. The terms that are left out are rolled."""
    with editing_unit(actor, unit_id, Right.RUN) as (change, unit):
        _check_expiry(change, details.get("expires"))
        roller = change.roller(dice)
        place = destination(change, details.pop("place_id", None))
        contract = draft(change, unit, roller=roller, place=place, **details)
        _set_rows(change, contract, rows or {}, roller)
        check_total(contract)
        change.warn(*about_pay(Deal.of(contract)))
        tell(change, contract, f"{unit} is offered {contract}")
    return change.done(contract)


def edit(
    *,
    actor: User,
    contract_id: UUID,
    rows: Mapping[str, int] | None = None,
    reroll: Sequence[Term] = (),
    dice: TypedDice = None,
    **values: Any,
) -> Done[Contract]:
    """As GM, change an offer or put a running contract right. What is still unpaid is spread over what is to come."""
    values |= {name: values[name].key for name in ("mission", "employer") if name in values}
    with editing_contract(actor, contract_id) as (change, contract):
        moved = move(change, contract, values)
        values = differing(contract, values)
        _check_editable(contract, values, terms=bool(rows or reroll))
        _check_expiry(change, values.get("expires"))
        job, terms, old_end, roller = contract.job, contract.terms, contract.ends, change.roller(dice)
        change.update(contract, **values)
        change.update(contract, **title(contract), **_consequences(change, contract, values, roller))
        _rework_terms(change, contract, job, reroll, values.get("support_kind"), roller)
        _set_rows(change, contract, rows or {}, roller)
        check_total(contract)
        make_up_refunds(change, contract, old_end)
        if contract.paid > contract.fee.total and values.keys() - TEXTS:
            change.warn(note("Pay", f"{money(contract.paid)} is paid already, which is more than the new total."))
        changed = [WORDS.get(name, name.replace("_", " ")) for name in values if name not in SECRETS]
        changed += ["terms"] * (contract.terms != terms) + ["world"] * len(moved)
        if "hidden" in values:
            tell(change, contract, f"Hid {contract}" if contract.hidden else f"{contract.unit} is offered {contract}")
        elif changed:
            tell(change, contract, f"Changed the {listing(list(dict.fromkeys(changed)))} of {contract}")
        elif change.wrote:
            change.describe(f"Changed the GM's secrets about {contract}")
    return change.done(contract)


def archive(*, actor: User, contract_id: UUID) -> Done[Contract]:
    """As GM, delete an offer or an old contract. The ledger and the reputation keep their lines."""
    with editing_contract(actor, contract_id) as (change, contract):
        if contract.is_active:
            raise Conflict(f"{contract} is running. End it first.")
        change.update(contract, archived=True)
        tell(change, contract, f"Deleted {contract}")
    return change.done(contract)


def _check_expiry(change: Change, expires: date | None) -> None:
    if expires and expires <= change.today:
        raise Invalid(f"It must be after today, {long_date(change.today)}.", field="expires")


def _check_editable(contract: Contract, values: Mapping[str, Any], *, terms: bool) -> None:
    if contract.is_over and (terms or values.keys() - TEXTS):
        raise Conflict(f"{contract} has ended, so only its notes can change.")
    if contract.is_active and values.keys() & FOR_OFFERS:
        raise Conflict("Only an offer can be hidden or lapse.")
    if "signed_payroll" in values and not contract.is_active:
        raise Invalid("Until it is signed, an offer follows the roster. Set a flat fee instead.", field="payroll")


def _consequences(change: Change, contract: Contract, values: Mapping[str, Any], roller: Roller) -> dict[str, Any]:
    job, found = contract.job, dict[str, Any]()
    if job.employer.varies and contract.employer_roll is None:
        found["employer_roll"] = roller.single("employer_terms")
    if values.keys() & {"mission", "border"} and "combat_bonus" not in values:
        found["combat_bonus"] = usual_combat_bonus(job.mission, change.house, border=contract.border)
    if "expires" in values:
        found["status"] = Status.OFFERED.value  # a new date puts a lapsed or declined offer back on the table
    if "payment" in values:
        # What was paid under the old plan stands for the first months of the new.
        covered = contract.paid // (contract.fee.monthly or 1) if contract.payment == Plan.MONTHLY else 0
        found["instalments_paid"] = min(covered, contract.months)
    if contract.payment == Plan.MILESTONES and not contract.milestones:
        found["milestones"] = list(USUAL_MILESTONES)
    return found


def _rework_terms(
    change: Change, contract: Contract, old: Job, reroll: Sequence[Term], kind: Support | None, roller: Roller
) -> None:
    terms = carried_over(contract.terms, old, contract.job)
    for term in reroll:
        terms = roll_term(terms, contract.job, term, roller, kind)
    change.update(contract, **stored(terms))


def _set_rows(change: Change, contract: Contract, rows: Mapping[str, int], roller: Roller) -> None:
    terms = contract.terms
    for name, row in rows.items():
        terms = terms.at(name, row)
    change.update(contract, **stored(completed(terms, contract.job, roller)))
