"""Queries that nearly every request makes. Django takes longer to write such a query than a database to answer it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, Prefetch, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)
Row = tuple[Any, ...]


class Given(Expression):
    """Stands in a `Prepared` query for the value that each call gives under this name."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(output_field=field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


@dataclass(frozen=True, slots=True)
class _Written:
    sql: str
    params: Row
    compiler: Any
    converters: Any


class Prepared:
    """A `values_list` whose SQL is written on first use, and then only filled in."""

    def __init__(self, query: Callable[[], QuerySet[Any, Any]]) -> None:
        self._query = query

    def rows(self, **given: object) -> list[Row]:
        written, connection = self._written, connections[DEFAULT_DB_ALIAS]
        params = [
            each.output_field.get_db_prep_value(given[each.name], connection) if isinstance(each, Given) else each
            for each in written.params
        ]
        with _cursor(connection) as cursor:
            cursor.execute(written.sql, params)
            rows = cursor.fetchall()
        return [tuple(row) for row in written.compiler.apply_converters(rows, written.converters)]

    def row(self, **given: object) -> Row | None:
        return next(iter(self.rows(**given)), None)

    @cached_property
    def _written(self) -> _Written:
        compiler = self._query().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        return _Written(sql, tuple(params), compiler, converters)


class PreparedRecords(Prepared, Generic[M]):
    """The same for whole records, with what they select and annotate. It prefetches nothing."""

    def __init__(self, query: Callable[[], QuerySet[M]]) -> None:
        super().__init__(query)

    def records(self, **given: object) -> list[M]:
        return [self._build(row) for row in self.rows(**given)]

    @cached_property
    def _build(self) -> Callable[[Row], M]:
        """As Django's `ModelIterable` does."""
        compiler = self._written.compiler
        model: type[M] = compiler.klass_info["model"]
        own = compiler.klass_info["select_fields"]
        names = [compiler.select[index][0].target.attname for index in own]
        related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def build(row: Row) -> M:
            record = model.from_db(DEFAULT_DB_ALIAS, names, row[own[0] : own[-1] + 1])
            for each in related:
                each.populate(row, record)
            for name, index in compiler.annotation_col_map.items():
                setattr(record, name, row[index])
            return record

        return build


class ByKey(Generic[M]):
    """One record of a queryset, by prepared queries. What it prefetches must be rows that point at that record."""

    def __init__(self, rows: QuerySet[M]) -> None:
        key: Any = rows.model._meta.pk
        self._record = PreparedRecords(lambda: rows.filter(pk=Given("pk", key)).order_by())
        lookups = [
            Prefetch(each) if isinstance(each, str) else each for each in vars(rows)["_prefetch_related_lookups"]
        ]
        self._parts = {each.prefetch_to: _Part(rows.model, each) for each in lookups}

    def one_or_none(self, pk: object) -> M | None:
        for record in self._record.records(pk=pk):
            vars(record)["_prefetched_objects_cache"] = {name: part.of(record) for name, part in self._parts.items()}
            return record
        return None


class _Part:
    def __init__(self, model: type[Model], lookup: Any) -> None:
        self._name, self._link = lookup.prefetch_to, getattr(model, lookup.prefetch_to).field
        rows = self._link.model._default_manager.all() if lookup.queryset is None else lookup.queryset
        self._rows = PreparedRecords(lambda: rows.filter(**{self._link.name: Given("pk", self._link.target_field)}))

    def of(self, record: Model) -> Any:
        """As Django leaves a prefetched relation: a queryset that has its results, and can still be narrowed."""
        rows = getattr(record, self._name).get_queryset()
        rows._result_cache, rows._prefetch_done = self._rows.records(pk=record.pk), True
        for row in rows:
            self._link.set_cached_value(row, record)
        return rows


def _cursor(connection: Any) -> Any:
    """Postgres also takes longer to plan such a query than to run it, and keeps a plan only for bound parameters."""
    if connection.vendor != "postgresql" or connection.queries_logged:  # Django can log only what it binds itself
        return connection.cursor()
    from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]

    connection.ensure_connection()
    with connection.wrap_database_errors:
        return connection.make_cursor(ServerBindingCursor(connection.connection))
