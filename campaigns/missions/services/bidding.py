"""The bidding at one table. A GM may act for any player at it."""

from collections.abc import Callable, Sequence
from uuid import UUID

from campaigns.missions.models import Bid, BidPoint, Match, Seat
from campaigns.missions.rules.bids import Offer, Place
from campaigns.missions.rules.rewards import RECALL_COST
from campaigns.missions.rules.tables import first_seat
from campaigns.missions.selectors import MATCHES
from campaigns.missions.services.steps import at_table
from campaigns.missions.table import Table
from campaigns.trinaries import warchest
from core.access.claims import Right
from core.advice import breach, note
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.ledger.models import Category
from core.outcome import Done
from core.users.models import User

# What else a recall does, in the same change. The features above this one add to it as the app starts.
AFTER_RECALL: list[Callable[[Change, Match], None]] = []


def agree(*, actor: User, match_id: UUID, trinary_id: UUID, withholding: bool) -> Done[Match]:
    """Say, before the first bid, whether a force agrees that ammunition may be withheld. It takes everyone."""
    with at_table(actor, match_id) as (change, table):
        seat = _seat_of(table, trinary_id)
        change.viewer.require(seat.trinary, Right.PLAY)
        if table.bids:
            raise Conflict("Withheld ammunition: it can only be agreed before the first bid.")
        change.update(seat, allows_withholding=withholding)
        if change.wrote:
            change.announce(f"{seat} {'agrees' if withholding else 'does not agree'} to bids that withhold ammunition")
    return change.done(table.match)


def toss(*, actor: User, match_id: UUID, dice: TypedDice = None) -> Done[Match]:
    """Roll one die for the first bid. Its faces are shared out in the order of the seats."""
    with at_table(actor, match_id) as (change, table):
        _require_seats(change, table)
        if table.round:
            raise Conflict("It is already settled who bids first.")
        die = change.roller(dice).single("first")
        change.update(table.match, die=die)
        change.announce(f"{table.match}: on a {die}, {table.seats[first_seat(die, len(table.seats))]} bids first")
    return change.done(table.match)


def bid(
    *,
    actor: User,
    match_id: UUID,
    points: Sequence[Place],
    withheld: Sequence[Place] = (),
    trinary_id: UUID | None = None,
    number: int | None = None,
    overspend: bool = False,
) -> Done[Match]:
    """Bid the Points that the force would fight with. A refusal begins with the name of the rule that is broken."""
    with at_table(actor, match_id) as (change, table):
        seat = _whose_turn(change, table, trinary_id, number)
        force, short = table.forces[seat.trinary_id], not table.can_pay(seat)
        if short:
            cost = table.match.mission.track.cost
            _overspend(change, overspend, "Track cost", f"{seat} cannot pay {cost} WCP, and must concede.")
        offer = Offer(frozenset(points), frozenset(withheld))
        if faults := table.position(seat).faults(offer):
            raise Invalid(" ".join(map(str, faults)), field="points")
        made = change.create(Bid(match=table.match, trinary=seat.trinary, number=table.next_number, overspends=short))
        change.create_all(
            [BidPoint(bid=made, point_id=force.points[at].id, withheld=at in offer.withheld) for at in offer.kept]
        )
        change.rely_on(seat.trinary)
        if force.logistics is not None and force.avatar_at not in offer.kept:
            change.warn(note("Avatar", "This bid leaves the Avatar out: no initiative bonus, and less Logistics."))
        change.announce(f"{seat} bids {offer}{_settle(change, match_id)}")
    return change.done(table.match)


def concede(*, actor: User, match_id: UUID, trinary_id: UUID | None = None, number: int | None = None) -> Done[Match]:
    """Give up the bidding on one's turn, to run the enemy for a doubled Logistics bonus."""
    with at_table(actor, match_id) as (change, table):
        seat = _whose_turn(change, table, trinary_id, number)
        change.create(Bid(match=table.match, trinary=seat.trinary, number=table.next_number, concedes=True))
        change.announce(f"{seat} concedes{_settle(change, match_id)}")
    return change.done(table.match)


def recall(*, actor: User, match_id: UUID, overspend: bool = False) -> Done[Match]:
    """As the winner, pay to call in the bid before the last."""
    with at_table(actor, match_id) as (change, table):
        match, winner = table.match, table.match.winner
        if winner is None:
            raise Conflict("Recalling a bid: nobody has won the bidding.")
        change.viewer.require(winner, Right.PLAY)
        if match.recalled:
            raise Conflict("Recalling a bid: it has been called in already.")
        if (earlier := table.recallable) is None:
            raise Conflict(f"Recalling a bid: {winner} has no bid before the last that would bring in a Point.")
        if (balance := warchest.balance(winner)) < RECALL_COST:
            _overspend(change, overspend, "Recalling a bid", f"It costs {RECALL_COST} WCP, and {winner} has {balance}.")
        warchest.post(change, winner, [(-RECALL_COST, f"{match.mission}: recalled a bid", Category.FEE)])
        change.update(match, recalled=True)
        change.make_binding()
        for follow in AFTER_RECALL:
            follow(change, match)
        change.announce(f"{winner} pays {RECALL_COST} WCP to call in its bid of {earlier}")
    return change.done(match)


def _seat_of(table: Table, trinary_id: UUID) -> Seat:
    for seat in table.seats:
        if seat.trinary_id == trinary_id:
            return seat
    raise Invalid("That force is not at this table.", field="trinary")


def _require_seats(change: Change, table: Table) -> list[Seat]:
    """Those that the actor may act for."""
    if seats := [seat for seat in table.seats if change.viewer.right(seat.trinary) >= Right.PLAY]:
        return seats
    raise Forbidden("Only a player at this table or a GM can do that.")


def _whose_turn(change: Change, table: Table, trinary_id: UUID | None, number: int | None) -> Seat:
    may_act = _require_seats(change, table)
    if (seat := table.turn) is None:
        raise Conflict("The bidding is over." if table.round else "Roll for the first bid first.")
    if seat not in may_act or (trinary_id and _seat_of(table, trinary_id) != seat):
        raise Conflict(f"Taking turns: it is for {seat} to bid or concede.")
    if number not in (None, table.next_number):
        raise Conflict("Taking turns: the bidding has moved on since you looked. Check the bid to beat.")
    return seat


def _overspend(change: Change, asked: bool, rule: str, text: str) -> None:
    if not (asked and change.by_gm):
        raise Conflict(f"{rule}: {text} Only a GM can allow overspending.")
    change.warn(breach(rule, "The Warchest is overspent, by the GM's leave."))


def _settle(change: Change, match_id: UUID) -> str:
    """Charge the last one in. If they have spent the track cost since they bid, the turn comes back to them instead."""
    table = Table(MATCHES.get(pk=match_id))
    if table.round is None or table.round.unopposed is None or table.lowest is None:
        return ""
    seat, mission = table.seats[table.round.unopposed], table.match.mission
    if not (table.lowest.overspends or table.can_pay(seat)):
        return ""
    warchest.post(change, seat.trinary, [(-mission.track.cost, f"{mission}: track cost", Category.TRANSPORT)])
    change.update(table.match, winner=seat.trinary)
    change.make_binding()
    return f". {seat} wins the bidding with {table.last_offer(seat)}, and pays {mission.track.cost} WCP"
