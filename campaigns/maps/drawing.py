"""Where things go on the sheet, for the page and the PDF alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from campaigns.maps.atlas import Area, Atlas
from campaigns.maps.models import Pin
from campaigns.maps.rules.legend import TERRAINS
from core.hexes import HALF_WIDTH, Board, Frame, Hex, Spot

GUTTER = 70
PIN_DROP = 4  # clear of the cell's number
PIN_PITCH = 15
LINE_HEIGHT = 12
CAPTION_LENGTH = 22
LETTER_WIDTH = 6
# How far down a caption may move, the best first. A pin's name tries the other side of its pin.
NUDGES = (0, LINE_HEIGHT, -LINE_HEIGHT, 2 * LINE_HEIGHT, -2 * LINE_HEIGHT)
PIN_NUDGES = (0, -3 * LINE_HEIGHT + 4, LINE_HEIGHT)
REACH = max(map(abs, NUDGES + PIN_NUDGES))


@dataclass(frozen=True, slots=True)
class Box:
    x: int  # of its middle
    y: int
    width: int
    height: int

    def overlaps(self, other: "Box") -> bool:
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        return 2 * across < self.width + other.width and 2 * down < self.height + other.height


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

    @property
    def box(self) -> Box:
        return Box(self.x, self.y - 4, len(self.text) * LETTER_WIDTH, LINE_HEIGHT)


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
    captions = spread((caption for area in areas for caption in _captions(area)), markers, board.frame)
    return Drawing(board, rows, markers, captions)


def _home(area: Area) -> Spot:
    return area.cell.spots[0]


def _markers(area: Area) -> list[Marker]:
    """Side by side, closing up to stay within their cell."""
    spot, gaps = _home(area), len(area.pins) - 1
    span = min(PIN_PITCH * gaps, HALF_WIDTH + 4)
    left, y = spot.x - span // 2, spot.y + PIN_DROP
    return [Marker(pin, left + span * place // max(gaps, 1), y) for place, pin in enumerate(area.pins)]


def _captions(area: Area) -> Iterator[Caption]:
    """The name of its pins goes below them, and the label above."""
    spot = _home(area)
    if area.pins:
        name, others = area.pins[0].name, len(area.pins) - 1
        short = name if len(name) <= CAPTION_LENGTH else f"{name[: CAPTION_LENGTH - 1]}…"
        yield Caption(f"{short} +{others}" if others else short, spot.x, spot.y + 2 * LINE_HEIGHT, region=False)
    if area.label:
        yield Caption(area.label, spot.x, spot.y + (-LINE_HEIGHT if area.pins else 4), region=True)


def spread(wanted: Iterable[Caption], markers: Sequence[Marker], frame: Frame) -> list[Caption]:
    """Each at the nearest place that is clear of the pins and of earlier captions, or else where it was wanted."""
    taken = [Box(each.x, each.y, PIN_PITCH, PIN_PITCH) for each in markers]
    placed = []
    for caption in sorted(wanted, key=lambda each: each.region):
        margin = caption.box.width // 2 + 4
        near = [each for each in taken if abs(each.y - caption.y) < REACH + 2 * LINE_HEIGHT]
        places = [
            replace(caption, x=max(frame.x + margin, min(x, frame.x + frame.width - margin)), y=caption.y + down)
            for down in (NUDGES if caption.region else PIN_NUDGES)
            for x in (caption.x, caption.x - margin + PIN_PITCH, caption.x + margin - PIN_PITCH)
        ]
        clear = (each for each in places if frame.y + LINE_HEIGHT <= each.y <= frame.y + frame.height)
        found = next((each for each in clear if not any(map(each.box.overlaps, near))), places[0])
        placed.append(found)
        taken.append(found.box)
    return placed
