"""Whether something may be owned here: its rating, what local law makes of it, and the permit that covers it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from uuid import UUID

from characters.gear.rules.book import Item
from characters.gear.rules.laws import Law, calls, labels_of, law_on
from characters.gear.rules.ratings import Here
from characters.legality.rules.vehicles import Ground, Outfit, outfit_of
from core.rulebook.catalogue import Catalogue

LETTERS = "ABCDEF"
RESTRICTED, BANNED = "D", "F"
PERMIT_LETTERS = LETTERS[LETTERS.index(RESTRICTED) :]


class Lawfulness(StrEnum):
    FREE = "no permit needed"
    PERMITTED = "permit held"
    UNPERMITTED = "needs a permit"
    BANNED = "banned"


@dataclass(frozen=True, slots=True)
class Licence:
    issuer: str
    legality: str  # the highest that it allows
    covers: str = ""  # blank for anything
    expires_on: datetime.date | None = None

    def expired(self, today: datetime.date | None) -> bool:
        return bool(today and self.expires_on and self.expires_on < today)

    def allows(self, labels: Sequence[str], legality: str) -> bool:
        return legality <= self.legality and (not self.covers or any(calls(self.covers, each) for each in labels))


@dataclass(frozen=True, slots=True)
class Verdict:
    id: UUID | None
    name: str
    is_vehicle: bool
    legality: str
    working: tuple[Ground, ...]
    law: Law | None
    permit: Licence | None

    @property
    def needs_permit(self) -> bool:
        return self.legality >= RESTRICTED

    @property
    def lawfulness(self) -> Lawfulness:
        if not self.needs_permit:
            return Lawfulness.FREE
        if self.permit:
            return Lawfulness.PERMITTED
        return Lawfulness.BANNED if self.legality == BANNED else Lawfulness.UNPERMITTED

    @property
    def lawful(self) -> bool:
        return self.lawfulness in (Lawfulness.FREE, Lawfulness.PERMITTED)


@dataclass(frozen=True, slots=True)
class Jurisdiction:
    laws: Sequence[Law] = ()
    permits: Sequence[Licence] = ()  # those that are still valid
    here: Here = field(default_factory=Here)

    def on_machine(self, id: UUID | None, name: str, outfit: Outfit) -> Verdict:
        labels = (name, outfit.unit.name, "vehicle")
        return self._verdict(id, name, labels, outfit.legality, outfit.working, is_vehicle=True)

    def on_item(self, id: UUID | None, item: Item, items: Catalogue[Item]) -> Verdict:
        """A listed rating stands, even where the table of vehicles would give another."""
        working = list(outfit_of(item.vehicle, items).working) if item.vehicle else []
        legality = max((ground.legality for ground in working), default=LETTERS[0])
        if item.rating and (local := self.here.rating_of(item)):
            legality = local.legality
            working.append(
                Ground("Its own rating, which stands" if working else "Its own rating", item.rating.legality)
            )
            working += [Ground("Outside its home realm", legality)] * self.here.imports(item)
        return self._verdict(id, item.name, labels_of(item), legality, working, is_vehicle=bool(item.vehicle))

    def _verdict(
        self,
        id: UUID | None,
        name: str,
        labels: Sequence[str],
        legality: str,
        working: Sequence[Ground],
        *,
        is_vehicle: bool,
    ) -> Verdict:
        if law := law_on(labels, self.laws):
            legality, working = (
                law.legality,
                (*working, Ground(f"The law of {law.place}, which overrides", law.legality)),
            )
        held = (each for each in self.permits if legality >= RESTRICTED and each.allows(labels, legality))
        return Verdict(id, name, is_vehicle, legality, tuple(working), law, next(held, None))
