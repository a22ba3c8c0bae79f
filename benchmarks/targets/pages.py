"""Every page and list in the large campaign beside the same in the usual one, as a GM and as a player."""

import json
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from benchmarks.harness import Options
from benchmarks.server import LOOPBACK, WAIT_SECONDS
from benchmarks.story.routes import ID, listed_at
from benchmarks.targets.stage import SCALE, Stage
from benchmarks.tracing import QUERIES

TARGET = 1.5
WORST_SHOWN = 8
SECOND_LOOK = 9  # rounds
FILES = ("pdf", "csv", "xlsx", "export", "export-all")
DOWNLOAD, NO_RECORD = "a file to download", "no such record to open"
# What is kept from players, and what is no page. Any other reason is worth a look at its routes.
EXPECTED = {
    *(f"as {role}, {reason}" for role in ("GM", "player") for reason in (DOWNLOAD, "answered with 302")),
    f"as player, {NO_RECORD}",
    "as player, answered with 403",
}


class Skipped(Exception):
    """With the reason."""


@dataclass(frozen=True, slots=True)
class Visit:
    path: str
    headers: dict[str, str]


@dataclass(frozen=True, slots=True)
class Figures:
    """In the usual campaign, and in the large one."""

    ms: list[float]
    queries: list[int]
    rows: list[int] = field(default_factory=list)  # of an API list whose default pages differ in length
    unequal: "Figures | None" = None  # those default pages, where these figures are for as many rows of each

    @property
    def ratio(self) -> float:
        return self.ms[1] / self.ms[0]

    @property
    def missed(self) -> bool:
        return self.ratio > TARGET or any(each.queries[0] != each.queries[1] for each in (self, self.unequal or self))

    def __str__(self) -> str:
        (usual, large), (few, many) = self.ms, self.queries
        rows = f", for {self.rows[0]} and {self.rows[1]} rows" if self.rows else ""
        unequal = f" (by default {self.unequal})" if self.unequal else ""
        return f"{usual:.1f} and {large:.1f} ms, {few} and {many} queries, {self.ratio:.2f} times{rows}{unequal}"


def run(options: Options, stage: Stage) -> list[str]:
    figures: dict[str, Figures] = {}
    skipped: dict[str, list[str]] = defaultdict(list)
    with closing(HTTPConnection(LOOPBACK, stage.server.port, timeout=WAIT_SECONDS)) as line:
        for route in stage.routes:
            for role in stage.usual["people"]:
                try:
                    visits = [visit_to(route, campaign, role) for campaign in (stage.usual, stage.large)]
                    if _is_read(line, visits):
                        figures[f"{route} as {role}"] = _measure(line, visits, options.rounds)
                except Skipped as reason:
                    skipped[f"as {role}, {reason}"].append(route)
    print("\n".join(_report(figures, skipped)))
    return [f"{label} at {SCALE} times the size: {each}" for label, each in figures.items() if each.missed]


def visit_to(route: str, campaign: dict[str, Any], role: str) -> Visit:
    person = campaign["people"][role]
    if route.replace(".", "/").rstrip("/").rpartition("/")[2] in FILES:
        raise Skipped(DOWNLOAD)
    try:
        path = ID.sub(lambda found: person["shown"][listed_at(found[1], route)], route)
    except KeyError:
        raise Skipped(NO_RECORD) from None
    if "<" in path:
        raise Skipped("it takes a code or a key")
    if route.startswith("/api/"):
        return Visit(path if ID.search(route) else f"{path}?campaign={campaign['id']}", person["api"])
    return Visit(path, person["pages"])


def _is_read(line: HTTPConnection, visits: list[Visit]) -> bool:
    """Whether it takes a GET at all. This also warms it up."""
    for visit in visits:
        reply, _ = _get(line, visit)
        if reply.status == 405:
            return False
        if reply.status >= 500:
            raise RuntimeError(f"{visit.path} was answered with {reply.status}")
        if reply.status != 200:
            raise Skipped(f"answered with {reply.status}")
        if "Content-Disposition" in reply.headers:
            raise Skipped(DOWNLOAD)
    return True


def _measure(line: HTTPConnection, visits: list[Visit], rounds: int) -> Figures:
    """A list that fits one page returns more rows when there are more, so it is judged by as many rows of each."""
    found = _confirmed(line, visits, rounds)
    if found.ratio <= TARGET or not visits[0].path.startswith("/api/"):
        return found
    few, many = (_rows(line, visit) for visit in visits)
    if not 0 < few < many:
        return found
    cut = [replace(each, path=f"{each.path}{'&' if '?' in each.path else '?'}page_size={few}") for each in visits]
    return replace(_confirmed(line, cut, rounds), rows=[few, few], unequal=replace(found, rows=[few, many]))


def _rows(line: HTTPConnection, visit: Visit) -> int:
    body = json.loads(_get(line, visit)[1])
    return len(body.get("results", ())) if isinstance(body, dict) else 0


def _confirmed(line: HTTPConnection, visits: list[Visit], rounds: int) -> Figures:
    found = _compare(line, visits, rounds)
    return _compare(line, visits, SECOND_LOOK) if found.missed else found


def _compare(line: HTTPConnection, visits: list[Visit], rounds: int) -> Figures:
    """The sizes take turns on one connection, and so on one worker, whose caches are warm."""
    times: list[list[float]] = [[], []]
    queries = [0, 0]
    for _ in range(rounds):
        for size, visit in enumerate(visits):
            start = time.perf_counter()
            queries[size] = int(_get(line, visit)[0].headers[QUERIES])
            times[size].append((time.perf_counter() - start) * 1000)
    return Figures([statistics.median(each) for each in times], queries)


def _get(line: HTTPConnection, visit: Visit) -> tuple[HTTPResponse, bytes]:
    line.request("GET", visit.path, headers={**visit.headers, QUERIES: "count"})
    reply = line.getresponse()
    return reply, reply.read()


def _report(figures: dict[str, Figures], skipped: dict[str, list[str]]) -> Iterator[str]:
    median = statistics.median(each.ratio for each in figures.values())
    yield f"{len(figures)} pages and lists, counting each role: a median of {median:.2f} times. The worst:"
    for label in sorted(figures, key=lambda label: -figures[label].ratio)[:WORST_SHOWN]:
        yield f"  {label}: {figures[label]}"
    if longer := {label: each.unequal for label, each in figures.items() if each.unequal}:
        worst = max(longer, key=lambda label: longer[label].ratio)
        yield (
            f"{len(longer)} API lists exceed {TARGET} times at the default page size, where they return more rows, "
            f"and are judged by equal rows. The worst is {worst}: {longer[worst]}"
        )
    for reason, routes in sorted(skipped.items()):
        listed = "" if reason in EXPECTED else f": {' '.join(ID.sub('*', route) for route in routes)}"
        yield f"Skipped {len(routes)} {reason}{listed}"
