"""Battles and their sides."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from combat.battles.board import Board
from combat.battles.models import Battle, Side
from combat.battles.rules.turn import Phase
from combat.battles.selectors import BATTLES, SIDES
from combat.battles.services import forces, phases
from combat.battles.services.acting import editing_battle, log
from combat.battles.services.rows import remove
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.places.selectors import present_world
from core.places.services import destination, move
from core.records import differing, named, with_search_name
from core.rulebook import names
from core.users.models import User

USUAL_SIDES = ("Party", "Opposition")
MOST_SIDES = 8


def create_battle(
    *,
    actor: User,
    campaign_id: UUID,
    name: str,
    sides: Sequence[str] = (),
    hidden: bool = False,
    party: bool = False,
    **where: UUID | None,
) -> Done[Battle]:
    """Set up a battle, by default on the party's world. With `party`, the players' machines join the first side."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        here = present_world(change.campaign)
        place = destination(change, where.get("place_id", here.pk if here else None))
        battle = change.create(Battle(campaign=change.campaign, place=place, hidden=hidden, **named(name)))
        board = Board(battle, change.viewer, [], [], [])
        for side_name in sides or USUAL_SIDES:
            board.sides.append(_new_side(change, board, side_name, field="sides"))
        if party:
            forces.enlist(change, board, board.sides[0], forces.players_machines(battle))
        log(change, battle, f"Set up the battle {name}")
    return change.done(battle)


def edit_battle(*, actor: User, battle_id: UUID, ended: bool | None = None, **values: Any) -> Done[Battle]:
    """Rename, hide, end or resume it. Ending lands the damage that is waiting, and resuming begins a new turn."""
    with editing_battle(actor, battle_id) as (change, board):
        battle = board.battle
        said = move(change, battle, values)
        changed = differing(battle, values)
        change.update(battle, **with_search_name(changed))
        phrases = {"name": "renamed", "hidden": "hidden from the players" if battle.hidden else "shown to the players"}
        said += [phrases[name] for name in changed]
        if ended and not battle.ended:
            phases.end(change, board, f"{battle}: {', '.join([*said, 'ended'])}")
            return change.done(battle)
        if ended is False and battle.ended:
            phases.begin(change, board, Phase.MOVE if battle.turn else Phase.SETUP)
            change.update_all((side, {"won": False}) for side in board.sides)
            said.append("resumed")
        if said:
            log(change, battle, f"{battle}: {', '.join(said)}")
    return change.done(battle)


def archive_battle(*, actor: User, battle_id: UUID) -> Done[Battle]:
    """Delete it. Its machines stay in the hangar, with their damage."""
    with editing(actor, BATTLES, battle_id, Right.RUN) as (change, battle):
        change.update(battle, archived=True)
        log(change, battle, f"Deleted the battle {battle}")
    return change.done(battle)


def add_side(*, actor: User, battle_id: UUID, name: str, commander: str | None = None) -> Done[Side]:
    """Add a side. Its commander, a player, may act with all its units."""
    with editing_battle(actor, battle_id) as (change, board):
        side = _new_side(change, board, name, _member(board.battle, commander))
        log(change, board.battle, f"{name} joins {board.battle}")
    return change.done(side)


def edit_side(*, actor: User, side_id: UUID, **values: Any) -> Done[Side]:
    """Rename a side, or give it another commander or initiative bonus."""
    with editing(actor, SIDES, side_id, Right.RUN) as (change, side):
        old_name = side.name
        if "commander" in values:
            values["commander"] = _member(side.battle, values["commander"])
        if "name" in values:
            _require_free(list(side.battle.sides.exclude(pk=side.pk)), values["name"], "name")
        changed = differing(side, values)
        change.update(side, **with_search_name(changed))
        phrases = {
            "name": f"now called {side}",
            "commander": f"commanded by {side.commander or 'the GM'}",
            "initiative_bonus": f"initiative bonus {side.initiative_bonus}",
        }
        if changed:
            log(change, side.battle, f"{old_name}: {', '.join(phrases[name] for name in changed)}")
    return change.done(side)


def remove_side(*, actor: User, side_id: UUID) -> Done[Side]:
    """Remove a side that has no units."""
    with editing(actor, SIDES, side_id, Right.RUN) as (change, side):
        remove(change, side, f"{side} still has units, or something else in this battle rests on it.")
        log(change, side.battle, f"{side} leaves {side.battle}")
    return change.done(side)


def _new_side(change: Change, board: Board, name: str, commander: User | None = None, field: str = "name") -> Side:
    _require_free(board.sides, name, field)
    if len(board.sides) >= MOST_SIDES:
        raise Conflict(f"A battle has at most {MOST_SIDES} sides.")
    number = max((side.number for side in board.sides), default=0) + 1
    return change.create(Side(battle=board.battle, number=number, commander=commander, **named(name)))


def _require_free(sides: Sequence[Side], name: str, field: str) -> None:
    if any(names.fold(side.name) == names.fold(name) for side in sides):
        raise Invalid(f"This battle already has a side called {name}.", field=field)


def _member(battle: Battle, name_or_id: str | None) -> User | None:
    if not name_or_id:
        return None
    for user in User.objects.filter(memberships__campaign=battle.campaign_id):
        if name_or_id.casefold() in (user.username.casefold(), str(user.pk)):
            return user
    raise Invalid(f"Nobody called {name_or_id} is in this campaign.", field="commander")
