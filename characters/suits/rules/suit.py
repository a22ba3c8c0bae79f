"""One suit: its figures, what fills its slots, and what still works."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.anatomy import Side
from characters.health.rules.tactical import TacticalArmor
from characters.suits.rules.book import ARMS, FRAMES, OUTFITS, Area, Grade, Jets, Kind, Outfit, Power, System

MEDIPACKS = 4
JET_SYSTEMS = (System.JET_CONTROLS, System.JET_POWER)
NO_PARTS = (System.OPERATOR, System.OPEN, System.ROLL_AGAIN)
BREATHING_TURNS, FAILING_TURNS = 6, 3


@dataclass(frozen=True, slots=True)
class Fitting:
    """A weapon, a piece of equipment, a mount or a stretch of special armor, in adjoining slots."""

    name: str
    kind: Kind
    slots: int = 1
    capacity: int = 0
    damage: Damage | None = None
    ranges: tuple[int, ...] = ()  # in metres
    shots: int = 0  # 0 for one that never runs out
    burst: int = 0
    fired: int = 0
    area: Area = Area.FRONT
    first_slot: int = 1
    id: UUID | None = None

    @property
    def numbers(self) -> range:
        return range(self.first_slot, self.first_slot + self.slots)

    @property
    def reserved(self) -> range:
        return range(self.numbers.stop, self.numbers.stop + self.capacity)

    @property
    def shots_left(self) -> int | None:
        return max(0, self.shots - self.fired) if self.shots else None


@dataclass(frozen=True, slots=True)
class Scar:
    """What has befallen one slot."""

    area: Area
    number: int
    hits: int = 1
    lost: bool = False  # with the limb or the head
    makeshift: bool = False  # it works, but was only partly mended


@dataclass(frozen=True, slots=True)
class Slot:
    area: Area
    number: int
    system: System
    fitting: Fitting | None
    is_part: bool  # something of the suit's own that a hit can break
    hits: int = 0
    lost: bool = False
    makeshift: bool = False

    @property
    def name(self) -> str:
        return self.fitting.name if self.fitting else self.system.label

    @property
    def hits_to_break(self) -> int:
        return 2 if self.system is System.ARM_ACTUATORS else 1

    @property
    def spent(self) -> bool:
        return self.hits >= self.hits_to_break

    @property
    def state(self) -> str:
        if self.lost:
            return "lost"
        if self.hits:
            return "hit" if self.spent else "damaged"
        return "makeshift" if self.makeshift else "sound"


@dataclass(frozen=True, slots=True)
class Block:
    """The slots of one area."""

    area: Area
    name: str
    slots: tuple[Slot, ...]

    @property
    def blown_off(self) -> bool:
        return any(slot.lost and not slot.fitting for slot in self.slots)


@dataclass(frozen=True, kw_only=True)
class Battlesuit:
    name: str
    grade: Grade = Grade.BATTLE_ARMOR
    clan: bool = False
    quad: bool = False
    gloves: bool = False
    extended_life_support: bool = False
    space_adapted: bool = False
    armor_points: int = 0
    bar: tuple[int, ...] = (1, 1, 1, 1)
    stealth: tuple[int, ...] = (0, 0, 0)  # E/I/C
    walk_mp: int = 1
    run_mp: int = 2
    jets: Jets = Jets.JUMP
    jet_mp: int = 0
    punch_ap: int = 0
    punch_bd: int = 0
    fittings: tuple[Fitting, ...] = ()
    armor_lost: int = 0
    breaches: int = 0
    doses_used: int = 0
    power: Power = Power.RUNNING
    scars: tuple[Scar, ...] = ()
    id: UUID | None = None

    @cached_property
    def blocks(self) -> dict[Area, Block]:
        return {area: Block(area, area.called(quad=self.quad), tuple(self._slots(area))) for area in Area}

    @property
    def areas(self) -> list[Block]:
        return list(self.blocks.values())

    @property
    def slots(self) -> Iterator[Slot]:
        return (slot for block in self.areas for slot in block.slots)

    @property
    def armor_left(self) -> int:
        return 0 if self.power is Power.DESTROYED else max(0, self.armor_points - self.armor_lost)

    @property
    def armor(self) -> TacticalArmor:
        return TacticalArmor(self.name, self.armor_left, self.bar)

    @property
    def punch(self) -> Damage:
        return Damage(self.punch_ap, DamageType.MELEE, self.punch_bd)

    @property
    def running(self) -> bool:
        return self.power is Power.RUNNING

    @property
    def outfit(self) -> Outfit:
        if self.grade is not Grade.EXOSKELETON:
            return OUTFITS[f"{self.grade}-clan" if self.clan else self.grade]
        sealed = self.clan or (self.extended_life_support and self.armor_points > 0)
        return OUTFITS[self.grade if sealed else f"{self.grade}-open"]

    @property
    def air_hours(self) -> int:
        return self.outfit.extended_air_hours if self.extended_life_support else self.outfit.air_hours

    @property
    def doses_left(self) -> int:
        pack = self.outfit.medipack
        return max(0, MEDIPACKS * pack.doses - self.doses_used) if pack else 0

    @property
    def leaks(self) -> bool:
        return self.breaches > 0 and not self.outfit.harjel

    @property
    def turns_of_air(self) -> int | None:
        """How long it keeps hostile surroundings from its wearer. None if it does so for hours."""
        supported = self.works(System.LIFE_SUPPORT)
        if not self.air_hours or self.power is Power.DESTROYED:
            return 0
        if self.leaks:
            return BREATHING_TURNS if supported else 0
        return None if supported else FAILING_TURNS

    @property
    def weapons(self) -> list[Fitting]:
        return [each for each in self.fittings if each.kind is Kind.WEAPON]

    def hits_on(self, system: System, area: Area | None = None) -> int:
        return sum(slot.hits for slot in self.slots if slot.system is system and area in (None, slot.area))

    def works(self, *systems: System) -> bool:
        """A system that has two slots fails with either."""
        return self.running and not any(map(self.hits_on, systems))

    def makeshift(self, *systems: System) -> int:
        return sum(slot.makeshift for slot in self.slots if slot.system in systems)

    def slots_of(self, fitting: Fitting) -> list[Slot]:
        return [slot for slot in self.blocks[fitting.area].slots if slot.number in fitting.numbers]

    def mount_of(self, fitting: Fitting) -> Fitting | None:
        here = (each for each in self.fittings if each.area is fitting.area)
        return next((each for each in here if fitting.first_slot in each.reserved), None)

    def in_order(self, fitting: Fitting) -> bool:
        """A modular weapon fails with its mount."""
        mount = self.mount_of(fitting)
        broken = self.blocks[fitting.area].blown_off or any(slot.hits for slot in self.slots_of(fitting))
        return self.running and not broken and (mount is None or self.in_order(mount))

    def can_grip(self, side: Side) -> bool:
        """Only armored gloves are fine enough for a person's weapons."""
        return self.running and self.gloves and not (self.quad or self.hits_on(System.HAND, ARMS[side]))

    def dented(self, points: int) -> "Battlesuit":
        return replace(self, armor_lost=min(self.armor_points, self.armor_lost + points))

    def scarred(self, *scars: Scar) -> "Battlesuit":
        """Each takes the place of any on its slot. One with no hits that is not makeshift leaves the slot sound."""
        by_slot = {(each.area, each.number): each for each in (*self.scars, *scars)}
        return replace(self, scars=tuple(each for each in by_slot.values() if each.hits or each.makeshift))

    def _slots(self, area: Area) -> Iterator[Slot]:
        fitted = {number: each for each in self.fittings if each.area is area for number in each.numbers}
        scars = {each.number: each for each in self.scars if each.area is area}
        for number, system in enumerate(FRAMES[self.quad][area], start=1):
            fitting, scar = fitted.get(number), scars.get(number, Scar(area, number, 0))
            absent = system in NO_PARTS or (system in JET_SYSTEMS and not self.jet_mp)
            is_part = fitting.kind is not Kind.ARMOR if fitting else not absent
            yield Slot(area, number, system, fitting, is_part, scar.hits, scar.lost, scar.makeshift)
