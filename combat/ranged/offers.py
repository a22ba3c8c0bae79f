from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers, Panel
from combat.personal.services.attacks import odds_of
from combat.ranged import inputs, services
from core.spelling import number

USUAL_RANGE_M = 10


def _prepare_shot(panel: Panel) -> None:
    last, chosen = panel.seat.combatant, panel.chosen
    panel.offer_targets()
    panel.offer_arms((arm for arm in panel.seat.fighter.arms if not arm.melee), melee=False)
    chosen.setdefault("range_m", number(USUAL_RANGE_M if last.last_range_m is None else last.last_range_m))
    chosen.setdefault("cover", last.last_cover or "none")
    if panel.targets:
        with panel.showing_problems():
            panel.aimed = services.line_up(panel.scene, panel.seat, **panel.read(inputs.ShootInput))


RANGED = Offers(
    actions=(ActionType("shoot", services.shoot, inputs.ShootInput, odds_of(services.line_up)),),
    modes=(
        Mode(
            "shoot",
            "Shoot",
            "a",
            "combat/ranged/_shoot.html",
            _prepare_shot,
            lambda scene, seat: any(not arm.melee for arm in seat.fighter.arms),
        ),
    ),
)
