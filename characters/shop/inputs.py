from rest_framework import serializers

from characters.gear.rules.quality import QUALITIES
from characters.gear.services import MOST_OF_ONE
from characters.shop.rules.browsing import ORDERINGS
from characters.shop.services.kits import MOST_KIT_LINES, MOST_RELOADS
from core.web import fields
from core.web.inputs import Input

MOST_NPCS = 200


class WantedInput(Input):
    search = fields.Line(required=False, help_text="Words of the name, the kind or the category.")
    kind = fields.Line(required=False, help_text="Such as weapon, armor, equipment or vehicle.")
    category = fields.Line(required=False)
    affordable = serializers.BooleanField(required=False, help_text="Only what `character` can pay for.")
    findable = serializers.BooleanField(
        required=False, help_text="Only what exists in this era, within any `character`'s Tech and Availability."
    )
    legal = serializers.BooleanField(required=False, help_text="Only what `character` may own, by law and Equipped.")
    ordering = serializers.ChoiceField(ORDERINGS, required=False)
    quality = fields.FromBook(QUALITIES, required=False, help_text="With the prices and ratings of this grade.")


class SettingInput(Input):
    campaign = serializers.UUIDField(source="campaign_id", required=False, help_text="For its homebrew, era and realm.")
    character = serializers.UUIDField(source="character_id", required=False, help_text="Implies their campaign.")


class BrowseInput(WantedInput, SettingInput):
    pass


class SomeInput(Input):
    quantity = fields.Whole(1, MOST_OF_ONE, required=False, help_text="Of a stack. All of it if left out.")


class SellInput(SomeInput):
    price = fields.Money(0, required=False, help_text="For the whole sale. Only a GM may set it.")


class GiveInput(SomeInput):
    to = serializers.UUIDField(source="taker_id")


class StashInput(SomeInput):
    gear = serializers.UUIDField(source="gear_id")


class TakeInput(SomeInput):
    character = serializers.UUIDField(source="character_id")


class KitNameInput(Input):
    name = fields.Line()


class NewKitInput(KitNameInput):
    campaign = serializers.UUIDField(source="campaign_id")
    character = serializers.UUIDField(source="character_id", required=False, help_text="Copy what they carry.")
    items = serializers.ListField(child=fields.Line(), required=False, max_length=MOST_KIT_LINES)


class KitLineInput(Input):
    quantity = fields.Whole(1, MOST_OF_ONE, required=False)
    equipped = serializers.BooleanField(required=False)
    reloads = fields.Whole(0, MOST_RELOADS, required=False)


class NewKitLineInput(KitLineInput):
    kit = serializers.UUIDField(source="kit_id")
    item = fields.Line(source="item_name", help_text="Its name or key.")


class ApplyKitInput(Input):
    characters = serializers.ListField(
        source="character_ids",
        child=serializers.UUIDField(),
        allow_empty=False,
        max_length=MOST_NPCS,
        error_messages=dict.fromkeys(("required", "empty"), "Choose at least one NPC."),
    )
    replace = serializers.BooleanField(required=False, help_text="Take away all that they have first.")
