"""Filling Points, and saying who commands."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.hangar.services.steps import require_off_the_field
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point, Trinary
from campaigns.trinaries.rules.kinds import Arm, Post, Wear
from campaigns.trinaries.rules.legality import EXPERIMENTAL_LEVEL, unit_values
from campaigns.trinaries.services.steps import building_force, editing_force, point_in, require_building, review
from combat.designs import choosing
from combat.designs.models import Design
from combat.designs.rules.blueprint import Kind, Role
from combat.machines.models import Machine
from combat.machines.services import commission
from core import limits
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing, named
from core.users.models import User

DESIGNED = {Arm.MECH: Kind.MECH, Arm.VEHICLE: Kind.VEHICLE, Arm.BATTLE_ARMOR: Kind.INFANTRY}
UNSTATED = {"model": "", "year": None, "experimental": False, "omni": False, "carries_ammunition": False}
UNUSED = {"customized": False, "wear": Wear.WHOLE.value, "needs_reload": False, "sold_at_game": None}
MODEL = ("chassis", "tons", *UNSTATED)


def fill(
    *,
    actor: User,
    trinary_id: UUID,
    point_id: UUID,
    design: str | None = None,
    like_id: UUID | None = None,
    number: int | None = None,
    **typed: Any,
) -> Done[Trinary]:
    """Fill a Point with identical units: from a `design`, `like` those of another Point, or by `chassis` and `tons`."""
    with building_force(actor, trinary_id) as (change, force):
        point = point_in(force, point_id)
        arm = point.slot.arm
        if sum(map(bool, (design, like_id, typed.get("chassis")))) != 1:
            raise Invalid("Give one of these: a design, a chassis, or a Point to copy.")
        if number and arm is not Arm.PROTOMECH:
            raise Invalid("Only ProtoMechs may differ within a Point.", field="number")
        source, known = _copied(force, point, like_id) if like_id else designed(change, arm, design)
        columns = {**UNSTATED, **({"tons": 1} if arm is Arm.BATTLE_ARMOR else {}), **known, **typed}
        if "tons" not in columns:
            raise Invalid("Say how many tons each weighs.", field="tons")
        columns |= named(f"{columns['chassis']} {columns['model']}".strip()[: limits.NAME_LENGTH])
        _seat(change, force, point, [number] if number else range(1, arm.strength + 1), source, columns)
        change.announce(f"{force.trinary} fills {point} with {columns['name']}")
    return change.done(force.trinary)


def empty(*, actor: User, trinary_id: UUID, point_id: UUID) -> Done[Trinary]:
    """Take the units out of a Point."""
    with building_force(actor, trinary_id) as (change, force):
        point = point_in(force, point_id)
        if elements := force.elements_of(point):
            vacate(change, elements)
            change.announce(f"{force.trinary} empties {point}")
    return change.done(force.trinary)


def edit(*, actor: User, trinary_id: UUID, element_id: UUID, **details: Any) -> Done[Trinary]:
    """Name a unit's warrior, give it a commander, or correct it. A Battle Value goes to its twins as well."""
    with editing_force(actor, trinary_id) as (change, force), review(change, force):
        element = next((each for each in force.elements if each.pk == element_id), None)
        if element is None:
            raise Invalid(f"{force.trinary} has no such unit.", field="element")
        if details.keys() - {"warrior"}:
            require_building(change, force)
        point = force.point_of(element)
        if "battle_value" in details:
            twins = [each for each in force.elements_of(point) if each.name == element.name]
            values = unit_values(point.slot.arm, details.pop("battle_value"), len(twins))
            change.update_all((each, {"battle_value": value}) for each, value in zip(twins, values, strict=True))
        if "post" in (details := differing(element, details)):
            _appoint(change, force, element, details.pop("post"))
        change.update(element, **details)
        if change.wrote:
            change.announce(f"{force.trinary} changes its {element} in {point}")
    return change.done(force.trinary)


def vacate(change: Change, elements: Sequence[Element]) -> None:
    _retire_machines(change, elements)
    change.update_all((each, {"archived": True}) for each in elements)


def designed(change: Change, arm: Arm, choice: str | None) -> tuple[Design | None, dict[str, Any]]:
    if not choice:
        return None, {}
    if arm not in DESIGNED:
        raise Invalid("Fighters and ProtoMechs have no designs, so enter them by hand.", field="design")
    design = choosing.chosen(change, choice)
    if design.kind is not DESIGNED[arm]:
        raise Invalid(f"{design} cannot fill a Point for {arm.replace('_', ' ')} units.", field="design")
    return design, {
        **{column: getattr(design, column) for column in ("chassis", "model", "year", "omni", "battle_value")},
        **({} if arm is Arm.BATTLE_ARMOR else {"tons": design.tons}),
        "experimental": (design.rules_level or 0) >= EXPERIMENTAL_LEVEL,
        "carries_ammunition": any(each.role is Role.AMMUNITION for each in design.blueprint.fittings),
    }


def _copied(force: Force, point: Point, like_id: UUID) -> tuple[Design | None, dict[str, Any]]:
    other = point_in(force, like_id, "like")
    if other.arm != point.arm or not (elements := force.elements_of(other)):
        raise Invalid(f"{other} has no unit that {point} could take.", field="like")
    first = elements[0]
    value = force.value_of(other) if point.arm == Arm.BATTLE_ARMOR else first.battle_value
    columns = {column: getattr(first, column) for column in MODEL}
    return first.machine.design if first.machine else None, {**columns, "battle_value": value}


def _seat(
    change: Change, force: Force, point: Point, numbers: Sequence[int], design: Design | None, columns: dict[str, Any]
) -> None:
    """Whoever crewed the Point's earlier units stays with it."""
    arm, count = point.slot.arm, len(numbers)
    seated = {each.number: each for each in force.elements_of(point) if each.number in numbers}
    _retire_machines(change, list(seated.values()))
    machines: Sequence[Machine | None] = [None] * count
    if design:
        machines = commission(change, design) * count if arm is Arm.BATTLE_ARMOR else commission(change, design, count)
    values, new = unit_values(arm, columns.get("battle_value"), count), []
    for number, machine, value in zip(numbers, machines, values, strict=True):
        own = {**columns, "machine": machine, "battle_value": value, **UNUSED}
        if number in seated:
            change.update(seated[number], **own)
        else:
            new.append(Element(trinary=force.trinary, point=point, number=number, post=_vacancy(force, point), **own))
    change.create_all(new)


def _vacancy(force: Force, point: Point) -> str:
    """A Star's first 'Mech takes its commander, who can be moved later."""
    if point.arm != Arm.MECH or force.leader_of(point.star):
        return Post.WARRIOR.value
    return (Post.STAR_COMMANDER if any(each.post == Post.AVATAR for each in force.elements) else Post.AVATAR).value


def _appoint(change: Change, force: Force, element: Element, post: Post) -> None:
    """A Star has one commander, and the Star that the Avatar leaves gets a Star Commander."""
    if post is not Post.WARRIOR:
        if post is Post.AVATAR:
            left = [each for each in force.elements if each.post == Post.AVATAR]
            change.update_all((each, {"post": Post.STAR_COMMANDER.value}) for each in left)
        if leader := force.leader_of(force.point_of(element).star):
            change.update(leader, post=Post.WARRIOR.value)
    change.update(element, post=post.value)


def _retire_machines(change: Change, elements: Sequence[Element]) -> None:
    for machine in Machine.objects.filter(pk__in=[each.machine_id for each in elements if each.machine_id]):
        require_off_the_field(machine)
        change.update(machine, archived=True)
