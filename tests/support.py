"""Ways for tests to act as a user and to look at everything stored."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from threading import Barrier

from django.apps import apps
from django.db import connection
from django.test import Client

from core.accounts.services import issue_token
from core.records import Record
from core.users.models import User

PASSWORD = "correct horse battery"
COUNTERS = ("version", "revision")


class Person:
    """A user with a token for the API and a signed-in client for the pages."""

    def __init__(self, name):
        self.user = User.objects.create_user(name, PASSWORD)
        self.token = issue_token(actor=self.user, name="tests").value.key
        self.client = Client(headers={"Authorization": f"Token {self.token}"})

    def call(self, method, path, body=None, headers=None):
        """The raw response. `path` is relative to /api/v1/."""
        data = "" if body is None else json.dumps(body, default=str)
        return self.client.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)

    def get(self, path, status=200):
        return _expect(self.call("GET", path), status)

    def post(self, path, status=(200, 201), /, **body):
        return _expect(self.call("POST", path, body), status)

    def patch(self, path, status=200, /, **body):
        return _expect(self.call("PATCH", path, body), status)

    def delete(self, path, status=204):
        return _expect(self.call("DELETE", path), status)

    def sheet(self, character):
        return self.get(f"characters/{character['id']}/sheet/")

    def undo(self, receipt, status=200, **body):
        return self.post(f"journal/{receipt['entry']}/undo/", status, **body)

    def redo(self, receipt, status=200):
        return self.post(f"journal/{receipt['entry']}/redo/", status)

    @cached_property
    def browser(self):
        client = Client()
        client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        return client

    def submit(self, url, form=None):
        """Post a form as htmx does: 204 on success, and the problems as HTML otherwise."""
        return self.browser.post(url, form or {}, headers={"HX-Request": "true"})


def _expect(response, status):
    assert response.status_code in (status if isinstance(status, tuple) else (status,)), response.content[:600]
    return response.json() if response.content else None


def errors(reply):
    """An API error as {field: message}."""
    return {error["attr"]: error["detail"] for error in reply["errors"]}


def rules_named(receipt):
    return [warning["rule"] for warning in receipt["warnings"]]


def named(rows, name):
    (found,) = [row for row in rows if row["name"] == name]
    return found


def in_threads(count, work):
    start = Barrier(count)

    def run(_):
        start.wait()
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def tracked_models():
    return [model for model in apps.get_models() if issubclass(model, Record)]


def stored_rows():
    """Every journalled row, without the counters that only ever move on. Plain SQL is several times quicker here."""
    rows = {}
    with connection.cursor() as cursor:
        for model in tracked_models():
            cursor.execute(f'SELECT * FROM "{model._meta.db_table}"')
            names = [column[0] for column in cursor.description]
            for values in cursor.fetchall():
                row = {name: value for name, value in zip(names, values, strict=True) if name not in COUNTERS}
                rows[model._meta.label, row.pop("id")] = row
    return rows
