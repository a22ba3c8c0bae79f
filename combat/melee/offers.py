from combat.encounters.selectors import Scene, Seat
from combat.melee import inputs, panel
from combat.melee.services import attacks, holds, readiness
from combat.melee.services.lining_up import line_up
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers
from combat.personal.services.attacks import odds_of


def _may_brawl(scene: Scene, seat: Seat) -> bool:
    fighter = seat.fighter
    return not (fighter.piloted or (fighter.suit and fighter.inert))


MELEE = Offers(
    actions=(
        ActionType("melee", attacks.melee, inputs.MeleeInput, odds_of(line_up)),
        ActionType("defend", readiness.defend, inputs.DefendInput),
        ActionType("let_go", holds.let_go, ActorInput),
        ActionType("pull_free", readiness.pull_free, inputs.PullFreeInput),
    ),
    modes=(
        Mode("melee", "Melee", "m", "combat/melee/_melee.html", panel.prepare_melee, _may_brawl, everyday=True),
        Mode("defend", "Defence", "w", "combat/melee/_defend.html", panel.prepare_defence, _may_brawl),
    ),
    quick=panel.quick,
)
