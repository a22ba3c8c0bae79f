"""A battle's units on its map, and what follows from where they stand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, update_wrapper
from itertools import groupby
from typing import TypeVar
from uuid import UUID

from combat.battlefield.models import Battlefield
from combat.battlefield.rules import sight
from combat.battlefield.rules.grid import FACINGS, Cell, Pose
from combat.battlefield.rules.routes import Mover, allowances
from combat.battlefield.rules.terrain import Drive, Ground
from combat.battles.board import Board, Piece
from combat.gunnery.rules.close import REACH
from combat.gunnery.rules.geometry import Geometry
from core.advice import breach
from core.errors import Conflict, Invalid

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Sighting:
    target: Piece
    geometry: Geometry
    blocked_at: Cell | None

    @property
    def adjacent(self) -> bool:
        return self.geometry.range <= REACH


@dataclass(frozen=True)
class Arena:
    board: Board
    battlefield: Battlefield
    ground: Ground

    @cached_property
    def poses(self) -> dict[UUID, Pose]:
        rows = (piece.participant for piece in self.board.pieces if not piece.unit.withdrawn)
        return {row.pk: Pose(Cell(row.column, row.row), FACINGS[row.facing]) for row in rows if row.column and row.row}

    @property
    def placed(self) -> list[tuple[Piece, Pose]]:
        return [(self.board.by_id[pk], pose) for pk, pose in self.poses.items()]

    @property
    def unplaced(self) -> list[Piece]:
        return [piece for piece in self.board.pieces if piece.id not in self.poses and not piece.unit.out]

    def require(self, cell: Cell, field: str = "cell") -> None:
        if cell not in self.ground:
            raise Invalid(f"{cell} is off this map, which runs from 0101 to {max(self.ground)}.", field=field)

    def pose_of(self, piece: Piece) -> Pose:
        if pose := self.poses.get(piece.id):
            return pose
        raise Conflict(f"{piece} is not on the map. Place it first.")

    def others(self, piece: Piece) -> dict[Cell, Piece]:
        """Who else stands where. Wrecks are in nobody's way."""
        return {pose.cell: each for each, pose in self.placed if each is not piece and not each.unit.out}

    def mover(self, piece: Piece, via: Sequence[Cell] = ()) -> Mover:
        others = self.others(piece)
        enemies = {cell for cell, each in others.items() if each.side != piece.side and drive_of(each) is not Drive.AIR}
        speeds = allowances(piece.unit, self.board.phase)
        start, small = self.pose_of(piece), piece.unit.fits_in_fortress
        stops = tuple(cell for cell, _ in groupby(via))
        return Mover(self.ground, start, drive_of(piece), speeds, self.board.house, enemies, set(others), small, stops)

    def sighting(self, piece: Piece, target: Piece) -> Sighting | None:
        """None unless both are on the map."""
        here, there = self.poses.get(piece.id), self.poses.get(target.id)
        if not (here and there):
            return None
        aloft = Drive.AIR in (drive_of(piece), drive_of(target))
        block = None if aloft else sight.blocked_at(self.ground, here.cell, there.cell, self.board.house)
        advice = (breach("Line of sight", f"{target} is out of sight beyond {block}."),) if block else ()
        geometry = sight.geometry(here, piece.unit.kind, there, target.unit.kind)
        return Sighting(target, replace(geometry, cover=target.unit.cover, advice=advice), block)

    def measure(self, board: Board, piece: Piece, target: Piece) -> Geometry | None:
        """A `Measure` for a page that has the map loaded already."""
        found = self.sighting(piece, target)
        return found.geometry if found else None

    def sightings(self, piece: Piece) -> list[Sighting]:
        """Of its foes, from the nearest."""
        found = (self.sighting(piece, foe) for foe in self.board.foes_of(piece))
        return sorted(filter(None, found), key=lambda each: each.geometry.range)


def drive_of(piece: Piece) -> Drive:
    return Drive.of(piece.unit.blueprint.layout)


def arena_of(board: Board) -> Arena | None:
    battlefield = Battlefield.objects.filter(battle=board.battle).first()
    if battlefield is None:
        return None
    battlefield.battle = board.battle
    return Arena(board, battlefield, battlefield.ground())


def require_arena(board: Board) -> Arena:
    if arena := arena_of(board):
        return arena
    raise Conflict("This battle has no map.")


def by_the_map(attack: Callable[..., T]) -> Callable[..., T]:
    """An attack service that reads off the map whatever was not typed."""
    return update_wrapper(partial(attack, measure=_measure), attack)


def _measure(board: Board, attacker: Piece, target: Piece) -> Geometry | None:
    arena = arena_of(board) if attacker.participant.column and target.participant.column else None
    return arena.measure(board, attacker, target) if arena else None
