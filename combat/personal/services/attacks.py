"""The steps that every attack shares."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, TypeVar
from uuid import UUID

from characters.gear.rules.built_in import power_per_shot
from characters.gear.services import spend_shot
from characters.health import services as vitals
from characters.sheet.rules import burn_edge
from characters.stats.services import spend
from combat.encounters.reactions import REACTIONS
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat, scene_of
from combat.fighters.rules.fighter import Arm
from combat.personal.rules.attacks import LOCKED_ARM, Attack
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import heed, objections, own_seat, pay
from core.access.check import Viewer
from core.advice import Advice
from core.dice.checks import Check
from core.dice.roller import Roller, TypedDice, plain_name
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.rulebook import names
from core.users.models import User

A = TypeVar("A", bound=Attack[Any])


@dataclass(frozen=True)
class Aimed(Generic[A]):
    """An attack that is lined up but not yet rolled."""

    scene: Scene
    seat: Seat
    target: Seat
    attack: A
    cost: Cost = Cost.SIMPLE

    def __post_init__(self) -> None:
        if self.target is self.seat:
            raise Invalid("Choose someone else as the target.", field="target")
        burn_edge(self.seat.fighter.health, self.attack.edge_burned)

    @property
    def action(self) -> Cost:
        return Cost.INCIDENTAL if LOCKED_ARM in self.attack.setup.situations else self.cost

    @property
    def check(self) -> Check:
        return self.attack.check

    @property
    def chance(self) -> Fraction:
        return self.attack.chance

    @property
    def advice(self) -> tuple[Advice, ...]:
        return (*objections(self.scene, self.seat, self.action), *self.own_advice)

    @property
    def own_advice(self) -> tuple[Advice, ...]:
        more = (advice for each in REACTIONS for advice in each.advise_attack(self.scene, self.seat, self.target))
        return (*self.attack.advice, *more)

    @property
    def defence(self) -> Check | None:
        """Its terms are the target's secret."""
        return self.attack.defence if self.target.controlled else None


def odds_of(line_up: Callable[..., Aimed[Any]]) -> Callable[..., Done[Aimed[Any]]]:
    def odds(
        *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
    ) -> Done[Aimed[Any]]:
        """The terms and the exact chance of an attack. Nothing is rolled or changed."""
        viewer = Viewer(actor)
        scene = scene_of(viewer, viewer.fetch(ENCOUNTERS, encounter_id), everyone=False)
        aimed = line_up(scene, own_seat(scene, combatant_id), **options)
        return Done(aimed, warnings=aimed.advice)

    return odds


def commit(change: Change, aimed: Aimed[Any], dice: TypedDice, own_rolls: tuple[str, ...] = ("attack",)) -> Roller:
    """Pay for an attack in actions and Edge, and return its roller."""
    seat, attack = aimed.seat, aimed.attack
    heed(change, aimed.own_advice)
    pay(change, aimed.scene, seat, aimed.action)
    if not (aimed.target.controlled or change.replaying) and any(
        plain_name(name) not in own_rolls for name in dice or ()
    ):
        raise Forbidden("A player can type only their own attack dice. The server rolls the rest.")
    change.rely_on(aimed.target.combatant.character)
    change.update(seat.combatant, last_target=aimed.target.combatant, last_weapon=attack.arm.key)
    if attack.edge_burned:
        vitals.store(change, seat.combatant.character, burn_edge(seat.fighter.health, attack.edge_burned))
        seat.refresh()
    return change.roller(dice)


def use_up(change: Change, seat: Seat, arm: Arm, shots: int = 1) -> None:
    if (own := arm.built_in) and own.feature and arm.shots_left:
        count = min(shots, arm.shots_left) * (power_per_shot(own.feature) or 1)
        spend(change, seat.combatant.character, own.implant, own.feature.id, count)
    if arm.id and arm.shots_left:
        spend_shot(change, seat.combatant.character.gear.get(pk=arm.id), shots)
    elif arm.shots_left:
        for each in REACTIONS:
            each.after_use(change, seat, arm, shots)


def readiness(arm: Arm) -> tuple[bool, bool, bool]:
    """A sort key: usable, in hand and loaded comes first."""
    return arm.unusable, not arm.in_hand, arm.empty


def find_arm(seat: Seat, wanted: str, *, melee: bool) -> Arm:
    """By id or name. With neither, or among several of one name, the readiest."""
    arms = [arm for arm in seat.fighter.arms if arm.melee == melee]
    for arm in sorted(arms, key=readiness):
        if not wanted or names.fold(wanted) in (names.fold(arm.key), names.fold(arm.name)):
            return arm
    sort = "melee" if melee else "ranged"
    carried = f" They carry: {', '.join(arm.name for arm in arms)}." if arms else ""
    raise Invalid(f"{seat.name} carries no {'such ' if arms else ''}{sort} weapon.{carried}", field="weapon")
