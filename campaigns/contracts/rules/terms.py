"""Where each term stands on the table of thirteen rows: rolling it, moving it, and what it then grants."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from campaigns.contracts.rules.book import DATA, Term
from campaigns.contracts.rules.job import Job
from core.dice.modifiers import Explained, Modifier, explained, nonzero, total
from core.dice.roller import NATURAL_TWELVE, Roller
from core.rulebook.tables import Row, read_table

LOWEST_ROW, HIGHEST_ROW = 1, 13
# Two terms can take a second roll, whose row is kept under a name of its own.
EXCHANGE, BATTLE_LOSS = "exchange", "battle_loss"
TERM_OF = {**{term.value: term for term in Term}, EXCHANGE: Term.SALVAGE, BATTLE_LOSS: Term.SUPPORT}
ROLLS = (*TERM_OF, "support_kind", "employer_terms")


class Salvage(StrEnum):
    NONE = "none"
    EXCHANGE = "exchange"
    SHARED = "shared"
    FULL = "full"


class Support(StrEnum):
    STRAIGHT = "straight"
    BATTLE_LOSS = "battle loss"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Rights:
    """What a row of the table grants, or a whole contract. The numbers are percentages."""

    command: str
    overhead: int
    salvage_kind: Salvage
    salvage: int
    straight: int
    battle_loss: int
    own_ships: int
    charter: int


def _rights(row: Row) -> tuple[int, Rights]:
    shares = {name: row.integer(name, 0) for name in row if name not in ("row", "command", "salvage_kind")}
    return row.integer("row"), Rights(command=row["command"], salvage_kind=Salvage(row["salvage_kind"]), **shares)


TABLE = dict(read_table(DATA / "term_rows.csv", _rights))
FIRST_SHARE = min(row for row, rights in TABLE.items() if rights.salvage)
FIRST_SUPPORT = min(row for row, rights in TABLE.items() if rights.straight)


@dataclass(frozen=True, slots=True)
class Terms:
    support_kind: Support = Support.STRAIGHT
    rows: Mapping[str, int] = field(default_factory=dict)
    rolls: Mapping[str, int] = field(default_factory=dict)  # the 2D6 behind each row that was rolled

    @property
    def rights(self) -> Rights:
        at = {name: TABLE[row] for name, row in self.rows.items()}
        salvage, support, transport = at[Term.SALVAGE], at[Term.SUPPORT], at[Term.TRANSPORT]
        return Rights(
            command=at[Term.COMMAND].command,
            overhead=at[Term.OVERHEAD].overhead,
            salvage_kind=salvage.salvage_kind,
            salvage=at.get(EXCHANGE, salvage).salvage if self.exchanges else salvage.salvage,
            straight=0 if self.support_kind is Support.BATTLE_LOSS else support.straight,
            battle_loss=0 if self.support_kind is Support.STRAIGHT else self._loss_row.battle_loss,
            own_ships=transport.own_ships,
            charter=transport.charter,
        )

    @property
    def exchanges(self) -> bool:
        return TABLE[self.rows[Term.SALVAGE]].salvage_kind is Salvage.EXCHANGE

    @property
    def _loss_row(self) -> Rights:
        own = self.rows.get(BATTLE_LOSS) if self.support_kind is Support.BOTH else None
        return TABLE[own or self.rows[Term.SUPPORT]]

    def names(self, term: Term) -> tuple[str, ...]:
        """The rows that a term now rests on."""
        if term is Term.SALVAGE and self.exchanges:
            return term.value, EXCHANGE
        if term is Term.SUPPORT and self.support_kind is Support.BOTH:
            return term.value, BATTLE_LOSS
        return (term.value,)

    def at(self, name: str, row: int) -> "Terms":
        return replace(self, rows={**self.rows, str(name): clamp(row)})

    def moved(self, term: Term, steps: int) -> "Terms":
        """Both kinds of support move together. An exchange keeps its share."""
        names = [name for name in self.names(term) if name != EXCHANGE]
        return replace(self, rows={**self.rows, **{name: clamp(self.rows[name] + steps) for name in names}})


def clamp(row: int) -> int:
    return max(LOWEST_ROW, min(row, HIGHEST_ROW))


def roll_terms(job: Job, roller: Roller, support_kind: Support | None = None) -> Terms:
    terms = Terms()
    for term in Term:
        terms = roll_term(terms, job, term, roller, support_kind)
    return terms


def roll_term(terms: Terms, job: Job, term: Term, roller: Roller, support_kind: Support | None = None) -> Terms:
    """Roll one term afresh, with any second roll that it calls for."""
    if term is Term.SUPPORT:
        terms = replace(terms, support_kind=support_kind or _support_kind(roller.single("support_kind")))
    both = term is Term.SUPPORT and terms.support_kind is Support.BOTH
    terms = _rolled(terms, job, term.value, roller, FIRST_SUPPORT if both else LOWEST_ROW)
    for name in terms.names(term)[1:]:
        terms = _rolled_second(terms, job, name, roller)
    return terms


def completed(terms: Terms, job: Job, roller: Roller) -> Terms:
    """Make any second roll that a change has made necessary."""
    for name in [name for term in Term for name in terms.names(term) if name not in terms.rows]:
        terms = _rolled_second(terms, job, name, roller)
    return terms


def carried_over(terms: Terms, old: Job, new: Job) -> Terms:
    """The same dice under another job's modifiers. Steps won, lost or given since the roll are kept."""
    for name, roll in terms.rolls.items():
        before, after = (clamp(roll + total(job.modifiers(TERM_OF[name]))) for job in (old, new))
        terms = terms.at(name, max(terms.rows[name] + after - before, FIRST_SHARE if name == EXCHANGE else LOWEST_ROW))
    return terms


def why_row(terms: Terms, job: Job, name: str) -> Explained:
    if name not in terms.rolls:
        return explained(Modifier("Set by the GM", terms.rows[name]))
    rolled = explained(Modifier("2D6", terms.rolls[name]), *job.modifiers(TERM_OF[name]))
    on_table = clamp(rolled.value)
    later = nonzero(
        Modifier("The table ends", on_table - rolled.value), Modifier("Moved since", terms.rows[name] - on_table)
    )
    return Explained((*rolled.terms, *later))


def _support_kind(face: int) -> Support:
    return Support.STRAIGHT if face <= 3 else Support.BATTLE_LOSS if face <= 5 else Support.BOTH


def _rolled_second(terms: Terms, job: Job, name: str, roller: Roller) -> Terms:
    return _rolled(terms, job, name, roller, FIRST_SHARE if name == EXCHANGE else FIRST_SUPPORT)


def _rolled(terms: Terms, job: Job, name: str, roller: Roller, lowest: int) -> Terms:
    """Roll until the row is `lowest` or better, unless no roll could reach it."""
    modifier = total(job.modifiers(TERM_OF[name]))
    roll = roller.roll(name).total
    while clamp(roll + modifier) < lowest <= NATURAL_TWELVE + modifier:
        roll = roller.roll(name).total
    return replace(terms.at(name, roll + modifier), rolls={**terms.rolls, name: roll})
