"""What may be bid. A bid names the Points that are kept."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from core.advice import Advice, breach
from core.spelling import counted, listing


@dataclass(frozen=True, slots=True, order=True)
class Place:
    star: int
    number: int

    def __str__(self) -> str:
        return f"{self.star}.{self.number}"


@dataclass(frozen=True, slots=True)
class Offer:
    kept: frozenset[Place]
    withheld: frozenset[Place] = frozenset()

    def __str__(self) -> str:
        points = counted(len(self.kept), "Point")
        return f"{points}, {len(self.withheld)} without ammunition" if self.withheld else points

    def undercuts(self, other: "Offer") -> bool:
        """A Point equals a Point. Ammunition only settles a tie."""
        return (len(self.kept), -len(self.withheld)) < (len(other.kept), -len(other.withheld))

    def without(self, places: frozenset[Place]) -> "Offer":
        return Offer(self.kept - places, self.withheld - places)


@dataclass(frozen=True)
class Position:
    """Where a force stands when its turn comes."""

    armed: Mapping[Place, bool]  # each Point that can be fielded, and whether it carries ammunition
    own: Offer | None = None  # its last bid
    to_beat: Offer | None = None
    may_withhold: bool = False

    @property
    def most(self) -> Offer:
        """All that has not been bid away or lost."""
        if self.own is None:
            return Offer(frozenset(self.armed))
        kept = self.own.kept.intersection(self.armed)
        return Offer(kept, frozenset(place for place in self.own.withheld & kept if self.armed[place]))

    def star(self, number: int) -> frozenset[Place]:
        return frozenset(place for place in self.armed if place.star == number)

    def reduced_stars(self, offer: Offer) -> list[int]:
        """Those bid away in part. Losses in battle do not count: a Star is whole with all that it can field."""
        return sorted({place.star for place in offer.kept if self.star(place.star) - offer.kept})

    def faults(self, offer: Offer) -> list[Advice]:
        faults = list(self._misshapen(offer))
        if self.to_beat and not offer.undercuts(self.to_beat):
            faults.append(breach("Bids only go down", f"A bid of {offer} is not lower than {self.to_beat}."))
        return faults

    def allows(self, offer: Offer) -> bool:
        """Whether it is a step towards a bid, even if it is not yet low enough."""
        return not any(self._misshapen(offer))

    @property
    def can_undercut(self) -> bool:
        most = self.most
        lowest = (Offer(frozenset({p}), frozenset({p} if self._can_go_dry(p) else ())) for p in most.kept)
        return any(self.to_beat is None or offer.undercuts(self.to_beat) for offer in lowest)

    def _can_go_dry(self, place: Place) -> bool:
        return self.may_withhold and self.armed[place]

    def _misshapen(self, offer: Offer) -> Iterator[Advice]:
        if not offer.kept:
            yield breach("At least one Point", "A bid keeps something to fight with. Concede instead.")
        if lost := offer.kept.difference(self.armed):
            yield breach(
                "Only what can fight", f"{_named(lost)} cannot be fielded: destroyed, sold, empty or crewless."
            )
        elif gone := offer.kept - self.most.kept:
            yield breach("Bid away for good", f"{_named(gone)} went in an earlier bid.")
        else:
            yield from self._stars(offer)
            yield from self._ammunition(offer)

    def _stars(self, offer: Offer) -> Iterator[Advice]:
        rule = "One Star at a time"
        dropped_from = {place.star for place in self.most.kept - offer.kept}
        unfinished = [star for star in self.reduced_stars(self.most) if self.star(star) & offer.kept]
        if unfinished and dropped_from.difference(unfinished):
            yield breach(rule, f"The rest of Star {unfinished[0]} must go before any Point of another Star.")
        elif len(reduced := self.reduced_stars(offer)) > 1:
            yield breach(rule, f"Stars {listing([str(star) for star in reduced])} are each bid away in part.")

    def _ammunition(self, offer: Offer) -> Iterator[Advice]:
        rule = "Withheld ammunition"
        if offer.withheld and not self.may_withhold:
            yield breach(rule, "Everyone at the table must agree to it before the first bid.")
        elif absent := offer.withheld - offer.kept:
            yield breach(rule, f"The bid does not keep {_named(absent)}.")
        elif unarmed := frozenset(place for place in offer.withheld if not self.armed[place]):
            yield breach(rule, f"There is none aboard {_named(unarmed)}.")
        elif reloaded := (self.most.withheld & offer.kept) - offer.withheld:
            yield breach("Bid away for good", f"The ammunition of {_named(reloaded)} went in an earlier bid.")


def _named(places: frozenset[Place]) -> str:
    return f"Point{'s' if len(places) > 1 else ''} {listing([str(place) for place in sorted(places)])}"
