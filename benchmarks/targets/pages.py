"""Every page and list in the large campaign beside the same in the usual one, as a GM and as a player."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from benchmarks.harness import Options
from benchmarks.server import LOOPBACK, WAIT_SECONDS
from benchmarks.story.routes import ID, listed_at
from benchmarks.targets.stage import SCALE, Stage
from benchmarks.tracing import QUERIES

TARGET = 1.5
WORST_SHOWN = 8
SECOND_LOOK = 15  # rounds
FILES = ("pdf", "csv", "xlsx", "export", "export-all")
# For what a route takes besides ids.
WORDS: dict[str, str] = {}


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

    @property
    def ratio(self) -> float:
        return self.ms[1] / self.ms[0]

    @property
    def missed(self) -> bool:
        return self.ratio > TARGET or self.queries[0] != self.queries[1]

    def __str__(self) -> str:
        return "{:.1f} and {:.1f} ms, {:.2f} times, {} and {} queries".format(*self.ms, self.ratio, *self.queries)


def run(options: Options, stage: Stage) -> list[str]:
    figures: dict[str, Figures] = {}
    skipped: dict[str, list[str]] = defaultdict(list)
    with closing(HTTPConnection(LOOPBACK, stage.server.port, timeout=WAIT_SECONDS)) as line:
        for route in stage.routes:
            for role in stage.usual["people"]:
                try:
                    visits = [visit_to(route, campaign, role) for campaign in (stage.usual, stage.large)]
                    if _is_read(line, visits):
                        found = _compare(line, visits, options.rounds)
                        figures[f"{route} as {role}"] = _compare(line, visits, SECOND_LOOK) if found.missed else found
                except Skipped as reason:
                    skipped[f"as {role}, {reason}"].append(route)
    print("\n".join(_report(figures, skipped)))
    return [f"{label} at {SCALE} times the size: {each}" for label, each in figures.items() if each.missed]


def visit_to(route: str, campaign: dict[str, Any], role: str) -> Visit:
    person = campaign["people"][role]
    if route.replace(".", "/").rstrip("/").rpartition("/")[2] in FILES:
        raise Skipped("a file to download")
    try:
        path = ID.sub(lambda found: person["shown"][listed_at(found[1], route)], route)
    except KeyError:
        raise Skipped("no such record to open") from None
    for blank, word in WORDS.items():
        path = path.replace(blank, word)
    if "<" in path:
        raise Skipped("it takes a code or a key")
    if route.startswith("/api/"):
        return Visit(f"{path}?campaign={campaign['id']}", person["api"])
    return Visit(path, person["pages"])


def _is_read(line: HTTPConnection, visits: list[Visit]) -> bool:
    """Whether it takes a GET at all. This also warms it up."""
    for visit in visits:
        reply = _get(line, visit)
        if reply.status == 405:
            return False
        if reply.status >= 500:
            raise RuntimeError(f"{visit.path} was answered with {reply.status}")
        if reply.status != 200:
            raise Skipped(f"answered with {reply.status}")
        if "attachment" in reply.headers.get("Content-Disposition", ""):
            raise Skipped("a file to download")
    return True


def _compare(line: HTTPConnection, visits: list[Visit], rounds: int) -> Figures:
    """The sizes take turns on one connection, and so on one worker, whose caches are warm."""
    times: list[list[float]] = [[], []]
    queries = [0, 0]
    for _ in range(rounds):
        for size, visit in enumerate(visits):
            start = time.perf_counter()
            queries[size] = int(_get(line, visit).headers[QUERIES])
            times[size].append((time.perf_counter() - start) * 1000)
    return Figures([statistics.median(each) for each in times], queries)


def _get(line: HTTPConnection, visit: Visit) -> HTTPResponse:
    line.request("GET", visit.path, headers={**visit.headers, QUERIES: "count"})
    reply = line.getresponse()
    reply.read()
    return reply


def _report(figures: dict[str, Figures], skipped: dict[str, list[str]]) -> Iterator[str]:
    median = statistics.median(each.ratio for each in figures.values())
    yield f"{len(figures)} pages and lists, counting each role: a median of {median:.2f} times. The worst:"
    for label in sorted(figures, key=lambda label: -figures[label].ratio)[:WORST_SHOWN]:
        yield f"  {label}: {figures[label]}"
    for reason, routes in sorted(skipped.items()):
        yield f"Skipped {len(routes)} {reason}: {' '.join(ID.sub('*', route) for route in routes)}"
