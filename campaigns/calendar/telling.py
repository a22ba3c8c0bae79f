"""From all that the schedules tell to what one person reads."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.schedule.events import Event
from core.access.check import Viewer
from core.access.claims import Right
from core.spelling import long_date, signed_money

MOST_ROLLS = 12  # that a sum of recurring events keeps


def summed(events: Iterable[Event]) -> list[Event]:
    """Each run of recurring events becomes one, in the place of its first."""
    return [_sum(run) if len(run) > 1 else run[0] for run in _runs(events)]


def firsts(events: Iterable[Event]) -> list[Event]:
    return [run[0] for run in _runs(events)]


def _runs(events: Iterable[Event]) -> Iterable[list[Event]]:
    runs: dict[object, list[Event]] = {}
    for place, event in enumerate(events):
        runs.setdefault((event.topic, event.text, event.audience) if event.recurring else place, []).append(event)
    return runs.values()


def _sum(run: list[Event]) -> Event:
    return replace(
        run[0],
        amount=sum(event.amount for event in run),
        checks=tuple(check for event in run for check in event.checks)[-MOST_ROLLS:],
        times=len(run),
        until=run[-1].date,
    )


def seen_by(viewer: Viewer, events: Iterable[Event]) -> list[Event]:
    """An onlooker gets no decision to make, and no rolls, whose terms can name a secret trait."""
    rights = ((event, viewer.right(event)) for event in events)
    return [
        event if right >= Right.PLAY else replace(event, decision=None, checks=()) for event, right in rights if right
    ]


def in_words(event: Event) -> str:
    when = f"{event.times:,} times from {long_date(event.date)}" if event.until else long_date(event.date)
    money = f", {signed_money(event.amount)} C-bills" if event.amount else ""
    return f"{when}: {event.text}{money}"
