from typing import Any

from rest_framework import serializers

from campaigns.links.kinds import Scope
from campaigns.worlds.models import Planet, System
from campaigns.worlds.notes import for_api
from campaigns.worlds.surveys import survey_of
from core.web.outputs import LineOutput, ModifierOutput, Output, ValueOutput, WarningOutput, integers, strings


def _text(source: str, **options: Any) -> serializers.CharField:
    return serializers.CharField(source=source, **options)


def _maybe(source: str) -> serializers.CharField:
    return serializers.CharField(source=source, allow_null=True)


def _count(source: str) -> serializers.IntegerField:
    return serializers.IntegerField(source=source, allow_null=True)


class WorldStepOutput(Output):
    """How one value came about."""

    key = _text("step.key")
    label: Any = _text("step.label")
    text = serializers.CharField()
    rolled = serializers.BooleanField(help_text="Whether it takes dice as things stand.")
    faces = integers(source="setting.faces")
    dice_total = serializers.IntegerField(source="setting.total")
    modifiers = ModifierOutput(source="terms", many=True)
    chance = serializers.FloatField(allow_null=True, help_text="That the dice give this value.")
    chosen = serializers.BooleanField()
    locked = serializers.BooleanField()
    why = serializers.CharField()


class OrbitOutput(Output):
    id = serializers.UUIDField()
    slot = serializers.IntegerField()
    name = serializers.CharField()
    body = serializers.CharField()
    place = serializers.UUIDField(source="place_id", allow_null=True)


class SystemOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    secret = serializers.BooleanField()
    archived = serializers.BooleanField()
    star = serializers.CharField()
    star_name = serializers.CharField()
    recharge_hours = serializers.IntegerField(source="sun.recharge_hours")
    transit_days = serializers.FloatField(source="sun.transit_days")
    jump_km = serializers.IntegerField(source="sun.jump_km")
    habitability = serializers.IntegerField(source="sun.habitability")
    slots = serializers.IntegerField()
    planets = OrbitOutput(many=True)
    notes = serializers.CharField(help_text="Markdown.")
    notes_html = serializers.CharField(required=False)
    # A seed would give away everything that it rolls.
    seed = serializers.CharField(required=False, help_text="For GMs.")
    gm_notes = serializers.CharField(required=False, help_text="For GMs.")
    gm_notes_html = serializers.CharField(required=False, help_text="For GMs.")
    steps = WorldStepOutput(source="primary.workings", many=True, required=False, help_text="For GMs.")

    def to_representation(self, system: System) -> dict[str, Any]:
        hidden = () if self.viewer.runs(system.campaign_id) else ("seed", "gm_notes", "steps")
        shown = {key: value for key, value in super().to_representation(system).items() if key not in hidden}
        return shown | for_api(Scope(self.viewer, system.campaign), system)


class PlanetOutput(ValueOutput):
    """Its details are null unless it has a `place`, and its people's unless it is settled."""

    id = serializers.UUIDField(source="planet.id")
    campaign = serializers.UUIDField(source="planet.campaign_id")
    system = serializers.UUIDField(source="planet.system_id")
    place = serializers.UUIDField(source="planet.place_id", allow_null=True)
    name = _text("planet.name")
    slot = serializers.IntegerField(source="world.slot")
    body = _text("world.body")
    in_life_zone = serializers.BooleanField(source="world.in_life_zone")
    habitable = serializers.BooleanField(source="world.habitable")
    diameter_km = _count("world.surface.diameter_km")
    gravity = serializers.FloatField(source="world.surface.gravity", allow_null=True)
    pressure = _maybe("world.surface.pressure")
    composition = _maybe("world.surface.composition")
    temperature_c = _count("world.surface.temperature_c")
    temperature_band = _maybe("world.surface.band")
    water_percent = _count("world.surface.water_percent")
    life = _maybe("world.surface.life")
    feature = _maybe("world.surface.feature.key")
    feature_known = serializers.BooleanField(source="planet.feature_known")
    moons = _count("world.surface.moons")
    moon_names = strings()
    frontier = serializers.BooleanField(source="planet.place.frontier", allow_null=True)
    settlement = _maybe("world.society.settlement.key")
    population = _count("world.society.population")
    realm = _maybe("world.society.realm.key")
    government = _maybe("world.society.government")
    government_form = _maybe("world.society.form.key")
    hpg = _maybe("world.society.hpg")
    noble_ruler = _text("planet.noble_ruler")
    political_ruler = _text("planet.political_ruler")
    affiliation = _text("planet.affiliation")
    recharge_station = _text("planet.recharge_station")
    usilr = _text("planet.usilr")
    military = _text("planet.military")
    industries = _text("planet.industries")
    day_length = _text("planet.day_length")
    year_length = _text("planet.year_length")
    axial_tilt = _text("planet.axial_tilt")
    moon_orbits = _text("planet.moon_orbits")
    notes = _text("planet.notes", help_text="Markdown.")
    notes_html = serializers.CharField(required=False)
    gm_notes = serializers.CharField(required=False, help_text="For GMs.")
    gm_notes_html = serializers.CharField(required=False, help_text="For GMs.")
    summary = LineOutput(source="lines", many=True)
    reminders = WarningOutput(many=True)
    steps = WorldStepOutput(source="readings", many=True, help_text="Empty for players.")

    def to_representation(self, planet: Planet) -> dict[str, Any]:
        survey = survey_of(planet, secrets=self.viewer.runs(planet.campaign_id))
        shown: dict[str, Any] = super().to_representation(survey)
        return shown | for_api(Scope(self.viewer, planet.system.campaign), planet)
