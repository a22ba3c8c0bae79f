"""Taking, repaying and defaulting on loans."""

from typing import Any
from uuid import UUID

from characters.assets import offers
from characters.assets.figures import debt_of
from characters.assets.models import Loan, Repayment
from characters.assets.rules import loans as rules
from characters.assets.rules.house import LOAN_INTEREST
from characters.assets.rules.loans import Application, LoanState, Statement
from characters.assets.selectors import LOANS, VEHICLES, assets_afresh
from characters.assets.services.outcomes import ROLL_TOPIC, Rolled
from characters.assets.services.traits import bestow, holding_of
from characters.gear.services import pay
from characters.identity.services import advise, tell
from characters.stats.rules import costs
from characters.stats.rules.refs import Ref, StatKind
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import breach
from core.dice.checks import beats
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.records import searchable
from core.spelling import money, signed
from core.users.models import User


def odds(*, actor: User, vehicle_id: UUID, **options: Any) -> Done[Application]:
    """Both sides' checks and the exact chance of a loan. Nothing is rolled or changed."""
    vehicle = Viewer(actor).fetch_private(VEHICLES, vehicle_id)
    return Done(offers.application(assets_afresh(vehicle.character), vehicle, **options))


def apply(
    *, actor: User, vehicle_id: UUID, lender: str, interest: bool | None = None, dice: TypedDice = None, **options: Any
) -> Done[Rolled[Loan]]:
    """Ask for a loan against a machine. Negotiation must beat the lender's Investigation, and a refusal is final."""
    with editing(actor, VEHICLES, vehicle_id, Right.PLAY) as (change, vehicle):
        character, roller = vehicle.character, change.roller(dice)
        if change.date is None:
            raise Conflict("A loan runs by a campaign's calendar, so the character must be in one.")
        if not change.by_gm and (interest is not None or "lender_skill" in options):
            raise Forbidden("Only a GM can set the lender's skill or the interest.")
        asked = offers.application(assets_afresh(character), vehicle, lender=lender, **options)
        advise(change, character, *asked.advice)
        rolls = asked.negotiation.roll(roller, "negotiation"), asked.investigation.roll(roller, "investigation")
        loan = Loan(character=character, vehicle=vehicle, lender=lender, search_name=searchable(lender))
        loan.date, loan.principal, loan.state = change.date, asked.amount, LoanState.REFUSED
        sum_asked = f"{money(asked.amount)} C-bills against {vehicle}"
        report = Report(f"{lender} refuses {character} {sum_asked}", rolls)
        if beats(rolls[0].margin, rolls[1].margin):
            loan.state, loan.months = LoanState.RUNNING, rules.term_months(roller.single("term"))
            if change.house[LOAN_INTEREST] if interest is None else interest:
                loan.percent = roller.roll("interest").total
            ledger.post(change, character.purse_id, loan.principal, f"Loan from {lender}", Category.LOAN)
            rate = f"at {loan.percent}% a month" if loan.percent else "with no interest"
            terms = f"{loan.months} monthly instalments of {money(loan.terms.instalment)} C-bills, {rate}."
            report = Report(f"{lender} lends {character} {sum_asked}", rolls, (terms,))
        change.create(loan)
        tell(change, character, report, ROLL_TOPIC)
    return change.done(Rolled(loan, rolls))


def repay(*, actor: User, loan_id: UUID, amount: int | None = None, in_full: bool = False) -> Done[Loan]:
    """Pay from the purse: an `amount`, everything, or by default what is due or else the next instalment."""
    with editing(actor, LOANS, loan_id, Right.PLAY) as (change, loan):
        character, owing = loan.character, _owing(loan)
        if amount and in_full:
            raise Invalid("Either give an amount or pay in full.", field="amount")
        amount = owing.owed if in_full else amount or owing.next_payment
        if amount > owing.owed:
            raise Invalid(f"Only {money(owing.owed)} C-bills are owed.", field="amount")
        pay(change, character, amount, f"Paid to {loan.lender}", Category.LOAN)
        change.create(Repayment(character=character, loan=loan, date=change.date or loan.date, amount=amount))
        text = f"{character} pays {money(amount)} C-bills on {loan}"
        if amount == owing.owed:
            returned = loan.state == LoanState.REPOSSESSED and not loan.vehicle.archived
            text += f" and gets {loan.vehicle} back, in whatever state it is" if returned else ", which clears it"
            change.update(loan, state=LoanState.REPAID)
        tell(change, character, text)
    return change.done(loan)


def repossess(*, actor: User, loan_id: UUID, dice: TypedDice = None) -> Done[Loan]:
    """As GM, call a default. The lender holds the machine until all is paid, and the debtor gains a Bloodmark."""
    with editing(actor, LOANS, loan_id, Right.RUN) as (change, loan):
        character, owing = loan.character, _owing(loan)
        if loan.state == LoanState.REPOSSESSED:
            raise Conflict(f"{loan.vehicle} is already repossessed.")
        if not owing.due:
            change.warn(breach("Liens", f"Nothing is overdue on {loan}."))
        change.update(loan, state=LoanState.REPOSSESSED, repossessed_on=change.date or loan.date)
        die = change.roller(dice).single("bloodmark")
        mark = holding_of(character, Ref(StatKind.TRAIT, "bloodmark", loan.lender))
        tp = min(rules.bloodmark_tp(die), costs.whole_points(mark.xp))
        bestow(change, character, mark, tp, "Bloodmark for a default")
        lines = (f"A {die} on the die leaves Bloodmark {signed(tp)}.", f"{money(owing.owed)} C-bills will buy it back.")
        tell(change, character, Report(f"{loan.lender} takes {loan.vehicle} from {character}", (), lines), ROLL_TOPIC)
    return change.done(loan)


def _owing(loan: Loan) -> Statement:
    if owing := debt_of(loan).statement:
        return owing
    raise Conflict(f"Nothing is owed to {loan.lender}: that loan was {loan.state}.")
