"""Commanders' counters, and the campaign turns by which two of the cards are timed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from combat.battles.models import Battle, Side
from combat.battles.rules.turn import Phase
from combat.cards.models import Tally
from combat.cards.rules.fortunes import COUNTER_NAMES, turns_to_wait
from core import advice
from core.access.check import Viewer
from core.access.models import Role
from core.advice import Advice
from core.users.models import User

TALLIES = Tally.objects.select_related("player")


@dataclass(frozen=True, slots=True)
class Standing:
    tally: Tally
    turn: int

    @property
    def victory_wait(self) -> int:
        return turns_to_wait(self.tally.victory_turn, self.turn)

    @property
    def repairs_barred(self) -> bool:
        return self.turn < self.tally.repairs_turn

    @property
    def counters(self) -> list[tuple[str, str, int]]:
        return [(key, name, getattr(self.tally, key)) for key, name in COUNTER_NAMES.items()]


def campaign_turns(campaign_id: UUID, during: Battle | None = None) -> Counter[UUID | None]:
    """How many battles each commander has finished, leaving out the one that they are in."""
    ended = Side.objects.filter(battle__campaign=campaign_id, battle__phase=Phase.ENDED)
    fought = (ended.exclude(battle=during) if during else ended).values_list("commander", "battle")
    return Counter(commander for commander, _ in set(fought))


def standing_of(campaign_id: UUID, player: User | None, during: Battle | None = None) -> Standing:
    """Its tally is unsaved if the commander has none yet."""
    tally = TALLIES.filter(campaign=campaign_id, player=player).first() or Tally(campaign_id=campaign_id, player=player)
    return Standing(tally, campaign_turns(campaign_id, during)[tally.player_id] + 1)


def standings(viewer: Viewer, campaign_id: UUID) -> list[Standing]:
    """A player's own, or for a GM everyone's."""
    players = User.objects.filter(memberships__campaign=campaign_id, memberships__role=Role.PLAYER).only("username")
    stored = TALLIES.filter(campaign=campaign_id)
    if not viewer.runs(campaign_id):
        players, stored = players.filter(pk=viewer.user.pk), stored.filter(player=viewer.user)
    commanders = [None, *players]
    blank = {user and user.pk: Tally(campaign_id=campaign_id, player=user) for user in commanders}
    tallies = blank | {tally.player_id: tally for tally in stored}
    turns = campaign_turns(campaign_id)
    seen = (Standing(tally, turns[tally.player_id] + 1) for tally in tallies.values() if viewer.right(tally))
    return sorted(seen, key=lambda each: (each.tally.player is None, str(each.tally).casefold()))


def repair_warnings(viewer: Viewer, campaign_id: UUID, player_ids: Iterable[UUID | None]) -> list[Advice]:
    """For work on the machines of these players. None stands for the GM's side."""
    wanted = set(player_ids)
    lost = TALLIES.filter(campaign=campaign_id, repairs_turn__gt=0)
    tallies = [tally for tally in lost if tally.player_id in wanted and viewer.right(tally)]
    turns = campaign_turns(campaign_id) if tallies else Counter()
    return [
        advice.breach("Battle Objective", f"{tally} lost a repair site: no repairs until after their next battle.")
        for tally in tallies
        if Standing(tally, turns[tally.player_id] + 1).repairs_barred
    ]
