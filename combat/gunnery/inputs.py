from rest_framework import serializers

from combat.battles.inputs import MOST_MARGIN, OwnedDice
from combat.battles.rules.turn import Cover
from combat.gunnery.rules.attack import ROLLS
from combat.gunnery.rules.close import Blow
from combat.gunnery.rules.fire import FASTEST
from combat.gunnery.rules.geometry import Arc
from combat.machines.models import PART_KEY_LENGTH
from core.web import fields
from core.web.inputs import Input, own_modifiers

FARTHEST = 999
MOST_WEAPONS = 100


def _weapons(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=fields.Line(PART_KEY_LENGTH), required=False, max_length=MOST_WEAPONS, help_text=help_text
    )


class EngagementInput(Input):
    target = serializers.UUIDField(help_text="A participant of the same battle.")
    range = fields.Whole(0, FARTHEST, required=False, help_text="In hexes. A shot needs it if there is no map.")
    arc = fields.Option(Arc, required=False, help_text="The attacker's arc that holds the target; else the front.")
    from_rear = serializers.BooleanField(required=False, help_text="The attacker is behind the target.")
    cover = fields.Option(Cover, required=False, help_text="In place of the cover that the target moved into.")
    modifiers = own_modifiers()


class VolleyPlanInput(EngagementInput):
    weapons = _weapons("Keys or names. Left out, all that bear.")
    rates = fields.ByName(
        child=fields.Whole(1, max(FASTEST.values())), required=False, help_text="Shots, by Ultra or Rotary autocannon."
    )
    pellets = _weapons("The LB-X autocannons that fire pellets.")


class FireWeaponsInput(VolleyPlanInput):
    dice = OwnedDice(ROLLS, "A weapon's own begin with its key, as in `right_arm.ppc.1: white`.")
    finish = serializers.BooleanField(
        required=False, help_text="Ends the unit's go. Left out, it does unless named weapons leave some unfired."
    )


class CloseAttackInput(EngagementInput):
    attack = fields.Option(Blow)
    dice = fields.Dice(ROLLS)


class JamClearingInput(Input):
    weapon = fields.Line(PART_KEY_LENGTH)
    dice = fields.Dice(["gunnery"])
    margin = fields.Whole(-MOST_MARGIN, MOST_MARGIN, required=False, help_text="For a GM, in place of dice.")


class CriticalPickInput(Input):
    critical = serializers.UUIDField(required=False, help_text="Left out, all that wait for you are picked for you.")
    part = fields.Line(PART_KEY_LENGTH, required=False, help_text="A key or a name. Left out, it is picked for you.")
