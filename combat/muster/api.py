from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request

from characters.sheet.inputs import PrintInput
from combat.muster.cards import encounter_cards
from combat.muster.copies import copy_encounter
from combat.muster.inputs import CopyEncounterInput
from core.web.api import Api, command, verb
from core.web.outputs import PDF, Output


class EncounterCopyOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    hidden = serializers.BooleanField()


class MusterRoutes(Api):
    copy = verb("copy", command(copy_encounter, CopyEncounterInput, EncounterCopyOutput, status=201))

    @extend_schema(parameters=[PrintInput], responses=PDF)
    @action(detail=True)
    def cards(self, request: Request, encounter_id: UUID) -> HttpResponse:
        """Its NPCs for printing, many to a page. For GMs."""
        return encounter_cards(self.viewer, encounter_id, **PrintInput.read_form(request.query_params))
