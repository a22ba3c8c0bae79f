from collections.abc import Iterable

from combat.elements import rules
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Fighter
from core.advice import Advice, note
from core.places.rules import Conditions


def visitors(seats: Iterable[Seat]) -> list[Fighter]:
    """People and the animals that they keep. A wild creature is taken to be at home."""
    beings = ((each, each.combatant.character) for each in seats)
    return [seat.fighter for seat, who in beings if who.master_id or not who.is_creature]


def unprotected(seats: Iterable[Seat], world: Conditions) -> list[Fighter]:
    return [each for each in visitors(seats) if rules.is_unprotected(each, world)]


def world_reminders(scene: Scene) -> list[Advice]:
    """A player reads of nobody's gear or traits but their own."""
    encounter = scene.encounter
    if encounter.ended or not (place := encounter.world) or not (world := encounter.conditions):
        return []
    seats = [seat for seat in scene.seats if scene.by_gm or seat.controlled]
    people, house = visitors(seats), encounter.campaign.house
    return [
        *rules.air(world, unprotected(seats, world)),
        *rules.gravity(world, people, house),
        *rules.climate(world, people, house),
        *([note("Special feature", place.feature)] if scene.by_gm and place.feature else ()),
    ]
