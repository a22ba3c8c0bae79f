"""Django tries routes one after another, and with hundreds that takes longer than a light request's own work."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from django.urls import ResolverMatch, URLPattern, URLResolver
from django.urls.resolvers import RoutePattern

Route = URLPattern | URLResolver


class Indexed(URLResolver):
    """Like `path(prefix, include(routes))`, but it tries only the routes whose first segment can match, in order."""

    def __init__(self, prefix: str, routes: Iterable[Route]) -> None:
        super().__init__(RoutePattern(prefix), list(_flattened(routes)))

    def resolve(self, path: str) -> ResolverMatch:
        segment = str(path).removeprefix(str(self.pattern)).partition("/")[0]
        return self._by_segment.get(segment, self._by_segment[None]).resolve(path)

    @cached_property
    def _by_segment(self) -> dict[str | None, URLResolver]:
        routes = [(_first_segment(route), route) for route in self.url_patterns]
        return {
            segment: URLResolver(self.pattern, [route for first, route in routes if first in (segment, None)])
            for segment in {None, *(first for first, _ in routes)}
        }


def _flattened(routes: Iterable[Route]) -> Iterator[Route]:
    for route in routes:
        if isinstance(route, URLResolver) and not (str(route.pattern) or route.namespace or route.default_kwargs):
            yield from _flattened(route.url_patterns)
        else:
            yield route


def _first_segment(route: Route) -> str | None:
    """None if it is not fixed, so that the route is tried for every path."""
    segment, slash, _ = str(route.pattern).partition("/")
    return segment if slash and "<" not in segment and isinstance(route.pattern, RoutePattern) else None
