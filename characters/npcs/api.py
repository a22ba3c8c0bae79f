from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request

from characters.identity.selectors import CHARACTERS
from characters.npcs import services
from characters.npcs.cards import campaign_cards
from characters.npcs.inputs import CardsInput, NewNpcsInput
from characters.npcs.rules import QUALITIES
from core.web.api import Api, command
from core.web.book import BookApi
from core.web.fields import Money
from core.web.outputs import PDF, BookEntryOutput, Output


class NpcQualityOutput(BookEntryOutput):
    """Musterbook's own figures, not the book's."""

    skills = serializers.IntegerField(help_text="Added to the level of every skill.")
    attributes = serializers.DictField(child=serializers.IntegerField(), help_text="Added to the scores.")
    reloads = serializers.IntegerField()
    cbills = Money(source="money")


class NpcOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    concept = serializers.CharField()


class NpcsOutput(Output):
    created = NpcOutput(many=True, source="*")


class CampaignCardsInput(CardsInput):
    campaign = serializers.UUIDField(source="campaign_id")


class NpcApi(Api):
    queryset = CHARACTERS
    serializer_class = NpcsOutput

    create = command(services.create_npcs, NewNpcsInput, NpcsOutput, status=201)

    @extend_schema(parameters=[CampaignCardsInput], responses=PDF)
    @action(detail=False)
    def cards(self, request: Request) -> HttpResponse:
        """A campaign's NPCs for printing, many to a page. For GMs."""
        return campaign_cards(self.viewer, **CampaignCardsInput.read_form(request.query_params))


ROUTES: dict[str, type[Api]] = {
    "characters/npcs": NpcApi,
    "book/npc-qualities": BookApi.of(QUALITIES, NpcQualityOutput),
}
