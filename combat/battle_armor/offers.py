from collections.abc import Iterator

from combat.battle_armor.rules import sealing
from combat.battle_armor.services.leaving import leave_suit
from combat.encounters.selectors import Scene, Seat
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import objections


def _prepare(panel: Panel) -> None:
    panel.shown["advice"] = objections(panel.scene, panel.seat, Cost.COMPLEX)
    panel.shown["hostile"] = sealing.is_hostile(panel.seat.fighter.stance)


def _suited(scene: Scene, seat: Seat) -> bool:
    return seat.fighter.suit is not None


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    if seat.fighter.suit and seat.fighter.inert and not seat.health.condition.stunned:
        yield Quick("leave_suit", "Climb out of the dead suit")


BATTLE_ARMOR = Offers(
    actions=(ActionType("leave_suit", leave_suit, ActorInput),),
    modes=(Mode("leave_suit", "Leave the suit", "", "combat/battle_armor/_leave.html", _prepare, _suited),),
    quick=_quick,
)
