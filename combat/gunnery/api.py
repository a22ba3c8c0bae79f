import django_filters
from django.db.models import QuerySet
from rest_framework import mixins

from combat.gunnery import outputs, selectors
from combat.gunnery.models import Shot
from core.web.api import Api
from core.web.filters import Filters, Ordering, Search


class ShotFilters(Filters):
    search = Search("attacker__machine__search_name")
    campaign = django_filters.UUIDFilter("battle__campaign")
    battle = django_filters.UUIDFilter("battle")
    attacker = django_filters.UUIDFilter("attacker")
    target = django_filters.UUIDFilter("target")
    ordering = Ordering(number="number", damage="damage")


class ShotApi(mixins.ListModelMixin, Api):
    """Every throw of the three dice in 'Mech battles, the latest first. A search goes by the attacker's name."""

    queryset = selectors.SHOTS
    serializer_class = outputs.ThreeDiceShotOutput
    filterset_class = ShotFilters

    def get_queryset(self) -> QuerySet[Shot]:
        return selectors.visible_shots(self.viewer)
