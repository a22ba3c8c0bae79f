"""The selected fighter's form: what to declare, or what to roll. Its choices live in the address."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict
from rest_framework.exceptions import ValidationError

from combat.battlelords.fights import planning
from combat.battlelords.fights.inputs import FirefightActInput, FirefightDeclarationInput
from combat.battlelords.fights.prospects import Prospect, prospect_of
from combat.battlelords.fights.rules import attacks, orders
from combat.battlelords.fights.rules.orders import SLOTS, Deed, Plan
from combat.battlelords.fights.scene import Place, Scene, Step
from core.errors import Refusal
from core.web.inputs import Data, Input

MOST_TYPED_ROUNDS = 10


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    deeds: list[Deed]
    prospect: Prospect | None

    @property
    def keeps_target(self) -> bool:
        """Whether it follows the first half's target, as that is changed."""
        found = self.prospect
        if not (found and found.follows) or found.plan.deed.for_oneself or found.follows.deed.for_oneself:
            return False
        return found.plan.target_id == found.follows.target_id

    @property
    def weapons(self) -> list[str]:
        found = self.prospect
        return [each.name for each in found.place.weapons_for(found.plan.deed)] if found else []

    @property
    def weapon(self) -> str:
        weapon = self.prospect.place.weapon(self.prospect.plan) if self.prospect else None
        return weapon.name if weapon else ""


def selected(scene: Scene, query: QueryDict, moment: str) -> Place | None:
    """Whoever was picked at this moment, or else the next of the viewer's own to declare or act."""
    own = [each for each in scene.in_order if each.controlled]
    picked = [each for each in own if str(each.id) == query.get("_seat") and query.get("_at") == moment]
    waiting = [*scene.to_declare, *(step.place for step in scene.due)]
    return next((each for each in (*picked, *waiting, *own) if each.controlled), None)


def _read(takes: type[Input], query: QueryDict) -> Data:
    try:
        return takes.read_form(query)
    except ValidationError:  # half typed
        return {}


def declaring_context(scene: Scene, place: Place, query: QueryDict) -> dict[str, Any]:
    asked, again = _read(FirefightDeclarationInput, query), planning.repeated(scene, place)
    declared = [each.plan for each in place.current if each.round == scene.fight.round]
    plans, problems = declared or again or planning.suggested(scene, place), []
    try:
        if asked and "first.type" in query:
            plans = _asked_plans(scene, place, asked, query)
        timed = place.schedule(plans)
    except Refusal as refusal:
        timed, problems = [], [refusal.message]
    prospects = [Prospect(scene, place, plan, scene.target(plan)) for plan in plans]
    if len(plans) > 1:
        prospects[1] = replace(prospects[1], follows=plans[0])
    usable = [each for each in Deed if planning.can_do(place, each)]
    slots = [Slot(SLOTS[0], usable, prospects[0] if prospects else None)]
    ends_late = timed and timed[0].ends >= orders.tick(scene.fight.round, orders.LAST_HALF)
    if plans and not (ends_late or plans[0].deed.stands_alone):
        halves = [each for each in usable if not each.stands_alone]
        slots.append(Slot(SLOTS[1], halves, next(iter(prospects[1:]), None)))
    fellows = [each for each in scene.to_declare if each.seat.side == place.seat.side and each is not place]
    return {
        "slots": slots,
        "again": ", then ".join(planning.spelled(scene, place, each) for each in again),
        "problems": problems,
        "advice": list(planning.objections(place, timed)),
        "fellows": scene.by_gm and sum(each.seat.fighter.owner_id is None for each in fellows),
        "asked": asked,
    }


def _asked_plans(scene: Scene, place: Place, asked: Data, query: QueryDict) -> list[Plan]:
    """Choices left over from another kind of action give way, as the form is about to lose them."""
    plans: list[Plan] = []
    for slot in SLOTS:
        if slot not in asked or (plans and _fills_the_round(place, plans[0])):
            break
        wanted = dict(asked[slot])
        if wanted.get("weapon") not in [each.name for each in place.weapons_for(wanted["type"])]:
            wanted.pop("weapon", None)
        was, deed = query.get(f"_was_{slot}"), wanted["type"]
        on_oneself = wanted.get("target") == str(place.id) and not deed.for_oneself
        if on_oneself or (was != deed and Deed.INJECTION in (was, deed)):
            wanted.pop("target", None)
        plans.append(planning.plan_from(scene, place, wanted, slot, plans))
    return plans


def _fills_the_round(place: Place, plan: Plan) -> bool:
    matrix = place.matrix(plan)
    return plan.deed.stands_alone or bool(matrix and matrix.generation_time)


def acting_context(scene: Scene, step: Step, query: QueryDict) -> dict[str, Any]:
    asked, plan = _read(FirefightActInput, query), step.order.plan
    if not query and plan.deed.attacks and (last := step.place.last_attack_on(plan.target_id)):
        asked = {"modifiers": [each.label for each in scene.charts.modifiers if each.label in last.ticked]}
    choices = {name: value for name, value in asked.items() if name not in ("order_id", "dice")}
    try:
        prospect = prospect_of(scene, step.place, plan, **choices)
    except Refusal:
        prospect = prospect_of(scene, step.place, plan)
    return {"step": step, "prospect": prospect, "asked": asked, "dice": _dice_of(prospect)}


def _dice_of(prospect: Prospect) -> list[tuple[str, str]]:
    """The name and label of each roll that may follow the attack roll."""
    dice, made, matrix = [], prospect.attack, prospect.matrix
    if cure := prospect.injection:
        return [
            ("healing", f"Healing {cure.healing or ''}"),
            ("revival", "Revival d100"),
            ("addiction", "Addiction d100"),
        ]
    count = min(made.rounds_fired, MOST_TYPED_ROUNDS) if made else 1
    if made and count > 1:
        dice.append(("rounds", f"Rounds d{made.rounds_fired}"))
    if prospect.resistance:
        dice.append(("survival", "Survival d100"))
    if damage := made.weapon.damage if made else matrix and matrix.damage:
        for name, label in (
            ("damage", f"Damage {replace(damage, plus=0)}"),
            ("location", "Location d100"),
            ("critical", "Critical d100"),
            ("system_shock", "Shock d100"),
        ):
            dice += [(name, label), *((f"{name}_{n}", f"{label} #{n}") for n in range(2, count + 1))]
        if prospect.target and prospect.target.generating:
            dice.append(("void", f"Voids on {attacks.voiding(prospect.scene.charts).needs}%"))
    return [*dice, ("malfunction", "Malfunction d100")] if made and made.weapon.malfunction else dice
