from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import mixins

from combat.battlelords.basics.guard import require_shown
from combat.battlelords.fighters.models import BattlelordCritical
from combat.battlelords.fighters.selectors import BATTLELORDS, played
from combat.battlelords.wounds import inputs, outputs, selectors
from combat.battlelords.wounds.services import criticals, hits, injections, recovery
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, Ordering, Search


class WoundsApi(Api):
    """What befalls a Battlelords fighter, and what mends it."""

    queryset = BATTLELORDS
    serializer_class = outputs.BattlelordConditionOutput
    lookup_url_kwarg = "fighter_id"
    reading_actions = ("injection_odds",)

    hits = verb("hits", command(hits.hit, inputs.BattlelordHitInput, outputs.BattlelordLandedOutput, status=201))
    injection_odds = verb(
        "injection_odds",
        command(injections.odds, inputs.BattlelordInjectionOddsInput, outputs.BattlelordProspectOutput),
    )
    inject = verb(
        "inject", command(injections.inject, inputs.BattlelordInjectionInput, outputs.BattlelordInjectedOutput)
    )
    wake = verb("wake", command(recovery.wake, gives=outputs.BattlelordConditionOutput))
    rest = verb("rest", command(recovery.rest, gives=outputs.BattlelordConditionOutput))
    repair = verb("repair", command(recovery.repair, inputs.BattlelordRepairInput))
    correct = verb(
        "correct", command(recovery.correct, inputs.BattlelordConditionInput, outputs.BattlelordConditionOutput)
    )


class WoundFilters(Filters):
    campaign = django_filters.UUIDFilter("fighter__campaign")
    fighter = django_filters.UUIDFilter("fighter")


class HitFilters(WoundFilters):
    search = Search("search_text")
    ordering = Ordering(number="number", damage="damage")


class BattlelordHitApi(mixins.ListModelMixin, Api):
    """The hits that fighters have taken, each one's latest first."""

    queryset = selectors.HITS
    serializer_class = outputs.BattlelordHitOutput
    filterset_class = HitFilters

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(played(self.viewer, "fighter__"))


class CriticalFilters(WoundFilters):
    search = Search("fighter__search_name")
    ordering = Ordering(penalty="penalty")


class BattlelordCriticalApi(Resource):
    """Fighters' lasting critical wounds."""

    queryset = selectors.CRITICALS
    serializer_class = outputs.BattlelordCriticalOutput
    filterset_class = CriticalFilters
    lookup_url_kwarg = "battlelord_critical_id"

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(played(self.viewer, "fighter__"))

    def get_object(self) -> BattlelordCritical:
        critical = self.record = self.viewer.fetch_private(selectors.CRITICALS, self.pk)
        require_shown(critical.fighter.campaign)
        return critical

    create = command(criticals.add, inputs.NewBattlelordCriticalInput, outputs.BattlelordCriticalOutput, status=201)
    partial_update = command(criticals.edit, inputs.BattlelordCriticalEditInput, outputs.BattlelordCriticalOutput)
    destroy = command(criticals.remove, status=204)


ROUTES: dict[str, type[Api]] = {"battlelords/hits": BattlelordHitApi, "battlelords/criticals": BattlelordCriticalApi}
