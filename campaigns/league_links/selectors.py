from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.league_links.entrants import Entrant, entrants_of
from campaigns.league_links.models import MatchBattle
from campaigns.missions.models import Match
from campaigns.missions.selectors import MATCHES, Fielded, winning_bid
from campaigns.trinaries.force import Force
from campaigns.trinaries.rules.kinds import Post
from campaigns.trinaries.selectors import reread
from combat.megamek.rules.forces import Skipped
from core.errors import Conflict

MATCH_BATTLES = MatchBattle.objects.filter(battle__archived=False).select_related("battle__campaign", "side", "match")


@dataclass(frozen=True)
class Lineup:
    """What a force takes to a battle: a winning bid, or else all of it."""

    force: Force
    bid: Fielded | None = None

    @cached_property
    def entrants(self) -> list[Entrant]:
        return [each for each in entrants_of(self.force, self.bid) if each.in_bid]

    @property
    def initiative(self) -> int:
        """An Avatar who is bid away, or only comes with the recall, is not there for the roll."""
        there = any(each.lead.post == Post.AVATAR and not (each.recalled or each.unfit) for each in self.entrants)
        return self.force.initiative if there else 0

    @property
    def left_out(self) -> list[Skipped]:
        """Of a three-dice battle."""
        return [Skipped(str(each), each.barred) for each in self.entrants if each.barred]


def lineup_of(match: Match) -> Lineup:
    if (bid := winning_bid(match)) is None:
        raise Conflict("Nobody has won the bidding at this table.")
    return Lineup(reread(bid.trinary), bid)


def battle_of(match_id: UUID) -> MatchBattle | None:
    return MATCH_BATTLES.filter(match=match_id).first()


def last_won(trinary_id: UUID) -> Match | None:
    """The latest match in which it took the field."""
    return MATCHES.filter(winner=trinary_id, mission__archived=False).order_by("-mission__number").first()
