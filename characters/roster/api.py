from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from characters.advancement.api import AdvancementRoutes
from characters.assets.api import AssetsRoutes
from characters.building import inputs
from characters.building.api import BuildOutput
from characters.building.selectors import BUILDS, reviewed
from characters.building.services import approval, characters
from characters.care.api import CareRoutes
from characters.exchange.api import ExchangeRoutes
from characters.identity import selectors
from characters.identity import services as identity
from characters.identity.models import Character
from characters.implants.api import ImplantRoutes
from characters.roster.inputs import PortraitInput
from characters.roster.selectors import listed
from characters.roster.views import portrait_of
from characters.sheet.api import SheetRoutes
from characters.sheet.outputs import BudgetOutput
from characters.sheet.selectors import DOSSIERS
from characters.standing.api import StandingRoutes
from characters.workshop.api import UpkeepRoutes
from core.places.fields import KnownPlace
from core.web.api import Resource, also, command, verb
from core.web.filters import NamedFilters, Ordering
from core.web.outputs import Output, strings


def _private(field: "type[serializers.Field[Any, Any, Any, Any]]", name: str) -> Any:
    """A field that is absent from a public card, where there is no dossier to read it from."""
    return field(source=f"dossier.character.{name}", required=False)


class CharacterOutput(Output):
    """The public card. The owner and the GMs also get the optional fields."""

    id = serializers.UUIDField(source="card.id")
    campaign = serializers.UUIDField(source="card.campaign_id", allow_null=True)
    name = serializers.CharField(source="card.name")
    kind = serializers.ChoiceField(Character.KINDS_OF_PEOPLE, source="card.kind")
    player = serializers.CharField(source="card.player")
    styled_name = serializers.CharField(source="card.styled_name", help_text="Such as “Hauptmann, Baroness”.")
    concept = serializers.CharField(source="card.concept")
    origin = serializers.CharField(source="card.affiliation")
    appearance = serializers.CharField(source="card.appearance")
    portrait = serializers.UUIDField(source="card.portrait_id", allow_null=True, help_text="Changes with the picture.")
    public_traits = strings(source="card.traits")

    status = _private(serializers.CharField, "status")
    in_play = _private(serializers.BooleanField, "in_play")
    gm_comment = _private(serializers.CharField, "gm_comment")
    revealed = _private(serializers.BooleanField, "revealed")
    template = _private(serializers.CharField, "template")
    method = _private(serializers.CharField, "method")
    gender = _private(serializers.CharField, "gender")
    phenotype = _private(serializers.CharField, "phenotype")
    age = _private(serializers.IntegerField, "age")
    biography = _private(serializers.CharField, "biography")
    notes = _private(serializers.CharField, "notes")
    born = serializers.DateField(source="dossier.character.born", required=False, allow_null=True)
    place = KnownPlace("dossier.character.place_id", required=False, help_text="Null for wherever the party is.")
    xp = BudgetOutput(source="dossier.budget", required=False)
    gm_notes = serializers.CharField(required=False, help_text="For GMs only.")

    def to_representation(self, instance: Character) -> dict[str, Any]:
        shown = listed(self.viewer, instance)
        data = super().to_representation(shown)
        if shown.dossier is None:
            del data["born"], data["place"]
        if self.viewer.runs(instance.campaign_id):
            data["gm_notes"] = instance.gm_notes
        return data


class CharacterFilters(NamedFilters):
    kind = django_filters.ChoiceFilter(choices=Character.KINDS_OF_PEOPLE)
    status = django_filters.ChoiceFilter(
        choices=Character.Status.choices,
        method="by_status",
        help_text="`waiting` gives a GM's approval queue.",
    )
    ordering = Ordering(name="search_name", created="created_at")

    def by_status(self, rows: QuerySet[Character], name: str, value: str) -> QuerySet[Character]:
        return rows.filter(self.viewer.visible(owner="owner"), status=value)


class CharacterApi(
    SheetRoutes,
    AdvancementRoutes,
    AssetsRoutes,
    CareRoutes,
    ExchangeRoutes,
    ImplantRoutes,
    StandingRoutes,
    UpkeepRoutes,
    Resource,
):
    queryset = DOSSIERS
    reading_actions = (*SheetRoutes.reading_actions, "implant_quote")
    serializer_class = CharacterOutput
    filterset_class = CharacterFilters
    lookup_url_kwarg = "character_id"

    def get_queryset(self) -> QuerySet[Character]:
        return selectors.visible(self.viewer, self.rows)

    create = command(characters.create_character, inputs.NewCharacterInput, CharacterOutput, status=201)
    partial_update = command(characters.edit_character, inputs.EditCharacterInput, CharacterOutput)
    destroy = command(identity.archive, status=204)
    enter_play = verb("enter_play", command(approval.enter_play, gives=CharacterOutput))
    approve = verb("approve", command(approval.approve, inputs.ApproveInput, CharacterOutput))
    send_back = verb("send_back", command(approval.send_back, inputs.SendBackInput, CharacterOutput))
    join = verb("join", command(approval.bring_into, inputs.BringIntoInput, CharacterOutput))

    @extend_schema(responses=BuildOutput)
    @action(detail=True)
    def build(self, request: Request, character_id: UUID) -> Response:
        """The XP budget, the rules that the build breaks, and what is still to be chosen."""
        return Response(self.show(BuildOutput, reviewed(self.viewer.fetch_private(BUILDS, character_id))))

    @extend_schema(responses={(200, "image/webp"): OpenApiTypes.BINARY})
    @action(detail=True, parser_classes=[MultiPartParser])
    def portrait(self, request: Request, character_id: UUID) -> HttpResponse:
        return portrait_of(self.viewer, character_id)

    set_portrait = also(
        portrait, "post", "set_portrait", command(identity.set_portrait, PortraitInput, CharacterOutput)
    )
    remove_portrait = also(portrait, "delete", "remove_portrait", command(identity.set_portrait, status=204))
