from typing import Any

from rest_framework import serializers

from characters.gear.rules.failures import Fault
from characters.gear.rules.lapses import MOST_LAPSES
from characters.gear.rules.modifications import BARS, LEVELS, Figure, Work
from characters.gear.rules.quality import QUALITIES
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from characters.workshop.rules.house import SURROUNDINGS
from characters.workshop.rules.upkeep import Chore
from core.web import fields
from core.web.inputs import Input, own_modifiers


class HiredInput(Input):
    level = fields.Whole(0, TOP_SKILL_LEVEL, help_text="In the skill that the job takes.")
    links = fields.Whole(-8, 10, required=False, help_text="Their link modifiers together.")


class HandsInput(Input):
    technician = serializers.UUIDField(source="technician_id", required=False, help_text="Left out, the owner.")
    hired = HiredInput(required=False, help_text="Someone from outside, in place of `technician`.")
    modifiers = own_modifiers()


class ModificationPreviewInput(HandsInput):
    change = fields.Option(Work, source="work")
    also = fields.Option(BARS, required=False, help_text="For a reinforcement, the rating that gets the second point.")
    pay = fields.Option((Figure.AP, Figure.BD, Figure.RANGE), source="paid", required=False)
    price = fields.Money(0, required=False, help_text="For a GM, in place of the usual price.")

    def get_fields(self) -> dict[str, Any]:
        """Python keeps the name `raise` for itself."""
        return super().get_fields() | {"raise": fields.Option(Figure, source="raised", required=False)}


class ModificationInput(ModificationPreviewInput):
    dice = fields.Dice(["check", "mishap"])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice. It needs no technician.")


class GearConditionInput(Input):
    quality = fields.FromBook(QUALITIES, required=False)
    modifications = fields.Whole(0, len(LEVELS), source="kept", required=False, help_text="How many are kept.")
    lapses = fields.Whole(0, MOST_LAPSES, required=False)
    fault = fields.Option(Fault, required=False, allow_blank=True)


class ChoreOddsInput(HandsInput):
    chore = fields.Option(Chore)
    item = serializers.UUIDField(
        source="item_id", required=False, help_text="Gear, or a prosthetic's trait. Left out, all that need it."
    )


class ChoreInput(ChoreOddsInput):
    dice = fields.Dice(["check"])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice.")


class RoutineInput(Input):
    keeps_serviced = serializers.BooleanField(required=False)
    surroundings = fields.Option(
        SURROUNDINGS.options, required=False, allow_blank=True, help_text="For a GM. Empty for the campaign's."
    )
