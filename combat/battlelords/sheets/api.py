from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from combat.battlelords.armory.inputs import MatrixFiguresInput
from combat.battlelords.basics.guard import require_shown
from combat.battlelords.fighters import inputs, kits, selectors
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.services import carrying, rolling, roster
from combat.battlelords.sheets import exchange, outputs
from combat.battlelords.sheets.inputs import BattlelordExportInput, BattlelordPrintInput
from combat.battlelords.sheets.pdf import fighter_sheet
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters
from core.web.outputs import PDF


class BattlelordFilters(NamedFilters):
    archived = django_filters.BooleanFilter(method="keep", help_text="Lists the deleted ones instead.")

    def keep(self, rows: QuerySet[Battlelord], *_: Any) -> QuerySet[Battlelord]:
        return rows

    def filter_queryset(self, queryset: QuerySet[Battlelord]) -> Any:
        archived = bool(self.form.cleaned_data.get("archived"))
        return super().filter_queryset(queryset.filter(selectors.played(self.viewer, archived=archived)))


class BattlelordApi(Resource):
    """Battlelords fighters, each read by the GMs and its own player. Files of them go to `imports/`."""

    queryset = selectors.FIGHTERS
    serializer_class = outputs.BattlelordOutput
    filterset_class = BattlelordFilters
    lookup_url_kwarg = "fighter_id"
    reading_actions = ("odds",)

    create = command(roster.create, inputs.NewBattlelordInput, outputs.BattlelordOutput, status=201)
    partial_update = command(roster.edit, inputs.BattlelordEditInput, outputs.BattlelordOutput)
    destroy = command(roster.archive, status=204)
    restore = verb("restore", command(roster.restore, gives=outputs.BattlelordOutput))
    copy = verb("copy", command(exchange.copy, gives=outputs.BattlelordOutput, status=201))
    odds = verb("odds", command(rolling.odds, inputs.BattlelordOddsInput, outputs.BattlelordOddsOutput))
    roll = verb("roll", command(rolling.roll, inputs.BattlelordRollInput, outputs.BattlelordRollOutput))
    new_day = verb("new_day", command(rolling.new_day, gives=outputs.BattlelordOutput))

    def get_object(self) -> Battlelord:
        self.record = row = selectors.sheet_row(self.viewer, self.pk)
        return row

    @extend_schema(parameters=[BattlelordPrintInput], responses=PDF)
    @action(detail=True, url_path="sheet")
    def printed(self, request: Request, fighter_id: UUID) -> HttpResponse:
        return fighter_sheet(self.get_object(), **BattlelordPrintInput.read_form(request.query_params))

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=True)
    def export(self, request: Request, fighter_id: UUID) -> HttpResponse:
        return exchange.export_one(self.viewer, fighter_id)

    @extend_schema(parameters=[BattlelordExportInput], responses=OpenApiTypes.OBJECT)
    @action(detail=False, url_path="export-all")
    def export_all(self, request: Request) -> HttpResponse:
        return exchange.export_all(self.viewer, **BattlelordExportInput.read_form(request.query_params))


class CarriedFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("fighter__campaign")
    fighter = django_filters.UUIDFilter("fighter")


class CarriedApi(Resource):
    filterset_class = CarriedFilters

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(selectors.played(self.viewer, "fighter__"))

    def get_object(self) -> Any:
        self.record = thing = self.viewer.fetch_private(self.rows, self.pk)
        require_shown(thing.fighter.campaign)
        return thing


class CarriedWeaponApi(CarriedApi):
    """Fighters' own weapons."""

    queryset = kits.WEAPONS.rows
    serializer_class = outputs.CarriedWeaponOutput
    lookup_url_kwarg = kits.WEAPONS.key

    create = command(carrying.weapons.take, inputs.TakeFromArmoryInput, outputs.CarriedWeaponOutput, status=201)
    partial_update = command(carrying.weapons.edit, inputs.CarriedWeaponInput, outputs.CarriedWeaponOutput)
    destroy = command(carrying.weapons.remove, status=204)
    reload = verb("reload", command(carrying.reload, gives=outputs.CarriedWeaponOutput))
    clear_fault = verb("clear_fault", command(carrying.clear_fault, gives=outputs.CarriedWeaponOutput))


class CarriedArmorApi(CarriedApi):
    """Fighters' own armor, worn or only carried."""

    queryset = kits.ARMOR.rows
    serializer_class = outputs.CarriedArmorOutput
    lookup_url_kwarg = kits.ARMOR.key

    create = command(carrying.armor.take, inputs.TakeFromArmoryInput, outputs.CarriedArmorOutput, status=201)
    partial_update = command(carrying.armor.edit, inputs.CarriedArmorInput, outputs.CarriedArmorOutput)
    destroy = command(carrying.armor.remove, status=204)


class CarriedMatrixApi(CarriedApi):
    """The matrices that fighters know."""

    queryset = kits.MATRICES.rows
    serializer_class = outputs.CarriedMatrixOutput
    lookup_url_kwarg = kits.MATRICES.key

    create = command(carrying.matrices.take, inputs.TakeFromArmoryInput, outputs.CarriedMatrixOutput, status=201)
    partial_update = command(carrying.matrices.edit, MatrixFiguresInput, outputs.CarriedMatrixOutput)
    destroy = command(carrying.matrices.remove, status=204)
    generate = verb("generate", command(rolling.generate, inputs.GenerateMatrixInput, outputs.GeneratedMatrixOutput))


ROUTES: dict[str, type[Api]] = {
    "battlelords/fighters": BattlelordApi,
    "battlelords/carried-weapons": CarriedWeaponApi,
    "battlelords/carried-armor": CarriedArmorApi,
    "battlelords/carried-matrices": CarriedMatrixApi,
}
