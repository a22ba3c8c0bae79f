"""A scenario, ready to be fought as often as wanted."""

import weakref

from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import Dice
from combat.forecast.rules.fight import play
from combat.forecast.rules.memory import MOST_REMEMBERED, Memory
from combat.forecast.rules.runs import Run
from combat.forecast.rules.scenario import Scenario


class Simulation:
    """It grows quicker as it remembers what the rules said, so keep one for all the runs. Not for two threads."""

    def __init__(self, scenario: Scenario, most_remembered: int = MOST_REMEMBERED) -> None:
        self.scenario = scenario
        self._memory = Memory(most_remembered)
        # What it holds points back to it, and would otherwise wait for the garbage collector.
        weakref.finalize(self, self._memory.forget)

    def run(self, seed: int, number: int, log: bool = False) -> Run:
        """The same seed and number give the same fight, whatever was run before."""
        arena = Arena(self.scenario, self._memory, Dice(f"{seed}:{number}"), log=log)
        return play(arena, under_way=self.scenario.turn > 0)
