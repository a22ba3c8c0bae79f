from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.assets import inputs, outputs
from characters.assets.outputs import AssetsOutput, LoanOutput, PurchaseOutput, VehicleOutput, with_rolls
from characters.assets.rules.book import MACHINES, MUTATIONS
from characters.assets.selectors import LOANS, PURCHASES, VEHICLES, assets_afresh
from characters.assets.services import alterations, loans, purchases, vehicles
from characters.gear.api import PartFilters
from characters.identity.selectors import CHARACTERS, playable_parts
from characters.legality.outputs import PapersOutput
from characters.stats.selectors import totalled_stats
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi

RolledPurchaseOutput = with_rolls(PurchaseOutput)


class PartApi(Resource):
    filterset_class = PartFilters
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(playable_parts(self.viewer))


class VehicleApi(PartApi):
    """The machines that characters are assigned, own or borrow."""

    queryset = VEHICLES.prefetch_related("loans", totalled_stats("character__"))
    serializer_class = VehicleOutput
    lookup_url_kwarg = "vehicle_id"

    def get_queryset(self) -> QuerySet[Any]:
        return super().get_queryset().filter(archived=False)

    create = command(vehicles.add, inputs.NewVehicleInput, VehicleOutput, status=201)
    partial_update = command(vehicles.edit, inputs.EditVehicleInput, VehicleOutput)
    destroy = command(vehicles.remove, status=204)
    replace = verb(
        "replace", command(vehicles.replace, inputs.ReplaceVehicleInput, with_rolls(VehicleOutput), status=201)
    )


class LoanApi(PartApi):
    """Loans against machines, and the applications that were refused."""

    queryset = LOANS.prefetch_related("repayments")
    serializer_class = LoanOutput
    lookup_url_kwarg = "loan_id"

    create = command(loans.apply, inputs.NewLoanInput, with_rolls(LoanOutput), status=201)
    odds = verb("odds", command(loans.odds, inputs.LoanOddsInput, outputs.ApplicationOutput), detail=False)
    repay = verb("repay", command(loans.repay, inputs.RepayInput, LoanOutput))
    repossess = verb("repossess", command(loans.repossess, inputs.RepossessInput, LoanOutput))


class PurchaseApi(PartApi):
    """What characters have bought, or tried to, by Wealth and Equipped checks."""

    queryset = PURCHASES
    serializer_class = PurchaseOutput
    lookup_url_kwarg = "purchase_id"

    create = command(purchases.buy, inputs.NewPurchaseInput, RolledPurchaseOutput, status=201)
    odds = verb("odds", command(purchases.odds, inputs.PurchaseOddsInput, outputs.OfferOutput), detail=False)
    resume = verb("resume", command(purchases.resume, inputs.ResumeInput, RolledPurchaseOutput, status=201))
    settle = verb("settle", command(purchases.settle, gives=PurchaseOutput))
    gain = verb("gain", command(purchases.judge_gain, inputs.GainInput, PurchaseOutput))


ROUTES: dict[str, type[Api]] = {
    "vehicles": VehicleApi,
    "loans": LoanApi,
    "purchases": PurchaseApi,
    "book/machines": BookApi.of(MACHINES, outputs.MachineTypeOutput),
    "book/mutations": BookApi.of(MUTATIONS, outputs.MutationExampleOutput),
}


class AssetsRoutes(Api):
    mutations = verb("mutations", command(alterations.mutate, inputs.MutationInput, AssetsOutput, status=201))
    effects = verb("effects", command(alterations.agree_effects, inputs.EffectsInput, AssetsOutput))
    equipment_rating = verb("equipment_rating", command(vehicles.rate, inputs.EquipmentRatingInput, AssetsOutput))

    @extend_schema(responses=PapersOutput)
    @action(detail=True)
    def legality(self, request: Request, character_id: UUID) -> Response:
        """The Legality of each vehicle and restricted item, with its working, and the permits held."""
        held = assets_afresh(self.viewer.fetch_private(CHARACTERS, character_id))
        return Response(self.show(PapersOutput, held.papers))
