"""Putting those who came at tables."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Max

from campaigns.missions.models import Match, Mission, Seat
from campaigns.missions.rules.house import ODD_ONE_OUT, THREE
from campaigns.missions.rules.tables import PAIR, paired
from campaigns.missions.selectors import waiting
from campaigns.missions.services.nights import editing_night
from campaigns.missions.services.steps import at_table, clear
from campaigns.trinaries.models import Trinary
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


def pair(*, actor: User, mission_id: UUID, afresh: bool = False) -> Done[Mission]:
    """As GM, pair at random those who have no table. A table at which someone has bid is never touched."""
    with editing_night(actor, mission_id) as (change, mission):
        pool, three = waiting(mission), change.house[ODD_ONE_OUT] == THREE
        idle = [match for match in mission.matches.all() if not match.bids.all()]
        if not (pool or (afresh and idle)):
            raise Conflict("Nobody is waiting for a table.")
        # A latecomer evens out an odd table, or else makes one.
        redrawn = [match for match in idle if afresh or len(match.seats.all()) != PAIR]
        if three and len(pool) == 1 and not redrawn:
            redrawn = idle[-1:]
        for match in redrawn:
            pool += [seat.trinary for seat in match.seats.all()]
            clear(change, match)
        tables = paired(change.draw_lots(pool, len(pool)), table_of_three=three)
        lines = tuple(_line(_set(change, mission, forces), forces) for forces in tables)
        change.announce(Report(f"The tables are drawn for {mission}", lines=lines))
    return change.done(mission)


def seat(*, actor: User, mission_id: UUID, trinaries: Sequence[UUID]) -> Done[Match]:
    """As GM, make a table by hand from one to three forces that are waiting."""
    with editing_night(actor, mission_id) as (change, mission):
        free = {trinary.pk: trinary for trinary in waiting(mission)}
        if not free.keys() >= set(trinaries):
            raise Invalid("Only a force that is coming and has no table can be seated.", field="trinaries")
        forces = [free[pk] for pk in dict.fromkeys(trinaries)]
        match = _set(change, mission, forces)
        change.announce(f"{mission}. {_line(match, forces)}")
    return change.done(match)


def break_up(*, actor: User, match_id: UUID) -> Done[Mission]:
    """As GM, clear a table and its bids, unless the bidding is won. Its forces wait to be paired again."""
    with at_table(actor, match_id, Right.RUN) as (change, table):
        change.announce(f"{table.match} is cleared")
        change.rely_on(table.match.mission)
        clear(change, table.match)
    return change.done(table.match.mission)


def _set(change: Change, mission: Mission, forces: Sequence[Trinary]) -> Match:
    last = Match.objects.filter(mission=mission).aggregate(last=Max("number", default=0))["last"]
    match = change.create(Match(mission=mission, number=last + 1))
    change.create_all([Seat(match=match, trinary=force, number=n) for n, force in enumerate(forces, 1)])
    return match


def _line(match: Match, forces: Sequence[Trinary]) -> str:
    return f"Table {match.number}: {listing([force.name for force in forces])}"
