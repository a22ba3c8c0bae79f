import pytest
from django.urls import Resolver404, include, path, re_path

from core.web.routes import Indexed


def view(request): ...


ROUTES = [
    path("", view, name="home"),
    path("units/new/", view, name="new"),
    path("<slug:kind>/old/", view, name="any old"),
    path("", include([path("units/<slug:name>/", view, name="unit"), path("healthz", view, name="health")])),
    path("gear/<int:number>/", include([path("drop/", view, name="drop")])),
    re_path(r"^gears?/all/$", view, name="all"),
]


def outcome(resolver, address):
    try:
        match = resolver.resolve(address)
    except Resolver404:
        return None
    return match.url_name, match.kwargs, match.route


@pytest.mark.parametrize("prefix", ["", "v1/"])
def test_an_index_finds_what_trying_every_route_would(prefix):
    found = ["", "units/new/", "units/old/", "units/grey/", "ships/old/", "healthz", "gear/3/drop/", "gear/all/"]
    indexed, plain = Indexed(prefix, ROUTES), path(prefix, include(ROUTES))
    for address in found:
        assert outcome(indexed, prefix + address) == outcome(plain, prefix + address) is not None
    for address in ("units", "units/", "ships/", "gear/x/drop/", "/"):
        assert outcome(indexed, prefix + address) is None
    assert outcome(indexed, "v2/units/new/") is None
