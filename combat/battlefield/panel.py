"""What the map offers for the unit that is chosen: somewhere to stand, somewhere to go, or something to shoot."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import urlencode

from combat.battlefield.arena import Arena, Sighting
from combat.battlefield.rules.grid import FACINGS, Cell, Facing
from combat.battlefield.rules.routes import MOST_WAYPOINTS, Mover, Route
from combat.battlefield.rules.sight import arc_of
from combat.battlefield.rules.terrain import Terrain
from combat.battlefield.services.units import may_place, usual_facing
from combat.battles.board import Piece
from combat.battles.rules.turn import Gait, Phase
from combat.battles.services.acting import turn_advice
from combat.battles.services.moving import MOVING
from combat.gunnery.rules.close import REACH
from combat.gunnery.rules.fire import guns, in_arc
from combat.gunnery.rules.geometry import Arc
from core.advice import Advice

# As the six buttons lie, in two rows.
COMPASS = (*FACINGS[-1:], *FACINGS[:2], *FACINGS[4:1:-1])
ARROWS = dict(zip(FACINGS, "↑↗↘↓↙↖", strict=True))


@dataclass(frozen=True, slots=True)
class Heading:
    """One way to face in the chosen hex."""

    facing: Facing
    usual: bool
    route: Route | None = None  # None where the unit is placed
    allowed: bool = True

    @property
    def arrow(self) -> str:
        return ARROWS[self.facing]


@dataclass(frozen=True)
class MapPanel:
    arena: Arena
    piece: Piece | None  # one that the viewer controls
    target: Piece | None
    asked: Mapping[str, object]  # the page's query
    moment: str  # which a link must carry for the page to heed it

    @property
    def phase(self) -> Phase:
        return self.arena.board.phase

    @property
    def can_place(self) -> bool:
        return self.piece is not None and may_place(self.arena, self.piece)

    @property
    def placing(self) -> bool:
        if not (self.piece and self.can_place):
            return False
        return self.phase is Phase.SETUP or self.piece.id not in self.arena.poses or "_place" in self.asked

    @property
    def _on_the_map(self) -> Piece | None:
        return self.piece if self.piece and self.piece.id in self.arena.poses and not self.placing else None

    @property
    def attacking(self) -> bool:
        return self._on_the_map is not None and self.phase in (Phase.FIRE, Phase.CLOSE)

    @cached_property
    def mover(self) -> Mover | None:
        piece = self._on_the_map
        return self.arena.mover(piece, self.via) if piece and self.phase.is_for_moving else None

    @property
    def gait(self) -> Gait | None:
        """The one that was asked for, if any."""
        gaits = self.mover.allowances if self.mover else {}
        return next((gait for gait in gaits if gait == self.asked.get("_gait")), None)

    @property
    def prone(self) -> bool:
        return self.piece is not None and self.piece.unit.prone

    @cached_property
    def cell(self) -> Cell | None:
        return next(iter(self._cells("_cell")), None)

    @cached_property
    def via(self) -> list[Cell]:
        return self._cells("_via")[:MOST_WAYPOINTS]

    def _cells(self, name: str) -> list[Cell]:
        labels = str(self.asked.get(name, "")).split()
        known = {str(cell): cell for cell in self.arena.ground} if labels else {}
        return [known[label] for label in labels if label in known]

    @property
    def terrain(self) -> Terrain | None:
        return self.arena.ground[self.cell] if self.cell else None

    @property
    def home(self) -> Cell | None:
        return self.arena.pose_of(self.piece).cell if self.piece and self.piece.id in self.arena.poses else None

    @cached_property
    def reach(self) -> dict[Cell, Route]:
        if not self.mover or self.prone:
            return {}
        only = {self.gait: self.mover.allowances[self.gait]} if self.gait else self.mover.allowances
        return replace(self.mover, allowances=only).reach()

    @cached_property
    def route(self) -> Route | None:
        """A prone unit can only turn where it lies."""
        if not (self.mover and self.cell) or (self.prone and self.cell != self.home):
            return None
        return self.mover.route(self.cell, gait=self.gait)

    @property
    def advice(self) -> list[Advice]:
        return list(self.mover.objections(self.route)) if self.mover and self.route else []

    @property
    def turn_advice(self) -> list[Advice]:
        return list(turn_advice(self.arena.board, self.piece, *MOVING)) if self.piece and self.route else []

    @cached_property
    def headings(self) -> list[Heading]:
        if self.piece and self.cell and self.placing:
            usual = usual_facing(self.arena, self.piece, self.cell)
            return [Heading(facing, facing is usual) for facing in COMPASS]
        if not (self.mover and self.cell and self.route):
            return []
        routes = (self.mover.route(self.cell, facing, self.gait) for facing in COMPASS)
        return [Heading(r.facing, r.facing is self.route.facing, r, self.mover.allows(r)) for r in routes]

    @property
    def field_of_fire(self) -> set[Cell]:
        """The hexes that the unit can attack: in each arc, out to the longest range of a weapon that bears."""
        if not (self.piece and self.attacking):
            return set()
        unit, pose = self.piece.unit, self.arena.pose_of(self.piece)
        if self.phase is Phase.CLOSE:
            reaches = {Arc.FRONT: REACH}
        else:
            working = [gun for gun in guns(unit.condition) if unit.condition.works(gun.part)]
            longest_last = sorted(working, key=lambda gun: gun.weapon.long)
            reaches = {arc: gun.weapon.long for gun in longest_last for arc in Arc if in_arc(gun, unit.kind, arc)}
        arcs = ((cell, arc_of(pose, unit.kind, cell)) for cell in self.arena.ground)
        return {cell for cell, arc in arcs if pose.cell.to(cell).hexes <= reaches.get(arc, 0)}

    @cached_property
    def sightings(self) -> list[tuple[Sighting, str]]:
        found = self.arena.sightings(self.piece) if self.piece and self.attacking else []
        return [(each, self.link_to(each.target)) for each in found]

    @property
    def line(self) -> tuple[Cell, ...]:
        if self.piece and self.attacking and self.target and self.target.id in self.arena.poses:
            return self.arena.pose_of(self.piece).cell, self.arena.pose_of(self.target).cell
        if self.mover and self.via and not self.route:
            return self.mover.route(self.via[-1], gait=self.gait).cells
        return self.route.cells if self.route else ()

    def may_drag(self, piece: Piece) -> bool:
        return self.phase is Phase.SETUP and may_place(self.arena, piece)

    def link(self, **choices: object) -> str:
        query = {"_moment": self.moment, "_unit": self.piece and self.piece.id} | choices
        return "?" + urlencode({name: value for name, value in query.items() if value})

    def link_to(self, piece: Piece) -> str:
        """What a tap on its token does, or empty if that only chooses its hex."""
        if piece is self.piece or piece.unit.out:
            return ""
        if self.piece and self.attacking and piece.side != self.piece.side:
            return self.link(target=piece.id)
        return self.link(_unit=piece.id) if piece.controlled else ""

    @property
    def hex_link(self) -> str:
        """The script adds the hex."""
        target = self.target and self.target.id
        return self.link(_gait=self.gait, _via=" ".join(map(str, self.via)), _place=self.placing and "1", target=target)

    @property
    def via_link(self) -> str:
        """Goes on from the chosen hex, or is empty if the route cannot."""
        on_foot = self.route and self.route.gait is not Gait.JUMPING and len(self.route.cells) > 1
        if not (on_foot and len(self.via) < MOST_WAYPOINTS):
            return ""
        return self.link(_gait=self.gait, _via=" ".join(map(str, (*self.via, self.cell))))

    @property
    def gait_links(self) -> list[tuple[Gait, int, str]]:
        """Each keeps the map to its own gait, or lets go of it."""
        gaits = self.mover.allowances if self.mover else {}
        return [(gait, most, self.link(_gait=None if gait is self.gait else gait)) for gait, most in gaits.items()]

    @property
    def place_link(self) -> str:
        return self.link(_place="1")

    @property
    def back_link(self) -> str:
        return self.link()

    @property
    def waiting_links(self) -> list[tuple[Piece, str]]:
        return [(piece, self.link(_unit=piece.id)) for piece in self.arena.unplaced if piece.controlled]
