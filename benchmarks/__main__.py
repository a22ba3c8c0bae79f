"""Run the named benchmarks, or all of them. Each starts a server of its own, and fails if it misses its target."""

import argparse
import os
import platform
import sys

from benchmarks import builder_steps, calendar, designs, fights, homebrew, imports, ledgers, search, targets
from benchmarks.harness import Benchmark, Options

BENCHMARKS: dict[str, Benchmark] = {
    "targets": targets.of(*targets.PARTS.values()),
    "builder_steps": builder_steps.run,
    "fights": fights.run,
    "imports": imports.run,
    "designs": designs.run,
    "homebrew": homebrew.run,
    "calendar": calendar.run,
    "ledgers": ledgers.run,
    "search": search.run,
}

NAMED = BENCHMARKS | {name: targets.of(part) for name, part in targets.PARTS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMED)}; default: all")
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=5, metavar="1-20", help="default: 5")
    parser.add_argument("--seconds", type=int, choices=range(1, 31), default=3, metavar="1-30", help="default: 3")
    parser.add_argument("--database-url", default="", help="an empty database; scripts/benchmark makes one")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in NAMED]:
        parser.error(f"there is no benchmark called {unknown[0]}; choose from {', '.join(NAMED)}")
    database = "Postgres" if given.database_url else "SQLite"
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, {database}")
    misses: list[str] = []
    for name in dict.fromkeys(given.names or BENCHMARKS):
        print(f"\n{name}")
        misses += NAMED[name](Options(given.rounds, given.seconds, given.database_url))
    if misses:
        sys.exit("\n".join(f"Missed the target: {miss}" for miss in misses))


if __name__ == "__main__":
    main()
