"""An action in a crowded fight of people or of creatures beside one in a duel, and an idle poll beside the page."""

import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from benchmarks.harness import MANAGE, Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server

COMBATANTS = 40
CREATURES = "Strana Mechty Wolves"
LOG_ENTRIES = 2000
ACTION_TARGET = 2
POLL_TARGET = 1 / 5
TIMES_A_ROUND = 10
MISS = {"attack": [1, 2]}
HIT = {"attack": [6, 5], "consciousness": [6, 5], "bleeding": [6, 5]}
Faces = dict[str, list[int]]


@dataclass(frozen=True, slots=True)
class Fight:
    server: Server
    campaign: str
    id: str
    combatants: list[str]

    @property
    def page(self) -> str:
        return f"/encounters/{self.id}/"

    def shoot(self, actor: str, target: str, dice: Faces) -> None:
        self.server.api(f"encounters/{self.id}/actions/", type="shoot", actor=actor, target=target, dice=dice)

    def shoot_on_page(self, actor: str, target: str, dice: Faces) -> None:
        faces = {f"dice.{label}": " ".join(map(str, each)) for label, each in dice.items()}
        self.server.submit(f"{self.page}act/shoot/", _next=self.page, actor=actor, target=target, **faces)

    def bite(self, actor: str, target: str, dice: Faces) -> None:
        faces = dice | {"defence": [1, 2]}
        self.server.api(f"encounters/{self.id}/actions/", type="melee", actor=actor, target=target, dice=faces)

    def undo(self) -> None:
        newest = self.server.api(f"journal/?campaign={self.campaign}&page_size=1")["results"][0]
        self.server.api(f"journal/{newest['id']}/undo/", "POST")


def run(options: Options) -> list[str]:
    with signed_in_server(options) as server:
        duel, battle = _muster(server, 2), _muster(server, COMBATANTS)
        _drag_on(battle)
        action = _compare_hits(options, "A hit through the API", Fight.shoot, duel, battle)
        _compare_hits(options, "A hit with the page redrawn, a row for each", Fight.shoot_on_page, duel, battle)
        pair, packs = _muster(server, 2, CREATURES), _muster(server, COMBATANTS, CREATURES)
        bite = _compare_hits(options, f"A bite among {COMBATANTS} creatures", Fight.bite, pair, packs)
        polled = (battle.page, f"/campaigns/{battle.campaign}/pulse/")
        page, poll = in_turns(
            options, *(partial(milliseconds, partial(server.fetch, each), TIMES_A_ROUND) for each in polled)
        )
        print(f"An idle poll: {poll:.1f} ms beside {page:.0f} ms for the page, or {poll / page:.3f} of it")
    verdicts = {
        f"An action costs more than {ACTION_TARGET} times a duel's.": action > ACTION_TARGET,
        f"A creature's action costs more than {ACTION_TARGET} times a duel's.": bite > ACTION_TARGET,
        f"An idle poll costs more than {POLL_TARGET} of the page.": poll / page > POLL_TARGET,
    }
    return [verdict for verdict, missed in verdicts.items() if missed]


def _muster(server: Server, size: int, kind: str = "guards") -> Fight:
    campaign = server.api("campaigns/", name=f"A fight of {size}")["id"]
    encounter = server.api("encounters/", campaign=campaign, name="Depot")["id"]
    add = partial(server.api, "combatants/", encounter=encounter, who=f"{size // 2} {kind}")
    combatants = [each["id"] for side in ("Red", "Blue") for each in add(side=side)["added"]]
    server.api(f"encounters/{encounter}/initiative/", "POST")
    return Fight(server, campaign, encounter, combatants)


def _drag_on(fight: Fight) -> None:
    """Everyone shoots, misses and passes on, which leaves nobody down. The later turns are copies of that one."""
    for actor, target in zip(fight.combatants, reversed(fight.combatants), strict=True):
        fight.shoot(actor, target, MISS)
        fight.server.api(f"encounters/{fight.id}/next/", "POST")
    command = [sys.executable, "-m", "benchmarks.story.long_fight", fight.id, str(LOG_ENTRIES)]
    subprocess.run(command, cwd=MANAGE.parent, env=fight.server.env, check=True)


def _compare_hits(
    options: Options, label: str, shoot: Callable[[Fight, str, str, Faces], None], duel: Fight, battle: Fight
) -> float:
    def timed(fight: Fight) -> float:
        times = []
        for _ in range(TIMES_A_ROUND):
            times.append(milliseconds(partial(shoot, fight, fight.combatants[0], fight.combatants[-1], HIT), 1))
            fight.undo()
        return statistics.mean(times)

    in_duel, in_battle = in_turns(options, partial(timed, duel), partial(timed, battle))
    print(f"{label}: {in_battle:.0f} ms beside {in_duel:.0f} ms in a fresh duel, or {in_battle / in_duel:.2f} times")
    return in_battle / in_duel
