"""From critical slots to the items that fill them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from combat.designs.rules.blueprint import FEWEST_ACTUATORS, Fitting, Role, Section
from combat.megamek.rules.equipment import MOUNTING, Item, item_in

BinSlot = tuple[str, int, str]  # a section, a slot's number from 1, and MegaMek's name for what it holds

HEAVIEST_STANDARD = 100
# Where a split weapon can continue. The outer locations come first, so that it is counted in the inner one.
INWARDS = {
    Section.RIGHT_ARM: Section.RIGHT_TORSO,
    Section.LEFT_ARM: Section.LEFT_TORSO,
    Section.RIGHT_LEG: Section.RIGHT_TORSO,
    Section.LEFT_LEG: Section.LEFT_TORSO,
    Section.CENTER_LEG: Section.CENTER_TORSO,
    Section.HEAD: Section.CENTER_TORSO,
    Section.RIGHT_TORSO: Section.CENTER_TORSO,
    Section.LEFT_TORSO: Section.CENTER_TORSO,
    Section.CENTER_TORSO: None,
}


def slots_of(item: Item, tons: int) -> int:
    """A superheavy's slots are twice the size."""
    return ceil(item.slots / 2) if tons > HEAVIEST_STANDARD else item.slots


def actuators_in(limb: Sequence[str]) -> int:
    """The lower arm's and the hand's are in the third and fourth slots, if it has them."""
    return FEWEST_ACTUATORS + sum("actuator" in slot.lower() for slot in limb[2:4])


def fittings_in(slots: Mapping[Section, Iterable[str]], tons: int) -> tuple[Fitting, ...]:
    filled = {section: _filled(slots.get(section, ())) for section in INWARDS}
    fittings: list[Fitting] = []
    for section, inner in INWARDS.items():
        for item, taken in filled[section].items():
            count, over = divmod(taken, slots_of(item, tons) or taken)
            if over and inner and item.role is Role.WEAPON and filled[inner][item]:
                filled[inner][item] += over
            elif over:
                count += 1
            fittings += item.fitted(section) * count
    return tuple(fittings)


def bins_in(slots: Mapping[Section, Iterable[str]]) -> list[BinSlot]:
    """MegaMek finds a bin only by its slot and its own name for it, so a force cannot be written without these."""
    return [
        (section.value, number, MOUNTING.sub("", text).strip())
        for section, texts in slots.items()
        for number, text in enumerate(texts, 1)
        if "|" not in text and (item := item_in(text)) and item.role is Role.AMMUNITION
    ]


def _filled(slots: Iterable[str]) -> Counter[Item]:
    return Counter(item for slot in slots for text in slot.split("|", 1) if (item := item_in(text)))
