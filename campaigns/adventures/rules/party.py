"""Who in a party has which skill or trait."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.building.rules.campaign_types import Held
from characters.stats.rules.refs import Ref, StatKind


@dataclass(frozen=True, slots=True)
class Member:
    id: UUID
    name: str
    bests: Mapping[tuple[StatKind, str], Held]


@dataclass(frozen=True, slots=True)
class Holder:
    member: Member
    stat: str  # with its subskill
    level: int


@dataclass(frozen=True, slots=True)
class Cover:
    wanted: Ref
    holders: tuple[Holder, ...]  # the best first

    @property
    def name(self) -> str:
        return self.wanted.base_name

    @property
    def level(self) -> int | None:
        return self.holders[0].level if self.holders else None


def covers(wanted: Iterable[Ref], party: Sequence[Member]) -> tuple[Cover, ...]:
    return tuple(_cover(ref, party) for ref in wanted)


def _cover(ref: Ref, party: Sequence[Member]) -> Cover:
    holders = (Holder(each, held.name, held.level) for each in party if (held := each.bests.get((ref.kind, ref.key))))
    return Cover(ref, tuple(sorted(holders, key=lambda each: -each.level)))
