from rest_framework import serializers

from characters.assets.offers import PURSE
from characters.assets.rules.book import MACHINES, Weight
from characters.assets.rules.house import LENDER_SKILL, TECH_LEVELS
from characters.assets.rules.vehicles import Tenure
from characters.assets.rules.wealth import Category
from characters.gear.inputs import QuantityInput
from characters.gear.rules.quality import QUALITIES
from characters.legality.rules.vehicles import PARTS, UNITS, FireControl
from characters.stats.rules.agreed import MUTATION
from characters.stats.rules.book import TRAITS
from core.web import fields
from core.web.inputs import Input, own_modifiers

EFFECTS_LENGTH = 2000
EFFECTS_HELP = "One a line. Lines such as “STR +2”, “Perception +1” or “Grants Good Hearing” are applied."


class Sum(fields.Money):
    def to_internal_value(self, data: object) -> int:
        hundredths = super().to_internal_value(data)
        if hundredths <= 0:
            raise serializers.ValidationError("It must be more than 0.")
        return hundredths


def points(trait_key: str, *, required: bool = False) -> fields.Whole:
    return fields.Whole(TRAITS[trait_key].min_tp, TRAITS[trait_key].max_tp, required=required)


class EditVehicleInput(Input):
    name = fields.Line(required=False)
    type = fields.FromBook(MACHINES, required=False)
    weight = fields.Option(Weight, required=False)
    tenure = fields.Option(Tenure, required=False)
    clan_tech = serializers.BooleanField(required=False, help_text="Clan or mixed technology.")
    experimental = serializers.BooleanField(required=False)
    damaged = serializers.BooleanField(required=False, help_text="Whether it has permanent damage.")
    unit = fields.FromBook(UNITS, required=False, allow_blank=True, help_text="What the law counts it as.")
    parts = serializers.ListField(
        child=fields.FromBook(PARTS),
        max_length=len(PARTS),
        required=False,
        help_text=f"Any of: {', '.join(each.key for each in PARTS)}.",
    )
    weapon = fields.Line(required=False, allow_blank=True, help_text="Its most restricted one from the catalogue.")
    weapons_kg = fields.Whole(0, 10**9, required=False, help_text="The mass of all its weapons.")
    fire_control = fields.Option(FireControl, required=False)
    defensive = serializers.BooleanField(required=False, help_text="Whether the law accepts its arms as defensive.")


class NewVehicleInput(EditVehicleInput):
    character = serializers.UUIDField(source="character_id")
    name = fields.Line()
    type = fields.FromBook(MACHINES)
    weight = fields.Option(Weight)


class ReplaceVehicleInput(Input):
    name = fields.Line(required=False)
    heaviest = fields.Option(Weight, required=False, help_text="The heaviest class that the force has to give.")
    dice = fields.Dice(["replacement", "weight"])


class EquipmentRatingInput(Input):
    tp = points("custom-vehicle", required=True)


class LoanOddsInput(Input):
    vehicle = serializers.UUIDField(source="vehicle_id")
    lender = fields.Line(required=False)
    amount = Sum(required=False, help_text="By default, the most that the machine secures.")
    lender_skill = fields.Whole(LENDER_SKILL.low, LENDER_SKILL.high, required=False, help_text="For a GM to set.")
    modifiers = own_modifiers()


class NewLoanInput(LoanOddsInput):
    lender = fields.Line()
    interest = serializers.BooleanField(required=False, help_text="For a GM to set. By default, the house rule.")
    dice = fields.Dice(["negotiation", "investigation", "term", "interest"])


class RepayInput(Input):
    amount = Sum(required=False)
    in_full = serializers.BooleanField(required=False)


class RepossessInput(Input):
    dice = fields.Dice(["bloodmark"])


class MutationInput(Input):
    name = fields.Line(help_text="From `book/mutations/`, or any other name along with `tp`.")
    tp = points(MUTATION)
    effects = fields.Text(EFFECTS_LENGTH, help_text=EFFECTS_HELP)
    free = serializers.BooleanField(required=False, help_text="Neither costs nor pays XP.")


class EffectsInput(Input):
    trait = serializers.UUIDField(source="stat_id")
    effects = fields.Text(EFFECTS_LENGTH, required=True, help_text=EFFECTS_HELP)


class PurchaseOddsInput(QuantityInput):
    character = serializers.UUIDField(source="character_id")
    item = fields.Line(source="item_name", required=False, help_text="Its name or key.")
    quality = fields.FromBook(QUALITIES, required=False, help_text="Of an item of the catalogue.")
    name = fields.Line(required=False, help_text="For something that is not in the catalogue.")
    price = Sum(required=False, help_text="Of one, if it is not in the catalogue.")
    rating = fields.Line(20, required=False, help_text="Such as D/C/C, for equipment that is not in the catalogue.")
    category = fields.Option(
        [*Category, PURSE], required=False, help_text="By default the lowest that covers the price and is not used up."
    )
    world_tech = fields.Option(TECH_LEVELS, required=False, help_text="On the items' scale, where F is the highest.")
    at_hand = serializers.BooleanField(required=False, help_text="Already found, so there is no Equipped check.")
    modifiers = own_modifiers()


class NewPurchaseInput(PurchaseOddsInput):
    dice = fields.Dice(["equipped", "wealth"])


class ResumeInput(Input):
    category = fields.Option(Category, required=False)
    modifiers = own_modifiers()
    dice = fields.Dice(["wealth"])


class GainInput(Input):
    confirm = serializers.BooleanField()
