"""What an action would roll against. The page, the API and the roll itself all read this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from combat.battlelords.fighters.rules import power
from combat.battlelords.fighters.rules.fighter import Matrix
from combat.battlelords.fights.rules import attacks
from combat.battlelords.fights.rules.attacks import Aim, Attack
from combat.battlelords.fights.rules.orders import Deed, Plan
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.wounds.rules import injections
from combat.battlelords.wounds.rules.injections import Injector
from combat.battlelords.wounds.selectors import prospect_for
from core.dice.modifiers import Modifier, Modifiers
from core.dice.percentile import Percentile
from core.errors import Forbidden, Invalid


@dataclass(frozen=True)
class Prospect:
    scene: Scene
    place: Place
    plan: Plan
    target: Place | None
    range_m: int | None = None
    ticked: Modifiers = ()  # from the chart
    own_modifier: int = 0
    parried: bool | None = None  # None goes by what the target declared
    follows: Plan | None = None  # the first half, to foresee the second

    @property
    def metres(self) -> int:
        measured = self.place.range_to(self.target) if self.target else 0
        return measured if self.range_m is None else self.range_m

    @property
    def matrix(self) -> Matrix | None:
        return self.place.matrix(self.plan)

    @property
    def power_cost(self) -> int:
        return power.cost(self.place.fighter, self.matrix, self.plan.boost) if self.matrix else 0

    @cached_property
    def attack(self) -> Attack | None:
        plan, weapon = self.plan, self.place.weapon(self.plan)
        if not (plan.deed.attacks and weapon and self.target):
            return None
        aim, parry = self._aim(self.target), self._parry(self.target)
        others = (*self.ticked, Modifier("Own modifier", self.own_modifier))
        return Attack(plan.deed, self.place.fighter, weapon, self.metres, aim, plan.called, parry, others)

    @property
    def check(self) -> Percentile | None:
        return self.attack.check(self.scene.charts) if self.attack else None

    @property
    def resistance(self) -> Percentile | None:
        """It is one of the target's figures, and so not for everyone's eyes."""
        hazard = self.matrix.resisted_by if self.matrix else None
        target = self.target
        if not (hazard and target) or target is self.place:
            return None
        check = attacks.resistance(target.fighter, hazard)
        return replace(check, label=f"{check.label}, for {target} to resist")

    @property
    def injection(self) -> injections.Prospect | None:
        if not (self.plan.injector and self.target):
            return None
        medic, patient = self.place.seat.fighter, self.target.seat.fighter
        return prospect_for(medic, patient, Injector(self.plan.injector), self.plan.doses)

    @property
    def shown_check(self) -> Percentile | None:
        """A parry is one of the target's figures, so others get the chance before it."""
        if not (self.attack and self.attack.parry and self.target) or self.target.controlled:
            return self.check
        check = replace(self.attack, parry=0).check(self.scene.charts)
        return replace(check, label=f"{check.label}, before the parry") if check else None

    @property
    def shown_checks(self) -> list[Percentile]:
        checks = [self.shown_check]
        if self.target and self.target.controlled:
            cure = self.injection
            checks += [self.resistance, *((cure.revival, cure.addiction) if cure else ())]
        return [each for each in checks if each]

    @property
    def parries(self) -> bool:
        return bool(self.target and (self._guard(self.target) if self.parried is None else self.parried))

    @property
    def obstacle(self) -> str:
        """Why it cannot be done."""
        deed, matrix = self.plan.deed, self.matrix
        if deed.targeted and not deed.moves and not self.target:
            return "its target is gone"
        if (deed.armed and not self.place.weapon(self.plan)) or (deed is Deed.MATRIX and not matrix):
            return "what it was declared with is gone"
        if matrix and not attacks.reaches(matrix.range_m, self.metres):
            return f"{matrix.name} does not reach {self.metres} m"
        if deed is Deed.INJECTION and not attacks.reaches(0, self.metres):
            return f"the patient is {self.metres} m away"
        return self.attack.obstacle if self.attack else ""

    @property
    def reason_to_pass(self) -> str:
        """Why it is left undone unless somebody insists."""
        harms = self.plan.deed.attacks or (self.matrix and self.matrix.damage)
        return self.obstacle or ("the target is down" if harms and self.target and self.target.down else "")

    def _aim(self, target: Place) -> Aim:
        aimed_at, fired_at, first = self.place.seat.aimed_at_id, self.place.seat.fired_at_id, self.follows
        if first and first.deed.fires:
            fired_at = first.target_id
        elif first and (first.deed is Deed.AIM or first.deed.moves):
            aimed_at = None if first.deed.moves else first.target_id
        if fired_at not in (None, target.id):
            return Aim.CHANGED
        return Aim.HELD if aimed_at == target.id else Aim.NONE

    def _parry(self, target: Place) -> int:
        if self.plan.deed is not Deed.HAND_ATTACK or not self.parries:
            return 0
        guard = self._guard(target)
        weapon = target.weapon(guard) if guard else target.weapons_for(Deed.PARRY)[0]
        return attacks.parry_of(target.fighter, weapon)

    @staticmethod
    def _guard(target: Place) -> Plan | None:
        plans = (each.plan for each in target.current if each.kind.by_hand and not each.dropped)
        return None if target.down else next(plans, None)


def prospect_of(
    scene: Scene,
    place: Place,
    plan: Plan,
    *,
    target: str = "",
    range_m: int | None = None,
    modifiers: Sequence[str] = (),
    modifier: int = 0,
    parry: bool | None = None,
) -> Prospect:
    """With whatever is chosen at the moment of acting."""
    if parry is not None and not scene.by_gm:
        raise Forbidden("Only a GM can say whether the target parries.")
    chosen = scene.find(target, "target") if target else scene.target(plan)
    if chosen is place and not plan.deed.for_oneself:
        raise Invalid("Choose somebody else.", field="target")
    ticked = dict.fromkeys(scene.charts.modifier(name, "modifiers") for name in modifiers)
    return Prospect(scene, place, plan, chosen, range_m, tuple(ticked), modifier, parry)
