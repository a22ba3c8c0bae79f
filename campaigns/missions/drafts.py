"""A bid in the making. Each step that is offered is legal, so nobody can tap their way to a bid that is not."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.http import QueryDict
from django.utils.http import urlencode
from rest_framework.exceptions import ValidationError

from campaigns.missions.contenders import Contender, ForcePoint
from campaigns.missions.inputs import BidDraftInput
from campaigns.missions.models import Seat
from campaigns.missions.rules.bids import Offer, Place, Position
from campaigns.missions.table import Table


class PointRow(NamedTuple):
    """Each step is a query string, or empty where it is not legal."""

    place: Place
    point: ForcePoint
    kept: bool
    withheld: bool
    toggle: str
    toggle_ammunition: str


class StarRows(NamedTuple):
    number: int
    points: list[PointRow]
    kept: bool
    toggle: str


@dataclass(frozen=True)
class Draft:
    force: Contender
    position: Position
    turn: int
    offer: Offer

    @property
    def low_enough(self) -> bool:
        return not self.position.faults(self.offer)

    @property
    def changed(self) -> bool:
        return self.offer != self.position.most

    @property
    def without_avatar(self) -> bool:
        return self.force.logistics is not None and self.force.avatar_at not in self.offer.kept

    @property
    def rows(self) -> list[PointRow]:
        return [self._row(place) for place in sorted(self.position.most.kept)]

    @property
    def stars(self) -> list[StarRows]:
        return [self._star(star, list(rows)) for star, rows in groupby(self.rows, lambda row: row.place.star)]

    def _star(self, number: int, rows: list[PointRow]) -> StarRows:
        toggle = self._toggle(frozenset(row.place for row in rows))
        return StarRows(number, rows, any(row.kept for row in rows), toggle)

    def _row(self, place: Place) -> PointRow:
        kept, withheld, one = self.offer.kept, self.offer.withheld, frozenset({place})
        steps = self._toggle(one), self._step(Offer(kept, withheld ^ one))
        return PointRow(place, self.force.points[place], place in kept, place in withheld, *steps)

    def _toggle(self, places: frozenset[Place]) -> str:
        offer = self.offer
        restored = Offer(offer.kept | places, offer.withheld | (self.position.most.withheld & places))
        return self._step(offer.without(places) if places & offer.kept else restored)

    def _step(self, offer: Offer) -> str:
        if offer == self.offer or not self.position.allows(offer):
            return ""
        places = {"keep": offer.kept, "dry": offer.withheld}
        query = [(name, str(place)) for name, chosen in places.items() for place in sorted(chosen)]
        return f"?{urlencode([('turn', str(self.turn)), *query])}"


def draft_of(table: Table, seat: Seat, query: QueryDict) -> Draft:
    """An address from an earlier turn, or one that is not legal, starts from all that the force has left."""
    position, turn = table.position(seat), table.next_number
    offer = position.most
    with suppress(ValidationError):
        asked = BidDraftInput.read_form(query)
        if asked["turn"] == turn and position.allows(asked["offer"]):
            offer = asked["offer"]
    return Draft(table.forces[seat.trinary_id], position, turn, offer)
