"""Whether a value fits its column. SQLite would store anything, so nothing is left to the database."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import DecimalValidator
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from core.files.json_files import UNSTORABLE, fault_in

Fits = Callable[[Any], bool]


def fits(field: "models.Field[Any, Any]") -> Fits:
    """For values that are of the column's type, and not null."""
    if field.choices:
        return {"", *(value for value, _ in field.flatchoices)}.__contains__
    if isinstance(field, models.CharField | models.TextField):
        most = field.max_length
        return lambda text: not (most and len(text) > most) and not UNSTORABLE.search(text)
    if isinstance(field, models.IntegerField):
        low, high = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        return lambda number: low <= number <= high
    if isinstance(field, models.DecimalField):
        return _passes(DecimalValidator(field.max_digits, field.decimal_places))
    if isinstance(field, models.DateTimeField):
        return lambda moment: datetime(2, 1, 1, tzinfo=UTC) < moment < datetime(9999, 1, 1, tzinfo=UTC)
    if isinstance(field, models.JSONField):
        shape = field.default if field.default in (dict, list) else object
        return lambda value: isinstance(value, shape) and not (value and fault_in(value))
    if isinstance(field, models.BinaryField):  # all of which are pictures
        return lambda content: content[:4] + content[8:12] == b"RIFFWEBP"
    return lambda value: True


def _passes(validator: Callable[[Any], None]) -> Fits:
    def passes(value: Any) -> bool:
        try:
            validator(value)
        except ValidationError:
            return False
        return True

    return passes
