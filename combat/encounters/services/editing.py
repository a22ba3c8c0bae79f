"""The GM's changes to an encounter, and to those in it."""

from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from characters.health.services import set_condition
from combat.encounters.loading import combatants_of
from combat.encounters.models import Combatant, Encounter, Mark
from combat.encounters.rules import last_turn_of
from combat.encounters.selectors import COMBATANTS, ENCOUNTERS, seat_of
from combat.encounters.services import marks, saddles, sequels
from combat.encounters.services.log import PASSING_TOPIC, log, log_about, log_openly
from combat.fighters.rules.ground import elevation_phrase
from combat.fighters.rules.senses import LIGHT
from combat.fighters.rules.stance import MOUNTED
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.places.services import move
from core.records import differing, with_search_name
from core.rulebook import names
from core.spelling import listing, state_phrase
from core.users.models import User

ROLLED_BY = {
    "combatant": "everyone rolls initiative alone",
    "squad": "squads roll together",
    "side": "sides roll together",
}
PLACE = ("x_m", "y_m")
LABELS = {
    "moved_m": "metres moved",
    "simple_spent": "Simple actions spent",
    "incidental_spent": "Incidental actions spent",
}


def edit_encounter(*, actor: User, encounter_id: UUID, **values: Any) -> Done[Encounter]:
    """Rename it, hide it, end or resume it, or set how initiative is rolled, what players see, or its note."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        if "note_turns" in values or values.get("note", encounter.note) != encounter.note:
            values["note_last_turn"] = last_turn_of(values.pop("note_turns", None), encounter.turn)
        moved = move(change, encounter, values)
        changed = differing(encounter, values)
        change.update(encounter, **with_search_name(changed))
        if changed or moved:
            log_openly(change, encounter, _edited(encounter, changed, moved))
        if "ended" in changed:
            sequels.tell(change, sequels.after_edit(change, encounter))
    return change.done(encounter)


def edit_combatant(
    *, actor: User, combatant_id: UUID, condition: Mapping[str, Any] | None = None, **values: Any
) -> Done[Combatant]:
    """As GM, override anything about it: label, side, squad, initiative, position, cover, actions or condition."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        name = combatant.name
        changed = differing(combatant, values | _place(combatant, values))
        if "name" in changed and _is_taken(combatant.encounter, changed["name"], but=combatant):
            raise Invalid(f"This encounter already has a {changed['name']}.", field="name")
        change.update(combatant, **with_search_name(changed))
        if "initiative" in changed:
            change.update(combatant, tie_break=seat_of(change.viewer, combatant).fighter.reflexes)
        if "moved_m" in changed:
            change.update(combatant, mp_spent=combatant.moved_m)
        _keep_together(change, combatant, changed)
        if condition:
            set_condition(actor=actor, character_id=combatant.character_id, **condition)
            if seat_of(change.viewer, COMBATANTS.get(pk=combatant.pk)).health.down:
                marks.end_holds(change, [combatant])
        if changed:
            what = _phrases(combatant, {**changed, **(condition or {})})
            appears = f"{combatant} appears" if changed.get("hidden") is False else ""
            log(change, combatant.encounter, f"{name}: {', '.join(what)}", appears)
            if not condition and changed.keys() <= set(PLACE):
                change.entry.topic = PASSING_TOPIC
        if change.entry.text and (condition or changed.keys() & {"side", "elevation_m", "prone"}):
            sequels.tell(change, sequels.after_edit(change, combatant.encounter))
    return change.done(combatant)


def remove_combatant(*, actor: User, combatant_id: UUID) -> Done[Combatant]:
    """Take it out of the fight. The character stays in the campaign, and what tied others to it ends."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        change.update(combatant, archived=True)
        # Its riders keep their status until they have fallen.
        change.delete_all(list(Mark.objects.filter(other=combatant).exclude(key=MOUNTED)))
        log_about(change, combatant.encounter, [combatant], lambda _: f"{combatant} left the fight")
        sequels.tell(change, sequels.after_edit(change, combatant.encounter))
    return change.done(combatant)


def _keep_together(change: Change, combatant: Combatant, changed: Mapping[str, Any]) -> None:
    shared = [columns for columns in (saddles.TRAVEL, saddles.ORDER) if changed.keys() & set(columns)]
    for each in combatants_of(combatant.encounter) if shared else ():
        if each == combatant:
            saddles.share(change, each, (name for columns in shared for name in columns))


def _is_taken(encounter: Encounter, name: str, *, but: Combatant) -> bool:
    others = encounter.combatants.filter(archived=False).exclude(pk=but.pk)
    return any(names.fold(other.name) == names.fold(name) for other in others)


def _place(combatant: Combatant, values: Mapping[str, Any]) -> dict[str, int | None]:
    """A position has both its coordinates or neither."""
    given = {name: values[name] for name in PLACE if name in values}
    if None in given.values():
        return dict.fromkeys(PLACE)
    return {name: given.get(name, getattr(combatant, name) or 0) for name in PLACE} if given else {}


def _phrases(combatant: Combatant, changed: Mapping[str, Any]) -> Iterator[str]:
    if changed.keys() & set(PLACE):
        yield f"placed at {spot.x}, {spot.y}" if (spot := combatant.spot) else "off the sketch"
    for field, value in changed.items():
        if field == "elevation_m":
            yield elevation_phrase(value)
        elif field not in PLACE:
            yield state_phrase(LABELS.get(field, field), "none" if value == "" else value)


def _edited(encounter: Encounter, changed: Mapping[str, Any], moved: list[str]) -> str:
    verbs = {
        "name": "renamed",
        "hidden": "hid" if encounter.hidden else "opened",
        "ended": "ended" if encounter.ended else "resumed",
    }
    note = f"note “{encounter.note}”" if encounter.note else "no note"
    settings = {
        "initiative_by": ROLLED_BY[encounter.initiative_by],
        "foe_health": f"enemies' health shown: {encounter.foe_health}",
        "darkness": f"light: {LIGHT[encounter.darkness].lower()}",
        "water_depth_m": f"water {encounter.water_depth_m} m deep" if encounter.water_depth_m else "no bottom set",
        "hostile": f"surroundings {'hostile' if encounter.hostile else 'safe'}",
        "indoors": "indoors" if encounter.indoors else "in the open",
        "note": note,
        "note_last_turn": note,
    }
    did = listing([verbs[name] for name in changed if name in verbs] or ["changed"]).capitalize()
    details = ", ".join([*moved, *dict.fromkeys(settings[name] for name in changed if name in settings)])
    return f"{did} the encounter {encounter}" + (f": {details}" if details else "")
