"""Attacks made without filling in the form. Each is an entry of its own, so it can be corrected or saved against."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from uuid import UUID

from combat.corrections.catalogue import ACTIONS, ATTACKS
from combat.corrections.selectors import last_action
from combat.corrections.services.replay import holding
from combat.encounters.models import Encounter
from combat.encounters.selectors import Scene, Seat, scene_of
from combat.encounters.services.log import PASSING_TOPIC, log
from combat.personal.rules.budget import SIMPLE_ACTIONS, simple_left
from combat.personal.services.acting import Acted, own_seat
from combat.personal.services.attacks import readiness
from combat.ranged.rules.statuses import is_jammed
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import changing
from core.outcome import Done
from core.users.models import User

# What belonged to one roll alone.
ONCE_ONLY = ("edge", "aim")


@dataclass(frozen=True, slots=True)
class Volley:
    actions: list[Done[Acted]]


def repeat(*, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None) -> Done[Acted]:
    """Make a combatant's last attack again: the same weapon, target and choices, without its Edge."""
    with holding(actor, encounter_id, Right.VIEW) as encounter:
        seat = own_seat(scene_of(Viewer(actor), encounter, everyone=False), combatant_id)
        if (last := last_action(seat, ATTACKS)) is None:
            raise Conflict(f"{seat.name} has made no attack yet.")
        typed = {name: value for name, value in last.typed.items() if name not in ONCE_ONLY}
        return ACTIONS[last.type].play(actor, encounter_id, typed, dice)


def group_attack(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_ids: Sequence[UUID],
    target_id: UUID | None = None,
    range_m: Decimal | None = None,
    cover: str = "",
    actions: int = SIMPLE_ACTIONS,
) -> Done[Volley]:
    """As GM, let several attack at once with their readiest weapons, and end their turns.

    With no `target` they keep the one that they had, or spread over the foes who stand. The stunned shake it off first,
    and those whose weapon is empty or jammed see to it.
    """
    with holding(actor, encounter_id, Right.RUN) as encounter:
        viewer, done = Viewer(actor), []
        scene = scene_of(viewer, encounter, everyone=False)
        group = [scene.seat(each, "actors").id for each in dict.fromkeys(combatant_ids)]
        if target_id and scene.seat(target_id, "target").id in group:
            raise Invalid("The target cannot be one of those who attack.", field="target")
        options = {
            name: str(value) for name, value in (("range_m", range_m), ("cover", cover)) if value not in (None, "")
        }
        for place, combatant_id in enumerate(group):
            for _ in range(actions):
                scene = scene_of(viewer, encounter)
                if deed := _next_deed(scene, scene.seat(combatant_id, "actors"), target_id, place, options):
                    done.append(ACTIONS[deed[0]].play(actor, encounter_id, {"actor": str(combatant_id), **deed[1]}))
        if not done:
            raise Conflict("None of them has an action left, or anyone to attack.")
        _end_turns(actor, encounter, group)
    warnings = {advice: None for each in done for advice in each.warnings if advice.rule != "Turn order"}
    return Done(Volley(done), done[0].entry, tuple(warnings))


def _next_deed(
    scene: Scene, seat: Seat, target_id: UUID | None, place: int, options: dict[str, str]
) -> tuple[str, dict[str, Any]] | None:
    fighter, own = seat.fighter, seat.combatant
    foes = [
        each
        for each in scene.seats
        if each.combatant.side != own.side and not (each.fighter.health.down or each.combatant.hidden)
    ]
    foes.sort(key=lambda each: each.combatant.number)
    standing = (each for each in scene.seats if each is not seat and not each.fighter.health.down)
    wanted = next((each for each in standing if each.id == (target_id or own.last_target_id)), None)
    target = wanted or (foes[place % len(foes)] if foes and not target_id else None)
    if fighter.health.down or not simple_left(fighter):
        return None
    if fighter.health.condition.stunned:
        return "shake_off", {}
    if target is None:
        return None
    usable = [arm for arm in fighter.arms if (not arm.empty or arm.can_reload) and not arm.unusable]
    if fighter.piloted and not usable:
        return "protomech_melee", {"target": str(target.id)}
    arm = min(usable, key=lambda each: (each.key != own.last_weapon, each.melee, readiness(each)))
    if is_jammed(fighter, arm):
        return "clear_jam", {"weapon": arm.key}
    if arm.empty:
        return "reload", {"weapon": arm.key}
    typed = {"target": str(target.id), "weapon": arm.key}
    return ("melee", typed) if arm.melee else ("shoot", typed | options)


def _end_turns(actor: User, encounter: Encounter, group: Sequence[UUID]) -> None:
    with changing(actor, encounter.campaign_id) as change:
        if encounter.turn:
            change.update_all((each, {"acted": True}) for each in encounter.combatants.filter(pk__in=group))
        if change.wrote:
            log(change, encounter, "The group is done")
            change.entry.topic = PASSING_TOPIC
