import re
from typing import Any

from rest_framework import serializers

from campaigns.worlds.rules import society, stars, surface, worlds
from campaigns.worlds.rules.book import STARS
from campaigns.worlds.rules.examples import EXAMPLES
from campaigns.worlds.rules.kinds import MOST_SLOTS
from campaigns.worlds.rules.steps import Step
from characters.sheet.inputs import PrintInput
from core import limits
from core.web import fields
from core.web.inputs import Input

MOST_MOONS = 30
MOST_PEOPLE = 10**12
PLANET_ROLLS = (
    *("body", "diameter_km", "pressure", "composition", "temperature_c", "water_percent", "life", "has_feature"),
    *("feature", "moons", "occupied", "population", "government", "government_form"),
)
CHOICE: dict[str, Any] = {"required": False, "allow_null": True}


def _option(step: Step) -> fields.Option:
    return fields.Option(step.options, **CHOICE)


def _free() -> fields.Line:
    return fields.Line(limits.LINE_LENGTH, required=False, allow_blank=True)


def _steps(among: Any, **options: Any) -> serializers.ListField:
    return serializers.ListField(source="keys", child=fields.Option(among), max_length=len(among), **options)


def _seed() -> fields.Line:
    return fields.Line(required=False, allow_blank=True, help_text="Any text. The same seed gives the same dice.")


class MoonNames(serializers.ListField):
    """A list, in which one entry may hold several names with commas between."""

    def to_internal_value(self, data: Any) -> list[str]:
        if isinstance(data, list) and all(isinstance(each, str) for each in data):
            data = [name for each in data for name in each.split(",") if name.strip()]
        return super().to_internal_value(data)


class StarInput(Input):
    star = fields.FromBook(STARS, required=False, help_text="Type and subtype at once, such as G2V.")
    star_type = _option(stars.TYPE)
    star_subtype = fields.Whole(0, 9, **CHOICE)
    slots = fields.Whole(1, MOST_SLOTS, **CHOICE)
    secret = serializers.BooleanField(required=False, help_text="A system starts secret.")


class NewSystemInput(StarInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line(required=False, allow_blank=True)
    seed = _seed()
    dice = fields.Dice(list(stars.STEPS))
    habitable = serializers.BooleanField(required=False, help_text="Makes its main world habitable.")
    settlement = fields.Option(society.SETTLEMENT.options, required=False, help_text="Of its main world.")
    realm = fields.Option(society.REALM.options, required=False, help_text="Of its main world.")


class ExampleSystemInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    example = fields.FromBook(EXAMPLES, help_text="Euclid or Karachi.")
    secret = serializers.BooleanField(required=False)


class SystemEditInput(StarInput):
    name = fields.Line(required=False)
    star_name = fields.Line(required=False, allow_blank=True)
    notes = fields.Text()
    gm_notes = fields.Text()


class SystemRollInput(Input):
    steps = _steps(stars.STEPS, required=False)
    dice = fields.Dice(list(stars.STEPS))
    seed = _seed()


class SystemLockInput(Input):
    steps = _steps(stars.STEPS, allow_empty=False)
    locked = serializers.BooleanField(required=False)


class PlanetEditInput(Input):
    name = fields.Line(required=False)
    body = _option(worlds.BODY)
    detailed = serializers.BooleanField(**CHOICE, help_text="Whether it has a place, on which people can stand.")
    diameter_km = fields.Whole(1, 500_000, **CHOICE)
    gravity = fields.Measure(0, 50, **CHOICE)
    pressure = _option(surface.PRESSURE)
    in_full = serializers.BooleanField(**CHOICE, help_text="Rolls temperature, water and life even in a vacuum.")
    composition = _option(surface.COMPOSITION)
    temperature_c = fields.Whole(-273, 1000, **CHOICE)
    water_percent = fields.Whole(0, 100, **CHOICE)
    life = _option(surface.LIFE)
    has_feature = serializers.BooleanField(**CHOICE)
    feature = _option(surface.FEATURE)
    moons = fields.Whole(0, MOST_MOONS, **CHOICE)
    habitable = serializers.BooleanField(**CHOICE)
    occupied = serializers.BooleanField(**CHOICE)
    settlement = _option(society.SETTLEMENT)
    population = fields.Whole(0, MOST_PEOPLE, **CHOICE)
    realm = _option(society.REALM)
    government = _option(society.GOVERNMENT)
    government_form = _option(society.FORM)
    hpg = _option(society.HPG)

    frontier = serializers.BooleanField(required=False, help_text="Whether rarer goods cost more here.")
    feature_known = serializers.BooleanField(required=False, help_text="Whether players see its special feature.")
    moon_names = MoonNames(child=fields.Line(), max_length=MOST_MOONS, required=False)
    moon_orbits = _free()
    day_length = _free()
    year_length = _free()
    axial_tilt = _free()
    noble_ruler = _free()
    political_ruler = _free()
    affiliation = _free()
    recharge_station = _free()
    usilr = _free()
    military = _free()
    industries = _free()
    notes = fields.Text()
    gm_notes = fields.Text()

    def validate_gravity(self, gravity: object) -> str | None:
        return None if gravity is None else str(gravity)

    def validate_usilr(self, code: str) -> str:
        letters = re.sub(r"[\s\-\u2013/,.]", "", code.upper())
        if code and not re.fullmatch("[A-F]{5}", letters):
            raise serializers.ValidationError("A USILR code is five letters from A to F, such as C-C-A-C-D.")
        return "-".join(letters)


class PlanetRollInput(Input):
    steps = _steps(PLANET_ROLLS, required=False)
    dice = fields.Dice(PLANET_ROLLS)
    seed = _seed()


class PlanetLockInput(Input):
    steps = _steps(worlds.STEPS, allow_empty=False)
    locked = serializers.BooleanField(required=False)


class SystemSheetInput(PrintInput):
    players = serializers.BooleanField(required=False, help_text="As GM, leave out the secrets.")
