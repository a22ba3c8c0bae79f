"""What a world's surface is like for those who stand on it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, StrEnum

from core.places.house import COLD_FROM, HOT_FROM, USUAL_GRAVITY
from core.rulebook.house import HouseRules
from core.spelling import number


class Pressure(StrEnum):
    VACUUM = "vacuum"
    TRACE = "trace"
    THIN = "thin"
    STANDARD = "standard"
    HIGH = "high"
    VERY_HIGH = "very_high"


class Composition(StrEnum):
    TOXIC = "toxic"
    TAINTED = "tainted"
    BREATHABLE = "breathable"


class Protection(IntEnum):
    """Against the air. Each does all that those before it do."""

    NONE = 0
    FILTER = 1
    OWN_AIR = 2
    SEALED = 3


GEAR = {
    Protection.FILTER: "a filter mask or better",
    Protection.OWN_AIR: "a suit with its own air",
    Protection.SEALED: "a sealed suit",
}
PRESSURES = {
    Pressure.VACUUM: "Exposure and suit breaches are on core p. 238.",
    Pressure.TRACE: "As vacuum (core p. 238), but halve its damage and the EDG modifiers for a breach, rounding up.",
    Pressure.VERY_HIGH: "It counts as a deadly taint, whatever it is made of (core p. 238).",
}


@dataclass(frozen=True, slots=True)
class Conditions:
    """They name no world, so whoever stands on a secret one may know them."""

    gravity: Decimal = Decimal(1)
    pressure: Pressure = Pressure.STANDARD
    composition: Composition | None = Composition.BREATHABLE
    temperature_c: int | None = None

    def __str__(self) -> str:
        warmth = [] if self.temperature_c is None else [f"{number(self.temperature_c)} °C"]
        return " · ".join((f"{self.gravity:.2f} G", self.air, *warmth))

    @property
    def air(self) -> str:
        if self.pressure is Pressure.VACUUM:
            return "vacuum"
        if self.pressure is Pressure.TRACE:
            return "trace air"
        kind = f"{self.composition} air" if self.composition else "air"
        return kind if self.pressure is Pressure.STANDARD else f"{kind} at {self.pressure.replace('_', ' ')} pressure"

    @property
    def needs(self) -> Protection:
        """Very high pressure is as deadly as toxic air, whatever it is made of."""
        if self.pressure in (Pressure.VACUUM, Pressure.TRACE):
            return Protection.SEALED
        if self.pressure is Pressure.VERY_HIGH or self.composition is Composition.TOXIC:
            return Protection.OWN_AIR
        return Protection.FILTER if self.composition is Composition.TAINTED else Protection.NONE

    @property
    def hazard(self) -> str:
        """What the air asks of people, in words. Empty where it asks nothing."""
        rule = PRESSURES.get(self.pressure, "Its effects are on core p. 238.")
        return f"It takes {GEAR[self.needs]}. {rule}" if self.needs else ""

    @property
    def is_deadly(self) -> bool:
        return self.needs >= Protection.OWN_AIR

    def exposure(self, damage: int) -> int:
        """Trace air does half of what vacuum does, rounded up."""
        return -(-damage // 2) if self.pressure is Pressure.TRACE else damage

    def has_unusual_gravity(self, house: HouseRules) -> bool:
        return abs(self.gravity - 1) * 100 > house[USUAL_GRAVITY]

    def is_hot(self, house: HouseRules) -> bool:
        return self.temperature_c is not None and self.temperature_c >= house[HOT_FROM]

    def is_cold(self, house: HouseRules) -> bool:
        return self.temperature_c is not None and self.temperature_c <= house[COLD_FROM]

    def indoors(self) -> "Conditions":
        """Walls keep out all but the gravity."""
        return Conditions(self.gravity)
