from django.db.models import QuerySet
from rest_framework import serializers

from characters.identity.models import Character
from core.web import fields
from core.web.api import Api, command
from core.web.inputs import Input
from core.web.outputs import Output
from creatures.animals import keeping, selectors


class NewAnimalInput(Input):
    master = serializers.UUIDField(source="master_id")
    species = serializers.UUIDField(source="species_id")
    name = fields.Line(required=False)


class AnimalOutput(Output):
    id = serializers.UUIDField(help_text="Fights and treatments take it as a `character`.")
    name = serializers.CharField()
    master = serializers.UUIDField(source="animal.master_id", allow_null=True)


class AnimalApi(Api):
    """The animals that characters keep."""

    queryset = selectors.CREATURES
    serializer_class = AnimalOutput
    lookup_url_kwarg = "animal_id"

    def get_queryset(self) -> QuerySet[Character]:
        return selectors.playable(self.viewer)

    create = command(keeping.gain, NewAnimalInput, AnimalOutput, status=201)


ROUTES: dict[str, type[Api]] = {"animals": AnimalApi}
