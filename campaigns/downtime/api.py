from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.downtime import selectors, services
from campaigns.downtime.cast import ORDERS, Cast
from campaigns.downtime.inputs import OrderInput
from campaigns.downtime.models import Order
from campaigns.downtime.rules.duties import Halt
from campaigns.downtime.rules.people import Activity
from core.records import choices
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, Ordering, Search
from core.web.outputs import CheckOutput, Output


class OrderOutsiderOutput(Output):
    name = serializers.CharField()
    level = serializers.IntegerField()
    training = serializers.IntegerField()
    links = serializers.IntegerField()


class OrderOddsOutput(Output):
    character = serializers.UUIDField(source="character.pk")
    activity = serializers.ChoiceField(choices(Activity), source="order.activity")
    summary = serializers.CharField()
    skill = serializers.CharField(source="order.skill.name", allow_null=True)
    partner = serializers.UUIDField(
        source="other.pk", allow_null=True, help_text="The teacher, pupil, patient or animal, unless they are hidden."
    )
    outsider = OrderOutsiderOutput(source="order.outsider", allow_null=True)
    until_level = serializers.IntegerField(source="order.until_level", allow_null=True)
    program = serializers.CharField(source="order.task.program.name", allow_null=True)
    hospital = serializers.BooleanField(source="order.hospital")
    progress = serializers.ChoiceField(
        [selectors.GOING, *map(str, Halt)],
        source="state",
        help_text="`held` goes on by itself once its cause is gone, `unallowed` waits for the GM, `over` is at an end.",
    )
    reason = serializers.CharField(source="duty.stall.reason", allow_null=True, help_text="Why it cannot go on.")
    check = CheckOutput(source="lesson.check", allow_null=True, help_text="Of a lesson.")
    mean_xp = serializers.FloatField(source="lesson.mean_xp", allow_null=True, help_text="Of a lesson.")
    days_studied = serializers.IntegerField(source="person.days_studied", help_text="Towards the next lesson.")
    next_lesson = serializers.DateField(allow_null=True, help_text="When it ends and is rolled.")
    under_care = serializers.BooleanField(source="duty.under_care")
    whole_on = serializers.DateField(allow_null=True, help_text="When the character's last damage heals.")


class OrderOutput(OrderOddsOutput):
    id = serializers.UUIDField(source="order.pk")
    campaign = serializers.UUIDField(source="character.campaign_id")
    given = serializers.DateField(source="order.given")

    def to_representation(self, order: Order) -> dict[str, Any]:
        """Orders bear on each other, so those of a campaign that a reply shows are worked out together."""
        known, campaign = self.context.setdefault("outlooks", {}), order.character.campaign
        if campaign and order.character_id not in known:
            shown: Any = self.parent.instance if self.parent else [order]
            known |= selectors.outlooks(self.viewer, Cast(campaign, [each.character_id for each in shown]))
        return super().to_representation(known[order.character_id])


class OrderFilters(Filters):
    search = Search("character__search_name")
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")
    ordering = Ordering(name="character__search_name", activity="activity")


class OrderApi(Resource):
    """Standing downtime orders, one for a character, which the calendar carries out."""

    queryset = ORDERS
    serializer_class = OrderOutput
    filterset_class = OrderFilters
    lookup_url_kwarg = "order_id"
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Order]:
        return selectors.visible_orders(self.viewer)

    create = command(services.give, OrderInput, OrderOutput, status=201)
    destroy = command(services.withdraw, status=204)
    odds = verb("odds", command(services.odds, OrderInput, OrderOddsOutput), detail=False)
    allow = verb("allow", command(services.allow, gives=OrderOutput))


ROUTES: dict[str, type[Api]] = {"orders": OrderApi}
