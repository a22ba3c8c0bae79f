"""An entrant in one run."""

from dataclasses import replace

from characters.gear.rules.kit import rounds_to_load
from characters.gear.rules.power import fires_on_power_alone
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Spot
from combat.forecast.rules.states import State
from combat.personal.rules.budget import SIMPLE_ACTIONS, Cost

SIMPLE_COSTS = {cost: cost.simple_actions for cost in Cost}


class Figure:
    def __init__(self, state: State) -> None:
        entrant, stance = state.entrant, state.entrant.stance
        self.entrant, self.name, self.side = entrant, entrant.name, entrant.side
        self.first = self.state = state
        self.spot, self.cover = stance.spot or Spot(0, 0), stance.cover
        self.lane, self.depth = entrant.side, 0  # off the sketch
        self.gait: Gait | None = stance.gait
        self.moved_m, self.mp_spent, self.sprints = stance.moved_m, stance.mp_spent, entrant.sprints
        self.simple_left, self.incidental_spent = SIMPLE_ACTIONS - stance.simple_spent, stance.incidental_spent
        self.target: Figure | None = None
        self.fired_at: Figure | None = None  # first, in this turn
        self.last_weapon = ""
        self.advancing = True  # in its last turn. Until it has had one, others expect it.
        self.doses, self.old_damage = entrant.doses, entrant.old_damage
        rounds, spare, self.dry = state.memory.recall(("ammunition", state), lambda: _ammunition(state))
        self.rounds, self.spare = dict(rounds), dict(spare)  # by the key of each arm that can run out

    @property
    def fighter(self) -> Fighter:
        """With what it has done this turn."""
        fighter = self.state.fighter
        stance = replace(
            fighter.stance,
            gait=self.gait,
            moved_m=self.moved_m,
            mp_spent=self.mp_spent,
            cover=self.cover,
            simple_spent=SIMPLE_ACTIONS - self.simple_left,
            incidental_spent=self.incidental_spent,
        )
        return replace(fighter, stance=stance)

    def refresh(self) -> None:
        """For a new turn."""
        self.gait = self.fired_at = None
        self.moved_m = self.mp_spent = self.incidental_spent = 0
        self.simple_left = SIMPLE_ACTIONS

    def pay(self, cost: Cost) -> None:
        self.simple_left -= SIMPLE_COSTS[cost]
        self.incidental_spent += cost is Cost.INCIDENTAL

    def use_up(self, key: str, count: int) -> None:
        if key in self.rounds:
            self.rounds[key] = left = max(0, self.rounds[key] - count)
            if not (left or self.spare[key]):
                self.dry |= {key}

    def reload(self, arm: Arm) -> None:
        moved = rounds_to_load(self.rounds[arm.key], self.spare[arm.key], arm.capacity)
        self.rounds[arm.key] += moved
        self.spare[arm.key] -= moved


def _ammunition(state: State) -> tuple[dict[str, int], dict[str, int], frozenset[str]]:
    """The shots in each arm, its spare ones, and the arms that have neither."""
    arms = (*state.kit.fighter.arms, *state.fighter.arms)  # a pilot's own, for when the ProtoMech is wrecked
    rounds = {arm.key: arm.shots_left for arm in arms if arm.shots_left is not None}
    spare = {arm.key: _spare(arm) for arm in arms}
    return rounds, spare, frozenset(key for key, left in rounds.items() if not (left or spare[key]))


def _spare(arm: Arm) -> int:
    """A weapon that needs both rounds and power gets no more than it has the charge for."""
    held = arm.held
    if arm.melee or not (held and arm.id and held.reloadable) or (arm.empty and held.loaded):
        return 0
    if held.power and held.power.per_shot and not fires_on_power_alone(held.item):
        return min(held.spare, held.power.left // held.power.per_shot - (arm.shots_left or 0))
    return held.spare
