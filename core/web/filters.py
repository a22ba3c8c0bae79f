"""`?search=`, `?campaign=` and `?ordering=`, alike on every list."""

from typing import Any, cast

import django_filters
from django.db.models import QuerySet

from core import limits
from core.access.check import Viewer
from core.records import name_search


class Search(django_filters.CharFilter):
    def __init__(self, column: str = "search_name") -> None:
        super().__init__(field_name=column, max_length=limits.NAME_LENGTH, help_text="Words of the name.")

    def filter(self, qs: QuerySet[Any], value: str) -> QuerySet[Any]:
        return qs.filter(name_search(value or "", str(self.field_name)))


class Ordering(django_filters.OrderingFilter):
    def __init__(self, **columns: str) -> None:
        super().__init__(fields={column: name for name, column in columns.items()})

    def filter(self, qs: QuerySet[Any], value: list[str]) -> QuerySet[Any]:
        ordered: QuerySet[Any] = super().filter(qs, [part for part in value or () if part])
        # Rows that tie would otherwise repeat or go missing between pages.
        return ordered.order_by(*(ordered.query.order_by or ordered.model._meta.ordering), "pk")


class Filters(django_filters.FilterSet):
    @property
    def viewer(self) -> Viewer:
        return Viewer(cast(Any, self.request).user)


class NamedFilters(Filters):
    search = Search()
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(name="search_name")
