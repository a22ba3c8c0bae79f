"""The shapes of the damage diagram, which the page and the PDF both draw. A machine's left is on the left."""

from dataclasses import dataclass

from combat.designs.rules.blueprint import Kind, Layout
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import DATA
from core.rulebook.tables import Row, read_table

LABELS = {
    (Layout.QUAD, Location.LEFT_ARM): "Left front leg",
    (Layout.QUAD, Location.RIGHT_ARM): "Right front leg",
    (Layout.WHEELED, Location.TRACKS): "Wheels",
    (Layout.HOVER, Location.TRACKS): "Skirt",
    (Layout.VTOL, Location.TRACKS): "Rotor",
}


@dataclass(frozen=True, slots=True)
class Outline:
    figure: str
    location: Location
    x: int  # where its figures are written
    y: int
    points: tuple[int, ...]  # x and y by turns

    @property
    def bottom(self) -> int:
        return max(self.points[1::2])


def _outline(row: Row) -> Outline:
    points = tuple(map(int, row["points"].split()))
    return Outline(row["figure"], Location(row["location"]), row.integer("x"), row.integer("y"), points)


OUTLINES = read_table(DATA / "outlines.csv", _outline)


def outlines_of(layout: Layout) -> dict[Location, Outline]:
    own = layout in (Layout.QUAD, Layout.VTOL, Layout.SQUAD)
    figure = layout if own else "biped" if layout.kind is Kind.MECH else "tank"
    return {each.location: each for each in OUTLINES if each.figure == figure}


def label_of(layout: Layout, location: Location) -> str:
    return LABELS.get((layout, location), location.label)
