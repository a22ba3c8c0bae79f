from rest_framework import serializers

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fights.rules import attacks
from combat.battlelords.fights.rules.ground import FARTHEST_M
from combat.battlelords.fights.rules.orders import Deed
from combat.battlelords.fights.scene import MOST_SEATS
from combat.battlelords.wounds.rules.hits import HIT_ROLLS
from combat.battlelords.wounds.rules.injections import INJECTION_ROLLS, MOST_DOSES, Injector
from core import limits
from core.web import fields
from core.web.inputs import Input

BY_NAME = "Its name or id."


class NewFirefightInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    party = serializers.BooleanField(default=False, help_text="Begin with the players' fighters in it.")


class EditFirefightInput(Input):
    name = fields.Line(required=False)
    ended = serializers.BooleanField(required=False)


class EditFirefightSeatInput(Input):
    side = fields.Line(required=False)
    position_m = fields.Whole(-FARTHEST_M, FARTHEST_M, required=False, help_text="Range is the gap between two.")
    hidden = serializers.BooleanField(required=False, help_text="Hides or reveals the fighter itself.")


class NewFirefightSeatInput(EditFirefightSeatInput):
    fight = serializers.UUIDField(source="fight_id")
    fighter = serializers.UUIDField(source="fighter_id")
    copies = fields.Whole(1, MOST_SEATS, required=False, help_text="Seat this many numbered copies in its place.")


class FirefightInitiativeInput(Input):
    dice = fields.Dice(help_text="The d10 of any seat, by its name or id.")


class FirefightNextInput(FirefightInitiativeInput):
    moment = fields.Line(required=False, help_text="The fight's `moment`, so that a repeat cannot go on twice.")


class FirefightPlanInput(Input):
    type = fields.Option(Deed)
    target = fields.Line(required=False, help_text=f"{BY_NAME} By default the nearest enemy.")
    weapon = fields.Line(required=False, help_text=BY_NAME)
    matrix = fields.Line(required=False, help_text=BY_NAME)
    boost = fields.Whole(0, 1000, required=False, help_text="Extra Power Points.")
    called = fields.Option(Location, required=False)
    metres = fields.Whole(0, FARTHEST_M, required=False)
    away = serializers.BooleanField(required=False, help_text="Move away from the target.")
    injector = fields.Option(Injector, required=False)
    doses = fields.Whole(1, MOST_DOSES, required=False)
    text = fields.Line(limits.LINE_LENGTH, required=False)


class FirefightDeclarationInput(Input):
    first = FirefightPlanInput(required=False)
    second = FirefightPlanInput(required=False)
    again = serializers.BooleanField(default=False, help_text="The same as in the last round.")
    whole_side = serializers.BooleanField(
        default=False, help_text="Also for the GM's other fighters of that side who have not declared."
    )


class FirefightChoicesInput(Input):
    target = fields.Line(required=False, help_text=f"{BY_NAME} In place of the declared one.")
    range_m = fields.Whole(0, FARTHEST_M, required=False, help_text="For this action only.")
    modifiers = serializers.ListField(
        child=fields.Line(), required=False, max_length=50, help_text="Names from the chart of combat modifiers."
    )
    modifier = fields.Whole(-200, 200, required=False)
    parry = serializers.BooleanField(required=False, help_text="Whether the target parries. For a GM.")


class FirefightActInput(FirefightChoicesInput):
    order = serializers.UUIDField(source="order_id", required=False, help_text="Refused unless this one is due.")
    dice = fields.Dice((*attacks.ROLLS, *HIT_ROLLS, *INJECTION_ROLLS))


class FirefightDropInput(Input):
    order = serializers.UUIDField(source="order_id", required=False, help_text="By default all that is left.")
