"""One injury on one body, and what time does to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from math import floor
from uuid import UUID

from characters.health.rules.ailments import AILMENTS, MINUTES, Ailment, Mark, Sort
from characters.health.rules.anatomy import LEGS, Effort, Side, Site
from core.spelling import listing

SPRAIN_PER_POINT = Fraction(1, 2)
LOSS_AFTER_RESET = Fraction(1, 3)


class Treatment(StrEnum):
    FIRST_AID = "first_aid"
    DIAGNOSIS = "diagnosis"
    RESET = "reset"
    SURGERY = "surgery"

    @property
    def label(self) -> str:
        return "Reset a joint" if self is Treatment.RESET else self.replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Injury:
    ailment: Ailment
    side: Side | None = None
    points: int = 1  # the damage or fatigue that caused it, or the strength of an illness or a drug
    minutes_left: int = 0  # until it passes or, for a wound, until surgery comes too late
    diagnosed: bool = False
    treated: bool = False  # operated on, or reset
    permanent: bool = False
    id: UUID | None = None
    place: str = ""  # a creature's own word for the site, with its side

    @property
    def name(self) -> str:
        site = self.ailment.site
        return self.ailment.kind.name.format(self.place or (site.on(self.side) if site else ""))

    @property
    def sort(self) -> Sort:
        return self.ailment.kind.sort

    def is_a(self, kind: str) -> bool:
        return self.ailment.kind.key == kind

    def has(self, mark: Mark) -> bool:
        return mark in self.ailment.marks

    @property
    def is_reset(self) -> bool:
        """A joint that was reset counts as sprained."""
        return self.treated and self.is_a("dislocated")

    @property
    def bleeds(self) -> bool:
        return self.is_a("internal-bleeding") and not self.treated

    @property
    def penalty(self) -> int:
        per_point = SPRAIN_PER_POINT if self.is_reset else self.ailment.per_point
        return max(1, floor(self.points * per_point)) if per_point else self.ailment.penalty

    @property
    def links(self) -> tuple[str, ...]:
        return () if self.is_reset else self.ailment.links

    @property
    def limb(self) -> str:
        site = self.ailment.site
        return (self.side or Side.RIGHT) if site and site.part.is_upper_limb else LEGS

    @property
    def speed(self) -> Fraction:
        return 1 - (1 - self.ailment.speed) * (LOSS_AFTER_RESET if self.is_reset else 1)

    def bears_on(self, effort: Effort) -> bool:
        linked = not self.links or not set(self.links).isdisjoint(effort.links)
        return linked and (not self.ailment.limb or self.limb in effort.limbs)

    @property
    def treatment(self) -> Treatment | None:
        """What it needs next."""
        if self.treated:
            return None
        if self.sort is Sort.WOUND:
            return Treatment.DIAGNOSIS if self.bleeds and not self.diagnosed else Treatment.SURGERY
        return Treatment.RESET if self.is_a("dislocated") else None

    @property
    def is_timed(self) -> bool:
        return self.sort not in (Sort.WOUND, Sort.FLESH_WOUND)


Injuries = tuple[Injury, ...]


def inflict(ailment: Ailment, points: int, side: Side | None = None) -> Injury:
    paired = ailment.site and ailment.site.paired
    return Injury(ailment, side if paired else None, points, ailment.kind.minutes(points))


def at_site(kind: str, site: Site, points: int, side: Side | None, place: str = "") -> Injury:
    return replace(inflict(AILMENTS[f"{kind}-{site.key}"], points, side), place=place)


def aged(injuries: Iterable[Injury], minutes: int, *, deadlines: bool) -> Iterator[Injury]:
    """Those that remain. With `deadlines`, a wound that has waited too long for surgery becomes permanent."""
    for injury in injuries:
        left = injury.minutes_left - minutes
        if injury.is_timed:
            if left > 0 or injury.treatment:
                yield replace(injury, minutes_left=max(0, left))
        elif deadlines and injury.treatment and not injury.bleeds:
            yield replace(injury, minutes_left=max(0, left), permanent=injury.permanent or left < 0)
        else:
            yield injury


def span(minutes: int) -> str:
    """In its two largest units, such as "2 days and 5 hours"."""
    parts = []
    for unit in ("day", "hour", "minute"):
        count, minutes = divmod(minutes, MINUTES[unit])
        parts += [f"{count:,} {unit}{'s' * (count > 1)}"] if count else []
    return listing(parts[:2]) if parts else "no time"
