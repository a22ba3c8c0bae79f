"""Where things go on the sheet, for the page and the PDF alike."""

from dataclasses import dataclass
from itertools import groupby

from campaigns.maps.atlas import Area, Atlas
from campaigns.maps.models import Pin
from campaigns.maps.rules.legend import TERRAINS
from core.hexes import HALF_WIDTH, Board, Hex, Spot

GUTTER = 70
PIN_DROP = 4  # clear of the cell's number
PIN_PITCH = 15
LINE_HEIGHT = 12
CAPTION_LENGTH = 22
LETTER_WIDTH = 6


@dataclass(frozen=True, slots=True)
class Marker:
    pin: Pin
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Caption:
    text: str
    x: int
    y: int
    region: bool  # a cell's label, as against the name of a pin


@dataclass(frozen=True, slots=True)
class Drawing:
    board: Board
    rows: list[tuple[int, Area]]  # how far down each is, and a cell that gives its latitude and temperature
    markers: list[Marker]
    captions: list[Caption]


def draw(atlas: Atlas) -> Drawing:
    areas = atlas.in_order
    hexes = tuple(Hex(each.cell.key, each.cell.spots, each.terrain, each.generated, str(each)) for each in areas)
    board = Board(hexes, TERRAINS, GUTTER)
    rows = [(y, next(row)) for y, row in groupby(areas, lambda area: _home(area).y)]
    markers = [marker for area in areas for marker in _markers(area)]
    frame = board.frame
    captions = [caption for area in areas for caption in _captions(area, frame.x + frame.width)]
    return Drawing(board, rows, markers, captions)


def _home(area: Area) -> Spot:
    return area.cell.spots[0]


def _markers(area: Area) -> list[Marker]:
    """Side by side, closing up to stay within their cell."""
    spot, gaps = _home(area), len(area.pins) - 1
    span = min(PIN_PITCH * gaps, HALF_WIDTH + 4)
    left, y = spot.x - span // 2, spot.y + PIN_DROP
    return [Marker(pin, left + span * place // max(gaps, 1), y) for place, pin in enumerate(area.pins)]


def _captions(area: Area, right_edge: int) -> list[Caption]:
    """The label goes above the pins, and their name below."""
    spot, captions = _home(area), []

    def add(text: str, down: int, *, region: bool) -> None:
        x = min(spot.x, right_edge - len(text) * LETTER_WIDTH // 2 - 4)
        captions.append(Caption(text, x, spot.y + down, region))

    if area.label:
        add(area.label, -LINE_HEIGHT if area.pins else 4, region=True)
    if area.pins:
        name, others = area.pins[0].name, len(area.pins) - 1
        short = name if len(name) <= CAPTION_LENGTH else f"{name[: CAPTION_LENGTH - 1]}…"
        add(f"{short} +{others}" if others else short, 2 * LINE_HEIGHT, region=False)
    return captions
