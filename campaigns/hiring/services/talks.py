"""Negotiating an offer, term by term. No journal entry holds the employer's roll or the net margin."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.clauses import summary
from campaigns.contracts.rules.status import Status
from campaigns.contracts.selectors import FULL_CONTRACTS
from campaigns.contracts.services import signing
from campaigns.contracts.services.common import editing_contract, require
from campaigns.contracts.services.offers import move_term
from campaigns.hiring import speakers
from campaigns.hiring.bargaining import Bargaining, Negotiator, Odds
from campaigns.hiring.models import Move, packed, unpacked
from campaigns.hiring.rules import talks
from campaigns.hiring.rules.house import BY_THE_GM
from campaigns.hiring.rules.talks import OUR_ROLL, THEIR_ROLL, Side
from campaigns.units.services.oversight import caution
from characters.identity.models import Character
from characters.identity.selectors import chosen
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import breach
from core.dice.checks import Check
from core.dice.roller import Roller, TypedDice, plain_name
from core.errors import Conflict, Forbidden
from core.journal.change import Change
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money
from core.users.models import User

RULE = "Negotiation"


def negotiation_odds(*, actor: User, contract_id: UUID, **choices: Any) -> Done[Odds]:
    """For each open term, the chance of every row. A player's odds assume the usual negotiator. Nothing is changed."""
    viewer = Viewer(actor)
    contract = viewer.fetch(FULL_CONTRACTS, contract_id, Right.PLAY)
    require(contract, Status.OFFERED)
    odds = Bargaining(viewer, contract).odds(**choices)
    return Done(odds, warnings=odds.negotiator.speaker.advice_for(viewer))


def negotiate(
    *,
    actor: User,
    contract_id: UUID,
    term: Term,
    side: Side = Side.UNIT,
    dice: TypedDice = None,
    margin: int | None = None,
    **choices: Any,
) -> Done[Bargaining]:
    """Make an attempt on one term. The employer answers or passes at once, unless it is set to wait for the GM."""
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        require(contract, Status.OFFERED)
        if not change.by_gm:
            _refuse_employers_part(side, dice, margin)
        table = Bargaining(change.viewer, contract)
        if term not in table.talks.open_terms:
            raise Conflict(f"{term.label} has had its one attempt.", field="term")
        _check_turn(change, table, side)
        negotiator, roller, so_far = table.negotiator(**choices), change.roller(dice), len(table.moves)
        speakers.flag_own_bonus(change, contract.unit, choices.get("modifiers", ()))
        lines = _pay(change, contract, negotiator)
        negotiator.speaker.act(change, rolled=margin is None)
        _attempt(change, table, side, term, negotiator, negotiator.speaker.first_check, roller, margin)
        if table.talks.next_side is Side.EMPLOYER and table.policy != BY_THE_GM:
            if answer := table.talks.answer(contract.terms, table.policy):
                _attempt(change, table, Side.EMPLOYER, answer, negotiator, negotiator.speaker.check, roller)
            else:
                _record(change, table, side=Side.EMPLOYER)
        _tell(change, contract, table.moves[so_far:], lines)
    return change.done(table)


def end_talks(*, actor: User, contract_id: UUID) -> Done[Bargaining]:
    """Pass, which ends the talks and leaves the offer as it stands. Only a GM can pass for the employer."""
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        require(contract, Status.OFFERED)
        table = Bargaining(change.viewer, contract)
        if side := table.talks.next_side:
            _check_turn(change, table, side if change.by_gm else Side.UNIT)
            _tell(change, contract, [_record(change, table, side=side)])
    return change.done(table)


def accept(*, actor: User, contract_id: UUID, **arrangement: Any) -> Done[Contract]:
    """Sign an offer, which fixes its pay by today's payroll. It starts today unless `starts` is given.

    A player cannot cut off the employer's answer by signing.
    """
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        require(contract, Status.OFFERED)
        if not change.by_gm and Bargaining(change.viewer, contract).talks.next_side is Side.EMPLOYER:
            raise Conflict("The employer has yet to answer. You can sign once the GM has spoken or passed for it.")
        signed = signing.accept(actor=actor, contract_id=contract_id, **arrangement).value
    return change.done(signed)


def set_opponent(*, actor: User, contract_id: UUID, **values: Any) -> Done[Bargaining]:
    """As GM, say in secret who negotiates for the employer: a `grade`, or an NPC, who then comes first."""
    with editing_contract(actor, contract_id) as (change, contract):
        require(contract, Status.OFFERED)
        npcs = speakers.present(contract.unit).filter(kind=Character.Kind.NPC)
        if values.get("character_id"):
            chosen(npcs, values["character_id"], "character", "living NPC")
        table = Bargaining(change.viewer, contract)
        if table.opponent._state.adding:
            change.create(table.opponent)
        change.update(table.opponent, **values)
        if table.opponent.character:
            change.rely_on(table.opponent.character)
        if change.wrote:
            change.describe(f"Chose how the employer negotiates on {contract}")
    return change.done(table)


def _refuse_employers_part(side: Side, dice: TypedDice, margin: int | None) -> None:
    if side is Side.EMPLOYER:
        raise Forbidden("Only a GM can speak for the employer.", field="side")
    if margin is not None:
        raise Forbidden("Only a GM can give a margin.", field="margin")
    if theirs := next((name for name in dice or () if plain_name(name) != OUR_ROLL), None):
        raise Forbidden("Only a GM can type the employer's dice.", field=f"dice.{theirs}")


def _check_turn(change: Change, table: Bargaining, side: Side) -> None:
    """More talk means better terms, so only a GM can allow it."""
    due = table.talks.next_side
    if due is not side:
        text = f"It is the {due}'s turn." if due else "The talks are over."
        if not change.by_gm:
            raise Conflict(f"{text} Only a GM can go on from here.")
        change.warn(breach(RULE, text))


def _pay(change: Change, contract: Contract, negotiator: Negotiator) -> tuple[str, ...]:
    if not negotiator.fee:
        return ()
    # Players read the ledger, so it does not name an offer that is hidden from them.
    unit, reason = contract.unit, f"Hired negotiator ({negotiator.hired}){'' if contract.hidden else f': {contract}'}"
    if ledger.post(change, unit.account_id, -negotiator.fee, reason, Category.FEE) < 0:
        caution(change, unit, breach(RULE, f"The negotiator's fee leaves {unit} in debt."))
    return (f"A hired negotiator ({negotiator.hired}) is paid {money(negotiator.fee)} C-bills.",)


def _attempt(
    change: Change,
    table: Bargaining,
    side: Side,
    term: Term,
    negotiator: Negotiator,
    check: Check,
    roller: Roller,
    net: int | None = None,
) -> None:
    contract, ours, theirs = table.contract, None, None
    if net is None:
        our_check, their_check = table.talks.checks(side, check, table.theirs)
        ours, theirs = our_check.roll(roller, OUR_ROLL), their_check.roll(roller, THEIR_ROLL)
        net = talks.net_margin(ours.margin, theirs.margin)
    before = contract.terms
    move_term(change, contract, term, talks.steps(net), roller)
    _record(
        change,
        table,
        side=side,
        term=term,
        rows_moved=talks.rows_moved(before, contract.terms, term),
        before=summary(before.rights, term),
        after=summary(contract.terms.rights, term),
        negotiator=negotiator.speaker.character,
        hired=negotiator.hired or "",
        roll=packed(ours),
        secret_roll=packed(theirs),
        secret_margin=net,
    )


def _record(change: Change, table: Bargaining, **values: Any) -> Move:
    table.moves.append(change.create(Move(contract=table.contract, number=len(table.moves) + 1, **values)))
    return table.moves[-1]


def _tell(change: Change, contract: Contract, moves: Sequence[Move], lines: Sequence[str] = ()) -> None:
    rolls = tuple(filter(None, (unpacked(move.roll) for move in moves)))
    report = Report(f"{contract.unit} in talks on {contract}", rolls, (*(f"{move}." for move in moves), *lines))
    speakers.tell_rolls(change, contract.unit, moves[0].negotiator, report, secret=contract.hidden)
