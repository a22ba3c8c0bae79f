"""Waking, resting, mending armor, and a GM's corrections. The primer gives none of them a time or a roll."""

from typing import Any
from uuid import UUID

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules.fighter import Cover, Fighter
from combat.battlelords.fighters.selectors import fighter_of
from combat.battlelords.fighters.services.steps import editing_fighter, tell
from combat.battlelords.wounds.landing import set_wear
from combat.battlelords.wounds.rules import telling
from combat.battlelords.wounds.rules.hits import is_spent
from core import advice
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def wake(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """Bring a fighter round."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        _require_alive(fighter)
        change.update(fighter, unconscious=False)
        if change.wrote:
            if is_spent(fighter_of(fighter)):
                change.warn(advice.breach("Waking", f"{fighter} has no Body Points to stay conscious with."))
            tell(change, fighter, f"{fighter} comes round", public=f"{fighter} comes round")
    return change.done(fighter)


def rest(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """Rest off all temporary damage. A fighter who has Body Points left also comes round."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        _require_alive(fighter)
        before = fighter_of(fighter)
        change.update(
            fighter, temporary_damage=0, odd_blows=0, unconscious=before.unconscious and before.body_points_left <= 0
        )
        if change.wrote:
            lines = telling.differences(before, fighter_of(fighter))
            tell(change, fighter, Report(f"{fighter} rests", lines=lines), public=f"{fighter} rests")
    return change.done(fighter)


def correct(*, actor: User, fighter_id: UUID, body_points_left: int | None = None, **values: Any) -> Done[Battlelord]:
    """As GM, set a fighter's condition directly. No rule follows from it, but that the dead are unconscious."""
    with editing_fighter(actor, fighter_id, Right.RUN) as (change, fighter):
        before = fighter_of(fighter)
        if body_points_left is not None:
            if body_points_left > fighter.body_points:
                raise Invalid(f"{fighter} has at most {fighter.body_points}.", field="body_points_left")
            values["damage"] = fighter.body_points - body_points_left
        if values.get("dead", fighter.dead):
            values["unconscious"] = True
        change.update(fighter, **values)
        if change.wrote:
            lines = telling.differences(before, fighter_of(fighter))
            tell(change, fighter, Report(f"Corrected the condition of {fighter}", lines=lines))
    return change.done(fighter)


def repair(
    *,
    actor: User,
    fighter_id: UUID,
    armor_id: UUID | None = None,
    location: Location | None = None,
    integrity: int | None = None,
    absorption: int | None = None,
) -> Done[Battlelord]:
    """Mend armor in full: all of it, one piece or one location. With figures, set what is left there instead."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        whole, lines = integrity is None and absorption is None, []
        for where, cover in _covers(fighter_of(fighter), armor_id, location):
            wanted = (cover.full_integrity, cover.full_absorption) if whole else _typed(cover, integrity, absorption)
            if wanted != (cover.integrity, cover.absorption):
                lost = cover.full_integrity - wanted[0], cover.full_absorption - wanted[1]
                set_wear(change, fighter, cover.armor_id, where, *lost)
                lines.append(f"{cover.name}, {where.label.lower()}: Integrity {wanted[0]}, Absorption {wanted[1]}.")
        if lines:
            tell(
                change, fighter, Report(f"{'Repaired' if whole else 'Set'} the armor of {fighter}", lines=tuple(lines))
            )
    return change.done(fighter)


def _covers(fighter: Fighter, armor_id: UUID | None, location: Location | None) -> list[tuple[Location, Cover]]:
    pieces = [piece for piece in fighter.armor if armor_id in (None, piece.id)]
    if not pieces:
        raise Invalid(f"{fighter.name} has no {'such ' if armor_id else ''}armor.", field="armor")
    covers = [(where, cover) for piece in pieces for where, cover in piece.covers.items() if location in (None, where)]
    if location and not covers:
        raise Invalid(f"There is no armor on the {location.label.lower()}.", field="location")
    return covers


def _typed(cover: Cover, integrity: int | None, absorption: int | None) -> tuple[int, int]:
    if (integrity or 0) > cover.full_integrity:
        raise Invalid(f"{cover.name} has at most {cover.full_integrity} there.", field="integrity")
    if (absorption or 0) > cover.full_absorption:
        raise Invalid(f"{cover.name} has at most {cover.full_absorption} there.", field="absorption")
    return cover.integrity if integrity is None else integrity, cover.absorption if absorption is None else absorption


def _require_alive(fighter: Battlelord) -> None:
    if fighter.dead:
        raise Conflict(f"{fighter} is dead. Only an MBRI or a GM’s correction changes that.")
