"""A fighter as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from core.dice.expression import Expression
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero
from core.rulebook.names import fold


@dataclass(frozen=True, slots=True)
class Weapon:
    id: UUID | None  # None for bare hands
    name: str
    type: WeaponType
    skill: str
    brackets: tuple[int | None, ...]
    damage: Expression
    malfunction: int | None = None
    system_shock: int = 100
    rate_of_fire: int = 1
    period: int = 1
    quantity: int | None = None
    rounds: int | None = None
    parry: int | None = None
    integrity_reduction: int | None = None
    encumbrance: int = 0
    fault: str = ""


@dataclass(frozen=True, slots=True)
class Cover:
    """One piece of armor at one location, with what it has left there."""

    armor_id: UUID
    name: str
    threshold: int
    integrity: int
    absorption: int
    full_integrity: int
    full_absorption: int

    @property
    def whole(self) -> bool:
        return (self.integrity, self.absorption) == (self.full_integrity, self.full_absorption)


@dataclass(frozen=True, slots=True)
class Armor:
    id: UUID
    name: str
    covers: Mapping[Location, Cover]
    survival: Mapping[Hazard, int] = field(default_factory=dict)
    encumbrance: int = 0
    worn: bool = True

    @property
    def ruined(self) -> bool:
        return bool(self.covers) and not any(cover.integrity for cover in self.covers.values())


@dataclass(frozen=True, slots=True)
class Matrix:
    id: UUID
    name: str
    bracket: int
    cost: int
    generation_time: int
    range_m: int
    damage: Expression | None = None
    boost: int = 0
    resisted_by: Hazard | None = None
    duration: str = ""
    area: str = ""
    effect: str = ""


@dataclass(frozen=True, slots=True)
class Critical:
    location: Location
    effect: str
    penalty: int = 0
    treated: bool = False


@dataclass(frozen=True, slots=True)
class Fighter:
    id: UUID
    name: str
    body_points: int
    system_shock: int = 50
    constitution: int = 50
    sprint: int = 6
    initiative_modifier: int = 0
    attribute_bonus: int = 0
    hand_attack_bonus: int | None = None
    parry_bonus: int = 0
    energy_bracket: int = 0
    iq_modifier: int = 0
    extra_power_points: int = 0
    damage: int = 0
    temporary_damage: int = 0
    odd_blows: int = 0  # unarmed damage toward the next real point
    power_points_spent: int = 0  # today
    unconscious: bool = False
    dead: bool = False
    addicted: bool = False
    skills: Mapping[str, int] = field(default_factory=dict)
    survival: Mapping[Hazard, int] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    matrices: tuple[Matrix, ...] = ()
    criticals: tuple[Critical, ...] = ()

    @property
    def penalties(self) -> Modifiers:
        """What untreated criticals take off its attacks and skill checks."""
        return nonzero(*(Modifier(each.effect, each.penalty) for each in self.criticals if not each.treated))

    @property
    def body_points_left(self) -> int:
        return self.body_points - self.damage

    @property
    def power_points(self) -> int:
        return max(0, 1 + self.iq_modifier + self.extra_power_points) if self.energy_bracket else 0

    @property
    def power_points_left(self) -> int:
        return max(0, self.power_points - self.power_points_spent)

    @property
    def encumbrance(self) -> Explained:
        carried: tuple[Weapon | Armor, ...] = (*self.weapons, *self.armor)
        return Explained(nonzero(*(Modifier(each.name, each.encumbrance) for each in carried)))

    @property
    def worn(self) -> tuple[Armor, ...]:
        return tuple(piece for piece in self.armor if piece.worn)

    def level(self, skill: str) -> int:
        return next((level for name, level in self.skills.items() if fold(name) == fold(skill)), 0)

    def cover(self, location: Location) -> Cover | None:
        """Armor does not stack. Of several pieces, the toughest that still has Integrity there meets a hit."""
        covers = (piece.covers[location] for piece in self.worn if location in piece.covers)
        return max(covers, key=lambda cover: (cover.integrity > 0, cover.threshold), default=None)
