"""A winning bid, taken into a three-dice battle."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from campaigns.league_links.entrants import Entrant
from campaigns.league_links.models import MatchBattle
from campaigns.league_links.selectors import Lineup, battle_of, lineup_of
from campaigns.missions.models import Match
from campaigns.missions.selectors import MATCHES, result_of
from campaigns.trinaries.services.steps import rate_crews
from combat.battles.board import board_of
from combat.battles.models import Battle, Side
from combat.battles.services.acting import log
from combat.battles.services.forces import enlist
from combat.machines.scars import save_conditions
from combat.megamek.rules.forces import Skipped
from core import limits
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Forbidden
from core.journal.change import Change, editing
from core.outcome import Done
from core.places.selectors import present_world
from core.records import named
from core.rulebook.names import fold
from core.spelling import some_of
from core.users.models import User

ENEMY = "Opposition"


@dataclass(frozen=True, slots=True)
class Deployment:
    battle: Battle
    left_out: list[Skipped]


def start_battle(*, actor: User, match_id: UUID) -> Done[Deployment]:
    """As the bidding's winner or a GM, set up the battle. The loser commands the enemy, whose units a GM then adds."""
    with editing(actor, MATCHES, match_id, Right.VIEW) as (change, match):
        lineup = lineup_of(match)
        trinary = lineup.force.trinary
        if change.viewer.right(trinary) < Right.PLAY:
            raise Forbidden("Only the winner of the bidding or a GM can start the battle.")
        if result_of(match):
            raise Conflict("This table's result is already written down.")
        if battle_of(match.pk):
            raise Conflict("This table already has its battle.")
        if all(each.barred for each in lineup.entrants):
            causes = "".join(f" {each.name}: {each.why}" for each in lineup.left_out[:3])
            raise Conflict(f"Nothing in this bid can fight a three-dice battle.{causes}")
        name, place = str(match)[: limits.NAME_LENGTH], present_world(trinary.campaign)
        battle = change.create(Battle(campaign=trinary.campaign, place=place, **named(name)))
        own = Side(
            battle=battle, number=1, commander=trinary.player, initiative_bonus=lineup.initiative, **named(trinary.name)
        )
        loser = next((seat.trinary.player for seat in match.seats.all() if seat.trinary_id != trinary.pk), None)
        enemy = "Enemy" if fold(trinary.name) == fold(ENEMY) else ENEMY
        change.create_all([own, Side(battle=battle, number=2, commander=loser, **named(enemy))])
        _deploy(change, change.create(MatchBattle(battle=battle, match=match, side=own)), lineup, lineup.entrants)
        log(change, battle, f"{trinary} takes the field in {battle}")
    return change.done(Deployment(battle, lineup.left_out))


def reinforce(change: Change, match: Match) -> None:
    """Bring a recalled bid into the match's battle, if it has one, as part of the recall."""
    link = battle_of(match.pk)
    if link and not link.battle.ended:
        lineup = lineup_of(MATCHES.get(pk=match.pk))
        _deploy(change, link, lineup, [each for each in lineup.entrants if each.recalled])
        change.rely_on(link.battle)


def _deploy(change: Change, link: MatchBattle, lineup: Lineup, entrants: Sequence[Entrant]) -> None:
    board = board_of(change.viewer, link.battle)
    present = {piece.participant.machine_id for piece in board.pieces}
    going = {
        each.machine: each for each in entrants if each.machine and not each.barred and each.machine.pk not in present
    }
    change.rely_on(lineup.force.trinary)
    rate_crews(change, lineup.force.trinary)
    change.update_all((machine, {"crew_hits": each.lead.crew_hits}) for machine, each in going.items())
    save_conditions(change, {machine: each.condition for machine, each in going.items() if each.condition})
    enlist(change, board, link.side, list(going))
    if barred := [str(each) for each in entrants if each.barred]:
        change.warn(note("Left out", f"{some_of(barred)}: not able to fight here. The table's page says why."))
