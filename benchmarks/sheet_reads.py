"""Sheet reads a second beside a bare Django view, and the workers' memory afterwards."""

import argparse
import os
import platform
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.load import CONNECTIONS, Round, measure
from benchmarks.server import Server, isolated_environment, serving

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
BARE_VIEW = "/bare/"
WORKER_TARGET_MB = 150
# Enough new connections that each worker is all but sure to get every page.
PAGE_VIEWS = 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=5, metavar="1-20", help="default: 5")
    parser.add_argument("--seconds", type=int, choices=range(1, 31), default=3, metavar="1-30", help="default: 3")
    parser.add_argument("--database-url", default="", help="an empty database; --postgres makes one")
    options = parser.parse_args()
    database = "Postgres" if options.database_url else "SQLite"
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, {database}")
    with tempfile.TemporaryDirectory(prefix="musterbook-benchmark-") as temporary:
        folder = Path(temporary)
        env = isolated_environment(folder, options.database_url)
        env |= {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "MUSTERBOOK_OPEN_SIGNUP": "1"}
        with serving([sys.executable, MANAGE, "serve"], folder, env) as server:
            character = _sample_character(server)
            _report_speed(server, character, options.rounds, options.seconds)
            _browse(server, character)
            _report_memory(server)


def _sample_character(server: Server) -> Any:
    server.sign_up("benchmark")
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


def _report_memory(server: Server) -> None:
    sizes = [worker.memory_info().rss / 1e6 for worker in server.workers()]
    print(f"Resident memory of each worker: {', '.join(f'{size:.0f} MB' for size in sizes)}")
    if max(sizes) >= WORKER_TARGET_MB:
        sys.exit(f"That misses the target of under {WORKER_TARGET_MB} MB a worker.")


if __name__ == "__main__":
    main()
