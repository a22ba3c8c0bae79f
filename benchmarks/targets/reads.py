"""The rates of what is asked for over and over: a sheet, an unchanged sheet, and an open page's poll."""

import statistics

from benchmarks.harness import Options
from benchmarks.load import CONNECTIONS, Ask, measure
from benchmarks.targets.stage import Stage

# Each is at least so many times the rate of another.
TARGETS = (("Sheet", "Stock serializer", 2), ("Unchanged sheet", "Bare view", 0.3), ("Idle poll", "Bare view", 0.3))
ALSO_SHOWN = ("Sheet after a change", "Stock serializer")


def run(options: Options, stage: Stage) -> list[str]:
    asks = _asks(stage)
    print(f"{CONNECTIONS} connections, {options.rounds} rounds of {options.seconds} s")
    for ask in asks.values():
        measure(stage.server, ask, 1)  # to warm up
    turns = [
        {label: measure(stage.server, ask, options.seconds) for label, ask in asks.items()}
        for _ in range(options.rounds)
    ]
    medians = {}
    for label in asks:
        rates = [turn[label].requests_a_second for turn in turns]
        medians[label], cost = statistics.median(rates), statistics.median(turn[label].processor_ms for turn in turns)
        print(f"{label}: {medians[label]:,.0f} a second ({min(rates):,.0f} to {max(rates):,.0f}), {cost:.2f} ms each")
    for label, beside, *_ in (*TARGETS, ALSO_SHOWN):
        print(f"{label} to {beside.lower()}: {medians[label] / medians[beside]:.2f}")
    return [
        f"{label.lower()} at least {least} times the {beside.lower()}"
        for label, beside, least in TARGETS
        if medians[label] < least * medians[beside]
    ]


def _asks(stage: Stage) -> dict[str, Ask]:
    server, character = stage.server, stage.character
    sheet, stock = f"/api/v1/characters/{character}/sheet/", f"/api/stock/{character}/"
    print(f"A sheet has {len(server.fetch(sheet)):,} bytes, and the stock serializer's {len(server.fetch(stock)):,}")
    token = server.credentials
    return {
        "Bare view": Ask("/bare/"),
        "Stock serializer": Ask(stock, token),
        "Sheet": Ask(sheet, token),
        "Sheet after a change": Ask(f"/api/uncached/{character}/", token),
        "Unchanged sheet": Ask(sheet, token | {"If-None-Match": server.header(sheet, "ETag")}, status=304),
        "Idle poll": Ask(f"/campaigns/{stage.usual['id']}/pulse/", {"Cookie": server.cookie}),
    }
