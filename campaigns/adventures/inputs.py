from typing import Any

from rest_framework import serializers

from campaigns.adventures.models import Adventure
from campaigns.adventures.rules.seeds import SEEDS
from campaigns.links.rules import ADDRESS_LENGTH
from characters.building.rules.campaign_types import CAMPAIGN_TYPES
from characters.npcs.inputs import RecruitsInput
from characters.power.rules.book import LOWEST_LEVEL, POWER_TEMPLATES, TOP_LEVEL
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Input

WHOLE_PARTY = "Every living player character if left out."


def _ids(source: str, help_text: str) -> serializers.ListField:
    options: dict[str, Any] = {"source": source, "help_text": help_text, "required": False}
    return serializers.ListField(child=serializers.UUIDField(), max_length=fields.MOST_ENTRIES, **options)


class SeedRankingInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    party = _ids("party_ids", WHOLE_PARTY)


class AdventureEditInput(Input):
    name = fields.Line(required=False)
    secret = serializers.BooleanField(required=False)
    type = fields.FromBook(CAMPAIGN_TYPES, required=False, allow_null=True, help_text="From `book/campaign-types/`.")
    place = PlaceInput("The world of its new encounters. With none, they are where the party is.")
    party = _ids("party_ids", "Replaces the party.")
    briefing = fields.Text(help_text="Markdown, for the players.")
    gm_notes = fields.Text(help_text="Markdown.")


class NewAdventureInput(AdventureEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    seed = fields.FromBook(SEEDS, required=False, help_text="A key or a name from `adventures/seeds/`.")
    party = _ids("party_ids", WHOLE_PARTY)


class SwearInInput(Input):
    in_for_life = serializers.BooleanField(required=False, help_text="False lets a black op's recruits off.")
    bound_to = fields.Line(required=False, help_text="The subject of their In For Life.")


class BeginAdventureInput(SwearInInput):
    share = serializers.BooleanField(required=False, help_text="Also show the briefing to the players.")


class EndAdventureInput(Input):
    status = fields.Option([Adventure.Status.FINISHED.value, Adventure.Status.ABANDONED.value], required=False)


class AttachmentInput(Input):
    target = fields.Line(ADDRESS_LENGTH, help_text="An address as a search gives it, such as `character:ID`.")


class AdventureNpcsInput(RecruitsInput):
    who = fields.Line(help_text="A stock NPC or a template, with an optional count and quality: “3 veteran snipers”.")


class AdventurePowerNpcInput(Input):
    name = fields.Line(required=False)
    template = fields.FromBook(POWER_TEMPLATES, required=False, help_text="From `book/power-templates/`.")
    level = fields.Whole(LOWEST_LEVEL, TOP_LEVEL, required=False)


class AdventureWorldInput(Input):
    name = fields.Line(required=False, help_text="Made up if left out.")


class AdventureEncounterInput(Input):
    name = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False, help_text="True if left out.")
    party = serializers.BooleanField(required=False, help_text="Whether the party starts in it. True if left out.")
    npcs = _ids("npc_ids", "All of the adventure's living NPCs if left out.")
