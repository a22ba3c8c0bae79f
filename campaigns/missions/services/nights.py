"""Calling a mission, and who comes to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any
from uuid import UUID

from campaigns.missions import selectors
from campaigns.missions.models import Attendance, Mission, Track
from campaigns.missions.selectors import MISSIONS
from campaigns.missions.services.steps import clear, end_if_played, force_in, require_open
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import named, with_search_name
from core.users.models import User


@contextmanager
def editing_night(actor: User, mission_id: UUID, need: Right = Right.RUN) -> Iterator[tuple[Change, Mission]]:
    with editing(actor, MISSIONS, mission_id, need) as (change, mission):
        require_open(mission)
        yield change, mission


def call(*, actor: User, campaign_id: UUID, track_id: UUID, name: str = "", night: date | None = None) -> Done[Mission]:
    """Call the next mission, as GM or as the player who did best in the last."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        chooser = selectors.next_chooser(campaign_id)
        picks = chooser is not None and change.viewer.acts_as(chooser.player_id)
        if not (change.by_gm or picks):
            raise Forbidden("Only a GM, or the player who did best in the last mission, can pick the next.")
        track = _track(change, track_id)
        if latest := selectors.latest_mission(campaign_id):
            change.rely_on(latest)
            if not latest.over:
                early = f"{latest} is not over, so its best player gets no pick. This mission's track can be changed"
                change.warn(note("Next mission", f"{early} to their choice until the first bid."))
        number = Mission.objects.filter(campaign=campaign_id).count() + 1
        mission = Mission(campaign_id=campaign_id, track=track, number=number, night=night, **named(name or track.name))
        change.create(mission)
        change.announce(f"{chooser} picks the next mission: {mission}" if picks else f"The next mission is {mission}")
    return change.done(mission)


def edit(
    *, actor: User, mission_id: UUID, track_id: UUID | None = None, chooser_id: UUID | None = None, **values: Any
) -> Done[Mission]:
    """As GM, change a mission: its track until the first bid, and who picks the next once it is over."""
    with editing(actor, MISSIONS, mission_id, Right.RUN) as (change, mission):
        if track_id and track_id != mission.track_id:
            if any(match.bids.all() for match in mission.matches.all()):
                raise Conflict("Bids have been made on this track, so it cannot be changed.", field="track")
            values["track"] = track = _track(change, track_id)
            if values.get("name", mission.name) == mission.track.name:
                values["name"] = track.name
        if chooser_id:
            if not mission.over:
                raise Conflict("Nobody picks the next mission until this one is over.", field="chooser")
            values["chooser"] = force_in(change, chooser_id, "chooser")
        change.update(mission, **with_search_name(values))
        if change.wrote:
            change.announce(
                f"{mission.chooser} picks the mission after {mission}" if chooser_id else f"{mission} is changed"
            )
    return change.done(mission)


def cancel(*, actor: User, mission_id: UUID) -> Done[Mission]:
    """As GM, call off a mission for which nobody has paid."""
    with editing_night(actor, mission_id) as (change, mission):
        for match in mission.matches.all():
            clear(change, match)
        change.update(mission, archived=True)
        change.announce(f"{mission} is called off")
    return change.done(mission)


def attend(*, actor: User, mission_id: UUID, trinary_id: UUID, coming: bool = True) -> Done[Mission]:
    """Say whether a force is coming. Leaving a table before the first bid frees the rest to be paired again."""
    with editing_night(actor, mission_id, Right.VIEW) as (change, mission):
        trinary = force_in(change, trinary_id, "trinary")
        change.viewer.require(trinary, Right.PLAY)
        rows = [row for row in mission.attendances.all() if row.trinary_id == trinary_id]
        if coming and not rows:
            if not trinary.mustered:
                raise Conflict(f"{trinary} is still being built. Finish it first.")
            change.rely_on(trinary)
            change.create(Attendance(mission=mission, trinary=trinary))
            change.announce(f"{trinary} is coming to {mission}")
        elif rows and not coming:
            for match in mission.matches.all():
                if any(seat.trinary_id == trinary_id for seat in match.seats.all()):
                    if match.bids.all():
                        raise Conflict("The bidding has begun. Concede, or ask a GM to clear the table.")
                    clear(change, match)
            change.delete_all(rows)
            change.announce(f"{trinary} is not coming to {mission}{end_if_played(change, mission.pk)}")
    return change.done(mission)


def _track(change: Change, track_id: UUID) -> Track:
    track = Track.objects.filter(campaign=change.campaign_id, archived=False, pk=track_id).first()
    if track is None:
        raise Invalid("This campaign has no such track.", field="track")
    change.rely_on(track)
    return track
