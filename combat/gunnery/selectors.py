from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from combat.battles.board import Board, Piece
from combat.battles.models import Critical
from combat.battles.rules import wreckage
from combat.battles.rules.harm import Picker
from combat.battles.selectors import visible_battles
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.gunnery.models import Shot
from combat.gunnery.rules import criticals
from combat.machines.rules.condition import Condition, Loss
from core.access.check import Viewer

SHOTS = Shot.objects.order_by("battle", "-number")


def visible_shots(viewer: Viewer) -> QuerySet[Shot]:
    return SHOTS.filter(battle__in=visible_battles(viewer))


@dataclass(frozen=True)
class Option:
    part: Part
    consequence: str
    alike: int  # how many parts it stands for


@dataclass(frozen=True)
class OpenCritical:
    """One that waits for its pick."""

    row: Critical
    target: Piece
    chooser: Piece | None  # None if no unit dealt it
    location: Location
    foreseen: Condition  # the target's, with the picks already made in this phase
    mine: bool

    @property
    def place(self) -> str:
        return self.foreseen.label(self.location).lower()

    @property
    def whose(self) -> str:
        return "its own side" if self.chooser is self.target else str(self.chooser or "the GM")

    @property
    def parts(self) -> list[Part]:
        return wreckage.pickable(self.foreseen, self.location)

    @property
    def suggested(self) -> Part:
        return wreckage.picked_for(Picker(self.row.picker), self.foreseen, self.location) or self.parts[0]

    @property
    def options(self) -> list[Option]:
        """Parts that differ only in their keys, such as heat sinks, are offered once."""
        groups: dict[tuple[str, str], list[Part]] = {}
        for part in self.parts:
            groups.setdefault((part.name, criticals.consequence(self.foreseen, part)), []).append(part)
        return [Option(parts[0], consequence, len(parts)) for (_, consequence), parts in groups.items()]


def open_criticals(board: Board) -> list[OpenCritical]:
    """The viewer's come first. Those with nothing left to pick from are left out."""
    rows = [(harm, row) for harm in board.harms for row in harm.criticals.all()]
    foreseen: dict[UUID, Condition] = {piece.id: piece.unit.condition for piece in board.pieces}
    for harm, row in rows:
        if row.part:
            foreseen[harm.target_id] = foreseen[harm.target_id].after(Loss.CRITICAL, row.part)
    found = []
    for harm, row in rows:
        target, location = board.by_id[harm.target_id], Location(harm.location)
        if not row.part and wreckage.pickable(foreseen[target.id], location):
            source = board.by_id[harm.source_id] if harm.source_id else None
            chooser = target if row.picker == Picker.TARGET else source
            mine = chooser.controlled if chooser else board.by_gm
            found.append(OpenCritical(row, target, chooser, location, foreseen[target.id], mine))
    return sorted(found, key=lambda each: not each.mine)
