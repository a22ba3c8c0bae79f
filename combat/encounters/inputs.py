from rest_framework import serializers

from characters.sheet.inputs import ConditionInput
from characters.sheet.rules import Gait
from combat.encounters.rules import FoeHealth, InitiativeBy
from combat.fighters.rules.senses import LIGHT
from combat.fighters.rules.stance import FURTHEST_UP_OR_DOWN_M, Cover
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Data, Input

EXTENT_M = 100_000
MOST_TURNS = 1000


class EditEncounterInput(Input):
    name = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    ended = serializers.BooleanField(required=False)
    initiative_by = fields.Option(InitiativeBy, required=False, help_text="Who rolls together, from the next roll on.")
    foe_health = fields.Option(FoeHealth, required=False, help_text="What players see of an NPC's health.")
    note = fields.Line(required=False, allow_blank=True, help_text="Shown to everyone, such as “dusk”.")
    note_turns = fields.Whole(1, MOST_TURNS, required=False, allow_null=True, help_text="How long the note lasts.")
    hostile = serializers.BooleanField(
        required=False, help_text="Vacuum or poisoned air, which battle armor keeps out."
    )
    place = PlaceInput()
    indoors = serializers.BooleanField(required=False, help_text="Keeps out its world's air and temperature.")
    water_depth_m = fields.Whole(
        1, FURTHEST_UP_OR_DOWN_M, required=False, allow_null=True, help_text="Null for no bottom."
    )
    darkness = fields.Whole(
        0, len(LIGHT) - 1, required=False, help_text="The size of the penalty on attacks and sight."
    )


class InitiativeInput(Input):
    dice = fields.Dice(
        help_text="Initiative dice by a combatant's name or id, or by a squad's name. The server rolls the rest."
    )


class NextTurnInput(Input):
    dice = fields.Dice(help_text="Initiative dice, and the end phase's checks as “Guard 1: consciousness”.")
    after = serializers.UUIDField(required=False, help_text="The combatant whose turn this should end.")


class ElevationInput(Input):
    """Reads either as `elevation_m`, which is below 0 for a depth."""

    altitude_m = fields.Whole(0, FURTHEST_UP_OR_DOWN_M, required=False, help_text="Above the ground, from now on.")
    depth_m = fields.Whole(0, FURTHEST_UP_OR_DOWN_M, required=False, help_text="Below the surface, from now on.")

    def validate(self, attrs: Data) -> Data:
        if attrs.get("altitude_m") and attrs.get("depth_m"):
            raise serializers.ValidationError({"depth_m": "Give an altitude or a depth, not both."})
        if attrs.keys() & {"altitude_m", "depth_m"}:
            attrs["elevation_m"] = attrs.pop("altitude_m", 0) - attrs.pop("depth_m", 0)
        return attrs


class EditCombatantInput(ElevationInput):
    name = fields.Line(required=False)
    side = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    initiative = fields.Whole(-20, 99, required=False)
    acted = serializers.BooleanField(required=False)
    prone = serializers.BooleanField(required=False)
    stands_out = serializers.BooleanField(required=False, help_text="A creature's camouflage does not suit the place.")
    squad = fields.Line(required=False, allow_blank=True)
    leads = serializers.BooleanField(required=False, help_text="Whether it leads its squad or side.")
    x_m = fields.Whole(-EXTENT_M, EXTENT_M, required=False, allow_null=True, help_text="Null takes it off the sketch.")
    y_m = fields.Whole(-EXTENT_M, EXTENT_M, required=False, allow_null=True)
    cover = fields.Option(Cover, required=False)
    gait = fields.Option(Gait, required=False, allow_blank=True)
    moved_m = fields.Whole(0, EXTENT_M, required=False)
    simple_spent = fields.Whole(0, 20, required=False, help_text="This turn. A Complex action counts as two.")
    incidental_spent = fields.Whole(0, 20, required=False)
    condition = ConditionInput(required=False)


class NewConditionInput(Input):
    combatant = serializers.UUIDField(source="combatant_id")
    name = fields.Line()
    turns = fields.Whole(1, MOST_TURNS, required=False, help_text="Counting this one. Without, it lasts until removed.")
    modifier = fields.Whole(-30, 30, required=False, help_text="On every check in the fight.")
    damage = fields.Whole(0, 1000, required=False, help_text="In each end phase, whatever the armor.")
    secret = serializers.BooleanField(required=False)
