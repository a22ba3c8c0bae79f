"""The cards whose numbers the rules give. Each gives its outcome in lines."""

from collections.abc import Mapping
from uuid import UUID

from combat.battles.models import Side
from combat.battles.rules.turn import Cover
from combat.battles.services.acting import log, require_under_way
from combat.battles.services.fates import Reckoning
from combat.cards.aims import Aim
from combat.cards.deck import stored
from combat.cards.models import DealtCard, Tally
from combat.cards.rules import fortunes
from combat.cards.rules.fortunes import COUNTER_NAMES, OBJECTIVES, UPHEAVALS, Counter, Objective, Upheaval
from combat.cards.services.counters import save_tally
from combat.cards.services.hands import at_table, draw_for
from combat.cards.table import Table, table_of
from combat.cards.tallies import standing_of
from core import advice
from core.access.claims import Right
from core.dice.roller import Roller
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing, number
from core.users.models import User


def glorious_victory(change: Change, aim: Aim, roller: Roller) -> list[str]:
    battle = aim.board.battle
    standing = standing_of(battle.campaign_id, aim.dealt.side.commander, battle)
    tally, die = standing.tally, roller.single("result")
    reward = fortunes.REWARDS[die]
    save_tally(change, tally, victory_turn=standing.turn)
    if reward.counter is None:
        change.update(tally, notes=f"{tally.notes}\n{reward.text}.".strip())
        return [f"Rolled {die}. {reward.text}."]
    gained = _add(change, tally, {reward.counter: reward.amount or roller.single("amount")})
    return [f"Rolled {die}. {reward.text}.", *gained]


def natural_fortress(change: Change, aim: Aim) -> list[str]:
    """On a map it is painted, and shelters whoever stands in it."""
    if mapped := [piece.name for piece in aim.named if piece.participant.column]:
        raise Invalid(f"The map gives the cover of {listing(mapped)}. Paint the fortress there.", field="participants")
    change.update(aim.dealt, strokes=1)
    change.update_all((piece.participant, {"cover": Cover.NATURAL_FORTRESS.value}) for piece in aim.named)
    return [f"{piece} shelters in it." for piece in aim.named]


def reshape(change: Change, aim: Aim, upheaval: Upheaval) -> list[str]:
    change.update(aim.dealt, strokes=upheaval.changes)
    return [f"{UPHEAVALS[upheaval]}."]


def earthquake(reckoning: Reckoning, aim: Aim) -> list[str]:
    require_under_way(aim.board.battle)
    for unit in aim.shaken:
        fate = reckoning.of(unit)
        fate.test_footing(fortunes.EARTHQUAKE)
        fate.conclude()
    reckoning.save()
    fallen = [fate.unit.name for fate in reckoning.fates if fate.unit.prone]
    return [f"The earthquake topples {listing(fallen) if fallen else 'nobody'}."]


def battle_objective(change: Change, table: Table, aim: Aim, roller: Roller) -> list[str]:
    battle, defender = aim.board.battle, aim.side or aim.dealt.side
    objective = fortunes.objective_on(die := roller.single("result"))
    change.update(aim.dealt, objective=objective.value, defender=defender)
    if objective is Objective.STRATEGIC_POINT:
        draw_for(change, table, defender, fortunes.CARDS_WON)
    if objective is Objective.LAUNCHERS:
        artillery = next(card for card in stored(battle.campaign_id) if card.key == fortunes.ARTILLERY)
        change.create(DealtCard(battle=battle, card=artillery, side=defender, extra=True))
    return [f"Rolled {die}. {OBJECTIVES[objective]}."]


def settle_objective(*, actor: User, battle_id: UUID, dealt_id: UUID, holder: str) -> Done[Table]:
    """As GM, say which side holds a Battle Objective at the end, and give it what that is worth."""
    with at_table(actor, battle_id, Right.RUN) as (change, table):
        battle, dealt, side = table.board.battle, table.in_play(dealt_id), table.board.side(holder, "holder")
        if not (dealt.unsettled and dealt.defender):
            raise Conflict("That objective is already settled." if dealt.objective else f"{dealt} is no objective.")
        if not battle.ended:
            change.warn(advice.note("Battle Objective", "The battle has not ended, so it could still change hands."))
        objective, captured = Objective(dealt.objective), side != dealt.defender
        lines = []
        if spoils := fortunes.spoils(objective, captured=captured):
            lines += _add(change, standing_of(battle.campaign_id, side.commander).tally, spoils)
        if captured and objective is Objective.REPAIR_SITE:
            lines.append(_bar_repairs(change, dealt.defender, table))
        text = f"{side} {'captures' if captured else 'holds'} the objective"
        change.update(dealt, holder=side, outcome="\n".join([dealt.outcome, f"{text}.", *lines]))
        log(change, battle, Report(text, lines=(f"{OBJECTIVES[objective]}.", *lines)))
    return change.done(table_of(table.board))


def _bar_repairs(change: Change, loser: Side, table: Table) -> str:
    battle = table.board.battle
    standing = standing_of(battle.campaign_id, loser.commander, battle)
    next_battle = standing.turn + 1
    save_tally(change, standing.tally, repairs_turn=next_battle + 1)
    return f"{loser} makes no repairs until after its next battle."


def _add(change: Change, tally: Tally, gains: Mapping[Counter, int]) -> list[str]:
    save_tally(change, tally, **{counter.value: getattr(tally, counter) + more for counter, more in gains.items()})
    return [f"{tally}: {COUNTER_NAMES[counter]} +{number(more)}." for counter, more in gains.items()]
