"""What the calendar tells of: the same shape for what will happen, what did, and what waits for someone."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from core.access.claims import Claim
from core.dice.checks import Result


class Topic(StrEnum):
    MONEY = "money"
    CONTRACT = "contract"
    LANDHOLD = "landhold"
    HEALTH = "health"
    TRAINING = "training"
    GEAR = "gear"
    TRAVEL = "travel"
    BIRTHDAY = "birthday"
    NOTE = "note"
    TABLE = "table"  # what waits on the people at the table, and not on the calendar


@dataclass(frozen=True, slots=True)
class Decision:
    """Where to go to settle it."""

    verb: str
    url: str
    urgent: bool = False  # something is lost if time goes on


@dataclass(frozen=True, slots=True)
class Event:
    date: datetime.date
    topic: Topic
    text: str
    audience: Claim
    amount: int = 0  # in hundredths, as the audience's purse or treasury sees it
    # Recurring events with the same text and audience are told once, with their count and their sum.
    recurring: bool = False
    decision: Decision | None = None
    checks: tuple[Result, ...] = ()
    # Set when recurring events are summed: how many there were, and the day of the last.
    times: int = 1
    until: datetime.date | None = None

    @property
    def urgent(self) -> bool:
        return bool(self.decision and self.decision.urgent)

    def claim(self) -> Claim:
        return self.audience
