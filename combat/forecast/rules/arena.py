"""What every step of one run works on."""

from collections.abc import Callable, Hashable
from typing import TypeVar
from uuid import UUID

from combat.fighters.rules.stance import FIRED
from combat.forecast.rules.dice import Dice, TapeRoller
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.ground import Lanes, Sketch
from combat.forecast.rules.memory import Memory
from combat.forecast.rules.runs import Deed, Turn
from combat.forecast.rules.scenario import Scenario
from combat.forecast.rules.states import State, first_state
from core.dice.roller import as_typed

T = TypeVar("T")


class Arena:
    def __init__(self, scenario: Scenario, memory: Memory, dice: Dice, *, log: bool) -> None:
        self.house, self.memory, self.dice = scenario.house, memory, dice
        self.turn = max(1, scenario.turn)
        self.listed = [Figure(first_state(memory, each)) for each in scenario.entrants]
        # Dice settle every tie. Going by name as well gives a seed the same fight however they are listed.
        self.figures = sorted(self.listed, key=lambda each: (each.side, each.name))
        self.by_id: dict[UUID | None, Figure] = {each.entrant.id: each for each in self.figures}
        self.creatures = [each for each in self.figures if each.entrant.makings.block]
        self.sketched = scenario.range_m is None
        self.ground = Sketch() if scenario.range_m is None else Lanes(self.figures, scenario.range_m)
        self.standing: dict[str, list[Figure]] = {}
        for each in self.figures:
            if not each.state.out:
                self.standing.setdefault(each.side, []).append(each)
        self.progress = False  # whether anyone has been harmed, or has moved, in this turn
        self.log = [Turn(self.turn)] if log else None
        self._roller = TapeRoller(dice) if log else None
        if scenario.turn:
            self._recall_targets()

    @property
    def over(self) -> bool:
        return len(self.standing) <= 1

    def foes_of(self, figure: Figure) -> list[Figure]:
        return [each for side, standing in self.standing.items() if side != figure.side for each in standing]

    def become(self, figure: Figure, state: State) -> None:
        leaves, figure.state = state.out and not figure.state.out, state
        if leaves:
            self.standing[figure.side].remove(figure)
            if not self.standing[figure.side]:
                del self.standing[figure.side]

    def roll(self, key: Hashable, rule: Callable[[TapeRoller], T]) -> T:
        """With a log, the rule is always asked, so that its dice can be kept."""
        return rule(self._roller) if self._roller else self.memory.rolled(key, self.dice, rule)

    def say(self, line: str) -> None:
        if self.log:
            self.log[-1].lines.append(line)

    def note(self, kind: str, actor: Figure | None = None, target: Figure | None = None, **options: object) -> None:
        """Close an action in the log, with all the dice since the last one."""
        if self.log and self._roller:
            dice, self._roller = as_typed(self._roller.rolls), TapeRoller(self.dice)
            ids = (each.entrant.id if each else None for each in (actor, target))
            self.log[-1].deeds.append(Deed(kind, next(ids), next(ids), options, dice))

    def _recall_targets(self) -> None:
        for each in self.figures:
            last, fired = self.by_id.get(each.entrant.target_id), each.entrant.stance.status(FIRED)
            each.target = last if last and last.side != each.side else None
            if fired and fired.other_id and each.entrant.stance.simple_spent:
                each.fired_at = self.by_id.get(fired.other_id)
