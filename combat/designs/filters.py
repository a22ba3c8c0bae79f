"""How the list of designs is narrowed, on its page and in the API."""

from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_field

from combat.designs import selectors
from combat.designs.models import Design
from combat.designs.rules.blueprint import Kind, Layout
from combat.designs.rules.frames import WEIGHT_TONS, Weight
from core.records import choices
from core.web.filters import NamedFilters, Ordering, Search


@extend_schema_field(int)
class YearFilter(django_filters.Filter):
    field_class = forms.IntegerField


class DesignSearch(Search):
    def filter(self, qs: QuerySet[Any], value: str) -> QuerySet[Any]:
        return qs.filter(selectors.called(value)) if value else qs


class DesignFilters(NamedFilters):
    search = DesignSearch()
    kind = django_filters.ChoiceFilter(choices=choices(Kind), method="of_kind")
    weight = django_filters.ChoiceFilter(choices=choices(Weight), method="of_weight")
    clan = django_filters.BooleanFilter()
    year = YearFilter("year", "lte", min_value=1, max_value=9999, help_text="Those in service by this year.")
    flagged = django_filters.BooleanFilter(help_text="Those with unknown equipment.")
    archived = django_filters.BooleanFilter(help_text="Lists those that a GM has deleted instead.")
    ordering = Ordering(name="search_name", tons="tons", year="year", battle_value="battle_value")

    def of_kind(self, rows: QuerySet[Design], _: str, kind: str) -> QuerySet[Design]:
        return rows.filter(layout__in=[layout for layout in Layout if layout.kind == kind])

    def of_weight(self, rows: QuerySet[Design], _: str, weight: str) -> QuerySet[Design]:
        return rows.filter(tons__range=WEIGHT_TONS[Weight(weight)]).exclude(layout=Layout.SQUAD)

    def filter_queryset(self, queryset: QuerySet[Design]) -> Any:
        archived = bool(self.form.cleaned_data.get("archived"))
        return super().filter_queryset(queryset.filter(selectors.seen(self.viewer, archived=archived)))
