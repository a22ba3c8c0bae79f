from typing import Any

import django_filters
from django.db.models import Q, QuerySet

from campaigns.landholds import inputs, outputs, selectors
from campaigns.landholds.models import Landhold, LandholdEvent, LandholdYear, Retainer
from campaigns.landholds.services import events, grants, household, running, years
from characters.identity import selectors as characters
from core import limits
from core.records import name_search
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, NamedFilters, Ordering, Search


class LandholdFilters(NamedFilters):
    holder = django_filters.UUIDFilter("holder")
    archived = django_filters.BooleanFilter(method="keep", help_text="Lists those that a GM has deleted instead.")

    def keep(self, rows: QuerySet[Landhold], *_: Any) -> QuerySet[Landhold]:
        return rows

    def filter_queryset(self, queryset: QuerySet[Landhold]) -> Any:
        archived = bool(self.form.cleaned_data.get("archived"))
        return super().filter_queryset(queryset.filter(selectors.seen(self.viewer, archived=archived)))


class LandholdApi(Resource):
    """Fiefs, each seen by the GMs and by its holder's player."""

    queryset = selectors.ESTATES
    serializer_class = outputs.LandholdOutput
    filterset_class = LandholdFilters
    lookup_url_kwarg = "landhold_id"
    reading_actions = ("candidates", "odds", "preview")

    create = command(grants.grant, inputs.NewLandholdInput, outputs.LandholdOutput, status=201)
    partial_update = command(running.edit, inputs.LandholdEditInput, outputs.LandholdOutput)
    destroy = command(grants.archive, status=204)
    restore = verb("restore", command(grants.restore, gives=outputs.LandholdOutput))
    candidates = verb(
        "candidates", command(grants.candidates, inputs.CandidatesInput, outputs.CandidateHoldersOutput), detail=False
    )
    preview = verb("preview", command(running.preview, inputs.PolicyInput, outputs.LandholdOutlookOutput))
    odds = verb("odds", command(years.odds, inputs.LandholdOddsInput, outputs.LandholdOddsOutput))
    check = verb("check", command(years.settle, inputs.LandholdCheckInput, outputs.LandholdYearOutput))


class PartFilters(Filters):
    campaign = django_filters.UUIDFilter("landhold__campaign")
    landhold = django_filters.UUIDFilter("landhold")


class YearFilters(PartFilters):
    search = Search("landhold__search_name")
    ordering = Ordering(number="number", ends="ends", payout="payout")


class LandholdYearApi(Resource):
    """A landhold's years: those that are settled, those that wait for their check, and the one that is running."""

    queryset = selectors.YEARS
    serializer_class = outputs.LandholdYearOutput
    filterset_class = YearFilters
    lookup_url_kwarg = "landhold_year_id"

    def get_queryset(self) -> QuerySet[LandholdYear]:
        return self.rows.filter(selectors.seen(self.viewer, "landhold__"))


class RetainerFilters(PartFilters):
    search = django_filters.CharFilter(method="by_name", max_length=limits.NAME_LENGTH, help_text="Words of the name.")
    ordering = Ordering(post="post")

    def by_name(self, rows: QuerySet[Retainer], _: str, words: str) -> QuerySet[Retainer]:
        """A hidden NPC must not answer to their name."""
        known = Q(character__in=characters.visible(self.viewer))
        return rows.filter(name_search(words) | known & name_search(words, "character__search_name"))


class RetainerApi(Resource):
    """The people of a landhold's household."""

    queryset = selectors.RETAINERS
    serializer_class = outputs.RetainerOutput
    filterset_class = RetainerFilters
    lookup_url_kwarg = "retainer_id"

    def get_queryset(self) -> QuerySet[Retainer]:
        return self.rows.filter(selectors.seen(self.viewer, "landhold__"), archived=False)

    create = command(household.appoint, inputs.RetainerInput, outputs.RetainerOutput, status=201)
    partial_update = command(household.reassign, inputs.RetainerEditInput, outputs.RetainerOutput)
    destroy = command(household.dismiss, status=204)


class LandholdEventFilters(Filters):
    search = Search("search_text")
    campaign = django_filters.UUIDFilter("year__landhold__campaign")
    landhold = django_filters.UUIDFilter("year__landhold")
    ordering = Ordering(year="year__number")


class LandholdEventApi(Resource):
    """Disasters, scandals and attacks. A secret one is listed only for GMs until its year is settled."""

    queryset = selectors.EVENTS
    serializer_class = outputs.LandholdEventOutput
    filterset_class = LandholdEventFilters
    lookup_url_kwarg = "landhold_event_id"

    def get_queryset(self) -> QuerySet[LandholdEvent]:
        return selectors.visible_events(self.viewer)

    create = command(events.befall, inputs.LandholdEventInput, outputs.LandholdEventOutput, status=201)
    partial_update = command(events.set_secrecy, inputs.SecrecyInput, outputs.LandholdEventOutput)
    destroy = command(events.strike_out, status=204)


ROUTES: dict[str, type[Api]] = {
    "landholds": LandholdApi,
    "landhold-years": LandholdYearApi,
    "landhold-events": LandholdEventApi,
    "retainers": RetainerApi,
}
