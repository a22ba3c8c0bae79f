from uuid import UUID

import pytest
from django.db import connection

from core.access.locks import locked
from core.access.models import Campaign
from core.errors import Conflict
from core.journal.change import changing
from core.journal.models import Entry
from tests.support import in_threads, stored_rows

real_transactions = pytest.mark.django_db(transaction=True)


def rename(person, campaign, *, then):
    with changing(person.user, UUID(campaign["id"])) as change:
        change.update(change.campaign, name="Renamed")
        then(change)


def test_a_failed_service_leaves_nothing(gm, campaign):
    def refuse(change):
        change.announce("Renamed")
        raise Conflict("No.")

    before = stored_rows(), Entry.objects.count()
    with pytest.raises(Conflict):
        rename(gm, campaign, then=refuse)

    assert (stored_rows(), Entry.objects.count()) == before


def test_a_write_must_be_described(gm, campaign):
    with pytest.raises(RuntimeError, match="without describing"):
        rename(gm, campaign, then=lambda change: None)


def test_nested_services_share_one_entry(gm, campaign):
    before = Entry.objects.count()

    rename(gm, campaign, then=lambda _: rename(gm, campaign, then=lambda change: change.announce("Renamed")))

    assert Entry.objects.count() == before + 1


def test_the_guard_fails_a_write_that_goes_round_the_change(gm, campaign):
    with pytest.raises(AssertionError, match="goes round the journal"):
        rename(gm, campaign, then=lambda change: Campaign.objects.update(name="Unrecorded"))


@real_transactions
def test_concurrent_writers_add_up(gm, mara):
    before = gm.sheet(mara)["cbills"]

    in_threads(4, lambda: [gm.post(f"characters/{mara['id']}/awards/", cbills=10) for _ in range(3)])

    assert gm.sheet(mara)["cbills"] == before + 120


@real_transactions
def test_two_requests_at_once_with_one_key_apply_once(gm):
    replies = in_threads(2, lambda: gm.call("POST", "campaigns/", {"name": "Twin"}, {"Idempotency-Key": "one"}))

    assert [reply.json()["id"] for reply in replies] == [str(Campaign.objects.get().pk)] * 2


@real_transactions
@pytest.mark.parametrize("way", ["api", "api with key", "page"])
def test_waiting_too_long_for_the_lock_answers_503(gm, campaign, way):
    path, body, browser = f"campaigns/{campaign['id']}/", {"name": "Late"}, gm.browser

    def impatient():
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout=1" if connection.vendor == "sqlite" else "SET lock_timeout=1")
            try:
                if way == "page":
                    return browser.post(f"/{path}edit/", body)
                return gm.call("PATCH", path, body, {"Idempotency-Key": "one"} if "key" in way else {})
            finally:
                if connection.vendor == "postgresql":  # the connection goes back to the pool
                    cursor.execute("RESET lock_timeout")

    with locked(gm.user, campaign["id"]):
        (reply,) = in_threads(1, impatient)

    assert (reply.status_code, reply["Retry-After"]) == (503, "2")
    assert Campaign.objects.get().name == "Grey Lancers"
