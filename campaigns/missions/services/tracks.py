"""The GM's scenarios. What is journalled for the players names no Victory Points."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from campaigns.missions.models import Objective, Track
from campaigns.missions.selectors import OBJECTIVES, TRACKS
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import named, with_search_name
from core.users.models import User

MOST_OBJECTIVES = 20


def define(
    *,
    actor: User,
    campaign_id: UUID,
    name: str,
    cost: int,
    briefing: str = "",
    objectives: Sequence[Mapping[str, Any]] = (),
) -> Done[Track]:
    """As GM, define a track."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        track = change.create(Track(campaign_id=campaign_id, cost=cost, briefing=briefing, **named(name)))
        change.create_all(
            [Objective(track=track, number=n, **with_search_name(each)) for n, each in enumerate(objectives, 1)]
        )
        change.announce(f"New track: {track}")
    return change.done(track)


def edit(*, actor: User, track_id: UUID, **values: Any) -> Done[Track]:
    """As GM, change a track. What has been paid stays as it is."""
    with editing(actor, TRACKS, track_id, Right.RUN) as (change, track):
        change.update(track, **with_search_name(values))
        if change.wrote:
            change.announce(f"The track {track} is changed")
    return change.done(track)


def archive(*, actor: User, track_id: UUID) -> Done[Track]:
    """As GM, take a track off the list. Missions that were played on it keep it."""
    with editing(actor, TRACKS, track_id, Right.RUN) as (change, track):
        if mission := track.missions.filter(over=False, archived=False).first():
            raise Conflict(f"{mission} is being played on this track.")
        change.update(track, archived=True)
        change.announce(f"The track {track} is removed")
    return change.done(track)


def add_objective(*, actor: User, track_id: UUID, **values: Any) -> Done[Objective]:
    """As GM, add an objective to a track."""
    with editing(actor, TRACKS, track_id, Right.RUN) as (change, track):
        if len(track.aims) >= MOST_OBJECTIVES:
            raise Invalid(f"A track has at most {MOST_OBJECTIVES} objectives.")
        number = len(track.objectives.all()) + 1
        objective = change.create(Objective(track=track, number=number, **with_search_name(values)))
        _tell(change, objective)
    return change.done(objective)


def edit_objective(*, actor: User, objective_id: UUID, **values: Any) -> Done[Objective]:
    """As GM, change an objective. Results that are recorded stay as they are."""
    with editing(actor, OBJECTIVES, objective_id, Right.RUN) as (change, objective):
        change.update(objective, **with_search_name(values))
        if change.wrote:
            _tell(change, objective)
    return change.done(objective)


def remove_objective(*, actor: User, objective_id: UUID) -> Done[Objective]:
    """As GM, take an objective off its track."""
    with editing(actor, OBJECTIVES, objective_id, Right.RUN) as (change, objective):
        change.update(objective, archived=True)
        change.announce(f"{objective.track} loses an objective: {objective}")
    return change.done(objective)


def _tell(change: Change, objective: Objective) -> None:
    text = f"{objective.track}: {objective} pays {objective.reward} WCP"
    change.describe(f"{text} and {objective.victory_points} VP", public=text)
