"""Queries that nearly every request makes. Django takes longer to write such a query than a database to answer it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet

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

    def __init__(self, query: Callable[[], QuerySet[Any, Row]]) -> None:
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


def _cursor(connection: Any) -> Any:
    """Postgres also takes longer to plan such a query than to run it, and keeps a plan only for bound parameters."""
    if connection.vendor != "postgresql":
        return connection.cursor()
    from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]

    connection.ensure_connection()
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    with connection.wrap_database_errors:
        return wrap(ServerBindingCursor(connection.connection))


@cache
def columns(model: type[Model], through: str = "") -> tuple[str, ...]:
    """What to select for `loaded`."""
    return tuple(through + field.attname for field in model._meta.concrete_fields)


def loaded(model: type[M], row: Row) -> tuple[M, Row]:
    """The record that a row begins with, and the rest of the row."""
    names = columns(model)
    return model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]), row[len(names) :]
