"""Changes to a commander's counters."""

from typing import Any
from uuid import UUID

from combat.cards.models import Tally
from combat.cards.rules.fortunes import TURNS_BETWEEN_VICTORIES
from combat.cards.tallies import Standing, standing_of
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to
from core.outcome import Done
from core.users.models import User


def save_tally(change: Change, tally: Tally, **values: Any) -> None:
    if not Tally.objects.filter(pk=tally.pk).exists():
        change.create(tally)
    change.update(tally, **values)


def set_counters(
    *,
    actor: User,
    campaign_id: UUID,
    player_id: UUID | None = None,
    victory_wait: int | None = None,
    repairs_barred: bool | None = None,
    **values: Any,
) -> Done[Standing]:
    """As GM, set a player's counters, or without `player` those of the GM's side."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        player = User.objects.filter(pk=player_id, memberships__campaign=campaign_id).first() if player_id else None
        if player_id and player is None:
            raise Invalid("That user is not in this campaign.", field="player")
        standing = standing_of(campaign_id, player)
        if victory_wait is not None and victory_wait != standing.victory_wait:
            values["victory_turn"] = standing.turn + victory_wait - TURNS_BETWEEN_VICTORIES
        if repairs_barred is not None and repairs_barred != standing.repairs_barred:
            values["repairs_turn"] = standing.turn + 1 if repairs_barred else 0
        save_tally(change, standing.tally, **values)
        if change.wrote:
            change.describe(f"{standing.tally}: changed the BattleCards counters", reader_id=player_id)
    return change.done(standing)
