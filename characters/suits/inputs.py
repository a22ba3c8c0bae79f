from rest_framework import serializers

from characters.gear.fields import DamageCode, Ratings
from characters.suits.rules.book import MOST_ARMOR, MOST_MP, MOST_SLOTS, Area, Grade, Jets, Kind, Power
from characters.suits.rules.patterns import PATTERNS
from characters.suits.rules.repairs import Method
from core.web import fields
from core.web.inputs import Input, own_modifiers

MOST_AP, MOST_BD = 100, 1000
FIRST_SLOT = "The first that it fills in its `area`. Left out, the first with room."


class NewSuitInput(Input):
    character = serializers.UUIDField(source="character_id")
    pattern = fields.FromBook(PATTERNS, help_text="The ready-made suit to start from.")
    name = fields.Line(required=False)
    vehicle = serializers.UUIDField(source="vehicle_id", required=False, help_text="Battle armor already recorded.")
    worn = serializers.BooleanField(required=False)


class EditSuitInput(Input):
    grade = fields.Option(Grade, required=False)
    quad = serializers.BooleanField(required=False, help_text="Changing it lays the slots out afresh.")
    gloves = serializers.BooleanField(required=False, help_text="Armored gloves can use carried weapons.")
    extended_life_support = serializers.BooleanField(required=False)
    space_adapted = serializers.BooleanField(required=False)
    armor_points = fields.Whole(0, MOST_ARMOR, required=False)
    bar = Ratings("M/B/E/X", lowest=1, required=False)
    stealth = Ratings("E/I/C", required=False)
    walk_mp = fields.Whole(0, MOST_MP, required=False, help_text="Each is 15 m in a turn.")
    run_mp = fields.Whole(0, MOST_MP, required=False)
    jets = fields.Option(Jets, required=False)
    jet_mp = fields.Whole(0, MOST_MP, required=False)
    punch_ap = fields.Whole(0, MOST_AP, required=False)
    punch_bd = fields.Whole(0, MOST_BD, required=False)
    armor_lost = fields.Whole(0, MOST_ARMOR, required=False)
    breaches = fields.Whole(0, 100, required=False)
    power = fields.Option(Power, required=False)


class WearSuitInput(Input):
    worn = serializers.BooleanField(required=False)


class FitSuitInput(Input):
    name = fields.Line()
    area = fields.Option(Area, required=False, help_text="A quad's front legs are its arms.")
    slot = fields.Whole(1, MOST_SLOTS, required=False, help_text=FIRST_SLOT)
    kind = fields.Option(Kind, required=False)
    slots = fields.Whole(1, MOST_SLOTS, required=False)
    capacity = fields.Whole(0, MOST_SLOTS, required=False, help_text="The slots that a mount keeps for its weapon.")
    damage = DamageCode(required=False)
    hexes = fields.Line(required=False, help_text="Short/medium/long, at 30 m to the hex.")
    shots = fields.Whole(0, 10_000, required=False, help_text="0 for a weapon that never runs out.")
    burst = fields.Whole(0, 100, required=False)


class MoveFittingInput(Input):
    area = fields.Option(Area, required=False)
    slot = fields.Whole(1, MOST_SLOTS, required=False, help_text=FIRST_SLOT)


class SuitJobInput(Input):
    job = fields.Line(help_text="The key of one of the suit's `jobs`.")
    method = fields.Option(Method, required=False, help_text="Left out, a repair where one is possible.")
    technician = serializers.UUIDField(source="technician_id", required=False, help_text="Left out, its owner.")
    modifiers = own_modifiers()


class RepairSuitInput(SuitJobInput):
    dice = fields.Dice(["check"])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice.")


class MarkSlotInput(Input):
    area = fields.Option(Area)
    slot = fields.Whole(1, MOST_SLOTS)
    hits = fields.Whole(0, 2, required=False)
