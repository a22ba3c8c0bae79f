"""A simulated fight beside one attack through the API, and sheet reads while a long forecast is going."""

import statistics
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.fights import HIT, TIMES_A_ROUND, Fight
from benchmarks.harness import Options, in_turns, milliseconds
from benchmarks.load import Ask, measure
from benchmarks.targets.stage import Stage

SIDES = {"Red": "4 soldiers", "Blue": "4 pirates"}
TIMED_RUNS = 1000
LONG_RUNS = 20_000
FIGHT_TARGET = 1 / 10
SLOWING_TARGET = 3


def run(options: Options, stage: Stage) -> list[str]:
    fight = _four_against_four(stage)
    share = _beside_an_attack(options, fight)
    slowing = _reads_meanwhile(options, stage, fight)
    verdicts = {
        f"a simulated fight in {FIGHT_TARGET} of an attack's time": share > FIGHT_TARGET,
        f"sheet reads at most {SLOWING_TARGET} times slower during a forecast": slowing > SLOWING_TARGET,
    }
    return [verdict for verdict, missed in verdicts.items() if missed]


def _four_against_four(stage: Stage) -> Fight:
    server, campaign = stage.server, stage.usual["id"]
    encounter = server.api("encounters/", campaign=campaign, name="Forecast")["id"]
    add = partial(server.api, "combatants/", encounter=encounter)
    combatants = [each["id"] for side, who in SIDES.items() for each in add(side=side, who=who)["added"]]
    server.api(f"encounters/{encounter}/initiative/", "POST")
    return Fight(server, campaign, encounter, combatants)


def _forecast(fight: Fight, runs: int) -> None:
    fight.server.api(f"encounters/{fight.id}/forecast/", runs=runs)


def _beside_an_attack(options: Options, fight: Fight) -> float:
    def attack() -> float:
        times = []
        for _ in range(TIMES_A_ROUND):
            times.append(milliseconds(partial(fight.shoot, fight.combatants[0], fight.combatants[-1], HIT), 1))
            fight.undo()
        return statistics.mean(times)

    def simulated() -> float:
        return milliseconds(partial(_forecast, fight, TIMED_RUNS), 1) / TIMED_RUNS

    one_attack, one_fight = in_turns(options, attack, simulated)
    share = one_fight / one_attack
    print(f"A simulated fight: {one_fight:.2f} ms beside {one_attack:.1f} ms for an attack, or {share:.3f} of it")
    return share


def _reads_meanwhile(options: Options, stage: Stage, fight: Fight) -> float:
    """The slowest connection is one to the forecasting worker, whose troubles the other worker could hide."""
    ask = Ask(f"/api/v1/characters/{stage.character}/sheet/", stage.server.credentials)
    read = partial(measure, stage.server, ask, options.seconds)
    read()  # to warm up
    quiet = [read() for _ in range(options.rounds)]
    with ThreadPoolExecutor(1) as background:
        forecast = background.submit(_forecast, fight, LONG_RUNS)
        # A round counts only if the forecast outlasts it.
        busy = [each for each in (read() for _ in range(options.rounds)) if not forecast.done()]
        forecast.result()
    if not busy:
        raise RuntimeError("The forecast was over within one round. Ask for fewer --seconds.")
    slowings: list[float] = []
    for label, rate in (("Sheet reads", "requests_a_second"), ("On the slowest connection", "slowest_connection")):
        before, during = (statistics.median(getattr(each, rate) for each in rounds) for rounds in (quiet, busy))
        print(f"{label}: {during:,.0f} a second during a forecast, {before:,.0f} without: {before / during:.2f} times")
        slowings.append(before / during)
    return max(slowings)
