from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import mixins, serializers

from campaigns.checks import inputs, selectors, services
from campaigns.checks.models import Call
from characters.sheet.api import RolledOutput
from core.journal.api import EntryFilters, EntryOutput
from core.journal.models import Entry
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, Ordering, Search
from core.web.outputs import CheckOutput, ModifierOutput, Output


class OpposedResultOutput(Output):
    winner = serializers.CharField(allow_null=True, help_text="Null after a tie, or when both fail.")
    net_margin = serializers.IntegerField()


class AskOutput(Output):
    character = serializers.UUIDField(source="character_id")
    name = serializers.CharField()
    label: Any = serializers.CharField()
    occasion = serializers.CharField(help_text="The company that judges their dress, if any.")
    modifiers = ModifierOutput(source="terms", many=True, help_text="Those that the GM set.")
    opposes = serializers.BooleanField()
    waiting = serializers.BooleanField()
    answer = RolledOutput(source="made", allow_null=True)
    contest = OpposedResultOutput(allow_null=True, help_text="Against the opponent, once both have rolled.")


class CallOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    title = serializers.CharField()
    reason = serializers.CharField()
    secret = serializers.BooleanField()
    closed = serializers.BooleanField()
    at = serializers.DateTimeField()
    waiting = serializers.IntegerField(help_text="How many have yet to roll.")
    asks = AskOutput(many=True)

    def to_representation(self, call: Call) -> dict[str, Any]:
        return super().to_representation(selectors.as_seen(self.viewer, call))


class CallProspectOutput(Output):
    character = serializers.UUIDField(source="ask.character_id")
    name = serializers.CharField(source="ask.character.name")
    check = CheckOutput(source="plan.check")
    chance_to_win = serializers.FloatField(source="to_win", allow_null=True, help_text="Against the opponent.")
    needs_no_roll = serializers.BooleanField(source="plan.needs_no_roll", help_text="If the task is a basic one.")


class CallOddsOutput(Output):
    odds = CallProspectOutput(many=True)


class CallFilters(Filters):
    search = Search("search_text")
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(at="at")


class CallApi(Resource):
    """The GM's calls for checks, newest first."""

    queryset = selectors.CALLS
    serializer_class = CallOutput
    filterset_class = CallFilters
    lookup_url_kwarg = "call_id"
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Call]:
        return selectors.visible_calls(self.viewer)

    create = command(services.call_for, inputs.CallInput, CallOutput, status=201)
    odds = verb("odds", command(services.odds, inputs.CallOddsInput, CallOddsOutput), detail=False)
    answer = verb("answer", command(services.answer, inputs.AnswerInput, RolledOutput, status=201))
    roll_rest = verb("roll_rest", command(services.roll_rest, gives=CallOutput))
    close = verb("close", command(services.close, gives=CallOutput))


class FeedApi(mixins.ListModelMixin, Api):
    """The journal's checks and calls that still stand, newest first."""

    queryset = Entry.objects.all()
    serializer_class = EntryOutput
    filterset_class = EntryFilters

    def get_queryset(self) -> QuerySet[Entry]:
        return selectors.feed(self.viewer)


ROUTES: dict[str, type[Api]] = {"calls": CallApi, "feed": FeedApi}
