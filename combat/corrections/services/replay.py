"""Changing what already happened: the past is undone back to an action, and played again with the same dice."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from rest_framework.exceptions import ValidationError

from combat.corrections.catalogue import ACTIONS, REPLAYABLE
from combat.encounters.models import Encounter
from combat.encounters.selectors import ENCOUNTERS, scene_of
from combat.personal.models import Action
from combat.personal.rules.attacks import Hindsight
from combat.personal.services.acting import Acted, own_seat
from core.access.check import Viewer
from core.access.claims import Right
from core.access.locks import locked
from core.dice.roller import Typed, TypedDice, plain_name
from core.errors import Conflict, Forbidden, Invalid, Refusal
from core.journal import services as journal
from core.journal.change import changing
from core.journal.models import Entry
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User
from core.web.errors import problems_in

OWN_ROLLS = ("attack", "check")
MOST_REPLAYED = 100


@dataclass(frozen=True, slots=True)
class Difference:
    about: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Corrected:
    entries: list[Difference]  # the corrected one, and each later one that now reads otherwise
    unchanged: int
    combatants: list[Difference]


def correct(
    *,
    actor: User,
    encounter_id: UUID,
    entry_id: UUID,
    changes: Mapping[str, Any] | None = None,
    modifier: int = 0,
    faces: Typed | None = None,
    dice: TypedDice = None,
) -> Done[Corrected]:
    """As GM, change an earlier action's input or dice. What came after it is played again with the dice that it had."""
    with holding(actor, encounter_id, Right.RUN) as encounter:
        entry, action = _find(encounter, entry_id)
        later = journal.later_entries(entry)[::-1]
        if len(later) > MOST_REPLAYED:
            raise Conflict(f"More than {MOST_REPLAYED} entries rest on that. Set the figures by hand instead.")
        actions = {each.entry_id: each for each in encounter.actions.filter(entry_id__in=[e.id for e in later])}
        before = _conditions(actor, encounter)
        journal.unwind(actor, entry)
        _amend(action, changes or {})
        if modifier:
            own = action.typed.get("modifiers")
            action.typed["modifiers"] = [
                *(own if isinstance(own, list) else ()),
                {"label": "Correction", "value": modifier},
            ]
        first = {name: faces for name in OWN_ROLLS if faces and name in action.dice}
        done = _play(actor, entry, action, {**action.dice, **first, **(dice or {})})
        told, renamed = [Difference("", _words(entry), _words_of(done))], {str(entry.id): str(done.entry)}
        for each in later:
            told.append(Difference("", _words(each), _follow(actor, each, actions.get(each.id), renamed)))
        after = _conditions(actor, encounter)
    moved = [told[0], *(each for each in told[1:] if each.before != each.after)]
    hurt = [Difference(name, was, after.get(name, "gone")) for name, was in before.items() if was != after.get(name)]
    return Done(Corrected(moved, len(told) - len(moved), hurt), done.entry, done.warnings)


def preview(*, actor: User, encounter_id: UUID, **correction: Any) -> Done[Corrected]:
    """What a correction would change. Nothing is saved."""
    with transaction.atomic():
        done = correct(actor=actor, encounter_id=encounter_id, **correction)
        transaction.set_rollback(True)
    return Done(done.value, warnings=done.warnings)


def burn_edge(
    *,
    actor: User,
    encounter_id: UUID,
    entry_id: UUID,
    points: int = 0,
    reroll: bool = False,
    faces: Typed | None = None,
) -> Done[Acted]:
    """Burn Edge on the action just rolled: +1 for each of `points`, or a `reroll`. It is played again with that."""
    if bool(points) == reroll:
        raise Invalid("Either burn some points or reroll.", field="points")
    if faces and not reroll:
        raise Invalid("Only a reroll takes dice.", field="faces")
    with holding(actor, encounter_id, Right.VIEW) as encounter:
        journal.find_entry(viewer := Viewer(actor), entry_id)
        entry, action = _find(encounter, entry_id)
        if not (action.combatant_id and action.type in ACTIONS and ACTIONS[action.type].takes_edge):
            raise Invalid("Edge cannot change that.", field="entry")
        scene = scene_of(viewer, encounter, everyone=False)
        if not any(seat.id == action.combatant_id for seat in scene.seats):
            raise Forbidden("A player can act only for their own character.")
        own_seat(scene, action.combatant_id)
        if journal.later_entries(entry):
            raise Conflict("Edge can change only the roll just made.")
        journal.unwind(actor, entry)
        dice = {name: each for name, each in action.dice.items() if not (reroll and _is_rerolled(action, name))}
        dice |= {name: faces for name in OWN_ROLLS if faces and name in action.dice}
        action.edge_after += points
        action.rerolls += reroll
        return _play(actor, entry, action, dice)


@contextmanager
def holding(actor: User, encounter_id: UUID, need: Right) -> Iterator[Encounter]:
    """One transaction and one lock, for several entries."""
    with locked(actor, Viewer(actor).fetch(ENCOUNTERS, encounter_id, need).campaign_id):
        yield Viewer(actor).fetch(ENCOUNTERS, encounter_id, need)


def _amend(action: Action, changes: Mapping[str, Any]) -> None:
    """A new target takes over the dice that were rolled for the old one."""
    if (old := action.typed.get("target")) and (new := changes.get("target")):
        action.dice |= {
            name.replace(str(old), str(new)): faces for name, faces in action.dice.items() if str(old) in name
        }
    action.typed = action.typed | dict(changes)


def _is_rerolled(action: Action, name: str) -> bool:
    """A flurry's rolls add up to one check. Those of a volley are each their own, and Edge goes to the first."""
    is_flurry = ACTIONS[action.type].takes.read(action.typed).get("flurry")
    return (plain_name(name) if is_flurry else name) in OWN_ROLLS


def _find(encounter: Encounter, entry_id: UUID) -> tuple[Entry, Action]:
    action = encounter.actions.filter(entry_id=entry_id).first()
    if action is None:
        raise Invalid("That is no action of this fight, or it has been undone.", field="entry")
    return Entry.objects.get(id=entry_id), action


def _play(actor: User, entry: Entry, action: Action, dice: TypedDice) -> Done[Any]:
    hindsight = Hindsight(action.edge_after, action.rerolls)
    kind = REPLAYABLE[action.type]
    with changing(actor, entry.campaign_id) as change:
        change.play_again(entry)
        more = {"hindsight": hindsight} if hindsight != Hindsight() else {}
        return kind.play(
            actor, action.encounter_id, action.typed, dice if "dice" in kind.takes().fields else None, **more
        )


def _follow(actor: User, entry: Entry, action: Action | None, renamed: dict[str, str]) -> str:
    """Play a later entry again, or leave it undone if it can no longer happen. Returns how it now reads."""
    try:
        with transaction.atomic():
            if action:
                action.typed = {name: renamed.get(str(value), value) for name, value in action.typed.items()}
            done = _play(actor, entry, action, action.dice) if action else journal.write_again(actor, entry)
            if fallen := [advice for advice in done.warnings if advice.rule == "Condition"]:
                raise Conflict(fallen[0].text)
    except Refusal as refusal:
        return f"Left undone. {refusal.message}"
    except ValidationError as error:
        return f"Left undone. {next(problems_in(error.detail)).message}"
    renamed[str(entry.id)] = str(done.entry)
    return _words_of(done)


def _words(entry: Entry) -> str:
    report = Report.stored(entry.text, entry.details)
    return ". ".join((report.text, *report.lines[:1]))


def _words_of(done: Done[Any]) -> str:
    return _words(Entry.objects.defer("snapshot").get(id=done.entry)) if done.entry else "Nothing happens."


def _conditions(actor: User, encounter: Encounter) -> dict[str, str]:
    found = {}
    for seat in scene_of(Viewer(actor), ENCOUNTERS.get(pk=encounter.pk)).seats:
        now = seat.fighter.health.condition
        found[seat.name] = ", ".join((f"{now.damage} damage", f"{now.fatigue} fatigue", *map(str.lower, seat.states)))
    return found
