from dataclasses import replace
from uuid import uuid4

import pytest

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.fighters.rules import labels
from combat.battlelords.fighters.rules.fighter import Armor, Fighter, Matrix, Weapon
from combat.battlelords.fights.rules import attacks, ground, orders
from combat.battlelords.fights.rules.attacks import Aim, Attack
from combat.battlelords.fights.rules.orders import Deed, Plan
from combat.battlelords.fights.rules.sequence import Queued, in_sequence
from core.dice.expression import Expression
from core.dice.roller import Roller
from core.errors import Invalid
from core.rulebook.house import HouseRules

DICE = Expression(2, 4)
SAVAGE = Weapon(uuid4(), "Savage-B", WeaponType.PROJECTILE, "Guns", (75, 73, 70, 60, 55, 25, -20, None), DICE, 99)
SAVAGE = replace(SAVAGE, rate_of_fire=3, quantity=15, rounds=15)
SWORD = Weapon(uuid4(), "Sword", WeaponType.HAND, "Blades", (65, *[None] * 7), DICE, parry=45)
BOB = Fighter(uuid4(), "Bob", 20, skills={"Guns": 3, "Blades": 2}, parry_bonus=5)


def needs(deed=Deed.SHOT, weapon=SAVAGE, metres=10, **how):
    return Attack(deed, BOB, weapon, metres, **how).check(Charts()).needs


def times(*deeds, generation_time=None, round_number=1, busy_until=0):
    matrix = Matrix(uuid4(), "Zap", 1, 1, generation_time or 0, 50)
    plans = [Plan(deed, matrix_id=matrix.id if deed is Deed.MATRIX else None) for deed in deeds]
    timed = orders.scheduled(plans, replace(BOB, matrices=(matrix,)), round_number, busy_until)
    return [orders.acting_ticks(each, (2, 3)) for each in timed]


def test_the_primers_shot_with_a_pulse_cannon():
    assert needs(weapon=replace(SAVAGE, brackets=(80, 15, *[None] * 6))) == 27


@pytest.mark.parametrize(("metres", "chance"), [(5, 87), (6, 85), (25, 82), (26, 72), (300, 37), (750, 0)])
def test_metres_choose_the_bracket(metres, chance):
    assert needs(metres=metres) == chance


def test_penalties_add_up_but_the_snap_penalty_counts_once():
    assert [needs(aim=aim) for aim in Aim] == [85, 45, 45]
    assert (needs(Deed.BURST), needs(Deed.AUTOMATIC), needs(called=Location.HEAD)) == (75, 65, 25)


def test_a_parry_is_taken_off_a_blow_which_needs_no_aim():
    assert needs(Deed.HAND_ATTACK, SWORD, 1, aim=Aim.NONE, parry=attacks.parry_of(BOB, SWORD)) == 65 + 8 - 5 - 45
    assert needs(Deed.HAND_ATTACK, attacks.bare_hands(HouseRules()), 1) == 50


@pytest.mark.parametrize(
    ("weapon", "metres", "why"),
    [(SAVAGE, 751, "reach"), (SAVAGE, 2001, "reach"), (replace(SAVAGE, rounds=0), 5, "empty")],
)
def test_some_attacks_have_no_chance_to_roll(weapon, metres, why):
    made = Attack(Deed.SHOT, BOB, weapon, metres)
    assert why in made.obstacle
    assert made.check(Charts()) is None


def test_no_more_rounds_land_than_were_left_to_fire():
    made = Attack(Deed.AUTOMATIC, BOB, replace(SAVAGE, rounds=2), 5)
    assert made.rounds_landing(Roller({"rounds": 2})) == 2
    with pytest.raises(Invalid):
        made.rounds_landing(Roller({"rounds": 3}))


def test_actions_fall_in_their_segments():
    assert times(Deed.AIM, Deed.SHOT) == times(Deed.BURST) == [(1,), (2,)]
    assert times(Deed.AUTOMATIC) == times(Deed.FULL_MOVE) == [(1, 2, 3)]
    assert times(Deed.HAND_ATTACK, round_number=2) == [(5, 6)]


@pytest.mark.parametrize("deeds", [(Deed.AIM, Deed.AUTOMATIC), (Deed.FULL_MOVE, Deed.SHOT)])
def test_a_full_action_leaves_room_for_no_other(deeds):
    with pytest.raises(Invalid, match="two half actions or one full"):
        times(*deeds)


def test_a_burst_shares_its_round_with_nothing():
    rounds = ([Deed.BURST], [Deed.BURST, Deed.BURST], [Deed.AIM, Deed.BURST], [Deed.BURST, Deed.SHOT])
    split = [orders.splits_a_burst(list(orders.scheduled([*map(Plan, deeds)], BOB, 1))) for deeds in rounds]
    assert split == [False, False, True, True]


@pytest.mark.parametrize(
    ("period", "last_shot", "deeds", "too_fast"),
    [
        (1, 3, [Deed.SHOT, Deed.SHOT], False),
        (1, None, [Deed.BURST], True),
        (2, None, [Deed.SHOT, Deed.SHOT], True),
        (3, 2, [Deed.SHOT], True),
        (3, 1, [Deed.SHOT], False),
        (6, 1, [], False),
    ],
)
def test_a_slow_gun_keeps_its_rate_across_rounds(period, last_shot, deeds, too_fast):
    firing = list(orders.scheduled([*map(Plan, deeds)], BOB, 2))
    assert orders.too_fast(replace(SAVAGE, rate_of_fire=1, period=period), last_shot, firing) is too_fast


def test_a_matrix_takes_one_segment_more_than_its_generation_time():
    assert [times(Deed.MATRIX, generation_time=time) for time in (1, 2, 4)] == [[(2,)], [(3,)], [(5,)]]
    assert times(Deed.SHOT, round_number=2, busy_until=4) == [(5,)]
    with pytest.raises(Invalid, match="still being generated"):
        times(Deed.SHOT, round_number=2, busy_until=5)


def test_guns_go_before_matrices_and_the_quicker_matrix_first():
    slow, quick = Queued("slow", generation_time=2), Queued("quick", generation_time=1)
    assert in_sequence([slow, quick, Queued("gun", gun=True), Queued("sword")]) == ["gun", "quick", "slow", "sword"]
    assert in_sequence([Queued("sword"), slow, Queued("fist")]) == ["sword", "slow", "fist"]


def test_the_better_of_body_and_armor_resists():
    armored = replace(BOB, survival={Hazard.FIRE: 30}, armor=(Armor(uuid4(), "AKM", {}, {Hazard.ELECTRICITY: 20}),))
    assert [attacks.resistance(armored, each).needs for each in (Hazard.FIRE, Hazard.ELECTRICITY)] == [30, 20]


def test_moves_close_to_arms_length_or_open_the_range():
    assert [ground.moved(20, other, 6, away=False) for other in (0, 17, 40)] == [14, 18, 26]
    assert ground.moved(20, 0, 6, away=True) == 26
    assert [ground.stride(6, 14, gone, last=gone == 2) for gone in range(3)] == [6, 6, 2]


def test_hidden_copies_are_counted_apart_until_they_are_seen():
    assert labels.numbered("Guard 1", 2, ["Guard 1", "Guard 3"]) == ["Guard 4", "Guard 5"]
    assert labels.numbered("Guard", 1, ["Guard 1"], hidden=True) == ["Guard (hidden 1)"]
    assert labels.revealed("Guard (hidden 7)", ["Guard 1"]) == "Guard 2"


def test_reloading_clears_a_jam_and_mends_nothing():
    jammed, broken = (Charts().malfunction("laser", roll).state for roll in (60, 100))
    assert (attacks.after_reloading(jammed), attacks.after_reloading(broken)) == ("", "Broken: Cracked lens")
