"""From what was asked for to a melee attack that is ready to roll."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.health.rules.anatomy import BodyPart
from characters.health.rules.house import HIT_LOCATIONS
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Arm, Fighter
from combat.melee.rules import arms
from combat.melee.rules.exchange import Melee, MeleeSetup
from combat.melee.rules.holds import Grapple, Grip, grip_on
from combat.melee.rules.maneuvers import DUAL_WEAPONS, NO_MANEUVER, Effect, InGrapple, Maneuver, main_of
from combat.melee.selectors import brawler
from combat.personal.services.attacks import Aimed, find_arm
from core.errors import Conflict, Forbidden, Invalid
from core.rulebook import names


def line_up(
    scene: Scene,
    seat: Seat,
    *,
    target_id: UUID,
    weapon: str = "",
    second_weapon: str = "",
    maneuvers: Sequence[Maneuver] = (),
    grapple: Grapple | None = None,
    aimed_at: BodyPart | None = None,
    replaying: bool = False,
    **options: Any,
) -> Aimed[Melee]:
    target = scene.seat(target_id, "target")
    if options.get("defence") and not (target.controlled or replaying):
        raise Forbidden("A player cannot choose how someone else defends.")
    attacker, defender, main = brawler(scene, seat), brawler(scene, target), main_of(maneuvers)
    if grapple:
        _require_possible(grapple, main, grip_on(attacker, defender))
    arm = find_arm(seat, weapon or _usual_arm(attacker, main, grapple), melee=True)
    if grapple and arms.is_weapon(arm):
        raise Invalid("Grappling is done unarmed.", field="weapon")
    if second_weapon and DUAL_WEAPONS not in maneuvers:
        maneuvers = (*maneuvers, DUAL_WEAPONS)
    setup = MeleeSetup(
        maneuvers=maneuvers,
        grapple=grapple,
        second_arm=_second_arm(attacker, arm, second_weapon) if DUAL_WEAPONS in maneuvers else None,
        aimed_at=_aim(attacker, main, aimed_at),
        target_has_acted=target.combatant.acted or not scene.encounter.turn,
        veiled=not target.shows_states,
        **options,
    )
    return Aimed(scene, seat, target, Melee(attacker, arm, defender, setup))


def _require_possible(grapple: Grapple, main: Maneuver, grip: Grip) -> None:
    if grapple not in grip.tries:
        raise Conflict(
            "Those two are already grappling." if grapple is Grapple.START else "The target has no hold to get out of."
        )
    if main is not NO_MANEUVER and not (grapple is Grapple.START and main.grapple is InGrapple.ALWAYS):
        raise Invalid(f"{main.name} is an attack of its own: leave out either it or the grapple.", field="maneuvers")


def _usual_arm(fighter: Fighter, main: Maneuver, grapple: Grapple | None) -> str:
    bare = grapple is not None or main.armed is False
    return next((arm.key for arm in arms.ready_arms(fighter) if not (bare and arms.is_weapon(arm))), "")


def _second_arm(fighter: Fighter, first: Arm, wanted: str) -> Arm:
    """Any other weapon can be named, for a GM who allows it."""
    others = (arm for arm in fighter.arms if arm.melee and arms.is_weapon(arm) and arm != first)
    for arm in (*arms.partners_of(fighter, first), *others):
        if not wanted or names.fold(wanted) in (names.fold(arm.key), names.fold(arm.name)):
            return arm
    raise Invalid(f"{fighter.name} carries no {'such ' if wanted else ''}second melee weapon.", field="second_weapon")


def _aim(fighter: Fighter, main: Maneuver, wanted: BodyPart | None) -> BodyPart | None:
    if main.effect is Effect.DISARM:
        return BodyPart.HAND
    if main.effect is Effect.ANCHOR and not (wanted and fighter.health.house[HIT_LOCATIONS] != "off"):
        return BodyPart.ARM
    return wanted
