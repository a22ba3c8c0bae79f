"""What a bad roll does to the weapon that it was made with."""

from collections.abc import Iterable

from characters.gear.models import Gear
from characters.gear.rules.failures import Fault
from characters.gear.rules.lapses import MAINTENANCE, MOST_LAPSES, sort_of
from combat.encounters.selectors import Seat
from combat.fighters.rules.fighter import Arm
from combat.personal.services.narration import Story
from core.dice.checks import Result
from core.journal.change import Change


def count_fumbles(change: Change, story: Story, seat: Seat, arm: Arm, rolls: Iterable[Result]) -> None:
    """Each is a lapse in maintenance. A mere jam is none, and a weapon that was thrown is gone."""
    if not (change.house[MAINTENANCE] and arm.item and sort_of(arm.item)) or arm.item.armor or arm.item.stacks:
        return
    fumbles = sum(each.roll.natural <= arm.check.fumbles_on for each in rolls)
    if fumbles and (gear := _row_of(seat, arm)):
        change.update(gear, lapses=min(gear.lapses + fumbles, MOST_LAPSES))
        story.aside(seat, f"The fumble is a lapse in the upkeep of {arm.name}.")
        seat.refresh()


def put_out_of_use(change: Change, seat: Seat, arm: Arm, fault: Fault) -> None:
    """A weapon that is built into something has no row of its own, and is left to the GM."""
    if gear := _row_of(seat, arm):
        change.update(gear, equipped=False, fault=fault)
        seat.refresh()


def _row_of(seat: Seat, arm: Arm) -> Gear | None:
    return seat.combatant.character.gear.filter(pk=arm.id).first() if arm.id else None
