from rest_framework import serializers

from characters.gear.fields import DamageCode
from characters.gear.rules.book import ARMORED_TYPES, Damage
from characters.protomechs.rules import frames
from core import limits
from core.web import fields
from core.web.inputs import Input

FURTHEST_HEXES, MOST_SHOTS, MOST_POINTS = 50, 1000, 50
POOL = "Its points of armor and structure in all locations together."


class EditProtoMechInput(Input):
    tons = fields.Whole(frames.LIGHTEST, frames.HEAVIEST, required=False)
    walk_mp = fields.Whole(1, frames.MOST_MP, required=False)
    armor = fields.Whole(1, frames.MOST_ARMOR, required=False, help_text=POOL)
    bar = fields.Whole(1, frames.MOST_BAR, required=False)
    damage = fields.Whole(0, frames.MOST_ARMOR, required=False, help_text="The points that it has lost.")
    chassis = fields.Option(frames.Chassis, required=False)
    hands = fields.Whole(0, 2, required=False)
    jump_mp = fields.Whole(0, frames.MOST_MP, required=False)
    glide_mp = fields.Whole(0, frames.MOST_MP, required=False, help_text="A glider's top speed in the air.")
    melee_weapon = serializers.BooleanField(required=False)
    edp_armor = serializers.BooleanField(required=False)
    myomer_booster = serializers.BooleanField(required=False)


class NewProtoMechInput(EditProtoMechInput):
    vehicle = serializers.UUIDField(source="vehicle_id", help_text="One of the type ProtoMech.")
    tons = fields.Whole(frames.LIGHTEST, frames.HEAVIEST)
    walk_mp = fields.Whole(1, frames.MOST_MP)
    armor = fields.Whole(1, frames.MOST_ARMOR, help_text=POOL)


class ProtoWeaponInput(Input):
    protomech = serializers.UUIDField(source="protomech_id")
    name = fields.Line(limits.NAME_LENGTH - len(f" {frames.MOST_WEAPONS}"))
    points = fields.Whole(1, MOST_POINTS, required=False, help_text="Its damage in Total Warfare.")
    damage_type = fields.Option(ARMORED_TYPES, required=False)
    code = DamageCode(required=False, help_text="Such as 6B/8, in place of `points`.")
    short = fields.Whole(1, FURTHEST_HEXES, help_text="In hexes of 30 m, as are the other ranges.")
    medium = fields.Whole(1, FURTHEST_HEXES)
    long = fields.Whole(1, FURTHEST_HEXES)
    shots = fields.Whole(0, MOST_SHOTS, required=False, help_text="Left out, it never runs out.")

    def validate_code(self, damage: Damage) -> str:
        return str(damage)
