from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from combat.battle_screen.attacks import attacks_context
from combat.battle_screen.panel import moment_of, panel_for
from combat.battle_screen.roster import forces_of, opened_context, recruits_context
from combat.battle_screen.steps import steps_context
from combat.battle_screen.world import world_reminders
from combat.battlefield.arena import arena_of
from combat.battlefield.views import map_context
from combat.battles import selectors
from combat.battles.board import Board, board_of
from combat.battles.forecast import doomed, further_rolls, rolls_due
from combat.battles.rules.turn import TURN, Cover
from combat.battles.services.phases import loose_ends, verdict
from combat.cards.panel import playing_context
from combat.cards.table import table_of
from combat.encounters.services.log import PASSING_TOPIC
from combat.gunnery.plans import unmapped
from core.access.claims import Right
from core.journal import selectors as journal
from core.journal.selectors import SeenEntry
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

LOG_LENGTH, DISPLAYED_ENTRIES = 15, 4


def battles(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    rows = selectors.visible_battles(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign)
    context = {"campaign": campaign, "page": page_of(request, rows), "kind": "battle", "icon": "swords"}
    return render(request, "combat/battles/battles.html", context)


def battle(request: PageRequest, battle_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    board = board_of(viewer, viewer.fetch(selectors.BATTLES, battle_id))
    panel, due = panel_for(board, request.GET), rolls_due(board)
    context: dict[str, Any] = _overview(board, LOG_LENGTH) | {
        "panel": panel,
        "moment": moment_of(board),
        "rolls_due": due,
        "doomed": doomed(board),
        "further_rolls": further_rolls(board, due) if board.by_gm else [],
        "world_reminders": world_reminders(board.battle),
        "loose_ends": [advice for advice in loose_ends(board) if advice.kind == "choice"],
        "covers": list(Cover),
    }
    if board.by_gm and (not board.battle.turn or "_add" in request.GET):
        context |= recruits_context(board, request.GET)
    context |= steps_context(board, panel) | opened_context(board, request.GET)
    arena = arena_of(board)
    context |= attacks_context(board, panel, arena.measure if arena else unmapped)
    target = context["aiming"].target if "aiming" in context else None
    moment, piece = (panel.moment, panel.piece) if panel else (moment_of(board), None)
    context |= map_context(arena, request.GET, moment, piece, target, context["card_table"])
    context |= playing_context(context["card_table"], request.GET)
    return render(request, "combat/battles/battle.html", context)


def display(request: PageRequest, battle_id: UUID) -> HttpResponse:
    """For a screen that the whole table sees, so it holds only what any player may know."""
    viewer = viewer_of(request)
    found, players = viewer.fetch(selectors.BATTLES, battle_id), viewer.as_players()
    context: dict[str, Any] = {"campaign": found.campaign}
    if players.right(found) >= Right.VIEW:
        board = board_of(players, found)
        context |= _overview(board, DISPLAYED_ENTRIES) | map_context(arena_of(board), {}, "", None)
    return render(request, "combat/battles/display.html", context)


def log(request: PageRequest, battle_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch(selectors.BATTLES, battle_id)
    context = {"campaign": found.campaign, "battle": found} | journal_context(request, found.campaign_id, found.pk)
    return render(request, "combat/battles/log.html", context)


def _overview(board: Board, entries: int) -> dict[str, Any]:
    return {
        "campaign": board.battle.campaign,
        "battle": board.battle,
        "board": board,
        "forces": forces_of(board),
        "card_table": table_of(board),
        "phases": TURN,
        "verdict": verdict(board) if board.decided else "",
        "log": _latest(board, entries),
    }


def _latest(board: Board, count: int) -> list[SeenEntry]:
    history = journal.history(board.viewer, campaign_id=board.battle.campaign_id, subject_id=board.battle.pk)
    return [
        journal.as_seen(board.viewer, entry) for entry in journal.standing(history).exclude(topic=PASSING_TOPIC)[:count]
    ]
