from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.battlefield.arena import by_the_map
from combat.battles import selectors
from combat.battles.board import board_of
from combat.gunnery import inputs, outputs
from combat.gunnery.selectors import open_criticals
from combat.gunnery.services import firing, picking, striking
from core.web.api import Api, also, command, verb
from core.web.outputs import RollOutput


class AttackApi(Api):
    """The shots and close attacks of a unit in a battle."""

    queryset = selectors.PARTICIPANTS
    lookup_url_kwarg = "participant_id"
    reading_actions = ("fire_preview", "strike_preview")

    fire = verb("fire", command(by_the_map(firing.fire), inputs.FireWeaponsInput, outputs.ShotsFiredOutput))
    fire_preview = verb(
        "fire_preview", command(by_the_map(firing.preview_fire), inputs.VolleyPlanInput, outputs.VolleyPlanOutput)
    )
    strike = verb("strike", command(by_the_map(striking.strike), inputs.CloseAttackInput, outputs.ThreeDiceShotOutput))
    strike_preview = verb(
        "strike_preview", command(by_the_map(striking.preview_strike), inputs.EngagementInput, outputs.BrawlPlanOutput)
    )
    clear_jam = verb("clear_jam", command(firing.clear_jam, inputs.JamClearingInput, RollOutput))


class CriticalApi(Api):
    queryset = selectors.BATTLES
    lookup_url_kwarg = "battle_id"

    @extend_schema(responses=outputs.OpenCriticalsOutput)
    @action(detail=True)
    def criticals(self, request: Request, **ids: object) -> Response:
        """The criticals that wait for a pick, with what each can be spent on."""
        waiting = open_criticals(board_of(self.viewer, self.get_object()))
        return Response(self.show(outputs.OpenCriticalsOutput, waiting))

    pick = also(criticals, "post", "pick", command(picking.pick, inputs.CriticalPickInput, outputs.OpenCriticalsOutput))
