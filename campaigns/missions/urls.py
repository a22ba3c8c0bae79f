from collections.abc import Callable

from django.urls import path, reverse

from campaigns.missions import inputs, views
from campaigns.missions.models import Mission, Track
from campaigns.missions.selectors import TRACKS
from campaigns.missions.services import bidding, nights, pairing, results, tracks
from core.records import Record
from core.web.pages import submit


def _page(name: str) -> Callable[[Record], str]:
    return lambda row: reverse(name, args=[row.pk])


def _the_list(row: Mission | Track) -> str:
    return reverse("missions", args=[row.campaign_id])


TRACK = "tracks/<uuid:track_id>/"
OBJECTIVE = "objectives/<uuid:objective_id>/"
MISSION = "missions/<uuid:mission_id>/"
MATCH = "matches/<uuid:match_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/missions/", views.missions, name="missions"),
    path("tracks/new/", submit(tracks.define, inputs.NewTrackInput, then=_page("track")), name="track-new"),
    path(TRACK, views.track, name="track"),
    path(f"{TRACK}edit/", submit(tracks.edit, inputs.TrackEditInput, watch=TRACKS), name="track-edit"),
    path(f"{TRACK}remove/", submit(tracks.archive, then=_the_list), name="track-remove"),
    path("objectives/new/", submit(tracks.add_objective, inputs.NewObjectiveInput), name="objective-new"),
    path(f"{OBJECTIVE}edit/", submit(tracks.edit_objective, inputs.ObjectiveEditInput), name="objective-edit"),
    path(f"{OBJECTIVE}remove/", submit(tracks.remove_objective), name="objective-remove"),
    path("missions/new/", submit(nights.call, inputs.NewMissionInput, then=_page("mission")), name="mission-new"),
    path(MISSION, views.mission, name="mission"),
    path(f"{MISSION}edit/", submit(nights.edit, inputs.MissionEditInput), name="mission-edit"),
    path(f"{MISSION}cancel/", submit(nights.cancel, then=_the_list), name="mission-cancel"),
    path(f"{MISSION}attend/", submit(nights.attend, inputs.AttendanceInput), name="mission-attend"),
    path(f"{MISSION}pair/", submit(pairing.pair, inputs.PairingInput), name="mission-pair"),
    path("matches/new/", submit(pairing.seat, inputs.NewMatchInput), name="match-new"),
    path(MATCH, views.match, name="match"),
    path(f"{MATCH}clear/", submit(pairing.break_up, then=_page("mission")), name="match-clear"),
    path(f"{MATCH}agree/", submit(bidding.agree, inputs.WithholdingInput), name="match-agree"),
    path(f"{MATCH}toss/", submit(bidding.toss, inputs.FirstBidderInput), name="match-toss"),
    path(f"{MATCH}bid/", submit(bidding.bid, inputs.MatchBidInput), name="match-bid"),
    path(f"{MATCH}concede/", submit(bidding.concede, inputs.BiddingTurnInput), name="match-concede"),
    path(f"{MATCH}recall/", submit(bidding.recall, inputs.RecallBidInput), name="match-recall"),
    path(f"{MATCH}result/", submit(results.record, inputs.MatchResultInput), name="match-result"),
]
