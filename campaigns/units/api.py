import django_filters
from django.db.models import QuerySet

from campaigns.units import inputs, outputs, selectors
from campaigns.units.models import Personnel, Unit
from campaigns.units.services import personnel, units
from core.web.api import Api, Resource, command
from core.web.filters import NamedFilters


class UnitApi(Resource):
    """Mercenary commands and other forces with a payroll."""

    queryset = selectors.FULL_UNITS
    serializer_class = outputs.UnitOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "unit_id"

    def get_queryset(self) -> QuerySet[Unit]:
        return selectors.visible(self.viewer, self.rows)

    create = command(units.found, inputs.NewUnitInput, outputs.UnitOutput, status=201)


class PersonnelFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("unit__campaign")
    unit = django_filters.UUIDFilter("unit")


class PersonnelApi(Resource):
    """The rows of a unit's roster."""

    queryset = selectors.PERSONNEL.select_related("unit__leader")
    serializer_class = outputs.PersonnelOutput
    filterset_class = PersonnelFilters
    lookup_url_kwarg = "personnel_id"

    def get_queryset(self) -> QuerySet[Personnel]:
        return self.rows.filter(selectors.seen_units(self.viewer, "unit__"), archived=False)

    create = command(personnel.enlist, inputs.EnlistInput, outputs.PersonnelOutput, status=201)


ROUTES: dict[str, type[Api]] = {"units": UnitApi, "personnel": PersonnelApi}
