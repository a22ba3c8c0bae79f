"""Fights, and who is in them."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Max

from combat.battlelords.basics.guard import adding_to_game, editing_in_game
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import labels
from combat.battlelords.fighters.selectors import BATTLELORDS, FIGHTERS
from combat.battlelords.fighters.services.hiding import names_taken, set_hidden
from combat.battlelords.fights.models import BattlelordFight, BattlelordSeat
from combat.battlelords.fights.rules.ground import USUAL_GAP_M
from combat.battlelords.fights.scene import MOST_SEATS, Place, Scene
from combat.battlelords.fights.selectors import FIGHTS
from combat.battlelords.fights.services.copies import save_copies
from combat.battlelords.fights.services.rounds import roll_initiative
from combat.battlelords.fights.services.steps import Story, playing, running, tell
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import named, with_search_name
from core.rulebook.names import fold
from core.users.models import User

PARTY, OPPOSITION = "Party", "Opposition"


def create_fight(*, actor: User, campaign_id: UUID, name: str, party: bool = False) -> Done[BattlelordFight]:
    with adding_to_game(actor, campaign_id, Right.RUN) as change:
        fight = change.create(BattlelordFight(campaign_id=campaign_id, created_at=change.entry.at, **named(name)))
        if party:
            players = BATTLELORDS.filter(campaign=campaign_id, owner__isnull=False, archived=False, dead=False)
            _seat(change, fight, list(players[:MOST_SEATS]), PARTY, 0)
        change.announce(f"Set up the fight {fight}")
    return change.done(fight)


def edit_fight(*, actor: User, fight_id: UUID, **values: Any) -> Done[BattlelordFight]:
    with editing_in_game(actor, FIGHTS, fight_id, Right.RUN) as (change, fight):
        had_ended = fight.ended
        change.update(fight, **with_search_name(values))
        if change.wrote:
            verb = "Renamed" if fight.ended == had_ended else "Ended" if fight.ended else "Resumed"
            change.announce(f"{verb} the fight {fight}")
    return change.done(fight)


def archive_fight(*, actor: User, fight_id: UUID) -> Done[BattlelordFight]:
    """Its fighters keep their wounds."""
    with editing_in_game(actor, FIGHTS, fight_id, Right.RUN) as (change, fight):
        change.update(fight, archived=True)
        change.announce(f"Deleted the fight {fight}")
    return change.done(fight)


def add_seats(
    *,
    actor: User,
    fight_id: UUID,
    fighter_id: UUID,
    copies: int = 0,
    side: str = "",
    position_m: int | None = None,
    hidden: bool | None = None,
) -> Done[list[BattlelordSeat]]:
    """Seat a fighter, or unhurt copies of it. By default it stands with its side, and a new side 20 m off."""
    with running(actor, fight_id) as (change, scene):
        fight = scene.fight
        fighter = FIGHTERS.filter(pk=fighter_id, campaign=fight.campaign_id, archived=False).first()
        if fighter is None:
            raise Invalid("This campaign has no such fighter.", field="fighter")
        if len(scene.places) + max(1, copies) > MOST_SEATS:
            raise Invalid(f"A fight holds at most {MOST_SEATS} fighters.", field="copies")
        change.rely_on(fighter)
        hidden = fighter.hidden if hidden is None else hidden
        if copies:
            titles = labels.numbered(fighter.name, copies, names_taken(change, hidden=hidden), hidden=hidden)
            joining = save_copies(change, fighter, titles, hidden=hidden)
        elif any(each.seat.fighter_id == fighter.pk for each in scene.places.values()):
            raise Invalid(f"{fighter} is already in this fight. Add copies for more of the kind.", field="fighter")
        else:
            set_hidden(change, fighter, hidden=hidden)
            joining = [fighter]
        side = _spelled_side(scene, side or (PARTY if joining[0].owner_id else OPPOSITION))
        seats = _seat(change, fight, joining, side, _usual_position(scene, side) if position_m is None else position_m)
        places, story = [Place(seat, controlled=True) for seat in seats], Story()
        story.add(f"Joining {side}: {', '.join(each.name for each in places)}", *places)
        if fight.round:
            roll_initiative(change, places, {}, story)
        story.tell(change)
    return change.done(seats)


def edit_seat(*, actor: User, seat_id: UUID, hidden: bool | None = None, **values: Any) -> Done[BattlelordSeat]:
    with playing(actor, seat_id, Right.RUN) as (change, scene, place):
        seat, was_hidden = place.seat, place.hidden
        if "side" in values:
            values["side"] = _spelled_side(scene, values["side"])
        change.update(seat, **values)
        if hidden is not None:
            set_hidden(change, seat.fighter, hidden=hidden)
        if place.hidden != was_hidden:
            tell(change, f"{place} {'is hidden' if place.hidden else 'comes into sight'}", place)
        elif change.wrote:
            tell(change, f"{place} stands at {seat.position_m} m, with {seat.side}", place)
    return change.done(seat)


def remove_seat(*, actor: User, seat_id: UUID) -> Done[BattlelordSeat]:
    with playing(actor, seat_id, Right.RUN) as (change, _, place):
        change.update(place.seat, archived=True)
        tell(change, f"{place} leaves the fight", place)
    return change.done(place.seat)


def _seat(
    change: Change, fight: BattlelordFight, fighters: Sequence[Battlelord], side: str, position_m: int
) -> list[BattlelordSeat]:
    last = fight.seats.aggregate(last=Max("number", default=0))["last"]
    seats = [
        BattlelordSeat(fight=fight, fighter=fighter, number=number, side=side, position_m=position_m)
        for number, fighter in enumerate(fighters, last + 1)
    ]
    change.create_all(seats)
    change.rely_on(*fighters)
    return seats


def _spelled_side(scene: Scene, typed: str) -> str:
    return next((each for each in scene.sides if fold(each) == fold(typed)), typed)


def _usual_position(scene: Scene, side: str) -> int:
    fellows = (each.seat.position_m for each in scene.places.values() if each.seat.side == side)
    first = side == PARTY or (side != OPPOSITION and not scene.places)
    return next(fellows, 0 if first else USUAL_GAP_M)
