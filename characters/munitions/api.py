from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.gear.api import GearApi, GearOutput
from characters.munitions import inputs
from characters.munitions.selectors import offers_for
from characters.munitions.services import packs, rounds
from characters.stats.selectors import profile_of
from core.web.api import Api, also, command, verb
from core.web.fields import Money
from core.web.outputs import Output, integers, strings


class MunitionOutput(Output):
    key = serializers.CharField(source="munition.key")
    name = serializers.CharField(source="munition.name")
    damage = serializers.CharField(help_text="Of the weapon with it loaded, as are the ranges.")
    ranges = integers()
    attack_modifier = serializers.IntegerField(help_text="Beside the standard round's.")
    effects = strings()
    rating = serializers.CharField(source="munition.rating", allow_null=True)
    confirmed = serializers.BooleanField(source="munition.confirmed", help_text="False where it has house values.")
    round_cost = Money(source="round_price")
    reload_cost = Money(source="reload_price", allow_null=True)
    owned = serializers.IntegerField()
    loaded = serializers.BooleanField()


class MunitionsOutput(Output):
    munitions = MunitionOutput(many=True)


class MunitionsApi(Api):
    """What an owned item fires, and what powers it."""

    queryset = GearApi.queryset
    serializer_class = GearOutput
    lookup_url_kwarg = "gear_id"
    filter_backends = ()

    @extend_schema(responses=MunitionsOutput)
    @action(detail=True)
    def munitions(self, request: Request, gear_id: UUID) -> Response:
        """Every kind that fits this weapon, with its figures, its price and how many rounds are owned."""
        gear = self.record = self.viewer.fetch_private(self.rows, gear_id)
        return Response(self.show(MunitionsOutput, {"munitions": offers_for(gear, profile_of(gear.character))}))

    buy_rounds = also(munitions, "post", "buy_rounds", command(rounds.buy, inputs.RoundsInput, GearOutput))
    load = verb("load", command(rounds.load, inputs.LoadInput, GearOutput))
    swap_pack = verb("swap_pack", command(packs.swap, inputs.SwapInput, GearOutput))
    recharge = verb("recharge", command(packs.recharge, inputs.RechargeInput, GearOutput))
    run = verb("run", command(packs.run, inputs.RunInput, GearOutput))
    switch = verb("switch", command(packs.switch, inputs.SwitchInput, GearOutput))
