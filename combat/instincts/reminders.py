"""What the GM's screen says of the creatures' instincts."""

from collections.abc import Iterator
from dataclasses import dataclass

from combat.encounters.selectors import Scene, Seat
from combat.instincts import selectors
from combat.instincts.rules.nerve import Nerve, Outcome, is_called_for, outcome_of
from combat.instincts.rules.packs import Place, place_of
from combat.instincts.rules.rage import is_raging


@dataclass(frozen=True, slots=True)
class Instinct:
    """One creature's, with its Flee-or-Fight check as things stand."""

    seat: Seat
    nerve: Nerve
    due: bool
    outcome: Outcome | None
    place: Place | None
    raging: bool


@dataclass(frozen=True, slots=True)
class Reminder:
    """A check that is called for, by the first of those of one kind and side who owe it."""

    first: Instinct
    count: int
    whole_group: bool


def instincts_by_kin(scene: Scene) -> Iterator[list[Instinct]]:
    """An animal whose master is in the fight goes by orders, and owes no check."""
    for kin in selectors.kin_groups(scene.seats):
        threat = selectors.threat_to(scene.seats, kin[0])
        yield [
            Instinct(
                seat,
                selectors.nerve_of(seat, threat),
                not seat.combatant.master and is_called_for(seat.fighter, threat.opponents),
                outcome_of(seat.fighter),
                place_of(seat.fighter),
                is_raging(seat.fighter),
            )
            for seat in kin
        ]


def reminders(scene: Scene) -> Iterator[Reminder]:
    if scene.by_gm and not scene.encounter.ended:
        for kin in instincts_by_kin(scene):
            if due := [each for each in kin if each.due]:
                yield Reminder(due[0], len(due), len(due) == sum(not each.seat.health.down for each in kin) > 1)
