"""What has happened to a machine, and what it has left."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from combat.designs.rules.blueprint import Blueprint, Role
from combat.designs.rules.outlines import label_of
from combat.designs.rules.parts import Part, System, parts
from combat.designs.rules.record import Location, Plate, plates
from combat.designs.rules.weapons import MachineWeapon

VITAL_LOCATIONS = (Location.HEAD, Location.TORSO, Location.REAR, Location.BODY, Location.SQUAD)
VITAL_SYSTEMS = (System.ENGINE, System.COCKPIT, System.CREW)


class Loss(StrEnum):
    DAMAGE = "damage"  # points, by location
    CRITICAL = "critical"  # hits, by part
    SHOTS = "shots"  # spent, by bin


@dataclass(frozen=True)
class Condition:
    """Losses that the design no longer has a place for are kept, and count for nothing."""

    blueprint: Blueprint
    losses: Mapping[tuple[Loss, str], int] = field(default_factory=dict)

    @cached_property
    def plates(self) -> dict[Location, Plate]:
        return plates(self.blueprint)

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {part.key: part for part in parts(self.blueprint)}

    def label(self, location: Location) -> str:
        """As its record names it: a VTOL's tracks are its rotor."""
        return label_of(self.blueprint.layout, location)

    def lost(self, loss: Loss, key: str) -> int:
        return min(self.losses.get((loss, key), 0), self.most(loss, key))

    def all_lost(self, loss: Loss) -> dict[str, int]:
        return {key: lost for kind, key in self.losses if kind is loss and (lost := self.lost(loss, key))}

    def most(self, loss: Loss, key: str) -> int:
        if loss is Loss.DAMAGE:
            return next((plate.points for location, plate in self.plates.items() if location == key), 0)
        if (part := self.parts.get(key)) is None:
            return 0
        return part.hits_to_wreck if loss is Loss.CRITICAL else part.fitting.shots if part.fitting else 0

    def having(self, loss: Loss, key: str, amount: int) -> Self:
        losses = {**self.losses, (loss, str(key)): max(0, min(amount, self.most(loss, key)))}
        return replace(self, losses={name: count for name, count in losses.items() if count})

    def after(self, loss: Loss, key: str, more: int = 1) -> Self:
        return self.having(loss, key, self.lost(loss, key) + more)

    def points_left(self, location: Location) -> int:
        return self.most(Loss.DAMAGE, location) - self.lost(Loss.DAMAGE, location)

    def is_gone(self, location: Location) -> bool:
        return location in self.plates and not self.points_left(location)

    def works(self, part: Part) -> bool:
        return not self.is_gone(part.location) and self.lost(Loss.CRITICAL, part.key) < part.hits_to_wreck

    def hits_on(self, *systems: System, at: Location | None = None) -> int:
        struck = (part for part in self.parts.values() if part.system in systems and at in (None, part.location))
        return sum(self.lost(Loss.CRITICAL, part.key) for part in struck)

    def fitted(self, role: Role) -> list[Part]:
        return [part for part in self.parts.values() if part.fitting and part.fitting.role is role]

    def shots_in(self, bin_: Part) -> int:
        return self.most(Loss.SHOTS, bin_.key) - self.lost(Loss.SHOTS, bin_.key) if self.works(bin_) else 0

    def bins_for(self, weapon: MachineWeapon) -> list[Part]:
        return [part for part in self.fitted(Role.AMMUNITION) if part.fitting and part.fitting.weapon == weapon]

    @property
    def destroyed(self) -> bool:
        vital = (part for part in self.parts.values() if part.system in VITAL_SYSTEMS)
        return any(map(self.is_gone, VITAL_LOCATIONS)) or not all(map(self.works, vital))
