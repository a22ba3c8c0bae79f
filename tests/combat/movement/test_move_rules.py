from dataclasses import replace
from itertools import islice

import pytest

from characters.sheet.rules import Gait
from combat.fighters.rules import ground
from combat.fighters.rules.stance import Spot, Stance, Status
from combat.movement.rules.moves import Course, Leap, Move, Terrain
from combat.personal.rules.budget import Cost
from tests.combat.fighters import fighter

ORIGIN = Spot(0, 0)
ADULT = fighter()  # walks 8 m, runs 18 and sprints 36


def move(who=ADULT, before=(), **course):
    return Move(replace(who, stance=Stance(spot=ORIGIN, **dict(before))), Course(**course))


def objections(made):
    return [advice.text for advice in made.advice]


@pytest.mark.parametrize(
    ("metres", "gait", "cost"),
    [(8, "walk", Cost.INCIDENTAL), (9, "run", Cost.SIMPLE), (18, "run", Cost.SIMPLE), (36, "sprint", Cost.COMPLEX)],
)
def test_the_gait_follows_from_the_distance(metres, gait, cost):
    made = move(to=Spot(0, metres))
    assert (made.gait, made.cost, objections(made)) == (gait, cost, [])


def test_beyond_a_sprint_is_a_breach():
    assert objections(move(to=Spot(37, 0))) == ["Fighter can sprint 36 m in a turn, and this would take 37."]


@pytest.mark.parametrize(
    ("course", "points"),
    [
        ({"terrain": Terrain.ROUGH}, 10),
        ({"terrain": Terrain.DIFFICULT}, 20),
        ({"terrain": Terrain.DIFFICULT, "terrain_m": 2}, 11),
        ({"height_m": 3}, 8),
        ({"crouch": True}, 6),
        ({"leap": Leap.ACROSS}, 7),
        ({"leap": Leap.DOWN}, 6),
        ({"before": {"prone": True}}, 7),
        ({"metres": 9}, 9),
    ],
)
def test_what_five_metres_cost(course, points):
    assert move(to=Spot(3, 4), **course).points.value == points


def test_a_gait_goes_as_far_as_the_ground_allows():
    assert move(gait=Gait.RUN, terrain=Terrain.DIFFICULT, before={"prone": True}).metres == 4


@pytest.mark.parametrize(("gait", "skill"), [(Gait.CLIMB, "Climbing"), (Gait.SWIM, "Swimming")])
def test_untrained_climbing_and_swimming_are_complex(gait, skill):
    assert [move(who, gait=gait).cost for who in (ADULT, fighter(skills={skill: 0}))] == [Cost.COMPLEX, Cost.SIMPLE]


@pytest.mark.parametrize(
    ("earlier", "spent", "more", "gait", "cost"),
    [
        (Gait.WALK, 5, 3, "walk", None),
        (Gait.WALK, 5, 4, "run", Cost.SIMPLE),
        (Gait.RUN, 2, 1, "run", None),
        (Gait.RUN, 18, 1, "sprint", Cost.SIMPLE),
        (Gait.WALK, 8, 20, "sprint", Cost.COMPLEX),
        (Gait.EVADE, 5, 5, "evade", None),
    ],
)
def test_a_second_move_carries_on_and_pays_the_difference(earlier, spent, more, gait, cost):
    made = move(metres=more, before={"gait": earlier, "mp_spent": spent})
    assert (made.gait, made.cost, objections(made)) == (gait, cost, [])


def test_a_turn_has_one_way_of_moving():
    assert "already moved" in objections(move(gait=Gait.SWIM, metres=1, before={"gait": Gait.RUN}))[0]


def test_a_gait_with_no_rate_is_forbidden_and_never_chosen():
    lame = replace(ADULT, movement={**ADULT.movement, Gait.RUN: 0, Gait.SPRINT: 0})
    assert objections(move(lame, gait=Gait.RUN, metres=1)) == ["Fighter cannot run."]
    assert move(lame, metres=12).gait is Gait.WALK


def test_the_held_cannot_move():
    assert objections(move(metres=1, before={"statuses": (Status("Held", "held"),)})) == ["Fighter cannot move: Held."]


def test_staying_prone_means_crawling():
    made = move(metres=2, prone=True, before={"prone": True})
    assert (made.gait, made.stands, made.points.value) == (Gait.CRAWL, False, 2)


@pytest.mark.parametrize(
    ("course", "end"),
    [
        ({"towards": Spot(12, 0)}, Spot(11, 0)),
        ({"towards": Spot(100, 0)}, Spot(36, 0)),
        ({"towards": Spot(30, 40), "metres": 5}, Spot(3, 4)),
        ({"towards": Spot(0, 3), "away": True, "gait": Gait.RUN}, Spot(0, -18)),
        ({"towards": ORIGIN, "away": True, "metres": 2}, Spot(-2, 0)),
    ],
)
def test_moving_towards_or_away(course, end):
    assert move(**course).ends_at == end


def test_sides_stand_the_gap_apart_and_share_no_spot():
    corners = [ground.corner(side, 30) for side in range(9)]
    assert [ground.metres_between(corners[0], each) for each in corners[1:4]] == [30, 30, 30]
    assert len({*corners}) == 9
    assert len({*islice(ground.formation(ORIGIN, 0, 30), 40)}) == 40
