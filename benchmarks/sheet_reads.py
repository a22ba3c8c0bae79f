"""Sheet reads a second beside a bare Django view, and the workers' memory afterwards."""

import statistics
from typing import Any

from benchmarks.harness import Options, signed_in_server
from benchmarks.load import CONNECTIONS, Round, measure
from benchmarks.server import Server

BARE_VIEW = "/bare/"
WORKER_TARGET_MB = 150
# Enough new connections that each worker is all but sure to get every page.
PAGE_VIEWS = 12


def run(options: Options) -> list[str]:
    with signed_in_server(options) as server:
        character = _sample_character(server)
        _report_speed(server, character, options.rounds, options.seconds)
        _browse(server, character)
        sizes = [worker.memory_info().rss / 1e6 for worker in server.workers()]
    print(f"Resident memory of each worker: {', '.join(f'{size:.0f} MB' for size in sizes)}")
    return [f"under {WORKER_TARGET_MB} MB a worker"] if max(sizes) >= WORKER_TARGET_MB else []


def _sample_character(server: Server) -> Any:
    server.submit("/campaigns/sample/")
    (character,) = [each for each in server.api("characters/")["results"] if each["name"] == "Mara Okonkwo"]
    return character


def _report_speed(server: Server, character: Any, rounds: int, seconds: int) -> None:
    sheet = f"/api/v1/characters/{character['id']}/sheet/"
    print(f"A sheet of {len(server.fetch(sheet)):,} bytes, {CONNECTIONS} connections, {rounds} rounds of {seconds} s")
    paths = {"Bare view": BARE_VIEW, "Sheet": sheet, "Sheet, uncached": f"/api/uncached/{character['id']}/"}
    for path in paths.values():
        measure(server, path, seconds)  # to warm up
    # In turns, so that whatever else the machine is doing weighs on all alike.
    turns = [{label: measure(server, path, seconds) for label, path in paths.items()} for _ in range(rounds)]
    medians = {label: _summarise(label, [turn[label] for turn in turns]) for label in paths}
    floor = medians.pop("Bare view")
    for label, read in medians.items():
        by_rate, by_time = floor.requests_a_second / read.requests_a_second, read.processor_ms / floor.processor_ms
        print(f"{label}: a read costs {by_rate:.1f} bare views by rate, and {by_time:.1f} by processor time")


def _summarise(label: str, rounds: list[Round]) -> Round:
    rates = [each.requests_a_second for each in rounds]
    rate, cost = statistics.median(rates), statistics.median(each.processor_ms for each in rounds)
    print(f"{label}: median {rate:,.0f} a second ({min(rates):,.0f} to {max(rates):,.0f}), {cost:.2f} ms of processor")
    return Round(rate, cost)


def _browse(server: Server, character: Any) -> None:
    (encounter,) = server.api("encounters/")["results"]
    paths = [
        *(f"/campaigns/{character['campaign']}/{page}" for page in ("", "characters/", "house-rules/", "journal/")),
        *(f"/characters/{character['id']}/{page}" for page in ("sheet/", "build/", "gear/", "sheet.pdf")),
        f"/encounters/{encounter['id']}/",
        "/api/v1/schema/",
    ]
    for path in paths * PAGE_VIEWS:
        server.fetch(path)
