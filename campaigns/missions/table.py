"""A match as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.missions.contenders import Contender, contenders
from campaigns.missions.models import Bid, Match, Seat
from campaigns.missions.rules.bids import Offer, Place, Position
from campaigns.missions.rules.rewards import Bonus, logistics_bonus
from campaigns.missions.rules.tables import Move, Round, first_seat
from campaigns.missions.selectors import bids_by, result_of


def offer_of(bid: Bid) -> Offer:
    rows = [(Place(row.point.star, row.point.number), row.withheld) for row in bid.kept.all()]
    return Offer(frozenset(place for place, _ in rows), frozenset(place for place, dry in rows if dry))


@dataclass(frozen=True)
class Table:
    match: Match

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.match.seats.all())

    @cached_property
    def bids(self) -> list[Bid]:
        return list(self.match.bids.all())

    @cached_property
    def forces(self) -> Mapping[UUID, Contender]:
        """The only part that costs queries, which a list of tables does without."""
        return contenders([seat.trinary_id for seat in self.seats])

    @cached_property
    def round(self) -> Round | None:
        """None until the die is cast for the first bid."""
        count, die = len(self.seats), self.match.die
        if die is None and count > 1:
            return None
        numbers = {seat.trinary_id: number for number, seat in enumerate(self.seats)}
        moves = tuple(Move(numbers[bid.trinary_id], bid.concedes) for bid in self.bids)
        return Round(count, first_seat(die, count) if die else 0, moves)

    @property
    def turn(self) -> Seat | None:
        if self.match.winner_id or self.round is None or self.round.turn is None:
            return None
        return self.seats[self.round.turn]

    @property
    def next_number(self) -> int:
        return len(self.bids) + 1

    @property
    def stage(self) -> str:
        if result_of(self.match):
            return "done"
        return "toss" if self.round is None else "bidding" if self.turn else "battle"

    @property
    def may_withhold(self) -> bool:
        return all(seat.allows_withholding for seat in self.seats)

    @property
    def lowest(self) -> Bid | None:
        """The bid that stands. One whose maker has since conceded does not."""
        out = {bid.trinary_id for bid in self.bids if bid.concedes}
        return next((bid for bid in reversed(self.bids) if bid.trinary_id not in out), None)

    def conceded(self, seat: Seat) -> bool:
        return any(bid.concedes and bid.trinary_id == seat.trinary_id for bid in self.bids)

    def last_offer(self, seat: Seat) -> Offer | None:
        own = bids_by(self.match, seat.trinary_id)
        return offer_of(own[-1]) if own else None

    @property
    def recallable(self) -> Offer | None:
        """The winner's bid before the last, while it can be called in and would bring in any Point."""
        own = [offer_of(bid) for bid in bids_by(self.match, self.match.winner_id)[-2:]]
        is_open = self.stage == "battle" and not self.match.recalled
        return own[0] if is_open and own and own[0].kept != own[-1].kept else None

    def position(self, seat: Seat) -> Position:
        lowest = self.lowest
        to_beat = offer_of(lowest) if lowest and lowest.trinary_id != seat.trinary_id else None
        return Position(self.forces[seat.trinary_id].armed, self.last_offer(seat), to_beat, self.may_withhold)

    def can_pay(self, seat: Seat) -> bool:
        cost = self.match.mission.track.cost
        return not cost or self.forces[seat.trinary_id].warchest >= cost

    def bonus(self, seat: Seat) -> Bonus:
        force, offer = self.forces[seat.trinary_id], self.last_offer(seat)
        avatar_bid = offer is not None and force.avatar_at in offer.kept
        return logistics_bonus(force.logistics, conceded=self.conceded(seat), avatar_bid=avatar_bid)
