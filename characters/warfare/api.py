from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.gear.rules.book import Item
from characters.gear.selectors import GEAR
from characters.identity.selectors import CHARACTERS
from characters.sheet.inputs import PrintInput
from characters.warfare import outputs, selectors
from characters.warfare.pdf import card_pdf
from characters.warfare.rules.conversions import can_convert, convert
from core.web.api import Api
from core.web.book import CAMPAIGN, BookApi
from core.web.outputs import PDF


class InfantryEntryOutput(outputs.ListedInfantryValuesOutput):
    def to_representation(self, item: Item) -> dict[str, Any]:
        return super().to_representation(convert(item, self.context["view"].house))


@extend_schema(parameters=[CAMPAIGN])
class InfantryBookApi(BookApi):
    """The catalogue's weapons and armor, converted for Total Warfare."""

    serializer_class = InfantryEntryOutput

    def search(self, query: str) -> list[Item]:
        return selectors.convertible(self.house, query)

    def entry(self, key: str) -> Item | None:
        item = selectors.listed(self.house, key)
        return item if item and can_convert(item) else None


class GearWarfareApi(Api):
    queryset = GEAR
    lookup_url_kwarg = "gear_id"

    @extend_schema(responses=outputs.InfantryValuesOutput)
    @action(detail=True, url_path="total-warfare")
    def total_warfare(self, request: Request, gear_id: UUID) -> Response:
        """An owned weapon or piece of armor, converted as it now is. For anything else both parts are null."""
        gear = self.viewer.fetch_private(GEAR, gear_id)
        return Response(self.show(outputs.InfantryValuesOutput, selectors.conversion_of(gear)))


class PilotCardApi(Api):
    queryset = CHARACTERS
    lookup_url_kwarg = "character_id"

    @extend_schema(responses=outputs.PilotCardOutput)
    @action(detail=True, url_path="pilot-card")
    def pilot_card(self, request: Request, character_id: UUID) -> Response:
        """Ratings, the effects of special abilities, and weapons and armor as infantry have them."""
        return Response(self.show(outputs.PilotCardOutput, selectors.pilot_card(self.viewer, character_id)))

    @extend_schema(parameters=[PrintInput], responses=PDF)
    @action(detail=True, url_path="pilot-card/print")
    def print_pilot_card(self, request: Request, character_id: UUID) -> HttpResponse:
        """The same, as a PDF."""
        return card_pdf(selectors.pilot_card(self.viewer, character_id), **PrintInput.read_form(request.query_params))
