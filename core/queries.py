from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def one_or_none(rows: QuerySet[M]) -> M | None:
    """The row that a unique key picks. `first()` would sort it, and Django takes long to write a wide sorted query."""
    return next(iter(rows.order_by()), None)


def names_of(rows: QuerySet[Any]) -> list[tuple[UUID, str]]:
    """All that a picker needs of each row."""
    return list(rows.prefetch_related(None).values_list("pk", "name"))
