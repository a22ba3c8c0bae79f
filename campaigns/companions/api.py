from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.companions import inputs, rolling, selectors, services
from campaigns.companions.outputs import AnimalOutput, KeeperSheetOutput, ProgramOutput
from characters.identity.models import Character
from characters.roster import api as roster
from characters.sheet.inputs import ConditionInput
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import NamedFilters
from core.web.outputs import RollOutput
from creatures.animals import keeping, shaping
from creatures.animals.rules.programs import PROGRAMS
from creatures.animals.selectors import CREATURES, playable
from creatures.mounts.outputs import EligibilityOutput


class AnimalFilters(NamedFilters):
    master = django_filters.UUIDFilter("master")


class AnimalApi(Resource):
    """The animals that characters keep. Taming and training are `orders` with the activity `handle`."""

    queryset = CREATURES
    serializer_class = AnimalOutput
    filterset_class = AnimalFilters
    lookup_url_kwarg = "animal_id"

    def get_queryset(self) -> QuerySet[Character]:
        return playable(self.viewer)

    def get_object(self) -> Character:
        self.record = creature = self.viewer.fetch_private(CREATURES, self.pk)
        return creature

    create = command(services.acquire, inputs.NewAnimalInput, AnimalOutput, status=201)
    partial_update = command(shaping.edit, inputs.EditAnimalInput, AnimalOutput)
    destroy = command(keeping.release, status=204)
    restore = verb("restore", command(keeping.take_back, gives=AnimalOutput))
    give = verb("give", command(keeping.give, inputs.AnimalMasterInput, AnimalOutput))
    condition = verb("condition", command(shaping.set_condition, ConditionInput, AnimalOutput), method="patch")
    roll = verb("roll", command(rolling.roll, inputs.AnimalRollInput, RollOutput, status=201))
    commands = verb("commands", command(rolling.command, inputs.AnimalCommandInput, RollOutput, status=201))
    graduate = verb("graduate", command(shaping.graduate, inputs.GraduationInput, AnimalOutput))
    transplant = verb("transplant", command(shaping.transplant, inputs.TransplantInput, AnimalOutput))
    remedy = verb("remedy", command(shaping.remedy, gives=AnimalOutput))

    @extend_schema(responses=EligibilityOutput)
    @action(detail=True)
    def eligibility(self, request: Request, animal_id: UUID) -> Response:
        """Whether it suits as a mount and for K9 duty, with each reason met or missed."""
        return Response(self.show(EligibilityOutput, self.get_object().animal.block.value))


@extend_schema_view(sheet=extend_schema(responses=KeeperSheetOutput))
class CharacterApi(roster.CharacterApi):
    sheet_output = KeeperSheetOutput
    more_to_print = staticmethod(selectors.printed)

    create = command(keeping.create_keeper, inputs.NewKeeperInput, roster.CharacterOutput, status=201)


ROUTES: dict[str, type[Api]] = {"animals": AnimalApi, "book/animal-programs": BookApi.of(PROGRAMS, ProgramOutput)}
