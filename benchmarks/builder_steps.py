"""A builder step on a finished life-module character, beside the same step on a blank one."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import Any

from benchmarks.harness import Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server

TARGET = 2
STEPS_A_ROUND = 10
Step = Callable[[Server, str, int], object]


def run(options: Options) -> list[str]:
    misses = []
    with signed_in_server(options) as server:
        campaign = server.api("campaigns/", name="Benchmark")["id"]
        new = partial(server.api, "characters/", campaign=campaign)
        finished = new(name="Finished", method="life_modules")["id"]
        server.api(f"life-paths/{finished}/finish/", archetypes=["Explorer"])
        sheet = server.api(f"characters/{finished}/sheet/")
        print(
            f"Finished: {len(sheet['life_path'])} modules, {len(sheet['skills'])} skills, {len(sheet['traits'])} traits"
        )
        cases: dict[str, tuple[Step, Any]] = {
            "An attribute, with the page redrawn": (_raise_attribute, new(name="Blank")),
            "An attribute, through the API": (_patch_attribute, new(name="Blank")),
            "Another childhood, with the page redrawn": (_change_childhood, new(name="Blank", method="life_modules")),
        }
        for label, (step, blank) in cases.items():
            timers = (partial(_timed, server, step, each) for each in (blank["id"], finished))
            on_blank, on_finished = in_turns(options, *timers)
            ratio = on_finished / on_blank
            print(f"{label}: {on_finished:.0f} ms beside {on_blank:.0f} ms on a blank character, or {ratio:.2f} times")
            misses += [f"{label} costs more than {TARGET} times a blank character's."] if ratio > TARGET else []
    return misses


def _timed(server: Server, step: Step, character: str) -> float:
    turns = cycle((0, 1))
    return milliseconds(lambda: step(server, character, next(turns)), STEPS_A_ROUND)


def _raise_attribute(server: Server, character: str, turn: int) -> None:
    page = f"/characters/{character}/"
    server.submit(f"{page}edit/", _next=f"{page}build/", **{"attributes.EDG": str(5 + turn)})


def _patch_attribute(server: Server, character: str, turn: int) -> None:
    server.api(f"characters/{character}/", "PATCH", attributes={"EDG": 5 + turn})


def _change_childhood(server: Server, character: str, turn: int) -> None:
    page = f"/characters/{character}/life/"
    server.submit(f"{page}take/", _next=f"{page}?step=1", module=("farm-1", "blue-collar")[turn])
