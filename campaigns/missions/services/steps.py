"""What the changes to missions and matches share."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from campaigns.missions.models import Match, Mission
from campaigns.missions.rules.rewards import Score, best
from campaigns.missions.selectors import MATCHES, MISSIONS, result_of, waiting
from campaigns.missions.table import Table
from campaigns.trinaries.models import Trinary
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.users.models import User


@contextmanager
def at_table(actor: User, match_id: UUID, need: Right = Right.VIEW) -> Iterator[tuple[Change, Table]]:
    with editing(actor, MATCHES, match_id, need) as (change, match):
        if result_of(match):
            raise Conflict("This match is over: its result is recorded.")
        yield change, Table(match)


def require_open(mission: Mission) -> None:
    if mission.over:
        raise Conflict(f"{mission} is over.")


def force_in(change: Change, trinary_id: UUID, field: str) -> Trinary:
    trinary = Trinary.objects.filter(campaign=change.campaign_id, archived=False, pk=trinary_id).first()
    if trinary is None:
        raise Invalid("This campaign has no such force.", field=field)
    return trinary


def clear(change: Change, match: Match) -> None:
    """Its forces wait to be paired again."""
    if match.winner_id or result_of(match):
        raise Conflict(f"The bidding at table {match.number} is settled and paid for. Undo that first.")
    bids = list(match.bids.all())
    change.delete_all([row for bid in bids for row in bid.kept.all()])
    change.delete_all(bids)
    change.delete_all(list(match.seats.all()))
    change.delete_all([match])


def end_if_played(change: Change, mission_id: UUID) -> str:
    """A mission is over when everyone who came has a result. Returns what to add to the journal's line."""
    mission = MISSIONS.get(pk=mission_id)
    matches = list(mission.matches.all())
    if not matches or waiting(mission) or not all(result_of(match) for match in matches):
        return ""
    leaders = best({m.winner: Score(m.result.victory_points, m.result.margin) for m in matches if m.winner})
    tied = len(leaders) > 1
    chooser = next(iter(change.draw_lots(leaders, 1) if tied else leaders), None)
    change.rely_on(*matches)
    change.update(mission, over=True, chooser=chooser)
    change.make_binding()  # its Victory Points are out
    return f". The mission is over, and {chooser or 'the GM'} picks the next{', by lot' if tied else ''}"
