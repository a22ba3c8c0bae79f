"""Rolling from the sheet, and Edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.assets.selectors import vehicle_terms
from characters.experience.selectors import budget_of
from characters.health import services as vitals
from characters.health.rules.house import EDGE_XP, REROLL_EDGE
from characters.health.rules.wounds import Health
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, report_npc_gain, tell
from characters.sheet import rules
from characters.sheet.rules import Sheet
from characters.sheet.selectors import SHEETS, sheet_of
from characters.standing.selectors import toward_terms
from characters.stats.models import XpLine
from characters.stats.rules.checks import Attempt
from core.access.check import Viewer
from core.advice import note
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal import selectors as journal
from core.journal.change import Change
from core.journal.models import Entry
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User

CHECK_TOPIC = "check"


@dataclass(frozen=True, slots=True)
class Plan:
    attempt: Attempt
    check: Check
    health_after: Health


def plan(
    viewer: Viewer,
    character: Character,
    sheet: Sheet,
    *,
    toward_id: UUID | None = None,
    vehicle_id: UUID | None = None,
    difficulty: str = "average",
    modifiers: Sequence[Modifier] = (),
    edge: int = 0,
    **tried: Any,
) -> Plan:
    attempt = sheet.attempt(**tried)
    hard = Modifier(difficulty.capitalize(), rules.DIFFICULTIES[difficulty])
    check = sheet.check(attempt)
    if toward_id:
        check = check.plus(*toward_terms(viewer, character, sheet.profile, attempt, toward_id))
    if vehicle_id:
        check = check.plus(*vehicle_terms(viewer, character, sheet.profile, attempt, vehicle_id))
    check = check.plus(hard, *modifiers, rules.edge_before(edge))
    return Plan(attempt, check, rules.burn_edge(sheet.health, edge))


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Check]:
    """The terms and the exact chance of a check. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    character = viewer.fetch_private(SHEETS, character_id)
    return Done(plan(viewer, character, sheet_of(character), **options).check)


def roll(*, actor: User, character_id: UUID, dice: TypedDice = None, **options: Any) -> Done[Result]:
    """Make a skill or attribute check. Each point of `edge` burned first gives +2."""
    with editing_character(actor, character_id) as (change, character):
        planned = plan(change.viewer, character, sheet_of(character), **options)
        if planned.health_after.down:
            change.warn(note("Condition", f"{character} is {planned.health_after.states[0].lower()}."))
        result = planned.check.roll(change.roller(dice), "check")
        _record(change, character, planned.health_after, result, "tries")
    return change.done(result)


def last_check(character: Character) -> Entry | None:
    """The character's latest check, if nothing has happened to them since."""
    latest = journal.standing(journal.entries()).filter(mentions__subject_id=character.pk).first()
    return latest if latest and latest.topic == CHECK_TOPIC else None


def burn_edge(
    *,
    actor: User,
    character_id: UUID,
    points: int = 0,
    reroll: bool = False,
    dice: TypedDice = None,
) -> Done[Result]:
    """Burn Edge on the check just made: +1 for each of `points`, or a `reroll`."""
    with editing_character(actor, character_id) as (change, character):
        if bool(points) == reroll:
            raise Invalid("Either burn some points or reroll.", field="points")
        if dice and not reroll:
            raise Invalid("Only a reroll takes dice.", field="dice")
        entry = last_check(character)
        if entry is None:
            raise Conflict("Edge can change only the check just made.")
        (before,) = Report.stored(entry.text, entry.details).checks
        health = rules.burn_edge(vitals.health_of(character), points or change.house[REROLL_EDGE], "points")
        if reroll:
            result = before.check.roll(change.roller(dice), "check")
        else:
            result = Result(before.check.plus(rules.edge_after(points)), before.roll)
            if result.fumble:
                change.warn(note("Fumble", "A fumble fails whatever is added to it. Only a reroll helps."))
        _record(change, character, health, result, "rerolls" if reroll else "burns Edge on")
    return change.done(result)


def buy_back_edge(*, actor: User, character_id: UUID, points: int = 1) -> Done[Health]:
    """Restore burned Edge for XP."""
    with editing_character(actor, character_id) as (change, character):
        sheet = sheet_of(character)
        burned, price = sheet.health.condition.edge_burned, points * change.house[EDGE_XP]
        if points > burned:
            raise Invalid(f"Only {burned} Edge is burned.", field="points")
        health = sheet.health.now(edge_burned=burned - points)
        vitals.store(change, character, health)
        change.create(XpLine(character=character, source=XpLine.Source.EDGE, xp=price, date=change.date))
        if overspent := budget_of(character, sheet.profile).objection:
            advise(change, character, overspent)
        report_npc_gain(change, character)
        tell(change, character, f"{character} buys back {points} Edge for {price} XP")
    return change.done(health)


def _record(change: Change, character: Character, health: Health, result: Result, verb: str) -> None:
    vitals.store(change, character, health)
    text = f"{character} {verb} {result.check.label}: {result.verdict.lower()}"
    tell(change, character, Report(text, (result,)), CHECK_TOPIC)
