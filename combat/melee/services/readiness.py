"""Getting ready for the next exchange."""

from typing import Any
from uuid import UUID

from combat.encounters.services import marks
from combat.encounters.services.log import log
from combat.melee.rules import arms
from combat.melee.rules.defence import Defence, standing_defence, standing_keys
from combat.melee.rules.maneuvers import MOUNTED_COMBAT
from combat.melee.selectors import brawler, other_end
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, fighting, heed, is_open, own_seat, tell_table
from combat.personal.services.attacks import find_arm
from core.access.claims import Right
from core.errors import Conflict
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


def defend(*, actor: User, encounter_id: UUID, combatant_id: UUID, **choices: Any) -> Done[Acted]:
    """Say how to meet melee attacks from now on, and whether from a mount. It takes no turn and no action."""
    with fighting(actor, encounter_id, Right.VIEW) as (change, scene):
        seat, chosen = own_seat(scene, combatant_id), Defence(**choices)
        fighter = brawler(scene, seat)
        kept = standing_defence(fighter).maneuvers
        new = Defence([each for each in chosen.maneuvers if each not in kept])
        heed(change, new.advice(fighter))
        marks.lift(change, seat, *standing_keys(fighter))
        if chosen.status:
            marks.put(change, seat, chosen.status)
        if not fighter.mount:  # one that is in the fight is left only by dismounting
            marks.lift(change, seat, arms.ON_A_MOUNT.key)
            if MOUNTED_COMBAT in chosen.maneuvers:
                marks.put(change, seat, arms.ON_A_MOUNT)
        how = [each.name for each in chosen.maneuvers] + ["counterblows"] * chosen.counter
        text = f"{seat.name} will defend with {listing(how)}" if how else f"{seat.name} will defend as usual"
        log(change, scene.encounter, text, f"{seat.name} changes their defence" if is_open(seat) else "")
    return change.done(Acted(Report(text)))


def pull_free(*, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: str = "") -> Done[Acted]:
    """A Simple action that takes back an anchoring blade, and frees whoever it held."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        candidates = [find_arm(seat, weapon, melee=True)] if weapon else seat.fighter.arms
        arm = next((each for each in candidates if arms.is_lodged(seat.fighter, each)), None)
        if arm is None:
            raise Conflict(f"{seat.name} has no such weapon stuck.")
        victim = other_end(scene, seat.fighter.stance.every(arms.lodged_key(arm))[0])
        if victim and (anchor := victim.fighter.stance.status(IMMOBILE)) and anchor.other_id == seat.id:
            marks.lift(change, victim, IMMOBILE)
        marks.lift(change, seat, arms.lodged_key(arm))
        report = tell_table(change, scene, [seat], f"{seat.name} pulls the blade free")
    return change.done(Acted(report))
