"""The odds of an action that is a single check, and no attack."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from combat.encounters.selectors import ENCOUNTERS, scene_of
from combat.personal.services.acting import own_seat
from core.access.check import Viewer
from core.advice import Advice
from core.dice.checks import Check
from core.dice.roller import TypedDice
from core.outcome import Done
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Prospect:
    check: Check
    advice: tuple[Advice, ...] = ()
    settled: bool | None = None  # whether it succeeds, where no dice will be rolled

    @property
    def chance(self) -> Fraction:
        return self.check.chance if self.settled is None else Fraction(self.settled)


def prospect_of(foresee: Callable[..., Prospect]) -> Callable[..., Done[Prospect]]:
    def odds(
        *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
    ) -> Done[Prospect]:
        """The terms and the exact chance of the check. Nothing is rolled or changed."""
        viewer = Viewer(actor)
        scene = scene_of(viewer, viewer.fetch(ENCOUNTERS, encounter_id), everyone=False)
        prospect = foresee(scene, own_seat(scene, combatant_id), **options)
        return Done(prospect, warnings=prospect.advice)

    return odds
