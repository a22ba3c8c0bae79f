import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.battlefield.rules.grid import FACINGS, Cell, Facing, Offset, Pose, between
from combat.battlefield.rules.house import BLOCKING_SCREEN, LINE_OF_SIGHT
from combat.battlefield.rules.sight import arc_of, blocked_at, geometry, is_behind
from combat.battlefield.rules.terrain import TERRAINS
from combat.designs.rules.blueprint import Kind
from combat.gunnery.rules.geometry import Arc, Geometry
from core.errors import Invalid
from core.rulebook.house import HouseRules

MIDDLE = Cell(20, 20)
NORTHWARD = Pose(MIDDLE, Facing.NORTH)
cells = st.builds(Cell, st.integers(1, 40), st.integers(1, 40))
offsets = st.builds(Offset, st.integers(-12, 12), st.integers(-12, 12))
facings = st.sampled_from(FACINGS)
turns = st.integers(0, 5)


def ring(radius):
    around = (Offset(a, d) for a in range(-radius, radius + 1) for d in range(-radius, radius + 1))
    return [MIDDLE.moved(each) for each in around if each.hexes == radius]


def sight(start, end, house=None, **terrain):
    ground = {Cell.read(label): TERRAINS[key] for key, labels in terrain.items() for label in labels.split()}
    block = blocked_at(ground, Cell.read(start), Cell.read(end), HouseRules(house or {}))
    return block and str(block)


@pytest.mark.parametrize(
    ("label", "neighbors"), [("0505", "0504 0604 0605 0506 0405 0404"), ("0605", "0604 0705 0706 0606 0506 0505")]
)
def test_hexes_are_numbered_as_on_a_map_sheet(label, neighbors):
    assert [str(each) for each in Cell.read(label).around()] == neighbors.split()


@pytest.mark.parametrize("label", ["", "712", "07 12", "A1B2", "٠٧١٢"])
def test_a_label_has_four_digits(label):
    with pytest.raises(Invalid, match="such as 0712"):
        Cell.read(label)


@given(cells, cells)
def test_the_range_is_the_number_of_steps_either_way(start, end):
    here, steps = start, 0
    while here != end:
        here, steps = here.next(here.facing(end)), steps + 1

    assert start.to(end).hexes == end.to(start).hexes == steps


@pytest.mark.parametrize(
    ("kind", "counts"), [(Kind.MECH, [3, 5, 7, 9]), (Kind.VEHICLE, [1, 3, 5, 5]), (Kind.INFANTRY, [6, 12, 18, 24])]
)
def test_how_many_hexes_the_front_arc_holds_at_each_range(kind, counts):
    assert [sum(arc_of(NORTHWARD, kind, cell) is Arc.FRONT for cell in ring(n)) for n in (1, 2, 3, 4)] == counts


@given(offsets.filter(any), facings)
def test_arcs_agree_with_a_protractor(offset, facing):
    bearing = math.degrees(math.atan2(offset.across * math.sqrt(3) / 2, -offset.down - offset.across / 2))
    off = round(abs((bearing - 60 * facing.sixths + 180) % 360 - 180), 6)
    pose, cell = Pose(MIDDLE, facing), MIDDLE.moved(offset)

    for kind, half in ((Kind.MECH, 60), (Kind.VEHICLE, 45)):
        assert arc_of(pose, kind, cell) is (Arc.FRONT if off <= half else Arc.REAR if off >= 180 - half else Arc.SIDE)
    assert is_behind(cell, pose) == (off > 120)


def test_only_one_neighbor_is_behind_a_unit():
    assert [cell for cell in MIDDLE.around() if is_behind(cell, NORTHWARD)] == [Cell(20, 21)]


def test_a_unit_in_the_same_hex_is_in_front_and_not_behind():
    assert geometry(NORTHWARD, Kind.VEHICLE, NORTHWARD, Kind.MECH) == Geometry(0, Arc.FRONT, from_rear=False)


def test_only_a_mech_is_hit_from_the_rear():
    ahead = Pose(Cell(20, 15), Facing.NORTH)

    assert [kind for kind in Kind if geometry(NORTHWARD, Kind.MECH, ahead, kind).from_rear] == [Kind.MECH]


@given(cells, offsets, facings, turns)
def test_turning_the_whole_table_changes_nothing(start, offset, facing, turn):
    def view(facing, offset):
        pose, cell = Pose(start, facing), start.moved(offset)
        return offset.hexes, [arc_of(pose, kind, cell) for kind in Kind], is_behind(cell, pose)

    assert view(facing, offset) == view(facing.turned(turn), offset.turned(turn))


@given(cells, offsets, turns)
def test_a_line_is_the_same_turned_and_from_its_other_end(start, offset, turn):
    line = [set(step) for step in between(start, start.moved(offset))]
    turned = [{start.moved(start.to(cell).turned(turn)) for cell in step} for step in line]

    assert [set(step) for step in between(start.moved(offset), start)] == line[::-1]
    assert [set(step) for step in between(start, start.moved(offset.turned(turn)))] == turned
    assert all(start.to(cell).hexes == place for place, step in enumerate(line, 1) for cell in step)


def test_woods_add_up_until_they_block_sight():
    assert sight("0101", "0109", light_woods="0103 0104") is None
    assert sight("0101", "0109", light_woods="0103", heavy_woods="0106") == "0106"
    assert sight("0101", "0109", {BLOCKING_SCREEN.key: 1}, light_woods="0103") == "0103"


def test_the_hexes_that_units_stand_in_do_not_block():
    assert sight("0101", "0103", heavy_building="0101 0103") is None


def test_a_line_along_a_hexside_is_blocked_only_from_both_sides():
    assert sight("0103", "0303", rock="0202") is None
    assert sight("0103", "0303", rock="0202 0203")


def test_line_of_sight_can_be_turned_off():
    assert sight("0101", "0103", {LINE_OF_SIGHT.key: False}, rock="0102") is None
