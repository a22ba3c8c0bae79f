"""Calling for a check, and answering."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns.checks.models import Ask, Call
from campaigns.checks.planning import Prospect, plan_for, prospects
from campaigns.checks.selectors import CALL_TOPIC, CALLS, contest_of, title_of
from characters.sheet import services as sheet
from characters.sheet.made import Made
from characters.sheet.models import RolledCheck, made_values
from characters.sheet.selectors import SHEETS
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, changing, editing
from core.journal.reports import Report, without_terms
from core.outcome import Done
from core.records import searchable
from core.rulebook import names
from core.spelling import listing
from core.users.models import User


def odds(*, actor: User, campaign_id: UUID, **options: Any) -> Done[dict[str, list[Prospect]]]:
    """Each character's terms and exact chance, for a GM. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    viewer.campaign(campaign_id, Right.RUN)
    return Done({"odds": prospects(viewer, campaign_id, **options)})


def call_for(
    *, actor: User, campaign_id: UUID, reason: str = "", secret: bool = False, dice: TypedDice = None, **options: Any
) -> Done[Call]:
    """Ask characters for a check. A `secret` one is rolled at once, and no player learns of it."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        if dice and not secret:
            raise Invalid("In an open call, each answer brings its own dice.", field="dice")
        planned = prospects(change.viewer, campaign_id, **options)
        asks = [each.ask for each in planned]
        words = searchable(f"{title_of(asks)} {reason}")
        call = change.create(Call(campaign_id=campaign_id, reason=reason, secret=secret, search_text=words))
        for ask in asks:
            ask.call = call
        who = listing([ask.character.name for ask in asks])
        why = (reason,) if reason else ()
        if secret:
            _roll_unseen(change, planned, dice)
            report = Report(
                f"Secret check of {title_of(asks)} for {who}", _results(asks), (*why, *_contests(asks, asks))
            )
            change.describe(report, topic=CALL_TOPIC)
        else:
            report = Report(f"The GM calls for {title_of(asks)} from {who}", lines=why)
            change.describe(report, public=report, topic=CALL_TOPIC)
        change.create_all(asks)
    return change.done(call)


def answer(*, actor: User, call_id: UUID, character_id: UUID, dice: TypedDice = None, **approach: Any) -> Done[Made]:
    """Roll what was asked of a character. Their `burn-edge` and `edge-save` then work on it as on any check."""
    with changing(actor, Viewer(actor).fetch(Call.objects.all(), call_id).campaign_id) as change:
        ask = waiting_ask(change.viewer, call_id, character_id)
        character = change.viewer.fetch(SHEETS, character_id, Right.PLAY)
        rolled = sheet.make(change, character, plan_for(change.viewer, ask, character, **approach), dice, shared=True)
        change.update(ask, answer=rolled)
        change.rely_on(character)
        sheet.report(change, rolled, "answers with", _contests(list(ask.call.asks.all()), [ask]))
    return change.done(rolled.made)


def roll_rest(*, actor: User, call_id: UUID) -> Done[Call]:
    """Have the server roll for everyone who has not answered."""
    with editing(actor, CALLS, call_id, Right.RUN) as (change, call):
        asks = list(call.asks.all())
        rest = [ask for ask in asks if ask.waiting]
        if not rest:
            raise Conflict("Nobody is left to roll.")
        characters = SHEETS.in_bulk([ask.character_id for ask in rest])
        for ask in rest:
            character = characters[ask.character_id]
            planned = plan_for(change.viewer, ask, character)
            change.update(ask, answer=sheet.make(change, character, planned, None, shared=True))
            change.rely_on(character)
        text = f"The GM rolls {title_of(asks)} for {listing([ask.character.name for ask in rest])}"
        full = Report(text, _results(rest), _contests(asks, rest))
        public = replace(full, checks=tuple(map(without_terms, full.checks)))
        change.describe(full, public=public, topic=sheet.CHECK_TOPIC)
    return change.done(call)


def close(*, actor: User, call_id: UUID) -> Done[Call]:
    """Stop asking those who have not answered."""
    with editing(actor, CALLS, call_id, Right.RUN) as (change, call):
        asks = list(call.asks.all())
        if any(ask.waiting for ask in asks):
            change.update(call, closed=True)
            text = f"The GM no longer waits for {title_of(asks)}"
            change.describe(text, public=text, topic=CALL_TOPIC)
    return change.done(call)


def waiting_ask(viewer: Viewer, call_id: UUID, character_id: UUID) -> Ask:
    ask = next((ask for ask in viewer.fetch(CALLS, call_id).asks.all() if ask.character_id == character_id), None)
    if ask is None:
        raise Invalid("This call asks nothing of that character.", field="character")
    if not ask.waiting:
        raise Conflict(f"{ask.character} {'has already rolled' if ask.answer_id else 'is no longer asked'}.")
    return ask


def _roll_unseen(change: Change, planned: Sequence[Prospect], dice: TypedDice) -> None:
    """The entry mentions no character: a blocked undo, a spent use or a lost chance to burn Edge would give it away."""
    typed, known = dice or {}, [each.ask.character.name for each in planned]
    if strange := next((name for name in typed if name not in known), None):
        raise names.unknown("character", strange, known, f"dice.{strange}")
    roller = change.roller(typed)
    for each in planned:
        character = each.ask.character
        change.warn(*each.plan.advice)
        made = Made(each.plan.check.free.roll(roller, character.name))
        each.ask.answer = change.create(RolledCheck(character=character, **made_values(made)))


def _results(asks: Sequence[Ask]) -> tuple[Result, ...]:
    """Each under its character's name."""
    rolled = ((ask.character.name, ask.answer.made.result) for ask in asks if ask.answer)
    return tuple(replace(result, check=replace(result.check, label=name)) for name, result in rolled)


def _contests(asks: Sequence[Ask], just_rolled: Sequence[Ask]) -> tuple[str, ...]:
    """Those that the new rolls decide."""
    last = asks[-1]
    decided = ((ask, contest_of(ask, last)) for ask in (asks if last in just_rolled else just_rolled))
    return tuple(f"{ask.character} against {last.character}: {contest}." for ask, contest in decided if contest)
