"""The cast that every test shares: a GM, the owner of a character, a fellow player and an outsider."""

import gc
import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from django.core.signals import request_finished, request_started
from django.db import connection
from hypothesis import HealthCheck, settings

import core.journal
from benchmarks.story.everything import one_of_everything
from tests.support import Person, tracked_models

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

WRITE = re.compile(r'\s*(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "(\w+)"')
RENEWAL = re.compile(r'UPDATE "core_(?:campaign|user)" SET "revision"')
JOURNAL = str(Path(core.journal.__file__).parent)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db", "environment"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
    yield
    # A long test that began last would leave the other workers idle.
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def pytest_collection_finish():
    """What is loaded by now never dies, so the collector need not walk it."""
    gc.freeze()


@cache
def tracked_tables():
    return {model._meta.db_table for model in tracked_models()}


def refuse_unjournalled_writes(execute, sql, params, many, context):
    written = WRITE.match(sql)
    if written and written[1] in tracked_tables():
        frame = inspect.currentframe()
        while frame and not frame.f_code.co_filename.startswith(JOURNAL):
            frame = frame.f_back
        assert frame, f"This write goes round the journal: {sql[:120]}"
    return execute(sql, params, many, context)


class Renewals:
    """Caches key on the revision, so a request that keeps a write must renew it afterwards."""

    owed = ""

    def __call__(self, execute, sql, params, many, context):
        if RENEWAL.match(sql) or sql.startswith("ROLLBACK"):
            self.owed = ""
        elif (written := WRITE.match(sql)) and written[1] in tracked_tables():
            self.owed = sql
        return execute(sql, params, many, context)

    def begin(self, **signal):
        self.owed = ""

    def check(self, **signal):
        # Outside a test's own transaction, a rollback is no statement and cannot be seen.
        assert not (self.owed and connection.in_atomic_block), f"No new revision follows: {self.owed[:120]}"


@pytest.fixture
def journalled(db):
    """Fails any test whose code writes a journalled table other than through a Change, or leaves a cache stale."""
    renewals = Renewals()
    request_started.connect(renewals.begin)
    request_finished.connect(renewals.check)
    with connection.execute_wrapper(refuse_unjournalled_writes), connection.execute_wrapper(renewals):
        yield
    request_started.disconnect(renewals.begin)
    request_finished.disconnect(renewals.check)


@pytest.fixture
def gm(journalled):
    return Person("gm")


@pytest.fixture
def campaign(gm):
    return gm.post("campaigns/", name="Grey Lancers", date="3067-03-01")


def _player(name, campaign):
    person = Person(name)
    person.post("memberships/", invite=campaign["invite"])
    return person


@pytest.fixture
def owner(campaign):
    return _player("owner", campaign)


@pytest.fixture
def fellow(campaign):
    return _player("fellow", campaign)


@pytest.fixture
def outsider(journalled):
    return Person("outsider")


@pytest.fixture
def mara(owner, campaign):
    """A Hot Shot who is still being built."""
    return owner.post("characters/", name="Mara Okonkwo", campaign=campaign["id"], template="Hot Shot")


@pytest.fixture
def house(gm, campaign):
    """Sets house rules."""
    return lambda **rules: gm.patch(f"campaigns/{campaign['id']}/", house_rules=rules)


@pytest.fixture
def sample(gm):
    """The sample campaign, with at least one record of every kind."""
    return one_of_everything(gm)
