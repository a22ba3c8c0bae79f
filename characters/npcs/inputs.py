from rest_framework import serializers

from characters.npcs.rules import QUALITIES
from characters.npcs.services import MOST_AT_ONCE
from characters.sheet.inputs import PrintInput
from core.web import fields
from core.web.inputs import Input


class RecruitsInput(Input):
    count = fields.Whole(1, MOST_AT_ONCE, required=False)
    quality = fields.FromBook(QUALITIES, required=False, help_text="From `book/npc-qualities/`. Regular if left out.")
    kit = fields.Line(source="kit_name", required=False, help_text="A kit's name or id, in place of their own gear.")
    named = serializers.BooleanField(required=False, help_text="Give them personal names in place of numbers.")


class NewNpcsInput(RecruitsInput):
    campaign = serializers.UUIDField(source="campaign_id")
    who = fields.Line(help_text="A stock NPC or a template, with an optional count and quality: “3 veteran snipers”.")


class CardsInput(PrintInput):
    search = fields.Line(required=False, help_text="Only those with these words in their name.")
