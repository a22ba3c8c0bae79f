"""Walks the URL table and the schema, so that a new route is covered as soon as it exists."""

import re

import pytest
from django.db import transaction
from django.urls import get_resolver
from jsonschema import Draft4Validator

from benchmarks.story.routes import ID, listed_at, routes

JUNK = [None, "", "\u202e💥/.", -1, 10**30, 0.5, True, [[]], {"": {}}, "00000000-0000-0000-0000-000000000000"]
QUERY_NAMES = ["q", "search", "page", "page_size", "ordering", "campaign", "paper", "back", "skill", "target", "kind"]


@pytest.fixture
def fill(gm, sample):
    """Puts the ids of the sample campaign's records into a route."""
    ids = {}

    def first_of(kind, route):
        prefix = listed_at(kind, route)
        if prefix not in ids:
            ids[prefix] = gm.get(f"{prefix}/")["results"][0]["id"]
        return ids[prefix]

    return lambda route: ID.sub(lambda match: first_of(match[1], route), route)


def without_trace(send, *args):
    with transaction.atomic():
        reply = send(*args)
        transaction.set_rollback(True)
    return reply


def field_names(schema, node):
    if "$ref" in node:
        node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
    return {
        *node.get("properties", ()),
        *(name for case in node.get("oneOf", ()) for name in field_names(schema, case)),
    }


@pytest.mark.slow
def test_junk_in_any_api_write_is_never_a_server_error(gm, fill):
    schema = gm.get("schema/")
    for route, operations in schema["paths"].items():
        for method in operations.keys() - {"get"}:
            content = operations[method].get("requestBody", {}).get("content", {})
            names = field_names(schema, content.get("application/json", {}).get("schema", {})) or {"unknown"}
            for body in [[], *(dict.fromkeys(names, junk) for junk in JUNK)]:
                reply = without_trace(gm.call, method.upper(), fill(route).removeprefix("/api/v1/"), body)
                assert reply.status_code < 500, (route, body)


@pytest.mark.slow
def test_junk_sent_to_any_page_is_never_a_server_error(gm, fill):
    browser = gm.browser
    for route, _ in routes(get_resolver().url_patterns):
        if route.startswith("/api/") or route.endswith((".pdf", "sign-out/", "sample/")):
            continue
        url = re.sub("<.*>", "junk", fill(route))
        assert browser.get(url, dict.fromkeys(QUERY_NAMES, "\0²-1")).status_code < 500, route
        for form in ({}, {"name": "\0", "dice..": "x", ".": "", "_key": "\0", "_next": "//["}):
            assert without_trace(gm.submit, url, form).status_code < 500, (route, form)


def as_json_schema(node):
    if isinstance(node, list):
        return [as_json_schema(part) for part in node]
    if not isinstance(node, dict):
        return node
    plain = {key: as_json_schema(part) for key, part in node.items()}
    return {"anyOf": [plain, {"type": "null"}]} if node.get("nullable") is True else plain


@pytest.mark.one_database
def test_every_read_matches_the_schema(gm, outsider, fill):
    schema = as_json_schema(gm.get("schema/"))
    outsider.post("memberships/", invite=gm.get("campaigns/")["results"][0]["invite"])
    untrue = set()
    for route, operations in schema["paths"].items():
        responses = operations.get("get", {}).get("responses", {})
        if "application/json" not in responses.get("200", {}).get("content", {}):
            continue
        for person in (gm, outsider):
            reply = person.client.get(fill(route), {"page_size": 500})
            promised = responses["200" if reply.status_code == 200 else "4XX"]["content"]["application/json"]["schema"]
            validator = Draft4Validator(promised | {"components": schema["components"]})
            untrue |= {(route, each.json_path, each.message[:80]) for each in validator.iter_errors(reply.json())}

    assert not untrue
