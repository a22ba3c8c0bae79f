from typing import Any, cast
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.sheet.inputs import PrintInput
from core.web.api import also, command
from core.web.outputs import PDF
from creatures.bestiary.cards import species_cards
from creatures.bestiary.inputs import HomeworldInput, HomeworldQuery, SpeciesCardsQuery, SpeciesQuery
from creatures.bestiary.selectors import listed
from creatures.bestiary.services import set_homeworld
from creatures.designer.api import DesignerRoutes
from creatures.mounts.outputs import EligibilityOutput
from creatures.species.models import Homeworld
from creatures.species.outputs import HomeworldOutput, SpeciesOutput
from creatures.species.rules import BY_ID
from creatures.species.selectors import SPECIES, homeworlds, read


class SpeciesApi(DesignerRoutes):
    queryset = SPECIES
    serializer_class = SpeciesOutput
    lookup_url_kwarg = "species_id"
    filter_backends = ()

    @extend_schema(parameters=[SpeciesQuery])
    def list(self, request: Request) -> Response:
        """The book's species and the campaigns' own, in one list. Size is ordered from the smallest."""
        found = listed(self.viewer, **SpeciesQuery.read_query(request.query_params))
        page = self.paginate_queryset(cast(Any, found))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def retrieve(self, request: Request, species_id: UUID) -> Response:
        return Response(self.show(SpeciesOutput, BY_ID.get(species_id) or self.get_object()))

    @extend_schema(responses=EligibilityOutput)
    @action(detail=True)
    def eligibility(self, request: Request, species_id: UUID) -> Response:
        """Whether it suits as a mount and for K9 duty, with each reason met or missed."""
        return Response(self.show(EligibilityOutput, read(self.viewer, species_id).block))

    @extend_schema(parameters=[HomeworldQuery], responses=HomeworldOutput)
    @action(detail=True)
    def homeworld(self, request: Request, species_id: UUID) -> Response:
        """The world on which a campaign has it."""
        species = read(self.viewer, species_id)
        campaign = self.viewer.campaign(HomeworldQuery.read_query(request.query_params)["campaign_id"])
        home = Homeworld(campaign=campaign, species_id=species.id, place=homeworlds(campaign.pk).get(species.id))
        return Response(self.show(HomeworldOutput, home))

    place_on = also(homeworld, "post", "place_on", command(set_homeworld, HomeworldInput, HomeworldOutput))

    @extend_schema(parameters=[SpeciesCardsQuery], responses=PDF)
    @action(detail=False)
    def cards(self, request: Request) -> HttpResponse:
        """What the list would give, for printing."""
        query = SpeciesCardsQuery.read_query(request.query_params)
        paper = query.pop("paper", "a4")
        return species_cards(listed(self.viewer, **query), paper)

    @extend_schema(parameters=[PrintInput], responses=PDF)
    @action(detail=True)
    def card(self, request: Request, species_id: UUID) -> HttpResponse:
        return species_cards([read(self.viewer, species_id)], **PrintInput.read_form(request.query_params))
