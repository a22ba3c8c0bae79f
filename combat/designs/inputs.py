from typing import Any

from rest_framework import serializers

from combat.designs.rules import validation as most
from combat.designs.rules.blueprint import ALL_ACTUATORS, FEWEST_ACTUATORS, Layout, Section, Size
from combat.designs.rules.stock import STOCK
from combat.designs.rules.weapons import Family, MachineWeapon, Mode
from core import limits
from core.spelling import listing
from core.web import fields
from core.web.inputs import Data, Input

MOST_ALIKE = 50
LONGEST_RANGE = 200
RACKS = (1, 2, 3, 4, 5, 6, 9, 10, 12, 15, 20, 30, 40)


def _whole(high: int, low: int = 0, **options: Any) -> fields.Whole:
    return fields.Whole(low, high, required=False, **options)


def _switch(**options: Any) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, **options)


def _actuators() -> fields.Whole:
    return _whole(ALL_ACTUATORS, FEWEST_ACTUATORS, help_text="In that arm: 3 with no hand, 2 with no lower arm either.")


class DesignArmorInput(Input):
    """Points by section. A vehicle's include its structure, and a squad's are its troopers."""

    def get_fields(self) -> dict[str, Any]:
        return {section.value: _whole(most.MOST_ARMOR) for section in Section}

    def validate(self, attrs: Data) -> dict[Section, int]:
        return {Section(section): points for section, points in attrs.items()}


class DesignFittingInput(Input):
    name = fields.Line(help_text="A weapon, “AC/10 ammunition” or other equipment. Any other name is kept as unknown.")
    section = fields.Option(Section, required=False)
    count = _whole(MOST_ALIKE, 1)
    rear = _switch()
    ammunition = _whole(MOST_ALIKE, help_text="Tons to add with a weapon. Left out, one if the design has none.")


class DesignEditInput(Input):
    chassis = fields.Line(required=False)
    model = fields.Line(required=False, allow_blank=True)
    layout = fields.Option(Layout, required=False)
    size = fields.Option(Size, required=False, allow_blank=True, help_text="Blank to go by tonnage.")
    tons = _whole(most.MOST_TONS)
    walk = _whole(most.MOST_MP)
    jump = _whole(most.MOST_MP)
    heat_sinks = _whole(most.MOST_SINKS)
    double_sinks = _switch()
    squad_armor = _whole(most.THICKEST_SQUAD, help_text="The thickness of infantry.")
    clan = _switch()
    omni = _switch()
    left_actuators = _actuators()
    right_actuators = _actuators()
    armor = DesignArmorInput(required=False)
    most_armor = _switch(help_text="Fill every section that `armor` leaves out.")
    fittings: Any = serializers.ListSerializer(
        child=DesignFittingInput(), required=False, max_length=most.MOST_FITTINGS, help_text="Replaces them all."
    )
    year = _whole(9999, 1, allow_null=True)
    battle_value = _whole(10**6, allow_null=True)
    price = fields.Money(0, required=False, allow_null=True, help_text="Null for the house's estimate.")
    secret = _switch()


class NewDesignInput(DesignEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    stock = fields.FromBook(STOCK, required=False, help_text="One of `book/designs` to start from.")


class DesignCopyInput(Input):
    model = fields.Line(required=False, allow_blank=True)


class DesignRefitInput(Input):
    part = fields.Line(2 * limits.NAME_LENGTH, help_text="Its key. All that are just like it change with it.")
    count = _whole(most.MOST_FITTINGS, help_text="0 takes them out.")
    section = fields.Option(Section, required=False)
    rear = _switch()
    shots = _whole(most.MOST_SHOTS, help_text="In each bin.")


class WeaponFiguresInput(Input):
    family = fields.Option(Family, default=Family.ENERGY)
    mode = fields.Option(Mode, default=Mode.SINGLE)
    heat = fields.Whole(0, 100, default=0)
    damage = fields.Whole(0, 200, help_text="For each shot or missile.")
    rack = fields.Whole(1, RACKS[-1], default=1, help_text="The missiles in a salvo.")
    minimum = fields.Whole(0, LONGEST_RANGE, default=0)
    short = fields.Whole(1, LONGEST_RANGE)
    medium = fields.Whole(1, LONGEST_RANGE)
    long = fields.Whole(1, LONGEST_RANGE)
    to_hit = fields.Whole(-6, 6, default=0)
    shots_per_ton = fields.Whole(0, most.MOST_SHOTS, default=0, help_text="0 if it needs no ammunition.")

    def validate(self, attrs: Data) -> MachineWeapon:
        for nearer, band in (("short", "medium"), ("medium", "long")):
            if attrs[band] < attrs[nearer]:
                raise serializers.ValidationError({band: f"It cannot end before {nearer} range does."})
        if attrs["rack"] not in RACKS:
            raise serializers.ValidationError({"rack": f"It must be {listing(list(map(str, RACKS)), 'or')}."})
        return MachineWeapon(key="", name="", **attrs)


class DesignIdentifyInput(Input):
    name = fields.Line(help_text="Of the item, as the design has it.")
    item = fields.Line(required=False, help_text="The weapon, ammunition or equipment that it is.")
    figures = WeaponFiguresInput(required=False)
    harmless = _switch(help_text="It has no effect under these rules.")
    everywhere = _switch(help_text="Also in every design of the campaign where that name is unknown.")

    def validate(self, attrs: Data) -> Data:
        if sum(bool(attrs.get(way)) for way in ("item", "figures", "harmless")) != 1:
            raise serializers.ValidationError("Say which item it is, give its figures, or call it harmless: just one.")
        return attrs
