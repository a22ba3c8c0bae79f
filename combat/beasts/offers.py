from functools import partial, update_wrapper

from combat.beasts import inputs, panel
from combat.beasts.rules.repertoire import Feat
from combat.beasts.services import attacks, charging, poisoning
from combat.beasts.services.lining_up import captors, line_up, line_up_escape
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers
from combat.personal.services.attacks import odds_of

TAKES = dict.fromkeys(Feat, inputs.SpecialAttackInput) | {
    Feat.RAM: inputs.RamInput,
    Feat.TRAMPLE: inputs.RamInput,
    Feat.SPRAY: inputs.SprayInput,
}


def _action(feat: Feat) -> ActionType:
    service = update_wrapper(partial(attacks.special_attack, feat), attacks.special_attack)
    return ActionType(feat.value, service, TAKES[feat], odds_of(partial(line_up, feat)))


def _mode(feat: Feat) -> Mode:
    prepare, offered = partial(panel.prepare_attack, feat, TAKES[feat]), partial(panel.has, feat)
    return Mode(feat.value, feat.label, "", "combat/beasts/_special.html", prepare, offered, everyday=True)


BEASTS = Offers(
    actions=(
        *map(_action, Feat),
        ActionType("break_free", attacks.break_free, inputs.BreakFreeInput, odds_of(line_up_escape)),
        ActionType("ram_vehicle", charging.ram_vehicle, inputs.RamVehicleInput),
        ActionType("expose", poisoning.expose, inputs.ExposeInput),
        ActionType("treat_poison", poisoning.treat_poison, inputs.TreatPoisonInput),
    ),
    modes=(
        *map(_mode, Feat),
        Mode(
            "break_free",
            "Break free",
            "",
            "combat/beasts/_struggle.html",
            panel.prepare_escape,
            lambda scene, seat: bool(captors(scene, seat)),
            everyday=True,
            pressing=True,
        ),
        Mode(
            "treat_poison",
            "Treat poison",
            "",
            "combat/beasts/_treat.html",
            panel.prepare_treatment,
            panel.may_treat,
            everyday=True,
        ),
        Mode(
            "ram_vehicle",
            "Ram a vehicle",
            "",
            "combat/beasts/_collision.html",
            panel.prepare_collision,
            panel.may_ram_vehicle,
        ),
        Mode("expose", "Expose to poison", "", "combat/beasts/_expose.html", panel.prepare_exposure, panel.may_expose),
    ),
)
