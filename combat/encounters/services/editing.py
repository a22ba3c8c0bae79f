"""The GM's changes to an encounter, and to those in it."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from characters.health.services import set_condition
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import COMBATANTS, ENCOUNTERS, seat_of
from combat.encounters.services.log import log, log_about, log_openly
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import editing
from core.outcome import Done
from core.records import differing, with_search_name
from core.rulebook import names
from core.spelling import listing, state_phrase
from core.users.models import User


def edit_encounter(*, actor: User, encounter_id: UUID, **values: Any) -> Done[Encounter]:
    """Rename it, hide it from the players, or end or resume it."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        changed = differing(encounter, values)
        change.update(encounter, **with_search_name(changed))
        verbs = {
            "name": "Renamed",
            "hidden": "Hid" if encounter.hidden else "Opened",
            "ended": "Ended" if encounter.ended else "Resumed",
        }
        if changed:
            did = listing([verbs[name] for name in changed]).capitalize()
            log_openly(change, encounter, f"{did} the encounter {encounter}")
    return change.done(encounter)


def edit_combatant(
    *, actor: User, combatant_id: UUID, condition: Mapping[str, Any] | None = None, **values: Any
) -> Done[Combatant]:
    """As GM, change its label, side, initiative, whether it is hidden or has acted, or its condition."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        name = combatant.name
        changed = differing(combatant, values)
        if "name" in changed and _is_taken(combatant.encounter, changed["name"], but=combatant):
            raise Invalid(f"This encounter already has a {changed['name']}.", field="name")
        change.update(combatant, **with_search_name(changed))
        if "initiative" in changed:
            change.update(combatant, tie_break=seat_of(change.viewer, combatant).fighter.reflexes)
        if condition:
            set_condition(actor=actor, character_id=combatant.character_id, **condition)
        if changed:
            what = [state_phrase(field, value) for field, value in {**changed, **(condition or {})}.items()]
            appears = f"{combatant} appears" if changed.get("hidden") is False else ""
            log(change, combatant.encounter, f"{name}: {', '.join(what)}", appears)
    return change.done(combatant)


def remove_combatant(*, actor: User, combatant_id: UUID) -> Done[Combatant]:
    """Take it out of the fight. The character stays in the campaign."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        change.update(combatant, archived=True)
        log_about(change, combatant.encounter, [combatant], lambda _: f"{combatant} left the fight")
    return change.done(combatant)


def _is_taken(encounter: Encounter, name: str, *, but: Combatant) -> bool:
    others = encounter.combatants.filter(archived=False).exclude(pk=but.pk)
    return any(names.fold(other.name) == names.fold(name) for other in others)
