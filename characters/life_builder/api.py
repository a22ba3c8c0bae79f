from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.building.selectors import BUILDS
from characters.identity.models import Character
from characters.life_builder import inputs, services
from characters.life_builder.outputs import LifePathOutput, ModuleOptionOutput
from characters.life_builder.rules.options import options
from characters.life_builder.selectors import archetypes_of
from characters.life_modules.selectors import life_of
from core.web.api import Api, command, verb


class LifePathApi(mixins.RetrieveModelMixin, Api):
    """The life modules of a character, under the character's id."""

    queryset = BUILDS
    serializer_class = LifePathOutput
    lookup_url_kwarg = "character_id"
    filter_backends = ()
    pagination_class = None

    def get_object(self) -> Character:
        self.record = character = self.viewer.fetch_private(BUILDS, self.pk)
        return character

    @extend_schema(parameters=[inputs.StageInput], responses=ModuleOptionOutput(many=True))
    @action(detail=True)
    def offered(self, request: Request, character_id: UUID) -> Response:
        """The modules of one stage: the archetypes' suggestions first, and those that the past rules out last."""
        character, stage = self.get_object(), inputs.StageInput.read_form(request.query_params)["stage"]
        return Response(
            ModuleOptionOutput(options(life_of(character), stage, archetypes_of(character)), many=True).data
        )

    partial_update = command(services.edit, inputs.EditPathInput, LifePathOutput)
    take = verb("take", command(services.take, inputs.TakeModuleInput, LifePathOutput))
    leave = verb("leave", command(services.leave, inputs.TakenInput, LifePathOutput))
    enrol = verb("enrol", command(services.enrol, inputs.EnrolInput, LifePathOutput))
    allot = verb("allot", command(services.allot, inputs.AllotInput, LifePathOutput))
    roll_event = verb("roll_event", command(services.roll_event, inputs.EventInput, LifePathOutput))
    fill_in = verb("fill_in", command(services.fill_in, inputs.TakenInput, LifePathOutput))
    close = verb("close", command(services.close, gives=LifePathOutput))
    fix = verb("fix", command(services.fix, inputs.FixInput, LifePathOutput))
    finish = verb("finish", command(services.finish, inputs.GuideInput, LifePathOutput))
