from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.missions.models import Attendance, Bid, BidPoint, Match, MatchResult, Mission, Objective, Seat, Track
from campaigns.trinaries.models import Trinary
from core.access.check import EVERYTHING, Viewer

_SEATS = Seat.objects.select_related("trinary__player")
_TABLES = Match.objects.select_related("winner", "result").prefetch_related(
    Prefetch("seats", _SEATS), Prefetch("bids__kept", BidPoint.objects.select_related("point")), "result__achievements"
)

TRACKS = Track.objects.prefetch_related("objectives").order_by("search_name")
OBJECTIVES = Objective.objects.select_related("track")
MISSIONS = Mission.objects.select_related("campaign", "track", "chooser").prefetch_related(
    "track__objectives",
    Prefetch("attendances", Attendance.objects.filter(trinary__archived=False).select_related("trinary__player")),
    Prefetch("matches", _TABLES),
)
MATCHES = _TABLES.select_related("mission__campaign", "mission__track").prefetch_related("mission__track__objectives")


def seen(viewer: Viewer, path: str = "") -> Q:
    """For tracks and missions, which the whole campaign may read, given the path to one."""
    return viewer.visible(campaign=f"{path}campaign", public=EVERYTHING) & Q((f"{path}archived", False))


@dataclass(frozen=True, slots=True)
class Fielded:
    """What the winner of the bidding takes to the battle, by the ids of its Points."""

    trinary: Trinary
    bid: frozenset[UUID]
    reinforcements: frozenset[UUID]  # those that a recall brings in
    withheld: frozenset[UUID]  # those without ammunition

    @property
    def points(self) -> frozenset[UUID]:
        return self.bid | self.reinforcements


def bids_by(match: Match, trinary_id: UUID | None) -> list[Bid]:
    return [bid for bid in match.bids.all() if bid.trinary_id == trinary_id and not bid.concedes]


def winning_bid(match: Match) -> Fielded | None:
    """Of a match from `MATCHES`. None until the bidding is won."""
    if match.winner is None:
        return None
    bids = bids_by(match, match.winner_id)
    last = {row.point_id: row.withheld for row in bids[-1].kept.all()}
    earlier = {row.point_id: row.withheld for row in bids[-2].kept.all()} if match.recalled else {}
    # Those already on the field get no ammunition back from a recall.
    withheld = frozenset(point for point, dry in (earlier | last).items() if dry)
    return Fielded(match.winner, frozenset(last), frozenset(earlier.keys() - last.keys()), withheld)


def result_of(match: Match) -> MatchResult | None:
    return getattr(match, "result", None)


def results(campaign_id: UUID) -> QuerySet[MatchResult]:
    """Those of missions that are over, oldest first. Anyone in the campaign may see their Victory Points.

    They go to `match.winner`, which is null where everyone conceded. The rest of `match.seats` ran the enemy.
    """
    rows = MatchResult.objects.filter(
        match__mission__campaign=campaign_id, match__mission__over=True, match__mission__archived=False
    )
    rows = rows.select_related("match__mission__track", "match__winner").prefetch_related("match__seats")
    return rows.order_by("match__mission__number", "match__number")


def latest_mission(campaign_id: UUID) -> Mission | None:
    return Mission.objects.filter(campaign=campaign_id, archived=False).select_related("chooser").first()


def next_chooser(campaign_id: UUID) -> Trinary | None:
    """The force that picks the next mission, until one is picked."""
    latest = latest_mission(campaign_id)
    return latest.chooser if latest and latest.over else None


def revealed_tracks(viewer: Viewer) -> set[UUID]:
    """Those whose Victory Points players may know: played already, and not being played now."""
    missions = set(Mission.objects.filter(seen(viewer)).values_list("track", "over"))
    return {track for track, over in missions if over and (track, False) not in missions}


def waiting(mission: Mission) -> list[Trinary]:
    """Those who are coming and have no table, for a mission from `MISSIONS`."""
    seated = {seat.trinary_id for match in mission.matches.all() for seat in match.seats.all()}
    return [row.trinary for row in mission.attendances.all() if row.trinary_id not in seated]
