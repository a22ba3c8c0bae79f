"""Telling of fire that may also strike the hidden."""

from combat.encounters.selectors import Scene, Seat
from combat.encounters.services.log import log
from combat.personal.services.acting import Acted
from combat.personal.services.narration import Story
from core.dice.checks import Result
from core.journal.change import Change


class Crossfire(Story):
    """Players are told exactly what they would have been had no hidden bystander been there."""

    def __init__(self, **cast: Seat) -> None:
        super().__init__(**cast)
        self._unseen = Story()

    def about(self, seat: Seat | None) -> Story:
        """The story in which to put whatever befalls them."""
        return self._unseen if seat and seat.combatant.hidden and seat not in self.cast.values() else self

    def tell(
        self, change: Change, scene: Scene, headline: str, check: Result | None = None, *, success: bool = True
    ) -> Acted:
        acted, public = super().tell(change, scene, headline, check, success=success), self._public(headline)
        self.rolled += self._unseen.rolled
        self.hits += self._unseen.hits
        self._asides += self._unseen._asides
        if scene.by_gm:
            acted = super().tell(change, scene, headline, check, success=success)
        log(change, scene.encounter, self._full(headline), public)
        return acted
