from combat.melee import inputs, services
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers, Panel
from combat.personal.services.attacks import odds_of


def _prepare(panel: Panel) -> None:
    panel.offer_targets()
    panel.offer_arms((arm for arm in panel.seat.fighter.arms if arm.melee), melee=True)
    if panel.targets:
        with panel.showing_problems():
            panel.aimed = services.line_up(panel.scene, panel.seat, **panel.read(inputs.MeleeInput))


MELEE = Offers(
    actions=(ActionType("melee", services.melee, inputs.MeleeInput, odds_of(services.line_up)),),
    modes=(Mode("melee", "Melee", "m", "combat/melee/_melee.html", _prepare),),
)
