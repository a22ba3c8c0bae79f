from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers
from combat.personal.services.attacks import odds_of
from combat.personal.services.prospects import prospect_of
from combat.protomechs import inputs, panel
from combat.protomechs.panel import has_hands, is_aboard
from combat.protomechs.services import attacks, handling
from combat.protomechs.services.lining_up import line_up_charge, line_up_sweep

FORMS = "combat/protomechs"

PROTOMECHS = Offers(
    actions=(
        ActionType("board_protomech", handling.board, ActorInput),
        ActionType("leave_protomech", handling.disembark, ActorInput),
        ActionType("myomer_booster", handling.boost, inputs.SwitchInput),
        ActionType("feralize", handling.feralize, inputs.SwitchInput),
        ActionType("protomech_lift", handling.lift, inputs.LiftInput),
        ActionType("protomech_leap", handling.leap, inputs.LeapInput),
        ActionType("protomech_climb", handling.climb, inputs.ClimbInput, prospect=prospect_of(handling.foresee_climb)),
        ActionType("protomech_melee", attacks.sweep, inputs.SweepInput, odds_of(line_up_sweep)),
        ActionType("protomech_charge", attacks.charge, inputs.StampedeInput, odds_of(line_up_charge)),
    ),
    modes=(
        Mode("protomech_melee", "Melee", "m", f"{FORMS}/_sweep.html", panel.prepare_sweep, is_aboard, everyday=True),
        Mode("protomech_charge", "Charge", "", f"{FORMS}/_charge.html", panel.prepare_charge, is_aboard, everyday=True),
        Mode("protomech_climb", "Climb", "", f"{FORMS}/_climb.html", panel.prepare_climb, has_hands),
        Mode("protomech_leap", "Leap", "", f"{FORMS}/_leap.html", panel.prepare_leap, is_aboard),
        Mode("protomech_lift", "Lift", "", f"{FORMS}/_lift.html", lambda _: None, has_hands),
        Mode("feralize", "Feralize", "", f"{FORMS}/_feralize.html", panel.prepare_feralize, is_aboard),
    ),
    quick=panel.quick,
)
