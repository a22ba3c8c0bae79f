from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from combat.battlefield.rules.deployment import line_up
from combat.battlefield.rules.grid import FACINGS, Cell, Facing, Offset, Pose
from combat.battlefield.rules.house import EXTRA_COSTS
from combat.battlefield.rules.landscape import Landscape, generate
from combat.battlefield.rules.routes import Mover
from combat.battlefield.rules.terrain import OPEN, TERRAINS, Drive
from combat.battles.rules.moves import Move
from combat.battles.rules.turn import Cover, Gait
from core.errors import Invalid
from core.rulebook.house import HouseRules

BLANK = generate(15, 17, Landscape.BLANK, "")
START = Cell(8, 10)
SPEEDS = {Gait.CRUISING: 3, Gait.TOP_SPEED: 6}
JUMPER = SPEEDS | {Gait.JUMPING: 3}
DISC = [each for a in range(-3, 4) for d in range(-3, 4) if (each := Offset(a, d)).hexes <= 3]


def mover(drive=Drive.LEGS, speeds=SPEEDS, **terrain):
    painted = {Cell.read(label): TERRAINS[key] for key, labels in terrain.items() for label in labels.split()}
    return Mover({**BLANK, **painted}, Pose(START, Facing.NORTH), drive, speeds, HouseRules())


def trip(unit, label, facing=None, gait=None):
    route = unit.route(Cell.read(label), facing, gait)
    return route.gait, route.cost, route.hexes


def complaints(unit, label):
    return [advice.text for advice in unit.objections(unit.route(Cell.read(label)))]


@pytest.mark.parametrize(
    ("label", "facing", "expected"),
    [
        ("0810", None, (Gait.STATIONARY, 0, 0)),
        ("0810", Facing.SOUTH, (Gait.CRUISING, 3, 0)),
        ("0807", None, (Gait.CRUISING, 3, 3)),
        ("0807", Facing.NORTHEAST, (Gait.TOP_SPEED, 4, 3)),
        ("0804", None, (Gait.TOP_SPEED, 6, 6)),
        ("0910", None, (Gait.CRUISING, 2, 1)),
        ("0813", Facing.NORTH, (Gait.CRUISING, 3, 3)),
    ],
)
def test_hexes_and_turns_cost_one_each_and_set_the_gait(label, facing, expected):
    assert trip(mover(), label, facing) == expected


def test_at_top_speed_a_unit_must_turn_round_to_go_back():
    assert trip(mover(), "0812", gait=Gait.TOP_SPEED) == (Gait.TOP_SPEED, 5, 2)
    assert Cell(8, 14) not in mover().reach()


def test_a_route_is_told_to_the_battle_as_hexes_turns_and_terrain():
    unit = mover(light_woods="0809")

    assert unit.move(unit.route(Cell(8, 8), Facing.NORTHWEST)) == Move(Gait.TOP_SPEED, 2, turns=1, terrain=1)
    assert unit.move(unit.route(Cell(8, 12))) == Move(Gait.CRUISING, 2, backwards=True)


def test_a_hex_out_of_reach_still_has_a_route():
    unit = mover(speeds=JUMPER)

    assert trip(unit, "0801") == (Gait.TOP_SPEED, 9, 9)
    assert not unit.allows(unit.route(Cell(8, 1)))


def test_infantry_turn_freely():
    assert trip(mover(Drive.FOOT), "0813", Facing.NORTHWEST) == (Gait.CRUISING, 3, 3)
    assert trip(mover(Drive.FOOT), "0810", Facing.SOUTH) == (Gait.STATIONARY, 0, 0)


def test_a_jump_clears_terrain_and_lands_in_any_facing():
    unit = mover(speeds=JUMPER, rock="0809 0710 0910 0711 0911 0811")

    assert unit.route(Cell(8, 7), Facing.SOUTH).end == Pose(Cell(8, 7), Facing.SOUTH)
    assert trip(unit, "0807", Facing.SOUTH) == (Gait.JUMPING, 3, 3)
    assert Cell(8, 9) not in unit.reach()
    assert complaints(unit, "0807") == []
    assert "Impassable rock at 0809" in complaints(replace(unit, allowances=SPEEDS), "0807")[0]


def test_terrain_costs_are_house_values():
    unit = mover(heavy_woods="0809")

    assert trip(unit, "0809") == (Gait.CRUISING, 3, 1)
    assert trip(replace(unit, house=HouseRules({EXTRA_COSTS["heavy_woods"].key: 0})), "0809") == (Gait.CRUISING, 1, 1)


@pytest.mark.parametrize(
    ("terrain", "costs"),
    [
        ("natural_fortress", {Drive.FOOT: 2, Drive.AIR: 1}),
        ("water", {Drive.LEGS: 2, Drive.HOVER: 1, Drive.AIR: 1}),
        ("rock", {Drive.AIR: 1}),
    ],
)
def test_who_may_enter(terrain, costs):
    routes = {drive: mover(drive, **{terrain: "0809"}).reach().get(Cell(8, 9)) for drive in Drive}

    assert {drive: route.cost for drive, route in routes.items() if route} == costs


@pytest.mark.parametrize("drive", [Drive.GROUND, Drive.HOVER])
def test_a_miniunit_enters_a_fortress_but_no_other_closed_ground(drive):
    mini = replace(mover(drive, natural_fortress="0809", rock="0811"), small=True)

    assert complaints(mini, "0809") == []
    assert Cell(8, 9) in mini.reach()
    assert Cell(8, 11) not in mini.reach()


def test_waypoints_take_the_long_way_round_and_never_a_jump():
    unit = replace(mover(speeds=JUMPER), via=(Cell(8, 7),))

    assert trip(mover(), "0908") == (Gait.TOP_SPEED, 4, 3)
    assert trip(unit, "0908") == (Gait.TOP_SPEED, 6, 4)
    assert all(Cell(8, 7) in route.cells for route in unit.reach().values())
    assert "Impassable rock at 0807" in complaints(replace(mover(rock="0807"), via=unit.via), "0805")[0]


def test_only_the_hexes_since_the_last_reversal_count_as_distance():
    unit = replace(mover(), via=(Cell(8, 8),))

    assert unit.move(unit.route(Cell(8, 9))) == Move(Gait.CRUISING, 1, backwards=True, terrain=2)


def test_a_unit_passes_friends_goes_round_enemies_and_stops_on_neither():
    friend = replace(mover(), taken={Cell(8, 9)})
    enemy = replace(friend, enemies=friend.taken)

    assert trip(friend, "0808") == (Gait.CRUISING, 2, 2)
    assert trip(enemy, "0808") == (Gait.TOP_SPEED, 6, 3)
    assert Cell(8, 9) not in friend.reach()
    assert complaints(enemy, "0809") == ["0809 is already taken."]


@settings(max_examples=25)
@given(
    st.dictionaries(st.sampled_from(DISC), st.sampled_from(list(TERRAINS))),
    st.sampled_from(FACINGS),
    st.sampled_from(Drive),
    st.integers(1, 5),
)
def test_reach_turns_with_the_table_and_agrees_with_single_routes(terrain, facing, drive, turn):
    def reach(turn):
        cells = {each: START.moved(each.turned(turn)) for each in DISC}
        ground = {cell: terrain.get(each, OPEN) for each, cell in cells.items()}
        unit = Mover(ground, Pose(START, facing.turned(turn)), drive, JUMPER, HouseRules())
        found = unit.reach()
        assert all(unit.route(cell).cost == route.cost for cell, route in list(found.items())[::5])
        return {each: (r.gait, r.cost, r.hexes) for each, cell in cells.items() if (r := found.get(cell))}

    assert reach(0) == reach(turn)


def test_every_cover_can_be_painted():
    assert {terrain.cover for terrain in TERRAINS} == set(Cover)


def test_a_seed_gives_its_own_terrain_in_the_landscapes_shares():
    lakes = generate(20, 20, Landscape.LAKES, "Tukayyid")

    assert lakes == generate.__wrapped__(20, 20, Landscape.LAKES, "Tukayyid") != generate(20, 20, Landscape.LAKES, "b")
    assert Counter(each.key for each in lakes.values()) == {
        "water": 80,
        "heavy_woods": 16,
        "light_woods": 48,
        "open": 256,
    }


def test_sides_line_up_on_opposite_edges_where_they_can_stand():
    south, north = line_up(mover(water="0817").ground, [[Drive.GROUND, Drive.LEGS], [Drive.LEGS]])

    assert south == [Pose(Cell(6, 17), Facing.NORTH), Pose(Cell(8, 17), Facing.NORTH)]
    assert north == [Pose(Cell(8, 1), Facing.SOUTH)]


def test_a_map_can_be_too_small():
    with pytest.raises(Invalid, match="too few hexes"):
        line_up(generate(5, 5, Landscape.BLANK, ""), [[Drive.LEGS] * 26])
