from combat.designs import outputs, selectors
from core.web.api import Api, Resource
from core.web.filters import NamedFilters


class DesignApi(Resource):
    """Models of 'Mech, vehicle and squad, each with its three-dice record."""

    queryset = selectors.DESIGNS
    serializer_class = outputs.DesignOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "design_id"

    def get_queryset(self):
        return self.rows.filter(selectors.seen(self.viewer))


ROUTES: dict[str, type[Api]] = {"designs": DesignApi}
