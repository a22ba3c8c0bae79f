"""What happens by itself to those in battle armor."""

from collections.abc import Iterator

from combat.battle_armor.rules import exertion
from combat.battle_armor.services import hits, upkeep
from combat.encounters.reactions import Reactions
from combat.encounters.selectors import Scene, Seat
from core.advice import Advice, breach


def _advise_attack(scene: Scene, seat: Seat, target: Seat) -> Iterator[Advice]:
    if (suit := seat.fighter.suit) and not suit.running:
        yield breach("Battle armor", f"{suit.name} has no power, so {seat.name} must climb out to fight.")


SUITS = Reactions(
    advise_attack=_advise_attack,
    after_hit=hits.after_hit,
    after_use=upkeep.after_use,
    after_attack=upkeep.after_attack,
    end_phase=upkeep.end_phase,
    rolls=(exertion.ROLL,),
)
