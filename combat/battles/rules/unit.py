"""A machine as it stands in a battle. Its terms for rolls are added to the number to reach, so plus is worse."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self
from uuid import UUID

from combat.battles.rules import mobility
from combat.battles.rules.effects import Aspect, Influence
from combat.battles.rules.heat import heat_level, movement_heat, running_heat
from combat.battles.rules.turn import Arm, Cover, Gait, Phase
from combat.designs.rules.blueprint import Blueprint, Kind, Layout, Size
from combat.designs.rules.parts import Part, System
from combat.designs.rules.record import size_of
from combat.machines.rules.condition import Condition
from combat.machines.rules.crew import Quality
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, nonzero, total

SHAKEN_FIRE, PRONE_FIRE, SENSOR_FIRE, SHOULDER_FIRE = 2, 2, 2, 4
MINIUNIT_TONS = 5
FOOTING_BY_GAIT = {Gait.STATIONARY: Modifier("Did not move", -1), Gait.TOP_SPEED: Modifier("At top speed", 1)}


@dataclass(frozen=True, slots=True)
class Crew:
    gunnery: Quality = Quality.REGULAR
    piloting: Quality = Quality.REGULAR
    name: str = ""  # what any player may call them
    has_sheet: bool = False  # then wounds go to the character, and `hits` stays as it is
    hits: int = 0
    unconscious: bool = False
    dead: bool = False
    bleeding: bool = False


@dataclass(frozen=True)
class Unit:
    id: UUID  # its participant's
    number: int
    name: str
    side_id: UUID
    condition: Condition
    crew: Crew = Crew()
    acted: bool = False
    gait: Gait = Gait.STATIONARY
    moved: int = 0
    spent: int = 0  # in this phase, on standing up
    cover: Cover = Cover.OPEN
    heat: int = 0
    heat_gained: int = 0
    prone: bool = False
    shut_down: bool = False
    shaken: bool = False
    withdrawn: bool = False
    made_close_attack: bool = False
    influences: tuple[Influence, ...] = ()

    def __str__(self) -> str:
        return self.name

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @property
    def blueprint(self) -> Blueprint:
        return self.condition.blueprint

    @property
    def kind(self) -> Kind:
        return self.blueprint.kind

    @property
    def is_mech(self) -> bool:
        return self.kind is Kind.MECH

    @property
    def fits_in_fortress(self) -> bool:
        """Infantry and miniunits do."""
        return self.kind is Kind.INFANTRY or (self.kind is Kind.VEHICLE and self.blueprint.tons <= MINIUNIT_TONS)

    @property
    def arm(self) -> Arm:
        return Arm.FLYER if self.blueprint.layout is Layout.VTOL else Arm(self.kind)

    @property
    def size(self) -> Size:
        return size_of(self.blueprint)

    @cached_property
    def destroyed(self) -> bool:
        return self.condition.destroyed

    @property
    def out(self) -> bool:
        """For the rest of the battle."""
        return self.withdrawn or self.destroyed or self.crew.dead

    @property
    def helpless(self) -> str:
        """Why it can do nothing at all, or empty if it can act."""
        reasons = {
            "destroyed": self.destroyed,
            "withdrawn": self.withdrawn,
            "without a living crew": self.crew.dead,
            "without a conscious crew": self.crew.unconscious,
            "shut down": self.shut_down,
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    @property
    def cannot_fire(self) -> str:
        """Why it cannot shoot, in words that follow "is", or empty if it can."""
        if self.helpless:
            return self.helpless
        if self.kind is Kind.INFANTRY and self.gait is Gait.TOP_SPEED:
            return "out of breath from running"
        sensors = (part for part in self.condition.parts.values() if part.system is System.SENSORS)
        return "" if all(map(self.condition.works, sensors)) else "blind, with its sensors wrecked"

    @property
    def can_rise(self) -> bool:
        return self.prone and mobility.can_stand(self.condition)

    def acts_in(self, phase: Phase) -> bool:
        """Whether the phase waits for it."""
        if self.helpless:
            return False
        if phase is Phase.FIRE:
            return not self.cannot_fire
        if phase is Phase.CLOSE:
            return self.is_mech and not self.prone
        if phase is Phase.HALF_MOVE:
            return self.can_rise if self.prone else self.allowance(self.gait, phase) > 0
        return phase is Phase.MOVE

    def influenced(self, aspect: Aspect, family: str = "") -> Modifiers:
        found = (each for each in self.influences if each.aspect is aspect and each.family in ("", family))
        return nonzero(*(Modifier(each.label, each.value) for each in found))

    def speed(self, gait: Gait) -> Explained:
        """In hexes. Top speed is twice what is left of the cruising speed."""
        if gait is Gait.STATIONARY:
            return explained(Modifier("Stationary", 0))
        terms = self._jumping if gait is Gait.JUMPING else self._cruising
        if gait is Gait.TOP_SPEED and mobility.legs_left(self.condition) > 1:
            terms = (*terms, Modifier("Doubled", max(0, total(terms))))
        terms = (*terms, Modifier("Shaken", -self.shaken))
        return explained(*terms, Modifier("Never below 0", max(0, -total(terms))))

    def allowance(self, gait: Gait, phase: Phase) -> int:
        """What it has left to move with in this phase. The half move rounds down."""
        return max(0, self.speed(gait).value // (2 if phase is Phase.HALF_MOVE else 1) - self.spent)

    @cached_property
    def _cruising(self) -> Modifiers:
        return (
            Modifier("Cruising speed", self.blueprint.walk),
            *mobility.speed_lost(self.condition),
            Modifier(f"Heat {self.heat}", -heat_level(self.heat).speed),
            *self.influenced(Aspect.SPEED),
        )

    @property
    def _jumping(self) -> Modifiers:
        jump = self.blueprint.jump
        if not mobility.can_stand(self.condition):
            return Modifier("Jump", jump), Modifier("Cannot stand", -jump)
        return Modifier("Jump", jump), Modifier("Jump jets lost", -mobility.jets_lost(self.condition))

    def fire_terms(self, weapon: Part | None = None) -> Modifiers:
        """From its state alone: range, movement, terrain and the crew's quality are the shot's own."""
        family = weapon.fitting.weapon.family if weapon and weapon.fitting and weapon.fitting.weapon else ""
        return nonzero(
            Modifier(f"Heat {self.heat}", heat_level(self.heat).fire),
            Modifier("Shaken", SHAKEN_FIRE * self.shaken),
            Modifier("Firing from the ground", PRONE_FIRE * self.prone),
            Modifier("Sensors hit", SENSOR_FIRE * bool(self.condition.hits_on(System.SENSORS))),
            Modifier("Crew hit", self.condition.hits_on(System.CREW)),
            *(self._arm_terms(weapon) if weapon else ()),
            *self.influenced(Aspect.FIRE, family),
        )

    def _arm_terms(self, weapon: Part) -> Modifiers:
        if self.condition.hits_on(System.SHOULDER, at=weapon.location):
            return (Modifier("Shoulder hit", SHOULDER_FIRE),)
        actuators = self.condition.hits_on(System.UPPER_ARM, System.LOWER_ARM, at=weapon.location)
        return (Modifier("Arm actuators hit", actuators),)

    @property
    def defence_terms(self) -> Modifiers:
        """For whoever attacks it."""
        return self.influenced(Aspect.DEFENCE)

    @property
    def footing_terms(self) -> Modifiers:
        quality = self.crew.piloting
        return nonzero(
            Modifier(f"{quality.capitalize()} pilot", quality.modifier),
            *mobility.footing_lost(self.condition),
            FOOTING_BY_GAIT.get(self.gait, Modifier("", 0)),
            *self.influenced(Aspect.PILOTING),
        )

    @property
    def next_heat(self) -> Explained:
        """What its heat will be once this turn ends. Only 'Mechs keep track of it."""
        terms = (
            Modifier("Heat now", self.heat),
            Modifier(self.gait.label, movement_heat(self.gait, self.moved)),
            Modifier("Weapons and efforts", self.heat_gained),
            *self.influenced(Aspect.HEAT),
            *running_heat(self.condition, shut_down=self.shut_down),
        )
        return explained(*terms, Modifier("Never below 0", max(0, -total(terms))))

    @property
    def states(self) -> tuple[str, ...]:
        if self.destroyed or self.withdrawn:
            return (self.helpless.capitalize(),)
        states = {
            "Crew dead": self.crew.dead,
            "Crew unconscious": self.crew.unconscious and not self.crew.dead,
            "Pilot bleeding": self.crew.bleeding and not self.crew.dead,
            "Shut down": self.shut_down,
            "Prone": self.prone,
            "Shaken": self.shaken,
        }
        return tuple(state for state, holds in states.items() if holds)
