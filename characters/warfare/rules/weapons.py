"""A personal weapon as a platoon of conventional infantry has it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from statistics import mean

from characters.gear.rules.book import ITEMS, Damage, DamageType, Item, RangeBasis, Weapon
from characters.gear.rules.built_in import BUILT_IN, BUILT_IN_WEAPONS
from characters.gear.rules.kit import encumbrance_of
from characters.gear.rules.ordnance import Filling, Round, class_of, rounds_for
from characters.warfare.rules.damage import Factors
from characters.warfare.rules.house import SINGLE_SHOTS
from core.rounding import nearest
from core.rulebook.house import HouseRules
from core.rulebook.tables import read_table

HEX_METRES = 30
HEAVY_BURST, HEAVY_BURST_FORCE, FLAME_FORCE, NEEDLER_AP = 15, 20, 10, 2
SUPPORT_SKILLS = ("support-weapons", "artillery")
AVERAGED = (Filling.ANTI_PERSONNEL, Filling.ANTI_VEHICLE, Filling.HIGH_EXPLOSIVE)


@dataclass(frozen=True, slots=True)
class Printed:
    damage: Decimal
    effect: str


PRINTED = dict(
    read_table(
        Path(__file__).parent.parent / "data" / "printed.csv",
        lambda row: (row["name"], Printed(Decimal(row["damage"]), row["effect"])),
    )
)


class Role(StrEnum):
    MELEE = "melee"
    STANDARD = "standard"
    SUPPORT = "support"


class Kind(StrEnum):
    BALLISTIC = "B"
    ENERGY = "E"
    MISSILE = "M"
    POINT_BLANK = "P"


class Feature(StrEnum):
    ANTI_AIRCRAFT = "A"
    HEAVY_BURST = "B"
    FLAME_BASED = "F"
    NON_PENETRATING = "N"


@dataclass(frozen=True, slots=True)
class Load:
    """What the weapon does with one kind of ammunition."""

    name: str
    factors: Factors
    features: tuple[Feature, ...]
    rounds: tuple[Round, ...] = ()
    printed: Decimal | None = None

    @property
    def damage(self) -> Decimal:
        return self.factors.value if self.printed is None else self.printed

    @property
    def code(self) -> str:
        return "".join(self.features)


@dataclass(frozen=True, slots=True)
class InfantryWeapon:
    item: Item
    role: Role
    kind: Kind
    loads: tuple[Load, ...]  # the usual one, and then Inferno if it can fire that
    short_metres: Decimal | None  # None for a weapon that reaches only its own hex
    crew: int
    encumbering: bool
    effect: str

    @property
    def usual(self) -> Load:
        return self.loads[0]

    @property
    def base_range(self) -> int:
        return nearest(Fraction(self.short_metres or 0) / HEX_METRES)

    @property
    def brackets(self) -> tuple[int, ...]:
        return tuple(self.base_range * times for times in (1, 2, 3))

    @property
    def crew_code(self) -> str:
        return f"{self.crew}{'E' * self.encumbering}"

    @property
    def is_unwieldy(self) -> bool:
        return self.crew_code != "1"

    @property
    def own_hex_to_hit(self) -> int:
        return self.is_unwieldy - (Feature.HEAVY_BURST in self.usual.features)

    @property
    def code(self) -> str:
        return f"({self.kind}){self.usual.code}"


def convert(item: Item, weapon: Weapon, house: HouseRules) -> InfantryWeapon:
    role, listed = _role(weapon), (BUILT_IN_WEAPONS if BUILT_IN in item.tags else ITEMS).get(item.key)
    printed = PRINTED.get(listed.name) if listed else None
    loads = tuple(_ordnance(item, weapon, house)) or (_own_load(item, weapon, house),)
    # The printed value holds until something that the formula reads is changed.
    if printed and listed and listed.weapon and _own_load(listed, listed.weapon, house).factors == loads[0].factors:
        loads = (replace(loads[0], printed=printed.damage), *loads[1:])
    return InfantryWeapon(
        item=item,
        role=role,
        kind=_kind(item, weapon, role),
        loads=loads,
        short_metres=weapon.ranges[0] if role is not Role.MELEE and weapon.ranges else None,
        crew=max(1, weapon.crew),
        encumbering=encumbrance_of(item) > 0,
        effect=printed.effect if printed else "",
    )


def _role(weapon: Weapon) -> Role:
    if weapon.range_basis is not RangeBasis.METRES or weapon.skill.key == "archery":
        return Role.MELEE
    return Role.SUPPORT if weapon.skill.key in SUPPORT_SKILLS else Role.STANDARD


def _kind(item: Item, weapon: Weapon, role: Role) -> Kind:
    if weapon.range_basis in (RangeBasis.REACH, RangeBasis.PLACED):
        return Kind.POINT_BLANK
    if role is Role.SUPPORT and _is(item, "missile", "rocket"):
        return Kind.MISSILE
    beam = weapon.damage.type in (DamageType.ENERGY, DamageType.SPECIAL) and not class_of(item)
    return Kind.ENERGY if beam or _is(item, "flamer") else Kind.BALLISTIC


def _is(item: Item, *sorts: str) -> bool:
    """The tables have no column for these, so a name or a group counts as well as a tag."""
    words = " ".join((item.name, item.group, *item.tags)).lower()
    return any(sort in words for sort in sorts)


def _own_load(item: Item, weapon: Weapon, house: HouseRules) -> Load:
    return _load("", item, weapon, [weapon.damage], "incendiary" in item.tags, house)


def _ordnance(item: Item, weapon: Weapon, house: HouseRules) -> Iterator[Load]:
    offered = rounds_for(item, house)
    for name, fillings in (("Standard", AVERAGED), ("Inferno", (Filling.INFERNO,))):
        if rounds := tuple(offered[filling] for filling in fillings if filling in offered):
            damages, burns = [each.damage for each in rounds], Filling.INFERNO in fillings
            yield _load(name, item, weapon, damages, burns, house, rounds)


def _load(
    name: str,
    item: Item,
    weapon: Weapon,
    damages: Sequence[Damage],
    burns: bool,
    house: HouseRules,
    rounds: tuple[Round, ...] = (),
) -> Load:
    first = damages[0]
    factors = Factors(
        ap=mean(Fraction(each.ap) for each in damages),
        bd=mean(Fraction(each.bd) for each in damages),
        burst=weapon.burst or int(house[SINGLE_SHOTS] == "written"),
        shots=1 if weapon.is_expended else weapon.shots,
        support=_role(weapon) is Role.SUPPORT,
        incendiary=burns or {"C", "S"} <= set(first.flags),
        splash=first.spreads or first.type is DamageType.EXPLOSIVE,
    )
    force = factors.ap * factors.bd
    earned = {
        Feature.ANTI_AIRCRAFT: "anti-aircraft" in item.tags,
        Feature.HEAVY_BURST: factors.burst >= HEAVY_BURST and force >= HEAVY_BURST_FORCE,
        Feature.FLAME_BASED: factors.incendiary and force >= FLAME_FORCE,
        Feature.NON_PENETRATING: first.subduing or factors.ap <= (NEEDLER_AP if _is(item, "needler") else 0),
    }
    return Load(name, factors, tuple(feature for feature, has in earned.items() if has), rounds)
