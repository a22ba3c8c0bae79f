"""The Treasury page of a unit with 50,000 ledger lines, beside one with 500. Both span the same ten years."""

from functools import partial

from benchmarks.harness import Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server

FEW, MANY = 500, 50_000
TARGET = 2
VIEWS = 5
# What follows the page's address. `{middle}` is the page halfway through the ledger.
CASES = {
    "The page": "",
    "Its middle page": "?page={middle}",
    "One year": "?since=3071-01-01&until=3071-12-31",
    "One category": "?category=wages",
    "A search": "?search=coolant",
}
LINES_A_PAGE = 40


def run(options: Options) -> list[str]:
    misses = []
    with signed_in_server(options) as server:
        pages = {count: _treasury(server, count) for count in (FEW, MANY)}
        for label, query in CASES.items():
            paths = [page + query.format(middle=count // LINES_A_PAGE // 2) for count, page in pages.items()]
            views = [partial(milliseconds, partial(server.fetch, path), VIEWS) for path in paths]
            few, many = in_turns(options, *views)
            print(f"{label}: {few:.1f} ms with {FEW:,} lines, {many:.1f} ms with {MANY:,}: {many / few:.2f} times")
            if many > TARGET * few:
                misses.append(f"{label.lower()} with {MANY:,} lines in {TARGET} times that with {FEW:,}")
    return misses


def _treasury(server: Server, count: int) -> str:
    campaign = server.api("campaigns/", name=f"{count:,} lines", date="3067-03-01")["id"]
    unit = server.api("units/", campaign=campaign, name="Grey Lancers")["id"]
    server.api(f"campaigns/{campaign}/advance/", to="3077-03-01")
    server.api("personnel/", unit=unit, role="MechWarrior", count=12)
    server.fetch(f"/api/filled/{unit}/{count}/", method="POST")
    return f"/units/{unit}/treasury/"
