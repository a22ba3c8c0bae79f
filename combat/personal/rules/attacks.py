"""What every attack shares, at range or in melee."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Generic, TypeVar

from characters.abilities.rules.effects import WITH_SPECIALIST_WEAPON
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.house import REROLL_EDGE
from characters.sheet.rules import Gait, edge_after, edge_before
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.interference import interference
from combat.fighters.rules.senses import darkness, glows, lights
from combat.fighters.rules.stance import UNEXPLAINED
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers, half_back
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.rulebook.names import fold
from core.rulebook.tables import Row, read_table

TARGET_SPEEDS_M = (10, 46, 76, 106, 151)  # each one reached is another −1
WALKING, RUNNING = -1, -2
WORST_EVASION = 4
OFF_GUARD = 2
FROM_BEHIND = 1
AIMED = {
    BodyPart.CHEST: -2,
    **dict.fromkeys((BodyPart.ABDOMEN, BodyPart.ARM, BodyPart.LEG), -3),
    **dict.fromkeys((BodyPart.HEAD, BodyPart.HAND, BodyPart.FOOT, BodyPart.TAIL), -5),
}
IMMOBILE = "immobile"  # the key of a status, and of a situation


@dataclass(frozen=True, slots=True)
class Situation:
    """Something about an attack that only the table knows."""

    key: str
    name: str
    value: int
    ranged: bool
    melee: bool

    def bears_on(self, *, melee: bool) -> bool:
        return self.melee if melee else self.ranged


def _situation(row: Row) -> Situation:
    return Situation(row["key"], row["name"], row.integer("value"), row.flag("ranged"), row.flag("melee"))


SITUATIONS = Catalogue("situation", read_table(Path(__file__).parent.parent / "data" / "situations.csv", _situation))
OFF_HAND, LIT, GLOW = SITUATIONS["off-hand"], SITUATIONS["lit"], SITUATIONS["glow"]
LOCKED_ARM, JUMPING = SITUATIONS["locked-arm"], SITUATIONS["jumping"]
# The keys of these are also those of the abilities that a target needs for them.
URBAN_GUERRILLA = SITUATIONS["urban-guerrilla"]
TERRAIN_MASTERS = (SITUATIONS["terrain-master-forest-ranger"], SITUATIONS["terrain-master-swamp-beast"])
EARNED_COVER = (URBAN_GUERRILLA, *TERRAIN_MASTERS)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """Edge burned after the roll."""

    points: int = 0
    rerolls: int = 0

    def cost(self, house: HouseRules) -> int:
        return self.points + self.rerolls * house[REROLL_EDGE]


NO_HINDSIGHT = Hindsight()


@dataclass(frozen=True, kw_only=True)
class Setup:
    situations: Sequence[Situation] = ()
    circumstances: Sequence[str] = ()  # those that the attacker's gear, implants and abilities wait for
    modifiers: Sequence[Modifier] = ()
    specialty: bool = False
    aimed_at: BodyPart | None = None
    angle: Angle = Angle.FRONT
    edge: int = 0
    hindsight: Hindsight = NO_HINDSIGHT
    veiled: bool = False  # the attacker may not be told the target's states


S = TypeVar("S", bound=Setup)


@dataclass(frozen=True)
class Attack(Generic[S]):
    attacker: Fighter
    arm: Arm
    target: Fighter
    setup: S

    @property
    def check(self) -> Check:
        setup, base = self.setup, self.base
        return base.plus(
            *self.own_terms(),
            *self._movement(),
            *self._situations(),
            *(() if LIT in setup.situations else darkness(self.attacker, glow=self._in_glow)),
            *interference(self.attacker, base),
            Modifier("Target's size", self.target.size),
            *self._aim(),
            self.eased_by_vdni(*self._movement(), *self._aim()),
            *self.attacker.penalties,
            *setup.modifiers,
            edge_before(setup.edge),
            edge_after(setup.hindsight.points),
        )

    @property
    def base(self) -> Check:
        """The weapon's own check, in the circumstances."""
        evident = (each for each, holds in self.evident.items() if holds)
        return self._open_check.given({*self.setup.circumstances, *evident})

    @property
    def evident(self) -> dict[str, bool]:
        """A specialist is still asked about a weapon whose name is not the one that they wrote down."""
        named = fold(self.arm.item.name if self.arm.item else self.arm.name) in self.attacker.specialist_weapons
        return self.attacker.circumstances | ({WITH_SPECIALIST_WEAPON: True} if named else {})

    @property
    def asked(self) -> dict[str, Modifiers]:
        """The circumstances that only the table knows, with what each would add."""
        return {each: terms for each, terms in self._open_check.circumstances.items() if each not in self.evident}

    @property
    def defence(self) -> Check | None:
        return None

    @property
    def chance(self) -> Fraction:
        return self.check.chance

    @property
    def edge_burned(self) -> int:
        return self.setup.edge + self.setup.hindsight.cost(self.attacker.health.house)

    @property
    def advice(self) -> Iterator[Advice]:
        if self.arm.empty:
            flat = self.arm.held and self.arm.held.power and self.arm.held.loaded
            yield breach("Ammunition", f"{self.arm.name} {'has no power' if flat else 'is empty'}.")
        if self.arm.unusable:
            yield breach("Weapon", f"{self.arm.name} is unusable.")
        if (part := self.setup.aimed_at) and part not in self.target.body.shape.parts:
            yield note("Aimed attack", f"{self.target.name} has no {part} to aim at.")
        if LOCKED_ARM in self.setup.situations and not self.attacker.implants.has_spare_arms:
            yield breach("Extra limbs", f"{self.attacker.name} has no extra arm to lock.")
        if not self.arm.in_hand:
            yield note("Actions", f"{self.arm.name} is not in hand: drawing it is a Simple action.")

    def own_terms(self) -> Iterator[Modifier]:
        """Those of this kind of attack."""
        yield from ()

    def eased_by_vdni(self, *penalties: Modifier) -> Modifier:
        eased = penalties if self.attacker.is_plugged_in else ()
        return Modifier("VDNI, half of aim and movement", sum(half_back(each.value) for each in eased))

    @property
    def _open_check(self) -> Check:
        setup = self.setup
        arm = self.arm.in_off_hand(self.attacker.health) if OFF_HAND in setup.situations else self.arm
        return (setup.specialty and arm.specialty_check) or arm.check

    @property
    def _in_glow(self) -> bool:
        return GLOW in self.setup.situations or glows(self.target) or lights(self.attacker, self.target)

    def _aim(self) -> Iterator[Modifier]:
        if part := self.setup.aimed_at:
            yield Modifier(f"Aimed at the {self.target.body.shape.name_of(part)}", AIMED[part])

    def _movement(self) -> Iterator[Modifier]:
        if (gait := self.attacker.stance.gait) and JUMPING not in self.setup.situations:
            # A creature's own flight counts as a run.
            aloft = gait is Gait.JUMP or (gait is Gait.FLY and not self.attacker.nature)
            on_foot = WALKING if gait.counts_as is Gait.WALK else RUNNING
            yield Modifier(f"Attacker moved: {gait}", JUMPING.value if aloft else on_foot)
        moved = self.target.stance
        yield Modifier(f"Target moved {moved.moved_m} m", -sum(moved.moved_m >= m for m in TARGET_SPEEDS_M))
        if moved.gait is Gait.EVADE:
            agility = self.target.evasion
            yield Modifier("Target evading", -(agility if self.target.nature else min(agility, WORST_EVASION)))

    def _situations(self) -> Iterator[Modifier]:
        """A helpless target is immobile, and stun and surprise are one bonus, not two."""
        target = self.target
        present = {each.key: each for each in self.setup.situations if each.bears_on(melee=self.arm.melee)}
        surprised = present.pop("surprised", None)
        if self.setup.angle is Angle.BEHIND:
            yield Modifier("From behind", FROM_BEHIND)
        if target.health.down or target.inert or target.stance.status(IMMOBILE):
            present[IMMOBILE] = SITUATIONS[IMMOBILE]
        elif surprised or target.health.condition.stunned:
            stunned = UNEXPLAINED if self.setup.veiled else "Target stunned"
            yield Modifier(surprised.name if surprised else stunned, OFF_GUARD - target.combat_sense)
        if self.attacker.ambidextrous:
            present.pop(OFF_HAND.key, None)
        yield from (Modifier(each.name, each.value) for each in present.values())
