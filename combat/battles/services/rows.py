from django.db import router
from django.db.models.deletion import Collector, ProtectedError

from core.errors import Conflict
from core.journal.change import Change
from core.records import Record


def remove(change: Change, record: Record, refusal: str) -> None:
    """Delete a part of a battle, unless a row of any feature refers to it."""
    try:
        Collector(router.db_for_write(type(record))).collect([record])
    except ProtectedError:
        raise Conflict(refusal) from None
    change.delete_all([record])
