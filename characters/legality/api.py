from typing import Any

from django.db.models import QuerySet

from characters.gear.api import PartFilters
from characters.identity.selectors import playable_parts
from characters.legality import inputs, services
from characters.legality.outputs import LocalLawOutput, PermitOutput
from characters.legality.selectors import LAWS, PERMITS, visible_laws
from core.web.api import Api, Resource, command
from core.web.filters import NamedFilters


class PermitApi(Resource):
    """The permits that characters hold for things of Legality D and above."""

    queryset = PERMITS
    serializer_class = PermitOutput
    filterset_class = PartFilters
    lookup_url_kwarg = "permit_id"

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(playable_parts(self.viewer), archived=False)

    create = command(services.grant, inputs.PermitInput, PermitOutput, status=201)
    destroy = command(services.withdraw, status=204)


class LocalLawApi(Resource):
    """Local laws, which override Legality ratings. Players see those in force."""

    queryset = LAWS
    serializer_class = LocalLawOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "law_id"

    def get_queryset(self) -> QuerySet[Any]:
        return visible_laws(self.viewer)

    create = command(services.enact, inputs.NewLawInput, LocalLawOutput, status=201)
    partial_update = command(services.amend, inputs.AmendLawInput, LocalLawOutput)
    destroy = command(services.repeal, status=204)


ROUTES: dict[str, type[Api]] = {"permits": PermitApi, "laws": LocalLawApi}
