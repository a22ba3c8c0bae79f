"""The checks of a shot and of an exchange of blows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from pathlib import Path

from characters.sheet.rules import Gait, edge_before
from combat.fighters.rules import Arm, Fighter
from core.advice import Advice, breach, note
from core.dice.checks import Check, chance_to_beat
from core.dice.modifiers import Modifier
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

BANDS = (("Short", 0), ("Medium", -2), ("Long", -4), ("Extreme", -6))
POINT_BLANK_M = 1
TARGET_SPEEDS_M = (10, 46, 76, 106, 151)  # each one reached is another −1
WORST_EVASION = 4
OFF_GUARD = 2
PRONE_AT_RANGE, PRONE_IN_MELEE = -1, 2
SPREAD_BONUS = 2
STUNNED_IN_MELEE = -6


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    MODERATE = "moderate"
    HEAVY = "heavy"
    FULL = "full"

    @property
    def modifier(self) -> Modifier:
        return Modifier(f"{self.capitalize()} cover", -list(Cover).index(self))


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


@dataclass(frozen=True, slots=True)
class Setup:
    range_m: Decimal | None = None
    cover: Cover = Cover.NONE
    aim: int = 0
    situations: Sequence[Situation] = ()
    modifiers: Sequence[Modifier] = ()
    specialty: bool = False
    edge: int = 0
    counter: bool = False  # whether a defender who wins a close exchange strikes back


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: Fighter
    arm: Arm
    target: Fighter
    setup: Setup

    @property
    def check(self) -> Check:
        arm, setup = self.arm, self.setup
        base = (setup.specialty and arm.specialty_check) or arm.check
        return base.plus(
            *(self._close() if arm.melee else self._ranged()),
            *self._movement(),
            *self._situations(),
            *self.attacker.health.penalties,
            *setup.modifiers,
            edge_before(setup.edge),
        )

    @property
    def parry(self) -> Arm | None:
        """What the target defends with in melee: whatever in hand gives the best chance."""
        if not self.arm.melee or self.target.health.down:
            return None
        ready = [arm for arm in self.target.arms if arm.melee and arm.in_hand and not arm.empty]
        return max(ready, key=lambda arm: (arm.check.chance, arm.check.modifier - arm.check.tn), default=None)

    @property
    def defence(self) -> Check | None:
        return self.parry.check.plus(*self.target.health.penalties) if self.parry else None

    @property
    def chance(self) -> Fraction:
        defence = self.defence
        return chance_to_beat(self.check, defence) if defence else self.check.chance

    @property
    def range_band(self) -> Modifier:
        metres, limits = self.setup.range_m, self.arm.ranges
        if metres is None or not limits:
            return Modifier("Short range", 0)
        if metres <= POINT_BLANK_M:
            return Modifier("Point-blank range", 1)
        name, value = BANDS[min(sum(metres > limit for limit in limits), len(BANDS) - 1)]
        return Modifier(f"{name} range", value)

    @property
    def advice(self) -> Iterator[Advice]:
        arm, setup, gait = self.arm, self.setup, self.attacker.stance.gait
        if arm.empty:
            yield breach("Ammunition", f"{arm.name} is empty.")
        if setup.range_m is not None and arm.ranges and setup.range_m > max(arm.ranges[-1], POINT_BLANK_M):
            yield breach("Range", f"{arm.name} reaches no further than {arm.ranges[-1]} m.")
        if gait in (Gait.SPRINT, Gait.EVADE):
            yield breach("Actions", f"To {gait} takes the whole turn, which leaves no attack.")
        if not arm.in_hand:
            yield note("Actions", f"{arm.name} is not equipped: drawing it is a Simple action.")
        if setup.aim > self.attacker.aim_limit:
            yield note("Careful Aim", f"{self.attacker.name} gains at most +{self.attacker.aim_limit} from it.")
        if "A" in arm.damage.flags:
            yield note("Area effect", "Others nearby are hit too, with AP and damage 1 lower for each metre.")
        if "C" in arm.damage.flags:
            yield note("Continuous damage", "A hit goes on hurting in later turns until it is dealt with.")

    def _ranged(self) -> Iterator[Modifier]:
        yield self.range_band
        yield self.setup.cover.modifier
        yield Modifier("Careful Aim", min(self.setup.aim, self.attacker.aim_limit))
        if self.arm.damage.spreads:
            yield Modifier("Splash or blast", SPREAD_BONUS)
        if self.target.stance.prone:
            yield Modifier("Target prone", PRONE_AT_RANGE)

    def _close(self) -> Iterator[Modifier]:
        if self.attacker.health.condition.stunned:
            yield Modifier("Attacker stunned", STUNNED_IN_MELEE)
        if self.target.stance.prone:
            yield Modifier("Target prone", PRONE_IN_MELEE)

    def _movement(self) -> Iterator[Modifier]:
        if gait := self.attacker.stance.gait:
            yield Modifier(f"Attacker moved: {gait}", -1 if gait is Gait.WALK else -2)
        moved = self.target.stance
        yield Modifier(f"Target moved {moved.moved_m} m", -sum(moved.moved_m >= m for m in TARGET_SPEEDS_M))
        if moved.gait is Gait.EVADE:
            yield Modifier("Target evading", -min(self.target.evasion, WORST_EVASION))

    def _situations(self) -> Iterator[Modifier]:
        """A helpless target is immobile, and stun and surprise are one bonus, not two."""
        target = self.target
        present = {each.key: each for each in self.setup.situations if each.bears_on(melee=self.arm.melee)}
        surprised = present.pop("surprised", None)
        if target.health.down:
            present["immobile"] = SITUATIONS["immobile"]
        elif surprised or target.health.condition.stunned:
            yield Modifier(surprised.name if surprised else "Target stunned", OFF_GUARD - target.combat_sense)
        if self.attacker.ambidextrous:
            present.pop("off-hand", None)
        yield from (Modifier(each.name, each.value) for each in present.values())
