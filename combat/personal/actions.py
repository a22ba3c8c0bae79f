"""How a feature declares an action. Each gets a page route and a `type` in the API, and can be played again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from combat.encounters.selectors import ENCOUNTERS
from combat.personal.models import Action
from combat.personal.rules.attacks import Hindsight
from core.access.check import Viewer
from core.dice.roller import TypedDice
from core.journal.change import changing
from core.outcome import Done
from core.users.models import User
from core.web.inputs import Data, Input

Service = Callable[..., Done[Any]]


@dataclass(frozen=True, slots=True)
class ActionType:
    """Given the same input, dice and state, its service must do the same again."""

    name: str
    service: Service
    takes: type[Input]
    odds: Service | None = None  # for an attack
    prospect: Service | None = None  # the odds of any other check

    @property
    def takes_edge(self) -> bool:
        """Then its service also takes `hindsight`, for Edge that is burned after the roll."""
        return "edge" in self.takes().fields

    @property
    def route(self) -> tuple[Service, type[Input]]:
        """The service and the input that also keep what was typed."""
        takes = type(self.takes.__name__, (Remembered, self.takes), {})

        @wraps(self.service)
        def service(*, actor: User, encounter_id: UUID, typed: Data, **values: Any) -> Done[Any]:
            return self.perform(actor, encounter_id, typed, values)

        return service, takes

    def play(self, actor: User, encounter_id: UUID, typed: Data, dice: TypedDice = None, **more: Any) -> Done[Any]:
        """From input as the API takes it."""
        return self.perform(
            actor, encounter_id, typed, self.takes.read(typed) | more | ({"dice": dice} if dice else {})
        )

    def perform(self, actor: User, encounter_id: UUID, typed: Data, values: Data) -> Done[Any]:
        encounter = Viewer(actor).fetch(ENCOUNTERS, encounter_id)
        with changing(actor, encounter.campaign_id) as change:
            done = self.service(actor=actor, encounter_id=encounter_id, **values)
            hindsight = values.get("hindsight", Hindsight())
            action = Action(
                encounter=encounter,
                entry_id=change.entry.id,
                combatant_id=values.get("combatant_id"),
                type=self.name,
                typed=typed,
                dice=change.dice,
                edge_after=hindsight.points,
                rerolls=hindsight.rerolls,
            )
            if done.entry:
                change.create(action)
        return done


class Remembered(Input):
    @classmethod
    def read(cls, data: Any) -> Data:
        values = super().read(data)
        return values | {"typed": {name: value for name, value in data.items() if name not in ("type", "dice")}}
