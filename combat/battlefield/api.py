from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.battlefield import inputs
from combat.battlefield.arena import arena_of, require_arena
from combat.battlefield.outputs import BattlefieldOutput, HexRouteOutput, OutlookOutput
from combat.battlefield.services import moving, terrain, units
from combat.battles.board import board_of
from combat.battles.selectors import BATTLES, PARTICIPANTS
from core.errors import NotFound
from core.web.api import Api, also, command, verb


class BattlefieldApi(Api):
    """A battle's map."""

    queryset = BATTLES
    serializer_class = BattlefieldOutput
    lookup_url_kwarg = "battle_id"

    @action(detail=True, filter_backends=())
    def map(self, request: Request, battle_id: UUID) -> Response:
        """The terrain, and where each unit stands."""
        if arena := arena_of(board_of(self.viewer, self.get_object())):
            return Response(self.show(BattlefieldOutput, arena))
        raise NotFound("This battle has no map.")

    lay_out = also(map, "post", "lay_out", command(terrain.lay_out, inputs.BattlefieldInput, BattlefieldOutput))
    remove = also(map, "delete", "remove", command(terrain.remove, status=204))
    paint = verb("paint", command(terrain.paint, inputs.HexStrokeInput, BattlefieldOutput))
    deploy = verb("deploy", command(units.deploy, inputs.DeploymentInput, BattlefieldOutput))


class MappedUnitApi(Api):
    """A unit on its battle's map."""

    queryset = PARTICIPANTS
    serializer_class = OutlookOutput
    lookup_url_kwarg = "participant_id"

    @extend_schema(responses=OutlookOutput)
    @action(detail=True, filter_backends=())
    def outlook(self, request: Request, participant_id: UUID) -> Response:
        """Where it can move to, and how each enemy stands from it."""
        board = board_of(self.viewer, self.get_object().battle)
        arena, piece = require_arena(board), board.by_id[participant_id]
        outlook = {"reach": list(arena.mover(piece).reach().values()), "targets": arena.sightings(piece)}
        return Response(self.show(OutlookOutput, outlook))

    place = verb("place", command(units.place, inputs.HexPlaceInput, BattlefieldOutput))
    move_to = verb("move_to", command(moving.move_to, inputs.HexMoveInput, HexRouteOutput))
