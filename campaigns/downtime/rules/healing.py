"""What the calendar's days do to a body."""

from collections.abc import Iterator
from datetime import date, timedelta

from campaigns.downtime.rules.duties import Duty
from campaigns.downtime.rules.house import EDGE_RETURN, WORK_FOR_REST
from characters.care.rules.recovery import Day, live_a_day, obstacle_to_rest
from characters.health.rules.ailments import MINUTES
from characters.health.rules.house import SURGERY_DEADLINE
from characters.health.rules.injuries import Injury, Treatment
from characters.health.rules.vitality import Health
from core.dice.roller import Roller

FORESEEN_DAYS = 730


def day_ending(today: date, health: Health, duty: Duty, roller: Roller | None = None) -> Day:
    """Which days of work count as rest follows from the date, so that nothing need be carried between steps."""
    resting = not duty.working or today.toordinal() % health.house[WORK_FOR_REST] == 0
    return live_a_day(health, roller, under_care=duty.under_care, resting=resting)


def is_changing(health: Health, duty: Duty) -> bool:
    return not health.condition.dead and live_a_day(health, None, under_care=duty.under_care).after != health


def whole_on(today: date, health: Health, duty: Duty) -> date | None:
    """When the last of the damage goes, if things stay as they are."""
    if not health.condition.damage or obstacle_to_rest(health, under_care=duty.under_care):
        return None
    for day in (today + timedelta(days) for days in range(1, FORESEEN_DAYS)):
        health = day_ending(day, health, duty).after
        if not health.condition.damage:
            return day
    return None


def surgery_deadlines(health: Health) -> Iterator[tuple[Injury, int]]:
    """Each wound that can still be mended, with the days that may pass first."""
    if health.house[SURGERY_DEADLINE] and not health.condition.dead:
        for injury in health.injuries:
            if injury.treatment is Treatment.SURGERY and not (injury.bleeds or injury.permanent):
                yield injury, injury.minutes_left // MINUTES["day"]


def edge_due(health: Health) -> int:
    """On the first of the next month."""
    return 0 if health.condition.dead else min(health.condition.edge_burned, health.house[EDGE_RETURN])
