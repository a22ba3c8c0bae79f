"""How the list of designs is narrowed, on its page and in the API."""

from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet

from combat.designs import selectors
from combat.designs.models import Design
from combat.designs.rules.blueprint import Kind, Layout
from combat.designs.rules.frames import WEIGHT_TONS, Weight
from core import limits
from core.records import choices
from core.web.filters import NamedFilters, Ordering


class YearFilter(django_filters.NumberFilter):
    field_class = forms.IntegerField


class DesignFilters(NamedFilters):
    search = django_filters.CharFilter(method="by_name", max_length=limits.NAME_LENGTH, help_text="Words of the name.")
    kind = django_filters.ChoiceFilter(choices=choices(Kind), method="of_kind")
    weight = django_filters.ChoiceFilter(choices=choices(Weight), method="of_weight")
    clan = django_filters.BooleanFilter()
    year = YearFilter("year", "lte", min_value=1, max_value=9999, help_text="Those in service by this year.")
    flagged = django_filters.BooleanFilter(help_text="Those with unknown equipment.")
    archived = django_filters.BooleanFilter(help_text="Lists those that a GM has deleted instead.")
    ordering = Ordering(name="search_name", tons="tons", year="year", battle_value="battle_value")

    def by_name(self, rows: QuerySet[Design], _: str, words: str) -> QuerySet[Design]:
        return rows.filter(selectors.called(words))

    def of_kind(self, rows: QuerySet[Design], _: str, kind: str) -> QuerySet[Design]:
        return rows.filter(layout__in=[layout for layout in Layout if layout.kind == kind])

    def of_weight(self, rows: QuerySet[Design], _: str, weight: str) -> QuerySet[Design]:
        return rows.filter(tons__range=WEIGHT_TONS[Weight(weight)]).exclude(layout=Layout.SQUAD)

    def filter_queryset(self, queryset: QuerySet[Design]) -> Any:
        archived = bool(self.form.cleaned_data.get("archived"))
        return super().filter_queryset(queryset.filter(selectors.seen(self.viewer, archived=archived)))
