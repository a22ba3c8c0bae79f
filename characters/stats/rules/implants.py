"""An implant is an Implant/Prosthetic trait. Its subject names it, and its `Fitting` holds its features and state."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING
from uuid import UUID

from characters.stats.rules.implant_book import IMPLANTS, LIMB_FAMILY, TYPES, Group, ImplantType, Kind
from core.rulebook.names import fold

if TYPE_CHECKING:
    from characters.stats.rules.profile import Trait

LEAST_GRADE_FOR_ADD_ONS = 4
NATURAL_LIMBS = 4
LIMBS_ADDED = {Kind.EXTRA_LIMB: 1, Kind.TAIL: 1, Kind.WINGS: 2, Kind.CENTAUR: 2}
DECAYS_EVERY = {Kind.BUFFERED: 3, Kind.VDNI: 2, Kind.ENHANCED_IMAGING: 1}  # years
GAS_AV, SEALED_GAS_AV, FLASH_AV = 1, 3, 2
TOXIN = re.compile(r"[0-9]{1,2}S/[0-9]{1,2}D?")
AIR = "air"  # in place of a toxin

_LONGEST_FIRST = sorted(((fold(each.name), each) for each in IMPLANTS), key=lambda pair: -len(pair[0]))


class Mark(StrEnum):
    AGENCY = "Agency issue"
    SELF_DESTRUCT = "Self-destruct"
    CONCEALED = "Concealed"
    VISIBLE = "Visible"


@dataclass(frozen=True, slots=True)
class Feature:
    entry: ImplantType
    spent: int = 0  # shots, or power points
    id: UUID | None = None

    def __str__(self) -> str:
        return self.entry.name


@dataclass(frozen=True, slots=True)
class Fitting:
    features: tuple[Feature, ...] = ()
    fitted_on: date | None = None
    detached: bool = False
    damage: int = 0
    spent: int = 0  # doses, or turns of thrust
    toxin: str = ""  # a damage code, or AIR
    scented: bool = False  # a dose of pheromones is at work
    settling: bool = False  # in its first year
    decay: int = 0  # permanent fatigue, which outlasts the implant
    lapses: int = 0  # in maintenance


@dataclass(frozen=True, slots=True)
class Implant:
    trait: "Trait"
    entry: ImplantType | None  # None for one that the book does not list
    marks: frozenset[Mark]
    written_type: str = ""

    @property
    def id(self) -> UUID | None:
        """Of its trait."""
        return self.trait.holding.id

    @property
    def name(self) -> str:
        return self.trait.holding.ref.subject or self.trait.name

    @property
    def part(self) -> str:
        """Such as "left arm"."""
        return self.name.partition(",")[2].strip()

    @property
    def fitting(self) -> Fitting:
        return self.trait.holding.fitting or Fitting()

    @property
    def group(self) -> Group | None:
        return self.entry.group if self.entry else None

    @property
    def type(self) -> str:
        """As it was made. Empty until it is known."""
        return (
            type_with(self.entry, [each.entry for each in self.fitting.features]) if self.entry else self.written_type
        )

    @property
    def full_grade(self) -> int:
        """The number of the Type that it works as when it is kept up."""
        entry = self.entry
        return entry.grade if entry and self.type == entry.type else int(self.type[:1] or 0)

    @property
    def grade(self) -> int:
        """After lapses in maintenance."""
        return max(0, self.full_grade - self.fitting.lapses)

    @property
    def is_advanced(self) -> bool:
        return self.type.endswith(("E", "S", "X"))

    @property
    def is_genetic(self) -> bool:
        return self.is_advanced and self.type.startswith("6")

    @property
    def is_leg(self) -> bool:
        return self.is_a(Kind.LIMB) and not {"leg", "foot"}.isdisjoint(self.part.casefold().split())

    @property
    def is_external(self) -> bool:
        """A prosthetic, which can come off and needs maintenance, as against something inside the body."""
        return any(map(self.is_a, (Kind.LIMB, Kind.TAIL, Kind.WINGS, Kind.KIT)))

    @property
    def is_broken(self) -> bool:
        return self.entry is not None and 0 < self.entry.breaks_at <= self.fitting.damage

    @property
    def works(self) -> bool:
        """Torn camouflage is still armor and muscle."""
        worn_out = self.fitting.lapses > 0 and not self.grade
        return not (self.fitting.detached or worn_out or (self.is_broken and self.group is not Group.DERMAL))

    @property
    def features(self) -> tuple[Feature, ...]:
        """Those that work."""
        too_crude = self.fitting.lapses and self.grade < LEAST_GRADE_FOR_ADD_ONS
        return self.fitting.features if self.works and not too_crude else ()

    @property
    def entries(self) -> tuple[ImplantType, ...]:
        """Its own, and those of its working features."""
        return (self.entry, *(each.entry for each in self.features)) if self.entry else ()

    @property
    def doses_left(self) -> int:
        return max(0, self.entry.doses - self.fitting.spent) if self.entry else 0

    @property
    def is_drained(self) -> bool:
        """Pheromones come back only with time."""
        spent = self.fitting.spent or any(each.spent for each in self.fitting.features)
        return bool(spent) and not self.is_a(Kind.PHEROMONES)

    @property
    def decays_every(self) -> int:
        """In years, or 0 for never."""
        return next((years for kind, years in DECAYS_EVERY.items() if self.is_a(kind)), 0)

    def is_a(self, kind: Kind) -> bool:
        return any(kind in each.kinds for each in self.entries)


@dataclass(frozen=True, slots=True)
class Implants:
    """All that one body has. It is falsy if there are none."""

    fitted: tuple[Implant, ...] = ()

    def __iter__(self) -> Iterator[Implant]:
        return iter(self.fitted)

    def __len__(self) -> int:
        return len(self.fitted)

    def working(self, kind: Kind) -> list[Implant]:
        return [each for each in self.fitted if each.is_a(kind) and each.works]

    def count(self, kind: Kind) -> int:
        """Working or not."""
        return sum(each.is_a(kind) for each in self.fitted)

    def first(self, kind: Kind) -> Implant | None:
        return next(iter(self.working(kind)), None)

    def has(self, kind: Kind) -> bool:
        return bool(self.fitted and self.working(kind))

    @property
    def limbs(self) -> int:
        return NATURAL_LIMBS + sum(count * len(self.working(kind)) for kind, count in LIMBS_ADDED.items())

    @property
    def has_spare_arms(self) -> bool:
        return any(not each.is_leg for each in self.working(Kind.EXTRA_LIMB))

    @property
    def in_the_way(self) -> list[Implant]:
        """What must come off before a cockpit or battle armor."""
        bulky = (*LIMBS_ADDED, Kind.KIT)
        return [each for each in self.fitted if not each.fitting.detached and any(map(each.is_a, bulky))]

    @property
    def bar(self) -> tuple[int, ...]:
        """The best of each rating among dermal implants, or nothing."""
        bars = [each.entry.bar for each in self if each.entry and each.group is Group.DERMAL and each.entry.bar]
        return tuple(max(ratings) for ratings in zip(*bars, strict=True))

    @property
    def gas_av(self) -> int:
        eyes, lungs = self.has(Kind.EYE_COVERS), self.has(Kind.FILTER)
        return SEALED_GAS_AV if eyes and lungs else GAS_AV * (eyes or lungs)

    @property
    def stun_av(self) -> int:
        return self.gas_av if self.has(Kind.EYE_COVERS) else 0

    @property
    def flash_av(self) -> int:
        return FLASH_AV * self.has(Kind.EYE_COVERS)


NO_IMPLANTS = Implants()


def implant_of(trait: "Trait") -> Implant:
    subject, lines = fold(trait.holding.ref.subject), {fold(line.text) for line in trait.lines}
    entry = next((each for name, each in _LONGEST_FIRST if subject.startswith(name)), None)
    written = next((each for each in TYPES if fold(type_line(each)) in lines), "")
    return Implant(trait, entry, frozenset(mark for mark in Mark if fold(mark) in lines), written)


def type_line(implant_type: str) -> str:
    return f"Type {implant_type}."


def places_taken(features: list[ImplantType]) -> int:
    """A laser sight shares a weapon's."""
    sights, weapons = (sum(kind in each.kinds for each in features) for kind in (Kind.LASER_SIGHT, Kind.WEAPON))
    return len(features) - min(sights, weapons)


def type_with(entry: ImplantType, features: list[ImplantType]) -> str:
    """One add-on makes a limb Enhanced, and two make it Improved."""
    if entry.takes != LIMB_FAMILY or not features or entry.type.endswith("X"):
        return entry.type
    improved = places_taken(features) > 1 or any(Kind.MASC in each.kinds for each in features)
    return "5E" if improved else f"{entry.type[0]}E"
