"""Where a battle map's hexes, shading and tokens go on the page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from combat.battlefield.panel import MapPanel
from combat.battlefield.rules.grid import Cell, Pose
from combat.battlefield.rules.routes import Route
from combat.battlefield.rules.terrain import TERRAINS
from combat.battles.board import Piece
from core.hexes import Board, FlatSpot, Hex

DEGREES = 60
SIDE_STYLES = 4


@dataclass(frozen=True, slots=True)
class Price:
    spot: FlatSpot
    route: Route

    def __str__(self) -> str:
        return f"{self.route.gait.label[0]}{self.route.cost}"


@dataclass(frozen=True, slots=True)
class Token:
    piece: Piece
    pose: Pose
    side: int  # its place among the sides
    link: str
    draggable: bool

    @property
    def spot(self) -> FlatSpot:
        return spot_of(self.pose.cell)

    @property
    def degrees(self) -> int:
        return self.pose.facing.sixths * DEGREES

    @property
    def mark(self) -> str:
        return f"{ascii_uppercase[self.side % len(ascii_uppercase)]}{self.piece.unit.number}"

    @property
    def style(self) -> int:
        return self.side % SIDE_STYLES

    def __str__(self) -> str:
        states = (state.lower() for state in self.piece.unit.states)
        return ", ".join([f"{self.piece} ({self.piece.side})", f"facing {self.pose.facing}", *states])


@dataclass(frozen=True, slots=True)
class Drawing:
    board: Board
    veiled: list[FlatSpot]
    prices: list[Price]
    line: str  # the points of a route, or of the line of fire
    tokens: list[Token]

    @property
    def key(self) -> list[Token]:
        return sorted(self.tokens, key=lambda token: (token.side, token.piece.unit.number))


def spot_of(cell: Cell) -> FlatSpot:
    return FlatSpot(2 * cell.row - cell.column % 2, cell.column)


def draw(panel: MapPanel) -> Drawing:
    arena = panel.arena
    tokens = [
        Token(piece, pose, arena.board.sides.index(piece.side), panel.link_to(piece), panel.may_drag(piece))
        for piece, pose in sorted(arena.placed, key=lambda placed: not placed[0].unit.out)  # wrecks lie underneath
    ]
    notes = defaultdict(list)
    for token in reversed(tokens):
        notes[token.pose.cell].append(str(token))
    for cell, route in panel.reach.items():
        notes[cell].append(f"{route.gait.label}, cost {route.cost}")
    generated = arena.battlefield.generated
    hexes = tuple(
        Hex(str(cell), (spot_of(cell),), tile, generated[cell], " · ".join([f"{cell} {tile.name}", *notes[cell]]))
        for cell, tile in arena.ground.items()
    )
    lit = {*panel.reach, *panel.field_of_fire, panel.home}
    veiled = [spot_of(cell) for cell in arena.ground if cell not in lit] if panel.mover or panel.attacking else []
    prices = [Price(spot_of(cell), route) for cell, route in panel.reach.items() if route.hexes]
    return Drawing(Board(hexes, TERRAINS, flat=True), veiled, prices, _points(panel.line), tokens)


def _points(cells: Iterable[Cell]) -> str:
    return " ".join(f"{spot.x},{spot.y}" for spot in map(spot_of, cells))
