"""A condition as a record sheet shows it, on the page and on paper alike."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from combat.designs.rules.blueprint import Blueprint, Kind, Role, Size
from combat.designs.rules.frames import sort_of
from combat.designs.rules.outlines import Outline, outlines_of
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location, Plate, size_of
from combat.designs.rules.weapons import MachineWeapon
from combat.machines.rules.condition import Condition, Loss


@dataclass(frozen=True, slots=True)
class Slot:
    part: Part
    hits: int
    works: bool
    shots: int


@dataclass(frozen=True, slots=True)
class Zone:
    location: Location
    label: str
    plate: Plate
    left: int
    outline: Outline
    slots: tuple[Slot, ...]

    @property
    def alike(self) -> dict[str, list[Slot]]:
        """Its slots by name, from whichever of the board game's sections they come."""
        found: dict[str, list[Slot]] = {}
        for slot in self.slots:
            found.setdefault(slot.part.name, []).append(slot)
        return found

    @property
    def state(self) -> str:
        if not self.left:
            return "gone"
        return "sound" if self.left == self.plate.points else "hurt" if 2 * self.left > self.plate.points else "failing"


@dataclass(frozen=True, slots=True)
class Gun:
    name: str
    weapon: MachineWeapon
    place: str
    works: bool
    shots: int | None  # left for every weapon of its kind, or None if it needs none
    most_shots: int


@dataclass(frozen=True)
class Readout:
    condition: Condition

    @property
    def blueprint(self) -> Blueprint:
        return self.condition.blueprint

    @property
    def sort(self) -> str:
        return sort_of(self.blueprint.layout, self.blueprint.tons, clan=self.blueprint.clan)

    @property
    def size(self) -> Size:
        return size_of(self.blueprint)

    @property
    def top_speed(self) -> int:
        return 2 * self.blueprint.walk

    @property
    def cooling(self) -> int | None:
        """As built. Only 'Mechs keep track of heat."""
        blueprint = self.blueprint
        return blueprint.heat_sinks * (1 + blueprint.double_sinks) if blueprint.kind is Kind.MECH else None

    @cached_property
    def zones(self) -> list[Zone]:
        condition, layout = self.condition, self.blueprint.layout
        outlines = outlines_of(layout)
        return [
            Zone(at, condition.label(at), plate, condition.points_left(at), outlines[at], self._slots(at))
            for at, plate in condition.plates.items()
        ]

    @property
    def diagram_height(self) -> int:
        return max(zone.outline.bottom for zone in self.zones) + 2

    @cached_property
    def guns(self) -> list[Gun]:
        condition, guns = self.condition, []
        for part in condition.fitted(Role.WEAPON):
            if part.fitting and (weapon := part.fitting.weapon):
                bins = condition.bins_for(weapon)
                place = part.place + (", rear" if part.fitting.rear else "")
                shots = sum(map(condition.shots_in, bins)) if weapon.shots_per_ton else None
                most = sum(condition.most(Loss.SHOTS, each.key) for each in bins)
                guns.append(Gun(part.name, weapon, place, condition.works(part), shots, most))
        return guns

    @property
    def batteries(self) -> list[tuple[Gun, int]]:
        """Guns that read alike, with their number."""
        return list(Counter(self.guns).items())

    @property
    def struck(self) -> list[tuple[Zone, Slot]]:
        return [(zone, slot) for zone in self.zones for slot in zone.slots if slot.hits]

    def _slots(self, location: Location) -> tuple[Slot, ...]:
        condition = self.condition
        return tuple(
            Slot(part, condition.lost(Loss.CRITICAL, part.key), condition.works(part), condition.shots_in(part))
            for part in condition.parts.values()
            if part.location is location
        )
