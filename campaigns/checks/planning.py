"""From what a GM asks for to each character's check, before anything is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from campaigns.checks.inputs import MOST_ASKED
from campaigns.checks.models import Ask
from characters.identity.models import Character
from characters.sheet.selectors import SHEETS, sheet_of
from characters.sheet.services import Plan, plan
from characters.stats.rules import checks
from core.access.check import Viewer
from core.dice.checks import chance_to_beat
from core.dice.modifiers import Modifier
from core.errors import Invalid


@dataclass(frozen=True, slots=True)
class Prospect:
    ask: Ask  # not yet stored
    plan: Plan
    circumstances: tuple[str, ...]  # those that would change it
    to_win: Fraction | None  # against the opponent


def prospects(
    viewer: Viewer,
    campaign_id: UUID,
    *,
    character_ids: Sequence[UUID] | None = None,
    opponent_id: UUID | None = None,
    against: Mapping[str, Any] | None = None,
    **task: Any,
) -> list[Prospect]:
    """One for each character, with the opponent last."""
    if against and not opponent_id:
        raise Invalid("Say who opposes them.", field="opponent")
    asked = [each for each in _chosen(campaign_id, character_ids, "characters") if each.pk != opponent_id]
    if not asked:
        raise Invalid("Choose who makes the check.", field="characters")
    if not opponent_id:
        return [_prospect(viewer, character, task) for character in asked]
    (opponent,) = _chosen(campaign_id, [opponent_id], "opponent")
    rival = _rival(viewer, opponent, task, against or {})
    return [*(_prospect(viewer, character, task, rival.plan) for character in asked), rival]


def plan_for(
    viewer: Viewer,
    ask: Ask,
    character: Character,
    *,
    circumstances: Sequence[str] = (),
    modifiers: Sequence[Modifier] = (),
    **approach: Any,
) -> Plan:
    """The GM's task, with what the one who rolls adds to it."""
    task = ask.task
    task |= {"circumstances": [*ask.circumstances, *circumstances], "modifiers": [*task["modifiers"], *modifiers]}
    return plan(viewer, character, sheet_of(character), **task, **approach)


def _chosen(campaign_id: UUID, ids: Sequence[UUID] | None, field: str) -> list[Character]:
    present = SHEETS.filter(campaign=campaign_id, archived=False)
    if ids is None:
        return list(present.filter(kind=Character.Kind.PC, vitals__dead=False)[:MOST_ASKED])
    found = list(present.filter(pk__in=ids))
    if len(found) < len(set(ids)):
        raise Invalid("There is no such character in this campaign.", field=field)
    return found


def _rival(viewer: Viewer, opponent: Character, task: Mapping[str, Any], against: Mapping[str, Any]) -> Prospect:
    against = {name: task[name] for name in ("occasion", "informal") if name in task} | dict(against)
    if not (against.get("skill") or against.get("attributes")):
        same = {name: task[name] for name in ("skill", "attributes") if name in task}
        return _prospect(viewer, opponent, {**against, **same}, opposes=True)
    try:
        return _prospect(viewer, opponent, against, opposes=True)
    except Invalid as error:
        raise Invalid(error.message, field=f"against.{error.field}") from None


def _prospect(
    viewer: Viewer, character: Character, task: Mapping[str, Any], rival: Plan | None = None, *, opposes: bool = False
) -> Prospect:
    sheet = sheet_of(character)
    planned = plan(viewer, character, sheet, **task)
    attempt = planned.attempt
    spelled = {
        "skill": attempt.skill.name if attempt.skill else "",
        "attributes": list(attempt.attributes),
        "modifiers": [asdict(each) for each in task.get("modifiers", ())],
    }
    ask = Ask(character=character, opposes=opposes, **{**task, **spelled})
    to_win = chance_to_beat(planned.check, rival.check) if rival else None
    return Prospect(ask, planned, checks.circumstances(sheet.profile, attempt), to_win)
