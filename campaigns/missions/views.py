from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.missions import selectors
from campaigns.missions.drafts import draft_of
from campaigns.missions.models import Mission, Seat
from campaigns.missions.rules import rewards
from campaigns.missions.rules.house import ODD_ONE_OUT
from campaigns.missions.rules.tables import faces_of
from campaigns.missions.table import Table, offer_of
from campaigns.trinaries.selectors import visible as visible_forces
from core.access.check import Viewer
from core.access.claims import Right
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of


def missions(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    chooser = selectors.next_chooser(campaign_id)
    rows = Mission.objects.filter(selectors.seen(viewer), campaign=campaign).select_related("track", "chooser")
    context = {
        "campaign": campaign,
        "page": page_of(request, rows, size=SHORT_PAGE),
        "tracks": selectors.TRACKS.filter(selectors.seen(viewer), campaign=campaign),
        "chooser": chooser,
        "picks": chooser is not None and viewer.acts_as(chooser.player_id),
    }
    return render(request, "campaigns/missions/missions.html", context)


def track(request: PageRequest, track_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.TRACKS.select_related("campaign"), track_id)
    context = {"campaign": row.campaign, "track": row, "revealed": row.pk in selectors.revealed_tracks(viewer)}
    return render(request, "campaigns/missions/track.html", context)


def mission(request: PageRequest, mission_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    night = viewer.fetch(selectors.MISSIONS, mission_id)
    tables = [Table(match) for match in night.matches.all()]
    coming = {row.trinary_id for row in night.attendances.all()}
    bidding = {seat.trinary_id for table in tables if table.bids for seat in table.seats}
    forces = visible_forces(viewer).filter(campaign=night.campaign_id)
    context = {
        "campaign": night.campaign,
        "mission": night,
        "track": night.track,
        "revealed": night.over and night.track_id in selectors.revealed_tracks(viewer),
        "tables": [(table, any(viewer.acts_as(s.trinary.player_id) for s in table.seats)) for table in tables],
        "forces": [
            (force, force.pk in coming, viewer.right(force) >= Right.PLAY and force.pk not in bidding)
            for force in forces
        ],
        "waiting": selectors.waiting(night),
        "can_redraw": any(not table.bids for table in tables),
        "odd_one": ODD_ONE_OUT.spell(night.campaign.house[ODD_ONE_OUT]),
        "tracks": selectors.TRACKS.filter(selectors.seen(viewer), campaign=night.campaign_id),
        "picks": night.chooser is not None and viewer.acts_as(night.chooser.player_id),
    }
    return render(request, "campaigns/missions/mission.html", context)


def match(request: PageRequest, match_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.MATCHES, match_id)
    table, night = Table(row), row.mission
    seats = [_seat(viewer, table, seat) for seat in table.seats]
    names = {seat.trinary_id: seat.trinary.name for seat in table.seats}
    context: dict[str, Any] = {
        "campaign": night.campaign,
        "mission": night,
        "track": night.track,
        "revealed": night.over and night.track_id in selectors.revealed_tracks(viewer),
        "match": row,
        "table": table,
        "seats": seats,
        "takes_part": any(seat["mine"] for seat in seats),
        "history": [(names[bid.trinary_id], None if bid.concedes else offer_of(bid)) for bid in reversed(table.bids)],
        "lowest": table.lowest and offer_of(table.lowest),
        "result": selectors.result_of(row),
        "rewards": rewards,
    }
    # Nobody else learns that a force must concede, and its own player not before their turn.
    if (turn := table.turn) and viewer.right(turn.trinary) >= Right.PLAY:
        draft = draft_of(table, turn, request.GET)
        consolation = rewards.logistics_bonus(draft.force.logistics, conceded=True, avatar_bid=False)
        context |= {"draft": draft, "short": not table.can_pay(turn), "consolation": consolation.points}
    if row.winner:
        context |= _battle(viewer, table)
    return render(request, "campaigns/missions/match.html", context)


def _seat(viewer: Viewer, table: Table, seat: Seat) -> dict[str, Any]:
    return {
        "row": seat,
        "mine": viewer.right(seat.trinary) >= Right.PLAY,
        "faces": list(faces_of(seat.number - 1, len(table.seats))),
        "conceded": table.conceded(seat),
        "offer": table.last_offer(seat),
        "bonus": table.bonus(seat) if table.stage == "battle" else None,
    }


def _battle(viewer: Viewer, table: Table) -> dict[str, Any]:
    fielded = selectors.winning_bid(table.match)
    if fielded is None:
        return {}
    force = table.forces[fielded.trinary.pk]
    points = [(place, point) for place, point in force.points.items() if point.id in fielded.points]
    return {
        "fielded": fielded,
        "fielded_points": points,
        "initiative": force.initiative if any(point.has_avatar for _, point in points) else None,
        "commands": viewer.right(fielded.trinary) >= Right.PLAY,
        "can_afford_recall": force.warchest >= rewards.RECALL_COST,
    }
