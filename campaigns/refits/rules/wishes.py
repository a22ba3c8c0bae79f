"""What can be asked for at all. Whatever is refused here has no price in the league."""

import re

from campaigns.refits.rules.prices import RATES
from campaigns.refits.rules.yard import ALTERATIONS, ASKED, PARTINGS, Mount, Unit, Wish, Work, Yard
from campaigns.trinaries.rules.kinds import Arm, Post
from core.errors import Conflict, Invalid

CORE_SYSTEM = re.compile(
    r"\b(engine|structure|endo[- ]?(steel|composite)|armou?r|ferro[- ]\w+|cockpit|fuel|motive|gyro)s?\b", re.IGNORECASE
)
AMMUNITION = re.compile(r"\b(ammo|ammunition)\b", re.IGNORECASE)
HEAT_SINK = re.compile(r"\bheat ?sinks?\b", re.IGNORECASE)
# Weapons and their ammunition may be named for what they are fired at.
NAMED_FOR_A_TARGET = re.compile(r"\b(armou?r[- ]piercing|anti[- ]|fuel[- ]air)", re.IGNORECASE)


def obstacle(unit: Unit, work: Work) -> str:
    """Why this unit cannot have this work, or nothing."""
    if unit.sold and work not in (Work.REPLACE, Work.EDGE):
        return f"{unit} has been sold."
    refused = {
        Work.REPLACE: (not unit.lost and "is neither destroyed nor sold, so it cannot be replaced")
        or (unit.arm is Arm.BATTLE_ARMOR and "is a suit, whose like is on the quote already"),
        **dict.fromkeys(ALTERATIONS, unit.arm not in RATES and "is of a kind that cannot be customized"),
        Work.SWAP: not (unit.make.omni and unit.arm in RATES) and "is not an Omni, so it has one configuration",
        Work.ADVANCED_AMMUNITION: unit.arm not in RATES and "does not load ammunition by the ton",
        Work.AMMUNITION_TYPE: unit.arm is not Arm.PROTOMECH and "is not a ProtoMech",
        Work.BOMBS: unit.arm is not Arm.FIGHTER and "is not a fighter, so it carries no bombs",
        Work.EDGE: unit.post is not Post.STAR_COMMANDER and "has no Star Commander to hold Edge",
        Work.SELL: unit.arm is Arm.BATTLE_ARMOR and "is a suit, and suits cannot be sold",
    }.get(work)
    return f"{unit} {refused}." if refused else ""


def open_to(unit: Unit) -> list[Work]:
    return [work for work in ASKED if not obstacle(unit, work)]


def require_possible(yard: Yard, wish: Wish) -> None:
    unit = yard.unit(wish.place)
    if why := obstacle(unit, wish.work):
        raise Invalid(why, field="work")
    for alike in (PARTINGS, (Work.SWAP,)):
        if wish.work in alike and any(each.place == wish.place and each.work in alike for each in yard.wishes):
            raise Conflict(f"The quote has that for {unit} already, or its like. Take that line off first.")
    if wish.work in ALTERATIONS:
        _require_alterable(unit, wish)
    elif wish.work is Work.SWAP:
        _require_configuration(unit, wish)
    elif wish.work is Work.REPLACE and not wish.make and unit.customized and yard.pattern(unit) is unit:
        raise Invalid(f"{unit} was customized, and a new one is not. Name the model that replaces it.", field="design")


def _require_alterable(unit: Unit, wish: Wish) -> None:
    if not wish.item:
        raise Invalid("Name the weapon or equipment.", field="item")
    sink = HEAT_SINK.search(wish.item)
    if not sink and CORE_SYSTEM.search(wish.item) and not NAMED_FOR_A_TARGET.search(wish.item):
        fixed = "engine, structure, armor, cockpit, fuel load, motive type and gyro"
        raise Invalid(f"A unit's {fixed} cannot be customized.", field="item")
    if wish.mount is Mount.ENGINE and not sink:
        raise Invalid("Only heat sinks go in the engine.", field="mount")
    if wish.mount is Mount.POD and not unit.make.omni:
        raise Invalid(f"{unit} is not an Omni, so it has no pods.", field="mount")


def _require_configuration(unit: Unit, wish: Wish) -> None:
    if wish.make is None:
        raise Invalid("Name the new configuration.", field="design")
    if (wish.make.chassis.casefold(), wish.make.tons) != (unit.make.chassis.casefold(), unit.make.tons):
        raise Invalid(f"{wish.make} is not a configuration of the {unit.make.chassis}.", field="design")
