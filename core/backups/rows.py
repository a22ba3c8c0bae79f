"""A table's rows: out of a database, as lines of JSON that are the same from any database, and into one."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

Row = dict[str, Any]  # by column, as in `Model(**row)`

# Few, because a row may be a picture or the journal's account of a large import.
ROWS_AT_ONCE = 100


def columns(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    """In the order of their names, which is the same for a model and for its migrations' copy."""
    return {field.attname: field for field in sorted(model._meta.concrete_fields, key=lambda each: each.attname)}


def fetch(queryset: QuerySet[Any]) -> Iterator[Row]:
    ordered = queryset if queryset.ordered else queryset.order_by("pk")
    return ordered.values(*columns(queryset.model)).iterator(ROWS_AT_ONCE)


def insert(model: type[Model], rows: Iterable[Row], *, renumber: bool = False) -> None:
    """Exactly as given: no default, signal or `save` has a say, and the journal does not hear of it.

    With `renumber`, the database gives them keys of its own, in their order.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    fields = {name: field for name, field in columns(model).items() if not (renumber and field.primary_key)}
    quote = connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields.values())
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    values = ([field.get_db_prep_save(row[name], connection) for name, field in fields.items()] for row in rows)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":  # where Django's `executemany` keeps every row until the last is stored
            for each in values:
                cursor.execute(sql, each)
        else:
            cursor.executemany(sql, values)  # type: ignore[arg-type]  # psycopg takes any iterable


def _spell(value: object) -> str:
    if isinstance(value, UUID | Decimal):
        return str(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    raise TypeError(f"A {type(value).__name__} has no spelling in a file of rows.")


_ENCODER = json.JSONEncoder(default=_spell, separators=(",", ":"), allow_nan=False)


def encode(values: list[Any]) -> bytes:
    return _ENCODER.encode(values).encode() + b"\n"


def _finite(text: str) -> Decimal:
    if not (number := Decimal(text)).is_finite():
        raise ValueError(text)
    return number


def _moment(text: str) -> datetime:
    if (moment := datetime.fromisoformat(text)).tzinfo is None:
        raise ValueError(text)
    return moment


# By kind of column: the JSON type that it is written as, and how that is read.
_READERS: dict[str, tuple[type, Callable[[Any], Any]]] = {
    "BinaryField": (str, lambda text: b64decode(text, validate=True)),
    "BooleanField": (bool, bool),
    "CharField": (str, str),
    "DateField": (str, date.fromisoformat),
    "DateTimeField": (str, _moment),
    "DecimalField": (str, _finite),
    "JSONField": (object, lambda value: value),
    "TextField": (str, str),
    "UUIDField": (str, UUID),
}


def decoder(field: "Field[Any, Any]") -> Callable[[Any], Any]:
    """What reads a column's values. It raises `ValueError` or `ArithmeticError` for one of the wrong kind."""
    target: Any = field
    while target.is_relation:
        target = target.target_field
    kind = target.get_internal_type()
    written_as, read = (int, int) if kind.endswith(("IntegerField", "AutoField")) else _READERS[kind]

    def decode(value: Any) -> Any:
        if value is None and field.null:
            return None
        if value is None or written_as not in (type(value), object):
            raise ValueError(value)
        return read(value)

    return decode
