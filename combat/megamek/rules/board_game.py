"""A three-dice record's losses in the board game's terms: the way back from `damage`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from combat.designs.rules.blueprint import Kind, Layout, Role, Section
from combat.designs.rules.frames import REARS, structure_of, vehicle_structure
from combat.designs.rules.parts import Part
from combat.designs.rules.record import TORSO_SHARE, Location, location_of
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules.conventional import AIRBORNE, GROUND
from combat.megamek.rules.damage import SECTIONS, system_in
from combat.megamek.rules.equipment import item_in, kind_of
from combat.megamek.rules.forces import Slot, Wear
from combat.megamek.rules.slots import BinSlot

SYSTEM_SLOTS = range(1, 8)


def as_wear(condition: Condition, bins: Sequence[BinSlot] = ()) -> tuple[Wear, ...]:
    """Armor is lost before structure. Of what is inside, only a 'Mech's systems and `bins` have known slots."""
    kind = condition.blueprint.kind
    if kind is Kind.INFANTRY:
        troopers, left = condition.most(Loss.DAMAGE, Location.SQUAD), condition.points_left(Location.SQUAD)
        return tuple(Wear(number, destroyed=True) for number in range(left + 1, troopers + 1))
    every = _mech(condition, bins) if kind is Kind.MECH else _vehicle(condition)
    return tuple(each for each in every if each != Wear(each.index))


def placed(condition: Condition, bins: Sequence[BinSlot]) -> dict[Part, BinSlot]:
    """A design may have been edited since its file was read, so a slot counts only while its bin is still there."""
    found: dict[Part, BinSlot] = {}
    for section, number, name in bins:
        item = item_in(name)
        for part in condition.fitted(Role.AMMUNITION):
            alike = item and part.fitting and (part.fitting.section, kind_of(part.fitting)) == (section, kind_of(item))
            if alike and part not in found:
                found[part] = (section, number, name)
                break
    return found


def _mech(condition: Condition, bins: Sequence[BinSlot]) -> Iterator[Wear]:
    spent = {part: at for part, at in placed(condition, bins).items() if _is_short(condition, part)}
    for index, section in enumerate(SECTIONS[:-1]):
        wear = _torso(condition, index, section) if section in REARS else _limb(condition, index, section)
        loads = (Slot(at[1], at[2], shots=condition.shots_in(part)) for part, at in spent.items() if at[0] == section)
        yield replace(wear, slots=(*_systems(condition, section), *loads))


def _is_short(condition: Condition, bin_: Part) -> bool:
    return condition.shots_in(bin_) < condition.most(Loss.SHOTS, bin_.key)


def _limb(condition: Condition, index: int, section: Section) -> Wear:
    blueprint = condition.blueprint
    structure = structure_of(blueprint.layout, blueprint.tons, section)
    return _struck(index, condition.lost(Loss.DAMAGE, location_of(section)), blueprint.armor.get(section, 0), structure)


def _struck(index: int, lost: int, armor: int, structure: int) -> Wear:
    inner = max(0, structure + armor - lost) if lost > armor else None
    return Wear(index, destroyed=inner == 0, front=max(0, armor - lost) if lost else None, internal=inner)


def _torso(condition: Condition, index: int, section: Section) -> Wear:
    blueprint = condition.blueprint
    if section is Section.CENTER_TORSO and any(map(condition.is_gone, (Location.TORSO, Location.REAR))):
        return Wear(index, destroyed=True)
    front, through_front = _spread(condition, Location.TORSO, section, Section.CENTER_TORSO)
    rear, through_rear = _spread(condition, Location.REAR, REARS[section], Section.CENTER_REAR)
    structure, through = structure_of(blueprint.layout, blueprint.tons, section), max(through_front, through_rear)
    return Wear(index, front=front, rear=rear, internal=max(1, structure - through) if through else None)


def _spread(condition: Condition, location: Location, face: Section, center: Section) -> tuple[int | None, int]:
    """The armor left on a face, and what went through. The center and the sides share a loss by their armor."""
    armor = condition.blueprint.armor
    faces = REARS.values() if location is Location.REAR else REARS
    middle, side = armor.get(center, 0), max(armor.get(each, 0) for each in faces if each is not center)
    lost = int(condition.lost(Loss.DAMAGE, location) / TORSO_SHARE)
    outer = min(lost, middle + side)
    on_sides, within = outer * side // (middle + side or 1), lost - outer
    share, through = (outer - on_sides, within - within // 2) if face is center else (on_sides, within // 2)
    return (max(0, armor.get(face, 0) - share) if share else None), through


def _systems(condition: Condition, section: Section) -> Iterator[Slot]:
    if section in REARS and section is not Section.CENTER_TORSO:
        return
    left = condition.all_lost(Loss.CRITICAL)
    for number in SYSTEM_SLOTS:
        slot = Slot(number, "System", hit=True)
        if left.get(key := f"{location_of(section)}.{system_in(condition.blueprint, section, slot)}"):
            left[key] -= 1
            yield slot


def _vehicle(condition: Condition) -> Iterator[Wear]:
    structure = vehicle_structure(condition.blueprint.tons)
    for index, at in (AIRBORNE if condition.blueprint.layout is Layout.VTOL else GROUND).items():
        points, lost = condition.most(Loss.DAMAGE, at), condition.lost(Loss.DAMAGE, at)
        yield _struck(index, lost, max(0, points - structure), min(structure, points))
