"""The league's prices, in Warchest points. Every fraction is rounded up."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from campaigns.refits.rules.house import FLAT_CUSTOM_REPAIRS, PROTOMECH_PILOT_HIT
from campaigns.refits.rules.yard import Mount, Unit
from campaigns.trinaries.rules.kinds import Arm, Post, Wear
from core.rulebook.house import HouseRules


@dataclass(frozen=True, slots=True)
class Rates:
    wreck: int
    custom: Fraction
    custom_omni: Fraction


# The arms that are repaired by Condition, which are also those that can be customized.
RATES = {
    Arm.MECH: Rates(25, Fraction(2), Fraction(5, 4)),
    Arm.FIGHTER: Rates(50, Fraction(9, 4), Fraction(3, 2)),
    Arm.VEHICLE: Rates(15, Fraction(3, 2), Fraction(5, 4)),
}
REPLACEMENT = {Arm.MECH: 50, Arm.FIGHTER: 75, Arm.VEHICLE: 25, Arm.PROTOMECH: 15, Arm.BATTLE_ARMOR: 10}
RECRUIT = {Arm.MECH: 50, Arm.FIGHTER: 50, Arm.VEHICLE: 15, Arm.PROTOMECH: 40, Arm.BATTLE_ARMOR: 5}
ARMOR_ONLY, SUIT_REPAIR, PROTOMECH_REPAIR_PER_TON = 5, 5, 2
RELOAD, ADVANCED_TON, BOMB_TON, AMMUNITION_TYPE = 5, 8, 2, 2
STANDARD_ITEM, POD_ITEM, FIXED_OMNI_ITEM, SWAP = 5, 2, 4, 20
CREW_HIT, STAR_COMMANDER, AVATAR, EDGE = 10, 65, 100, 10
SALE_PER_TON = 3


@dataclass(frozen=True, slots=True)
class Price:
    points: int
    working: str = ""


def each(count: int, price: int) -> Price:
    return Price(count * price, f"{count} × {price}" if count > 1 else "")


def repair(unit: Unit, house: HouseRules) -> Price:
    tons, wear = unit.make.tons, unit.state.wear
    if unit.arm is Arm.BATTLE_ARMOR:
        return Price(SUIT_REPAIR)
    if unit.arm is Arm.PROTOMECH:
        return Price(tons * PROTOMECH_REPAIR_PER_TON, f"{tons} t × {PROTOMECH_REPAIR_PER_TON}")
    rates, base, working = RATES[unit.arm], Fraction(tons), f"{tons} t"
    if unit.customized:
        factor = rates.custom_omni if unit.make.omni else rates.custom
        base, working = base * factor, f"{working} × {float(factor):g} customized"
        if house[FLAT_CUSTOM_REPAIRS]:
            return Price(ceil(base), working)
    if wear == Wear.SCRATCHED:
        return Price(ARMOR_ONLY)
    if wear == Wear.DAMAGED:
        return Price(ceil(base / 2), f"{working} ÷ 2")
    if wear == Wear.CRIPPLED:
        return Price(ceil(base), working)
    return Price(ceil(base) + rates.wreck, f"{working} + {rates.wreck}")


def replacement(arm: Arm, tons: int) -> Price:
    fee = REPLACEMENT[arm]
    return Price(fee) if arm is Arm.BATTLE_ARMOR else Price(tons + fee, f"{tons} t + {fee}")


def alteration(count: int, mount: Mount, *, omni: bool) -> Price:
    price = STANDARD_ITEM if not omni else POD_ITEM if mount is Mount.POD else FIXED_OMNI_ITEM
    return Price(price, "One item, being in the engine") if mount is Mount.ENGINE else each(count, price)


def healing(unit: Unit, house: HouseRules) -> Price:
    return each(unit.state.crew_hits, house[PROTOMECH_PILOT_HIT] if unit.arm is Arm.PROTOMECH else CREW_HIT)


def recruits(unit: Unit) -> Price:
    return each(unit.state.crew_dead, STAR_COMMANDER if unit.post is Post.STAR_COMMANDER else RECRUIT[unit.arm])


def sale(tons: int) -> Price:
    return Price(-tons * SALE_PER_TON, f"{tons} t × {SALE_PER_TON}")
