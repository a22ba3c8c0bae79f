from dataclasses import replace

import pytest

from characters.sheet.rules import Gait
from combat.beasts.rules.charges import gait_for
from combat.beasts.rules.repertoire import Feat
from combat.fighters.rules.stance import Spot, Stance
from combat.melee.rules.distance import out_of_reach
from combat.movement.rules import gaits, water
from combat.movement.rules.moves import Course, Move
from combat.personal.rules.budget import Cost
from core.dice.roller import Roller
from tests.combat.fighters import attack, fighter, terms
from tests.combat.movement.bodies import beast

FLIER, SWIMMER = {"walk": 5, "fly": 80}, {"cruise": 5, "flank": 40}
AMPHIBIAN = {"walk": 8, "run": 16, "sprint": 26, "cruise": 8}


def move(speeds, stance=(), **course):
    return Move(beast(speeds=speeds, skills={}, stance=Stance(**dict(stance))), Course(**course))


@pytest.mark.parametrize(
    ("speeds", "stance", "course", "gait", "points", "cost"),
    [
        (FLIER, {}, {"metres": 5}, Gait.WALK, 5, Cost.INCIDENTAL),
        (FLIER, {}, {"metres": 72, "elevation_m": 8}, Gait.FLY, 80, Cost.SIMPLE),
        (FLIER, {"elevation_m": 80}, {"elevation_m": 0}, Gait.FLY, 80, Cost.SIMPLE),
        (SWIMMER, {}, {"metres": 5}, Gait.CRUISE, 5, Cost.INCIDENTAL),
        (SWIMMER, {}, {"gait": Gait.SWIM, "metres": 30, "elevation_m": -10}, Gait.FLANK, 40, Cost.SIMPLE),
        (SWIMMER, {"elevation_m": -20}, {"elevation_m": 0}, Gait.FLANK, 20, Cost.SIMPLE),
        (AMPHIBIAN, {}, {"metres": 4, "elevation_m": -2}, Gait.CRUISE, 6, Cost.INCIDENTAL),
    ],
)
def test_a_change_of_height_comes_out_of_the_same_total(speeds, stance, course, gait, points, cost):
    made = move(speeds, stance, **course)
    assert (made.gait, made.points.value, made.cost, list(made.advice)) == (gait, points, cost, [])


@pytest.mark.parametrize(
    ("speeds", "stance", "course", "text"),
    [
        (FLIER, {}, {"elevation_m": 9}, "It can rise 8 m in a turn, not 9."),
        (FLIER, {"elevation_m": 5, "risen_m": 5}, {"elevation_m": 4}, "It cannot both rise and dive in one turn."),
        (FLIER, {"elevation_m": 5}, {"gait": Gait.WALK}, "It can only fly above the ground."),
        (FLIER, {}, {"gait": Gait.CLIMB}, "It cannot climb."),
        (SWIMMER, {}, {"gait": Gait.WALK}, "It cannot walk."),
        (SWIMMER, {}, {"elevation_m": -11}, "It can dive 10 m in a turn, not 11."),
        (SWIMMER, {"elevation_m": -30}, {"elevation_m": -9}, "It can rise 20 m in a turn, not 21."),
        (AMPHIBIAN, {}, {"gait": Gait.FLANK}, "It cannot swim fast."),
        (AMPHIBIAN, {}, {"elevation_m": 3}, "It cannot fly, and would have to climb."),
        ({"walk": "0.2"}, {}, {"metres": 1}, "It can walk only 20 cm in a turn."),
    ],
)
def test_what_a_body_cannot_do_is_objected_to(speeds, stance, course, text):
    assert [each.text for each in move(speeds, stance, **course).advice] == [text]


@pytest.mark.parametrize(("speeds", "gait"), [(FLIER, Gait.FLY), (SWIMMER, Gait.FLANK), (AMPHIBIAN, Gait.RUN)])
def test_a_ram_uses_whatever_stands_for_a_run(speeds, gait):
    assert gait_for(beast(speeds=speeds), 10, Feat.RAM) is gait


def test_climbing_takes_the_skill():
    assert beast(speeds=AMPHIBIAN, skills={"climbing": 3}).movement[Gait.CLIMB] == 7


def test_a_fifth_of_a_metre_makes_one_in_five_turns():
    statuses, covered = (), []
    for turn in range(1, 7):
        made = move({"walk": "0.2"}, {"statuses": statuses}, gait=Gait.WALK)
        covered.append(made.metres)
        statuses = tuple(filter(None, [gaits.crept(made.fighter, Gait.WALK, turn)]))
    assert covered == [0, 0, 0, 0, 1, 0]


def test_altitude_counts_in_range_and_reach_and_flight_as_a_run():
    bird = beast(speeds=FLIER, stance=Stance(gait=Gait.FLY, spot=Spot(3, 0), elevation_m=4))
    gunner = fighter("Auto-Pistol", stance=Stance(spot=Spot(0, 0)))
    assert attack(gunner, bird).range_m == 5
    assert terms(attack(bird, gunner).check)["Attacker moved: fly"] == -2
    off_the_sketch = replace(gunner, stance=Stance())
    assert [each.text for each in out_of_reach(bird, bird.arms[0], off_the_sketch)] == [
        "Fighter is 4 m away, and It reaches 1 m."
    ]


@pytest.mark.parametrize(("rolled", "ends_at"), [(7, -3), (6, -18)])
def test_a_large_swimmer_that_is_down_floats_on_seven(rolled, ends_at):
    shark = beast("Diamond Shark", stance=Stance(elevation_m=-8), condition={"unconscious": True})
    assert water.is_adrift(shark)
    assert water.drift(shark, Roller({"buoyancy": rolled})).ends_at_m == ends_at
