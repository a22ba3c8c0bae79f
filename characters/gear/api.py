from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from characters.gear import services
from characters.gear.inputs import AdjustInput, BuyInput, QuantityInput, RepairInput
from characters.gear.models import Gear
from characters.gear.rules.kit import Possession
from characters.gear.rules.quality import QUALITIES
from characters.gear.selectors import GEAR, possession
from characters.identity.selectors import playable_parts
from characters.stats.selectors import profile_of, totalled_stats
from core.web.api import Resource, command, verb
from core.web.fields import Money
from core.web.filters import NamedFilters
from core.web.outputs import Output, ValueOutput, homebrew, integers, strings


class ConveyanceOutput(Output):
    armor = integers(help_text="Points at the front, side and rear, then on any turret or rotor.")
    bar = serializers.IntegerField()
    cruise_kph = serializers.IntegerField()
    flank_kph = serializers.IntegerField()
    range_km = serializers.IntegerField(help_text="0 for no limit.")
    fuel = serializers.CharField()
    fuel_kg = serializers.IntegerField()
    crew = serializers.IntegerField()
    passengers = serializers.IntegerField()
    cargo_kg = serializers.IntegerField()
    fire_control = serializers.CharField()
    armament = serializers.CharField()


def _item_fields(path: str) -> dict[str, "serializers.Field[Any, Any, Any, Any]"]:
    """The catalogue's figures, for an item found at `path`. Those that it lacks are null."""
    weapon = f"{path}weapon."
    return {
        "kind": serializers.ChoiceField(["weapon", "armor", "equipment", "vehicle"], source=f"{path}kind"),
        "category": serializers.CharField(source=f"{path}category"),
        "cost": Money(source=f"{path}cost"),
        "rating": serializers.CharField(source=f"{path}rating", allow_null=True),
        "homebrew": homebrew(source=f"{path}homebrew"),
        "tags": strings(source=f"{path}tags"),
        "particulars": strings(source=f"{path}particulars", help_text="Its less usual figures, in words."),
        "effects": strings(source=f"{path}effects"),
        "skill": serializers.CharField(source=f"{weapon}skill.name", allow_null=True),
        "ap": serializers.IntegerField(source=f"{weapon}damage.ap", allow_null=True),
        "damage_type": serializers.CharField(source=f"{weapon}damage.type", allow_null=True),
        "bd": serializers.IntegerField(source=f"{weapon}damage.bd", allow_null=True),
        "flags": serializers.CharField(source=f"{weapon}damage.flags", allow_null=True),
        "attack_modifier": serializers.IntegerField(source=f"{weapon}attack_modifier", allow_null=True),
        "burst": serializers.IntegerField(source=f"{weapon}burst", allow_null=True),
        "recoil": serializers.IntegerField(source=f"{weapon}recoil", allow_null=True),
        "crew": serializers.IntegerField(source=f"{weapon}crew", allow_null=True),
        "coverage": strings(source=f"{path}armor.coverage", allow_null=True),
        "vehicle": ConveyanceOutput(source=f"{path}vehicle", allow_null=True),
    }


class ItemOutput(ValueOutput):
    key = serializers.CharField()
    name = serializers.CharField()
    note = serializers.CharField()
    mass_kg = serializers.FloatField(source="mass")
    range_basis = serializers.CharField(source="weapon.range_basis", allow_null=True)
    ranges = serializers.ListField(source="weapon.ranges", child=serializers.FloatField(), allow_null=True)
    reload_cost = Money(source="weapon.reload_cost", allow_null=True, help_text="Null where the tables give none.")
    shots = serializers.IntegerField(source="weapon.shots", allow_null=True)
    bar = integers(source="armor.bar", allow_null=True)

    def get_fields(self) -> dict[str, Any]:
        figures = _item_fields("")
        for name, field in figures.items():
            field.source = None if field.source == name else field.source
        return super().get_fields() | figures


class ReserveOutput(Output):
    munition = serializers.CharField(source="key")
    name = serializers.CharField()
    rounds = serializers.IntegerField()


class PowerOutput(Output):
    pack = serializers.CharField(source="pack.name", allow_null=True, help_text="Null for a pack or battery itself.")
    points = serializers.IntegerField(source="left")
    capacity = serializers.IntegerField(source="full")
    per_shot = serializers.IntegerField()
    per_use = serializers.IntegerField()
    per_hour = serializers.IntegerField()


class PossessionOutput(Output):
    id = serializers.UUIDField()
    item = serializers.CharField(source="item.key")
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    equipped = serializers.BooleanField()
    stowed = serializers.BooleanField()
    mass_kg = serializers.FloatField(source="mass")
    ranges = integers(help_text="In metres: short, medium, long and extreme, or a melee weapon's reach.")
    loaded = serializers.IntegerField()
    capacity = serializers.IntegerField()
    units_served = serializers.IntegerField(allow_null=True, help_text="By practice servers, in one exercise.")
    uses_left = serializers.IntegerField(allow_null=True, help_text="Null for an item that never runs out.")
    spare = serializers.IntegerField()
    reload_cost = Money(source="reload_price")
    patch_cost = Money(source="patch_price", help_text="Of one point.")
    munition = serializers.CharField(help_text="The kind that is loaded and spare. Empty for standard rounds.")
    reserves = ReserveOutput(many=True, help_text="Rounds of other kinds.")
    power = PowerOutput(allow_null=True)
    bar = integers(allow_null=True, help_text="Melee, ballistic, energy and explosive, after wear.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | _item_fields("item.")


class GearOutput(PossessionOutput):
    character = serializers.UUIDField(required=False)
    quality = serializers.CharField(required=False)
    modifications = strings(required=False)
    lapses = serializers.IntegerField(required=False)
    fault = serializers.CharField(required=False, help_text="Empty unless something has put it out of use.")

    def to_representation(self, instance: Gear) -> dict[str, Any]:
        held: Possession = possession(instance, profile_of(instance.character))
        return super().to_representation(held) | {
            "character": str(instance.character_id),
            "quality": QUALITIES[instance.quality].name,
            "modifications": [str(each) for each in instance.work_done],
            "lapses": instance.lapses,
            "fault": instance.fault,
        }


class PartFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")


class GearApi(Resource):
    """What characters own."""

    # By owner, so that a page needs few profiles.
    queryset = GEAR.prefetch_related(totalled_stats("character__")).order_by(
        "character__search_name", "character_id", "search_name"
    )
    serializer_class = GearOutput
    filterset_class = PartFilters
    lookup_url_kwarg = "gear_id"

    def get_queryset(self) -> QuerySet[Gear]:
        return self.rows.filter(playable_parts(self.viewer), archived=False)

    create = command(services.buy, BuyInput, GearOutput, status=201)
    partial_update = command(services.adjust, AdjustInput, GearOutput)
    destroy = command(services.drop, status=204)
    reloads = verb("reloads", command(services.buy_reloads, QuantityInput, GearOutput))
    reload = verb("reload", command(services.reload, gives=GearOutput))
    repair = verb("repair", command(services.repair, RepairInput, GearOutput))
