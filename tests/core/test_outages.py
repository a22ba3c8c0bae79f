import errno
from contextlib import contextmanager

import psycopg
import pytest
from django.db import OperationalError, connection
from psycopg_pool import PoolTimeout

from core.models import Campaign
from core.outages import outage
from tests.support import Person, stored_rows

NO_ROOM = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER no_room BEFORE INSERT ON core_entry EXECUTE FUNCTION no_room();
"""


def from_driver(*errors):
    """As Django raises the last of these, each of which came while handling the one before."""
    chain = [*errors, OperationalError()]
    for earlier, later in zip(errors, chain[1:], strict=True):
        later.__context__ = earlier
    return chain[-1]


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (OSError(errno.ENOSPC, "An upload has no room"), "disk_full"),
        (from_driver(psycopg.errors.DiskFull(), psycopg.OperationalError("the connection is lost")), "disk_full"),
        (from_driver(psycopg.errors.AdminShutdown()), "database_unreachable"),
        (from_driver(PoolTimeout()), "database_unreachable"),
        (from_driver(psycopg.errors.LockNotAvailable()), "busy"),
        (FileNotFoundError(errno.ENOENT, "A bug"), None),
        (ValueError(), None),
    ],
)
def test_an_outage_is_named_for_its_first_cause(error, code):
    assert getattr(outage(error), "code", None) == code


@contextmanager
def full_disk():
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")  # or earlier tests would have left room
        cursor.execute("PRAGMA max_page_count=1" if connection.vendor == "sqlite" else NO_ROOM)
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            sqlite = connection.vendor == "sqlite"
            cursor.execute(f"PRAGMA max_page_count={2**30}" if sqlite else "DROP FUNCTION no_room CASCADE")


def test_a_full_disk_is_named_saves_nothing_and_is_recovered_from(transactional_db):
    gm = Person("gm")
    campaign = gm.post("campaigns/", name="Grey Lancers", date="3067-03-01")
    body = {"name": "Mara", "campaign": campaign["id"], "template": "Hot Shot"}
    browser, before = gm.browser, stored_rows()
    with full_disk():
        for headers in ({}, {"Idempotency-Key": "once"}):
            reply = gm.call("POST", "characters/", body, headers)
            assert (reply.status_code, reply.json()["errors"][0]["code"]) == (503, "disk_full")
        page = browser.post("/campaigns/sample/", {"_key": "once"})
        assert page.status_code == 503
        assert "disk is full" in page.text
        assert gm.get("campaigns/")["count"] == 1
    assert stored_rows() == before
    assert gm.call("POST", "characters/", body, {"Idempotency-Key": "once"}).status_code == 201
    assert Campaign.objects.get().characters.count() == 1
