"""Each term in words: a few for a table's cell, and a sentence for the contract."""

from dataclasses import dataclass

from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.job import Job
from campaigns.contracts.rules.pay import Fee
from campaigns.contracts.rules.terms import (
    EXCHANGE,
    FIRST_SHARE,
    HIGHEST_ROW,
    LOWEST_ROW,
    TERM_OF,
    Rights,
    Salvage,
    Terms,
    why_row,
)
from core.dice.modifiers import Explained
from core.spelling import money

COMMAND = {
    "Integrated": "The employer's officers fill the unit's command posts, and the employer answers for what it does.",
    "House": "The unit keeps its officers but obeys one of the employer's, who answers for what it does.",
    "Liaison": "The unit runs its own fight, watched by an officer who reports to the employer.",
    "Independent": "The unit fights as it sees fit, and answers for that by itself.",
}
SALVAGE = {
    Salvage.NONE: "All that is captured goes to the employer, for nothing.",
    Salvage.EXCHANGE: "All that is captured goes to the employer, who pays {share}% of its market value.",
    Salvage.SHARED: "The unit keeps {share}% of what is captured, by value, and picks the pieces.",
    Salvage.FULL: "The unit keeps all that it captures.",
}


@dataclass(frozen=True, slots=True)
class Clause:
    term: Term
    row: int
    summary: str
    explanation: str
    why: Explained
    second: Explained | None  # the row of an exchange's share, or of battle loss beside straight support


def clause(terms: Terms, job: Job, term: Term) -> Clause:
    first, *others = (why_row(terms, job, name) for name in terms.names(term))
    rights = terms.rights
    return Clause(term, first.value, summary(rights, term), explanation(rights, term), first, next(iter(others), None))


def summary(rights: Rights, term: Term) -> str:
    match term:
        case Term.COMMAND:
            return rights.command
        case Term.OVERHEAD:
            return f"{rights.overhead}%" if rights.overhead else "None"
        case Term.SALVAGE:
            kind = rights.salvage_kind.capitalize()
            return f"{kind} {rights.salvage}%" if rights.salvage and rights.salvage_kind is not Salvage.FULL else kind
        case Term.SUPPORT:
            shares = {"straight": rights.straight, "battle loss": rights.battle_loss}
            return ", ".join(f"{kind} {share}%" for kind, share in shares.items() if share).capitalize() or "None"
        case Term.TRANSPORT:
            return f"{rights.own_ships}% / {rights.charter}%" if rights.charter else "None"


def explanation(rights: Rights, term: Term) -> str:
    match term:
        case Term.COMMAND:
            return COMMAND[rights.command]
        case Term.OVERHEAD:
            share = {0: "none", 100: "all"}.get(rights.overhead, f"{rights.overhead}%")
            return f"Food, dues and small supplies cost 5% of the payroll. The employer refunds {share} of that."
        case Term.SALVAGE:
            return SALVAGE[rights.salvage_kind].format(share=rights.salvage)
        case Term.SUPPORT:
            return _support(rights)
        case Term.TRANSPORT:
            refund = f"It refunds {rights.own_ships}% of a trip in the unit's own, and {rights.charter}% of a charter."
            return f"The employer's ships are free. {refund if rights.charter else 'It refunds no other travel.'}"


def _support(rights: Rights) -> str:
    straight = f"{rights.straight}% of technicians' wages, parts and upkeep"
    losses = f"{rights.battle_loss}% of each repair or replacement after combat, within six months"
    covered = [text for text, share in ((straight, rights.straight), (losses, rights.battle_loss)) if share]
    return f"The employer refunds {', and '.join(covered)}." if covered else "The unit pays for all upkeep and losses."


def row_choices(terms: Terms, name: str) -> list[tuple[int, str]]:
    """What each row would mean, for a GM who sets one by hand."""
    term = TERM_OF[name]
    rows = range(FIRST_SHARE if name == EXCHANGE else LOWEST_ROW, HIGHEST_ROW + 1)
    return [(row, summary(terms.at(name, row).rights, term)) for row in rows]


def pay_sentence(fee: Fee) -> str:
    """How the total comes about."""
    months = f"{fee.months} month{'s' * (fee.months != 1)}"
    multiple = f"A payroll of {money(fee.payroll)} × {money(fee.multiplier)} × {months}"
    base = multiple if fee.flat is None else f"A flat fee for {months}"
    return f"{base}, and {fee.bonus_percent}% more for combat." if fee.bonus_percent else f"{base}."
