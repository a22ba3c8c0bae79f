from rest_framework import serializers

from core.web.outputs import ModifierOutput, Output, WarningOutput, integers


class GeometryOutput(Output):
    range = serializers.IntegerField()
    arc = serializers.CharField()
    from_rear = serializers.BooleanField()
    cover = serializers.CharField(allow_null=True, help_text="Null for the cover that the target moved into.")


class ThreeDiceOddsOutput(Output):
    name = serializers.CharField(source="attack.name")
    tn = serializers.IntegerField(source="attack.tn.value", help_text="The three dice must reach it.")
    terms = ModifierOutput(source="attack.tn.terms", many=True)
    band = serializers.CharField(source="attack.band")
    damage = serializers.CharField(source="attack.payload", help_text="Before the white die, such as 10 or 2–8.")
    chance_to_hit = serializers.FloatField(source="attack.odds.hit")
    chance_to_penetrate = serializers.FloatField(source="attack.odds.penetrate", help_text="To hit and get through.")
    chance_to_destroy = serializers.FloatField(source="attack.odds.destroy", help_text="By the red die alone.")
    expected_damage = serializers.FloatField(source="attack.odds.damage")
    obstacles = WarningOutput(many=True)


class WeaponAimOutput(ThreeDiceOddsOutput):
    key = serializers.CharField(source="gun.part.key")
    location = serializers.CharField(source="gun.part.location")
    rate = serializers.IntegerField(source="gun.rate")
    heat = serializers.IntegerField()
    shots_left = serializers.IntegerField(allow_null=True, help_text="After the chosen weapons that come before it.")
    bears = serializers.BooleanField()


class VolleyPlanOutput(Output):
    geometry = GeometryOutput(source="engagement.geometry")
    weapons = WeaponAimOutput(source="aims", many=True)
    chosen = serializers.ListField(source="keys", child=serializers.CharField(), help_text="Those that would fire.")
    heat = serializers.IntegerField()
    next_heat = serializers.IntegerField(source="next_heat.value", help_text="As the turn ends, if these fire.")
    expected_damage = serializers.FloatField(source="damage")


class CloseSwingOutput(ThreeDiceOddsOutput):
    attack = serializers.CharField(source="blow")
    own_damage = serializers.IntegerField(source="recoil", help_text="What a charger takes if it hits.")


class BrawlPlanOutput(Output):
    geometry = GeometryOutput(source="engagement.geometry")
    attacks = CloseSwingOutput(source="swings", many=True)


class DieReadingOutput(Output):
    die = serializers.CharField(help_text="white, blue, red, cluster or critical.")
    faces = integers(help_text="For the cluster roll, its total.")
    meaning = serializers.CharField()


class ThreeDiceShotOutput(Output):
    id = serializers.UUIDField()
    battle = serializers.UUIDField(source="battle_id")
    number = serializers.IntegerField()
    turn = serializers.IntegerField()
    attacker = serializers.UUIDField(source="attacker_id")
    target = serializers.UUIDField(source="target_id")
    name = serializers.CharField()
    weapon = serializers.CharField(help_text="Its key. Empty for a close attack.")
    attack = serializers.CharField(source="blow", help_text="Empty for a weapon.")
    range = serializers.IntegerField()
    tn = serializers.IntegerField(source="tn.value")
    terms = ModifierOutput(source="tn.terms", many=True)
    white = serializers.IntegerField()
    blue = serializers.IntegerField()
    red = serializers.IntegerField()
    total = serializers.IntegerField(source="outcome.throw.total")
    hit = serializers.BooleanField()
    penetrated = serializers.BooleanField()
    location = serializers.CharField(help_text="Empty for a miss.")
    damage = serializers.IntegerField()
    fate = serializers.CharField(help_text="Of a vehicle or squad: destroyed, doubled, shaken, or empty.")
    jammed = serializers.BooleanField()
    gist = serializers.CharField()
    readings = DieReadingOutput(many=True)


class ShotsFiredOutput(Output):
    shots = ThreeDiceShotOutput(source="*", many=True)


class CriticalOptionOutput(Output):
    part = serializers.CharField(source="part.key")
    name = serializers.CharField(source="part.name")
    consequence = serializers.CharField()
    alike = serializers.IntegerField(help_text="How many such parts are left.")


class OpenCriticalOutput(Output):
    id = serializers.UUIDField(source="row.pk")
    target = serializers.UUIDField(source="target.id")
    location = serializers.CharField()
    picker = serializers.CharField(source="row.picker", help_text="firer or target.")
    mine = serializers.BooleanField(help_text="Whether the caller may pick it.")
    options = CriticalOptionOutput(many=True)
    suggested = serializers.CharField(source="suggested.key")


class OpenCriticalsOutput(Output):
    criticals = OpenCriticalOutput(source="*", many=True, help_text="Those that wait for a pick.")
