"""From what was asked for to a `Plan`, and from a plan to words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from combat.battlelords.fighters.rules import power
from combat.battlelords.fighters.rules.fighter import Matrix, Weapon
from combat.battlelords.fights.rules import orders
from combat.battlelords.fights.rules.attacks import reaches
from combat.battlelords.fights.rules.orders import SEGMENTS, SLOTS, Deed, Plan, Timed
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.wounds.rules.injections import Injector
from core.advice import Advice, breach
from core.errors import Invalid
from core.rulebook import names

T = TypeVar("T", Weapon, Matrix)


def plan_from(scene: Scene, place: Place, asked: Mapping[str, Any], slot: str, earlier: Sequence[Plan] = ()) -> Plan:
    """Fills in what was left out, and ignores what the action has no use for. A second half keeps the first's enemy."""
    deed: Deed = asked["type"]
    if earlier and earlier[0].target_id and not (deed.for_oneself or earlier[0].deed.for_oneself):
        asked = {"target": str(earlier[0].target_id), **asked}
    plan = Plan(deed, text=asked.get("text", ""))
    if deed.armed:
        weapons = sorted(place.weapons_for(deed), key=lambda each: _readiness(each, deed))
        plan = replace(plan, weapon_id=_chosen(place, weapons, asked, slot, "weapon").id)
    if deed.attacks:
        plan = replace(plan, called=asked.get("called"))
    if deed.moves:
        plan = replace(plan, metres=asked.get("metres"), away=asked.get("away", False))
    if deed is Deed.MATRIX:
        matrix = _chosen(place, place.fighter.matrices, asked, slot, "matrix")
        plan = replace(plan, matrix_id=matrix.id, boost=asked.get("boost", 0))
    if deed is Deed.INJECTION:
        plan = replace(plan, injector=asked.get("injector", Injector.BRI), doses=asked.get("doses", 1))
    return replace(plan, target_id=target.id) if (target := _target(scene, place, asked, slot)) else plan


def _readiness(weapon: Weapon, deed: Deed) -> tuple[bool, ...]:
    """Sorts the weapon that the action most likely means to the front."""
    if deed is Deed.RELOAD:
        return not weapon.fault and weapon.rounds == weapon.quantity, weapon.rounds != 0
    return bool(weapon.fault), weapon.rounds == 0, deed in (Deed.BURST, Deed.AUTOMATIC) and weapon.rate_of_fire < 2


def _chosen(place: Place, among: Sequence[T], asked: Mapping[str, Any], slot: str, noun: str) -> T:
    if not among:
        raise Invalid(f"{place} has no {noun} for that.", field=f"{slot}.type")
    typed = asked.get(noun)
    for each in among:
        if typed in (None, str(each.id)) or names.fold(typed or "") == names.fold(each.name):
            return each
    raise names.unknown(noun, asked[noun], (each.name for each in among), f"{slot}.{noun}")


def _target(scene: Scene, place: Place, asked: Mapping[str, Any], slot: str) -> Place | None:
    deed, field = asked["type"], f"{slot}.target"
    if not deed.targeted:
        return None
    usual = place if deed is Deed.INJECTION else scene.likely_target(place)
    target = scene.find(asked["target"], field) if "target" in asked else usual
    if target is None and not deed.moves:
        raise Invalid("No enemy is standing in sight, so choose a target.", field=field)
    if target is place and not deed.for_oneself:
        raise Invalid("Choose somebody else.", field=field)
    return target


def repeated(scene: Scene, place: Place) -> list[Plan]:
    """Last round's plans, turned on the next enemy if their target is down. Empty if they no longer make sense."""
    plans = []
    for plan in place.last_plans:
        target = scene.target(plan)
        if plan.target_id and (target is None or (target.down and plan.deed is not Deed.INJECTION)):
            target = scene.likely_target(place)
        lacks = (plan.deed.armed and not place.weapon(plan)) or (plan.matrix_id and not place.matrix(plan))
        if lacks or (plan.target_id and target is None):
            return []
        plans.append(replace(plan, target_id=target.id if target else None))
    return plans


def can_do(place: Place, deed: Deed) -> bool:
    if deed is Deed.MATRIX:
        return bool(place.fighter.matrices)
    if deed is Deed.AIM:
        return can_do(place, Deed.SHOT)
    return not deed.armed or bool(place.weapons_for(deed))


def suggested(scene: Scene, place: Place) -> list[Plan]:
    """A plain start for the form: shoot if it can, and otherwise close in and strike."""
    target, guns = scene.likely_target(place), [each for each in place.weapons_for(Deed.SHOT) if not each.fault]
    if target is None or place.busy_until:
        return []
    if guns:
        ready = Deed.SHOT if place.seat.aimed_at_id == target.id else Deed.AIM
        deeds = [Deed.RELOAD, Deed.AIM] if all(each.rounds == 0 for each in guns) else [ready, Deed.SHOT]
    else:
        deeds = [Deed.HAND_ATTACK if reaches(0, place.range_to(target)) else Deed.FULL_MOVE]
    return [plan_from(scene, place, {"type": deed}, slot) for slot, deed in zip(SLOTS, deeds, strict=False)]


def objections(place: Place, timed: Sequence[Timed]) -> Iterator[Advice]:
    fighter = place.fighter
    if orders.splits_a_burst(timed):
        yield breach("Burst", "A burst takes both of the first two segments.")
    for weapon in fighter.weapons:
        firing = [each for each in timed if each.plan.deed.fires and each.plan.weapon_id == weapon.id]
        if orders.too_fast(weapon, place.last_shot(weapon), firing):
            yield breach("Rate of fire", f"{weapon.name} does not fire that fast.")
    for plan in (each.plan for each in timed):
        if matrix := place.matrix(plan):
            yield from power.objections(fighter, matrix, plan.boost)
            spent = fighter.power_points_spent + power.cost(fighter, matrix, plan.boost)
            fighter = replace(fighter, power_points_spent=spent)
        most = fighter.sprint * (SEGMENTS if plan.deed.full else 1)
        if (plan.metres or 0) > most:
            yield breach("Movement", f"{place} covers only {most} m with that move.")


def spelled(scene: Scene, place: Place, plan: Plan, *, public: bool = False) -> str:
    """Such as "Burst at Guard 2 (Savage-B, head)". A target that the reader may not know of is left out."""
    target = scene.target(plan)
    words = plan.text if plan.text and plan.deed in (Deed.OTHER, Deed.OTHER_FULL) else plan.deed.label
    if target and target is not place and not (public and target.hidden):
        way = ("away from" if plan.away else "toward") if plan.deed.moves else "for" if plan.injector else "at"
        words += f" {way} {target}"
    means = place.weapon(plan) or place.matrix(plan)
    details = (
        means and means.name,
        plan.called and plan.called.label.lower(),
        plan.boost and f"boost {plan.boost}",
        plan.metres is not None and f"{plan.metres} m",
        plan.injector and f"{plan.doses} {plan.injector.upper()}",
    )
    return f"{words} ({listed})" if (listed := ", ".join(str(each) for each in details if each)) else words
