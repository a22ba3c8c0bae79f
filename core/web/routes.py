"""Django tries routes one after another, and with hundreds that takes longer than a light request's own work."""

from collections.abc import Iterable, Iterator

from django.urls import ResolverMatch, URLPattern, URLResolver
from django.urls.resolvers import RoutePattern

Route = URLPattern | URLResolver
# The first and the last segment of a path. In a route, None is one that is not fixed.
Ends = tuple[str | None, str | None]


class Indexed(URLResolver):
    """Like `path(prefix, include(routes))`, but it tries only the routes whose two ends can match, in order."""

    def __init__(self, prefix: str, routes: Iterable[Route]) -> None:
        flat = list(_flattened(routes))
        super().__init__(RoutePattern(prefix), flat)
        self._routes = [(_ends_of(route), route) for route in flat]
        self._fixed = {segment for ends, _ in self._routes for segment in ends}
        self._narrowed: dict[Ends, URLResolver] = {}

    def resolve(self, path: str) -> ResolverMatch:
        own = str(path).removeprefix(str(self.pattern))
        first, last = (each if each in self._fixed else None for each in _ends(own))
        if resolver := self._narrowed.get((first, last)):
            return resolver.resolve(path)
        routes = [route for ends, route in self._routes if ends[0] in (first, None) and ends[1] in (last, None)]
        resolver = URLResolver(self.pattern, routes)
        match = resolver.resolve(path)
        self._narrowed[first, last] = resolver  # only now, so that addresses that lead nowhere take no memory
        return match


def _flattened(routes: Iterable[Route]) -> Iterator[Route]:
    for route in routes:
        if isinstance(route, URLResolver) and not (str(route.pattern) or route.namespace or route.default_kwargs):
            yield from _flattened(route.url_patterns)
        else:
            yield route


def _ends(path: str) -> tuple[str, str]:
    return path.partition("/")[0], path.removesuffix("/").rpartition("/")[2]


def _ends_of(route: Route) -> Ends:
    if not isinstance(route.pattern, RoutePattern):
        return None, None
    text = str(route.pattern)
    first, last = (None if "<" in each else each for each in _ends(text))
    if isinstance(route, URLResolver):  # more follows it
        return first if "/" in text else None, None
    return first, last
