from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.conversion import services
from characters.conversion.inputs import ConversionInput
from characters.conversion.outputs import ConversionOutput, ConversionPreviewOutput, EditionOutput
from characters.conversion.rules.editions import EDITIONS
from characters.conversion.selectors import conversion_of
from characters.identity.models import Character
from core.web.api import Api, command
from core.web.book import BookApi


class ConversionApi(Api):
    """Characters from the three MechWarrior editions."""

    queryset = Character.objects.all()
    reading_actions = ("preview",)

    create = command(services.convert_character, ConversionInput, ConversionOutput, status=201)

    @extend_schema(request=ConversionInput, responses=ConversionPreviewOutput)
    @action(detail=False, methods=["post"])
    def preview(self, request: Request) -> Response:
        """What the same body would make, with its lines and choices. Nothing is changed."""
        sheet = self.read(ConversionInput)
        sheet.pop("kind", None)
        campaign_id = sheet.pop("campaign_id", None)
        conversion = conversion_of(self.viewer.campaign(campaign_id) if campaign_id else None, **sheet)
        conversion.require_fitting_answers()
        return Response(self.show(ConversionPreviewOutput, conversion))


ROUTES: dict[str, type[Api]] = {"conversions": ConversionApi, "book/editions": BookApi.of(EDITIONS, EditionOutput)}
