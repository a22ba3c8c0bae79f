"""Calls and the feed, as one user may see them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.checks.models import Ask, Call
from campaigns.checks.rules import Contest, contest
from characters.sheet.made import Made
from characters.sheet.services import CHECK_TOPIC, situation
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.dice.modifiers import Modifiers
from core.journal import selectors as journal
from core.journal.change import last_standing
from core.journal.models import Entry

CALL_TOPIC = "call"
ASKS = Ask.objects.select_related("character", "answer").order_by("opposes", "character__search_name", "pk")
CALLS = Call.objects.prefetch_related(Prefetch("asks", ASKS)).order_by("-at", "pk")


@dataclass(frozen=True, slots=True)
class SeenAsk:
    character_id: UUID
    answer_id: UUID | None
    name: str
    label: str
    terms: Modifiers  # those that the GM set
    occasion: str
    opposes: bool
    waiting: bool
    controlled: bool
    made: Made | None
    contest: Contest | None


@dataclass(frozen=True, slots=True)
class SeenCall:
    id: UUID
    campaign_id: UUID
    title: str
    reason: str
    secret: bool
    closed: bool
    at: datetime
    asks: tuple[SeenAsk, ...]

    @property
    def waiting(self) -> int:
        return sum(ask.waiting for ask in self.asks)


def visible_calls(viewer: Viewer) -> QuerySet[Call]:
    return CALLS.filter(viewer.visible(public=Q(secret=False)))


def unanswered(campaign: Campaign) -> QuerySet[Ask]:
    """Those for which `Ask.waiting` holds."""
    present = Q(character__campaign=campaign, character__archived=False)
    return Ask.objects.filter(present, call__campaign=campaign, call__closed=False, answer=None)


def waiting_for(viewer: Viewer, campaign: Campaign) -> QuerySet[Ask]:
    own = unanswered(campaign).filter(character__owner=viewer.user)
    return own.select_related("call", "character").order_by("call__at", "character__search_name")


def feed(viewer: Viewer) -> QuerySet[Entry]:
    return journal.standing(journal.visible_entries(viewer)).filter(topic__in=(CHECK_TOPIC, CALL_TOPIC))


def title_of(asks: list[Ask]) -> str:
    """For asks with the opponent last."""
    return f"{asks[0].label} against {asks[-1].label}" if asks[-1].opposes else asks[0].label


def contest_of(ask: Ask, opponent: Ask) -> Contest | None:
    if not opponent.opposes or ask.opposes or not (ask.answer and opponent.answer):
        return None
    margin, other = ask.answer.made.result.margin, opponent.answer.made.result.margin
    return contest(ask.character.name, margin, opponent.character.name, other)


def as_seen(viewer: Viewer, call: Call) -> SeenCall:
    """For a row of `CALLS`."""
    asks = list(call.asks.all())
    seen = tuple(_seen_ask(viewer, ask, asks[-1]) for ask in asks)
    return SeenCall(call.pk, call.campaign_id, title_of(asks), call.reason, call.secret, call.closed, call.at, seen)


def open_to_edge(calls: Iterable[SeenCall]) -> set[UUID]:
    """The viewer's answers that are still the last thing their character did."""
    asks = (ask for call in calls for ask in call.asks if ask.controlled and ask.made and not ask.made.save)
    owners = {ask.answer_id: ask.character_id for ask in asks if ask.answer_id}
    last = last_standing([*owners, *owners.values()])
    return {answer for answer, character in owners.items() if last.get(answer) == last.get(character)}


def _seen_ask(viewer: Viewer, ask: Ask, last: Ask) -> SeenAsk:
    controlled = viewer.right(ask.character, archived=True) >= Right.PLAY
    made = ask.answer.made if ask.answer else None
    terms = (*situation(ask.difficulty, ask.conditions, ask.sight), *ask.task["modifiers"])
    return SeenAsk(
        character_id=ask.character_id,
        answer_id=ask.answer_id,
        name=ask.character.name,
        label=ask.label,
        terms=terms if controlled or not ask.character.is_npc else (),
        occasion=ask.occasion_in_words,
        opposes=ask.opposes,
        waiting=ask.waiting,
        controlled=controlled,
        made=made.for_others if made and not controlled else made,
        contest=contest_of(ask, last),
    )
