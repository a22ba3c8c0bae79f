"""An import of 5,000 homebrew rows beside one of 500, and the catalogue's search with 5,000 beside none."""

import time
from functools import partial

from benchmarks.harness import Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server

FEW, MANY = 500, 5000
IMPORT_TARGET, SEARCH_TARGET = 12, 2
REPEATS = 3
MAKERS = ("Achernar", "Blackwell", "Ceres", "Defiance", "Earthwerks", "Federated", "Gorton", "Hollis", "Irian")
WARES = (
    "weapon,{} Laser Pistol,4,3,15/35/80/225,",
    "weapon,{} Rifle,4,4,30/75/170/415,",
    "weapon,{} Blade,1,2,1,",
    "armor,{} Vest,,,,1/5/1/3",
    "gear,{} Toolkit,,,,",
)
SEARCHES = (
    "medipatch",  # one of the book's
    "blackwell+1234",  # one of the homebrew
    "laser+pistol",  # a few of the book's, and a fifth of the homebrew
    "vest",
    "blackwell",  # the worst case: nothing in the book, and a full page of homebrew
    "r",  # most of both
    "lazer+pistle",  # nothing, so the page offers the nearest names
    "",
)
ROUTES = {"page": "/campaigns/{}/reference/?shelf=gear&q={}", "API": "/api/v1/catalogue/?campaign={}&search={}"}


def run(options: Options) -> list[str]:
    with signed_in_server(options) as server:
        few, many = in_turns(options, *(partial(_import, server, spreadsheet(count)) for count in (FEW, MANY)))
        print(f"Import: {FEW:,} rows {few:.2f} s, {MANY:,} rows {many:.2f} s, {many / few:.1f} times")
        misses = [f"an import at most {IMPORT_TARGET} times"] if many / few > IMPORT_TARGET else []
        plain, brewed = _campaign(server), _campaign(server)
        server.upload("homebrew/import-file/", "homebrew.csv", spreadsheet(MANY), campaign=brewed)
        first = milliseconds(partial(server.fetch, ROUTES["API"].format(brewed, "vest")), 1)
        print(f"A worker's first search after a change, which builds the index: {first:.0f} ms")
        for name, route in ROUTES.items():
            for search in SEARCHES:
                cases = (partial(server.fetch, route.format(each, search)) for each in (plain, brewed))
                none, full = in_turns(options, *(partial(milliseconds, case, REPEATS) for case in cases))
                print(
                    f"Search, {name}, “{search}”: {none:.1f} ms, with homebrew {full:.1f} ms, {full / none:.2f} times"
                )
                if full / none > SEARCH_TARGET:
                    misses.append(f"the {name}'s search for “{search}” at most {SEARCH_TARGET} times")
    return misses


def spreadsheet(count: int) -> bytes:
    rows = (
        f"{WARES[n % len(WARES)].format(f'{MAKERS[n % len(MAKERS)]} {n}')},{10 + n % 900},{1 + n % 7},C/B/C"
        for n in range(count)
    )
    return "\n".join(["Kind,Name,AP,BD,Ranges,BAR,Cost,Mass,Rating", *rows]).encode()


def _campaign(server: Server) -> str:
    return str(server.api("campaigns/", name="Benchmark", date="3067-03-01")["id"])


def _import(server: Server, file: bytes) -> float:
    """Into a new campaign. Returns the seconds that it took."""
    campaign, start = _campaign(server), time.perf_counter()
    server.upload("homebrew/import-file/", "homebrew.csv", file, campaign=campaign)
    return time.perf_counter() - start
