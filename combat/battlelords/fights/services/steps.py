"""What every change to a fight shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from uuid import UUID

from combat.battlelords.basics.guard import editing_in_game
from combat.battlelords.fights.scene import Place, Scene, scene_of
from combat.battlelords.fights.selectors import FIGHTS, SEATS
from core.access.claims import Right
from core.advice import Advice
from core.errors import Conflict, Forbidden
from core.journal.change import Change
from core.journal.reports import Report
from core.users.models import User


@contextmanager
def running(actor: User, fight_id: UUID) -> Iterator[tuple[Change, Scene]]:
    with editing_in_game(actor, FIGHTS, fight_id, Right.RUN) as (change, fight):
        yield change, scene_of(change.viewer, fight)


@contextmanager
def playing(actor: User, seat_id: UUID, need: Right = Right.PLAY) -> Iterator[tuple[Change, Scene, Place]]:
    with editing_in_game(actor, SEATS, seat_id, need) as (change, seat):
        scene = scene_of(change.viewer, seat.fight)
        yield change, scene, scene.place(seat_id)


def require_under_way(scene: Scene) -> None:
    if not scene.fight.under_way:
        raise Conflict("This fight has ended." if scene.fight.ended else "Roll initiative first.")


def overrule(change: Change, *breaches: Advice) -> None:
    if breaches and not change.by_gm:
        raise Forbidden(f"{breaches[0].text} Only a GM can overrule that.")
    change.warn(*breaches)


@dataclass
class Story:
    """An entry of the log, told twice: in full, and without what the players may not know."""

    full: list[str] = field(default_factory=list)
    public: list[str] = field(default_factory=list)

    def add(self, line: str, *about: Place, public: str | None = None) -> None:
        """The players hear nothing of a line that is `about` someone hidden."""
        self.full.append(line)
        if not any(each.hidden for each in about) and public != "":
            self.public.append(public or line)

    def tell(self, change: Change, reader_id: UUID | None = None) -> None:
        change.describe(_report(self.full), public=_report(self.public), reader_id=reader_id)


def tell(change: Change, line: str, *about: Place) -> None:
    story = Story()
    story.add(line, *about)
    story.tell(change)


def _report(lines: Sequence[str]) -> Report:
    return Report(lines[0], lines=tuple(lines[1:])) if lines else Report("")
