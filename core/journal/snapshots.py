"""Writes as JSON, so that they can be replayed in either direction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypedDict, TypeVar, cast
from uuid import UUID

from django.apps import apps
from django.db.models import Field

from core.records import Record

T = TypeVar("T")
Values = dict[str, Any]

BATCH = 500


class RowWrite(TypedDict):
    """`before` is None for an insert, and `after` for a delete."""

    id: str
    before: Values | None
    after: Values | None


class Step(TypedDict):
    """One kind of write to rows of one model."""

    model: str
    rows: list[RowWrite]


class Snapshot(TypedDict):
    steps: list[Step]
    touched: dict[str, list[str]]  # by model, the subjects whose parts were written


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """SQLite takes only so many values in one query."""
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


@cache
def columns(model: type[Record]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields if field.name not in ("id", "version")}


def capture(record: Record, attnames: Iterable[str] | None = None) -> Values:
    fields = columns(type(record))
    return {name: _encode(fields[name], record) for name in (fields if attnames is None else attnames)}


def reverse(steps: Sequence[Step]) -> list[Step]:
    return [
        {
            "model": step["model"],
            "rows": [{"id": row["id"], "before": row["after"], "after": row["before"]} for row in step["rows"]],
        }
        for step in reversed(steps)
    ]


def joined(earlier: Sequence[Step], later: Sequence[Step]) -> list[Step]:
    """Both in a row. Of a row that each updates by itself, only the first and last values are kept."""
    steps: list[Step] = []
    updates: dict[str, RowWrite] = {}
    for step in (*earlier, *later):
        row, *others = step["rows"]
        if others or row["before"] is None or row["after"] is None:
            steps.append(step)
            for each in step["rows"]:
                updates.pop(each["id"], None)
        elif first := updates.get(row["id"]):
            first["before"] = row["before"] | (first["before"] or {})
            first["after"] = (first["after"] or {}) | row["after"]
        else:
            updates[row["id"]] = row.copy()
            steps.append({"model": step["model"], "rows": [updates[row["id"]]]})
    return steps


def apply(step: Step, version: UUID) -> None:
    model, first = _model(step["model"]), step["rows"][0]
    rows = model._default_manager
    if first["after"] is None:
        for batch in batches(step["rows"]):
            rows.filter(pk__in=[row["id"] for row in batch]).delete()
        return
    fields = columns(model)
    records = [
        model(
            id=UUID(row["id"]),
            version=version,
            **{name: fields[name].to_python(value) for name, value in (row["after"] or {}).items()},
        )
        for row in step["rows"]
    ]
    if first["before"] is None:
        rows.bulk_create(records, batch_size=BATCH)
    elif len(records) == 1:  # the usual case, and much cheaper than bulk_update's CASE expressions
        rows.filter(pk=first["id"]).update(version=version, **{n: getattr(records[0], n) for n in first["after"]})
    else:
        rows.bulk_update(records, [*first["after"], "version"], batch_size=BATCH)


def insert(records: Sequence[Record], version: UUID) -> None:
    """What `apply` does for an insert, without building the records a second time."""
    for record in records:
        record.version = version
    type(records[0])._default_manager.bulk_create(records, batch_size=BATCH)


def fits(step: Step) -> bool:
    """Whether the rows are as the step expects to find them."""
    stored = {
        str(pk): row
        for pk, row in _model(step["model"])._default_manager.in_bulk([row["id"] for row in step["rows"]]).items()
    }
    return all(
        (capture(stored[row["id"]], row["before"] or ()) if row["id"] in stored else None) == row["before"]
        for row in step["rows"]
    )


def touch(subjects: Mapping[str, Sequence[str]], version: UUID) -> None:
    for label, ids in subjects.items():
        for batch in batches(ids):
            _model(label)._default_manager.filter(pk__in=batch).update(version=version)


def _encode(field: "Field[Any, Any]", record: Record) -> Any:
    value = field.value_from_object(record)
    if isinstance(value, UUID):  # by far the commonest of those that need spelling out
        return str(value)
    return value if isinstance(value, int | str | dict | list | None) else field.value_to_string(record)


def _model(label: str) -> type[Record]:
    return cast(type[Record], apps.get_model(label))
