"""The board game's damage, as the losses of a three-dice record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from combat.designs.rules.blueprint import Blueprint, Kind, Role, Section
from combat.designs.rules.frames import REARS, structure_of
from combat.designs.rules.parts import ARM_SYSTEMS, LEG_SYSTEMS, Part, System, legs_of
from combat.designs.rules.record import TORSO_SHARE, Location, location_of
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules.conventional import worn_squad, worn_vehicle
from combat.megamek.rules.equipment import Item, item_in, kind_of
from combat.megamek.rules.forces import Slot, Wear
from combat.megamek.rules.slots import INWARDS, slots_of

# In the order of a file's indexes.
SECTIONS = (
    Section.HEAD,
    Section.CENTER_TORSO,
    Section.RIGHT_TORSO,
    Section.LEFT_TORSO,
    Section.RIGHT_ARM,
    Section.LEFT_ARM,
    Section.RIGHT_LEG,
    Section.LEFT_LEG,
    Section.CENTER_LEG,
)
# A file says only “System” of these, so they are taken to be where a standard 'Mech has them.
HEAD_SLOTS = (System.LIFE_SUPPORT, System.SENSORS, System.COCKPIT, System.SENSORS, System.SENSORS, System.LIFE_SUPPORT)
GYRO_SLOTS = range(4, 8)


def converted(blueprint: Blueprint, wear: Sequence[Wear], *, devastated: bool = False) -> Condition:
    condition = Condition(blueprint)
    if blueprint.kind is Kind.MECH:
        worn = {SECTIONS[each.index]: each for each in wear if each.index < len(SECTIONS)}
        for location, points in _damage(condition, worn):
            condition = condition.having(Loss.DAMAGE, location, points)
        for section, each in worn.items():
            for loss, key, amount in _inside(condition, section, each):
                condition = condition.after(loss, key, amount)
    elif blueprint.kind is Kind.VEHICLE:
        condition = worn_vehicle(condition, wear)
    else:
        condition = worn_squad(condition, wear)
    if devastated:
        core = next(each for each in (Location.TORSO, *condition.plates) if each in condition.plates)
        condition = condition.having(Loss.DAMAGE, core, condition.plates[core].points)
    return condition


def _damage(condition: Condition, worn: dict[Section, Wear]) -> Iterator[tuple[Location, int]]:
    """The torso loses by the sum that made it, from the center and the mean of the sides."""
    front = rear = Fraction()
    for section, wear in worn.items():
        outer, back, inner = _lost(condition.blueprint, section, wear)
        if section in REARS:
            share = TORSO_SHARE if section is Section.CENTER_TORSO else TORSO_SHARE / 2
            front += share * (outer + inner)
            rear += share * (back + Fraction(inner, 2))
        elif section is not Section.CENTER_LEG:
            yield location_of(section), outer + inner
    # A 'Mech that the board game left standing must not be destroyed by rounding.
    cored = Section.CENTER_TORSO in worn and worn[Section.CENTER_TORSO].destroyed
    for location, lost in ((Location.TORSO, front), (Location.REAR, rear)):
        points = condition.plates[location].points
        yield location, points if cored else min(ceil(lost), points - 1)


def _lost(blueprint: Blueprint, section: Section, wear: Wear) -> list[int]:
    """Of front armor, rear armor and structure."""
    back = blueprint.armor.get(REARS[section], 0) if section in REARS else 0
    whole = (blueprint.armor.get(section, 0), back, structure_of(blueprint.layout, blueprint.tons, section))
    left = (0, 0, 0) if wear.destroyed else (wear.front, wear.rear, wear.internal)
    return [0 if now is None else max(0, full - now) for full, now in zip(whole, left, strict=True)]


def _inside(condition: Condition, section: Section, wear: Wear) -> Iterator[tuple[Loss, str, int]]:
    if wear.destroyed and location_of(section) is Location.TORSO:
        # The record's one torso outlives it, so what it held is wrecked item by item.
        yield from ((Loss.CRITICAL, part.key, 1) for part in _parts_in(condition, section))
    for slot in wear.slots:
        if slot.hit and slot.holds.lower() == "system" and (system := system_in(condition.blueprint, section, slot)):
            yield Loss.CRITICAL, f"{location_of(section)}.{system}", 1
    for part, slot in _struck_or_spent(condition, section, wear.slots):
        yield from slot.losses(condition, part)


def system_in(blueprint: Blueprint, section: Section, slot: Slot) -> System | None:
    if section in REARS:
        return System.GYRO if section is Section.CENTER_TORSO and slot.index in GYRO_SLOTS else System.ENGINE
    limb = LEG_SYSTEMS if location_of(section) in legs_of(blueprint) else ARM_SYSTEMS
    return dict(enumerate(HEAD_SLOTS if section is Section.HEAD else limb, 1)).get(slot.index)


def _struck_or_spent(condition: Condition, section: Section, slots: Sequence[Slot]) -> Iterator[tuple[Part, Slot]]:
    """Slots of a kind are given to the design's items of that kind in order. Near ones belong to one large item."""
    used: Counter[tuple[str, bool]] = Counter()
    ends: dict[Item, int] = {}
    for slot in sorted(slots, key=lambda slot: slot.index):
        item = item_in(slot.holds)
        if not item or not (slot.hit or slot.shots is not None) or slot.index < ends.get(item, 0):
            continue
        ends[item] = slot.index + (slots_of(item, condition.blueprint.tons) or len(slots))
        kind = kind_of(item)
        alike = _alike(condition, section, item)
        if not alike and item.role is Role.WEAPON:  # it is split, and is listed further in
            alike = _alike(condition, INWARDS[section], item)
        if used[kind] < len(alike):
            yield alike[used[kind]], slot
        used[kind] += 1


def _parts_in(condition: Condition, section: Section | None) -> list[Part]:
    return [part for part in condition.parts.values() if part.fitting and part.fitting.section is section]


def _alike(condition: Condition, section: Section | None, item: Item) -> list[Part]:
    return [part for part in _parts_in(condition, section) if part.fitting and kind_of(part.fitting) == kind_of(item)]
