"""The routes under `/characters/{id}/` for rank and title, and the book's tables of both."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.standing import inputs, outputs
from characters.standing.outputs import PrecedenceOutput, ProspectsOutput
from characters.standing.rules.factions import CLANS, DESIGNATIONS, FACTIONS
from characters.standing.rules.ladders import LADDERS
from characters.standing.rules.peerage import NOBILITIES
from characters.standing.selectors import PEOPLE, compare, read_standing
from characters.standing.services import choosing, dealings
from core.web.api import Api, also, command, verb
from core.web.book import BookApi

ROUTES: dict[str, type[Api]] = {
    "book/ranks": BookApi.of(LADDERS, outputs.RankTableOutput),
    "book/titles": BookApi.of(NOBILITIES, outputs.TitleTableOutput),
    "book/factions": BookApi.of(FACTIONS, outputs.TableOutput),
    "book/clans": BookApi.of(CLANS, outputs.ClanOutput),
    "book/designations": BookApi.of(DESIGNATIONS, outputs.DesignationOutput),
}


class StandingRoutes(Api):
    @extend_schema(responses=ProspectsOutput)
    @action(detail=True)
    def standing(self, request: Request, character_id: UUID) -> Response:
        """Rank and title, the choices made about them, and both ladders with the price of each step."""
        self.record = character = self.viewer.fetch_private(PEOPLE, character_id)
        return Response(self.show(ProspectsOutput, read_standing(character)))

    @extend_schema(parameters=[inputs.CompareInput], responses=PrecedenceOutput)
    @action(detail=True)
    def precedence(self, request: Request, character_id: UUID) -> Response:
        """Who outranks whom, between any two characters whose public cards you may see."""
        character = self.viewer.fetch(PEOPLE, character_id)
        situation = inputs.CompareInput.read_form(request.query_params)
        return Response(self.show(PrecedenceOutput, compare(self.viewer, character, **situation)))

    choose_standing = also(
        standing, "patch", "choose_standing", command(choosing.choose, inputs.StandingChoicesInput, ProspectsOutput)
    )
    enlist = verb("enlist", command(dealings.enlist, inputs.RankEnlistInput, ProspectsOutput))
    release_rank_xp = verb("release_rank_xp", command(dealings.release_spare_xp, gives=ProspectsOutput))
    buy_commission = verb("buy_commission", command(dealings.buy_commission, gives=ProspectsOutput))
    trade_for_title = verb("trade_for_title", command(dealings.trade_for_title, inputs.TradeInput, ProspectsOutput))
    renounce_title = verb("renounce_title", command(dealings.renounce_title, gives=ProspectsOutput))
    keep_title = verb("keep_title", command(dealings.keep_title, gives=ProspectsOutput))
