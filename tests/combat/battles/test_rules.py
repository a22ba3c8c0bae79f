from dataclasses import replace
from fractions import Fraction
from itertools import product
from uuid import uuid4

import pytest

from combat.battles.rules import moves, order
from combat.battles.rules.effects import Aspect, Influence
from combat.battles.rules.fate import Fate
from combat.battles.rules.footing import upright_check
from combat.battles.rules.harm import Hurt, Pick, Picker
from combat.battles.rules.heat import heat_level
from combat.battles.rules.initiative import from_the_loser
from combat.battles.rules.moves import Move
from combat.battles.rules.referee import Doomsayer, Forecaster, Referee
from combat.battles.rules.turn import Gait, Phase
from combat.battles.rules.unit import Crew, Unit
from combat.designs.rules.blueprint import Fitting, Role, Section
from combat.designs.rules.record import Location
from combat.designs.rules.stock import STOCK
from combat.designs.rules.weapons import MACHINE_WEAPONS
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import Quality
from core.dice.modifiers import Modifier, total
from core.dice.roller import Roller
from core.rulebook.house import HouseRules
from tests.combat.designs.panther import PANTHER

RED, BLUE = uuid4(), uuid4()
SQUAD, TANK, FLYER, QUAD = (STOCK[key].blueprint for key in ("rifle-squad", "ditchwarden", "gadwall", "drayhorse"))
AMMO, PPC = "left_torso.srm-4-ammunition.1", "right_arm.ppc.1"


def unit(blueprint=PANTHER, *criticals, side=RED, gone=(), **state):
    condition = Condition(blueprint)
    for key in criticals:
        assert key in condition.parts
        condition = condition.after(Loss.CRITICAL, key)
    for location in gone:
        condition = condition.after(Loss.DAMAGE, location, 999)
    return Unit(uuid4(), 1, blueprint.chassis, side, condition, **state)


def settled(who, *hurts, ends_turn=False, house=None, wound=None, **dice):
    roller = Roller({f"{name}_1": faces for name, faces in dice.items()})
    fate = Fate(who, Referee(HouseRules(house or {}), roller, wound)).settle(hurts, ends_turn=ends_turn)
    assert {roll.name for roll in roller.rolls} == {f"{name}_1" for name in dice}
    return fate.unit


def due(who, *hurts, ends_turn=False):
    forecaster = Forecaster(HouseRules())
    Fate(who, forecaster).settle(hurts, ends_turn=ends_turn)
    return {roll.name: roll.check.needs for roll in forecaster.due}


def hit(location, points=0, **more):
    return Hurt("Laser", Location(location), points, **more)


def test_those_who_tie_for_initiative_roll_again():
    assert from_the_loser(["A", "B", "C"], Roller({"A": 7, "B": 7, "C": 9, "A_2": 11, "B_2": 3}), 2) == ["B", "A", "C"]


def test_initiative_changes_hands_each_turn():
    assert [order.sides_in_turn("LW", turn)[0] for turn in (1, 2, 3, 4)] == list("LWLW")


def test_each_arm_moves_in_its_turn_with_the_sides_alternating():
    units = [unit(each, side=side) for side in (RED, BLUE) for each in (FLYER, PANTHER, TANK, SQUAD)]
    units += [unit(side=RED), unit(side=RED), unit(side=BLUE, shut_down=True)]
    went = []
    while ready := order.due(units, [BLUE, RED], Phase.MOVE):
        went.append(f"{'B' if ready[0].side_id == BLUE else 'R'} {ready[0].arm}")
        units = [each.but(acted=True) if each is ready[0] else each for each in units]
    assert ", ".join(went) == (
        "B infantry, R infantry, B vehicle, R vehicle, B mech, R mech, R mech, R mech, B flyer, R flyer"
    )


def test_nobody_waits_for_anybody_to_attack():
    units = [unit(), unit(TANK, side=BLUE), unit(SQUAD), unit(acted=True)]
    assert order.due(units, [BLUE, RED], Phase.FIRE) == units[:3]


def test_a_battle_is_decided_when_one_side_at_most_is_left():
    red, blue = unit(), unit(side=BLUE)
    assert order.last_standing([red, blue.but(shut_down=True)]) is None
    assert order.last_standing([red]) is None
    assert order.last_standing([red, blue.but(withdrawn=True)]) == {RED}
    assert order.last_standing([red.but(crew=Crew(dead=True)), unit(side=BLUE, gone=["torso"])]) == set()


@pytest.mark.parametrize(
    ("who", "speeds"),
    [
        (unit(replace(PANTHER, walk=3)), (3, 6, 4)),
        (unit(heat=10), (2, 4, 4)),
        (unit(heat=29), (0, 0, 4)),
        (unit(PANTHER, "left_leg.foot_actuator", "left_leg.jump-jet.1"), (3, 6, 3)),
        (unit(PANTHER, "left_leg.hip", "left_leg.foot_actuator"), (2, 4, 4)),
        (unit(PANTHER, "left_leg.hip", "right_leg.hip"), (0, 0, 4)),
        (unit(gone=["left_leg"]), (1, 1, 2)),
        (unit(PANTHER, "torso.gyro", "torso.gyro"), (0, 0, 0)),
        (unit(QUAD, gone=["left_arm"]), (3, 6, 0)),
        (unit(TANK, "tracks.drive"), (3, 6, 0)),
        (unit(TANK, gone=["tracks"]), (0, 0, 0)),
        (unit(SQUAD, shaken=True), (0, 1, 0)),
        (unit(influences=(Influence(Aspect.SPEED, "Mud", -1),)), (3, 6, 4)),
    ],
)
def test_cruising_top_and_jump_speed(who, speeds):
    assert tuple(who.speed(gait).value for gait in (Gait.CRUISING, Gait.TOP_SPEED, Gait.JUMPING)) == speeds


@pytest.mark.parametrize(
    ("who", "move", "phase", "rules"),
    [
        (unit(), Move(Gait.CRUISING, 3, 1, backwards=True), Phase.MOVE, []),
        (unit(), Move(Gait.CRUISING, 3, 2), Phase.MOVE, ["Speed"]),
        (unit(), Move(Gait.TOP_SPEED, 2, backwards=True), Phase.MOVE, ["Speed"]),
        (unit(), Move(Gait.JUMPING, 4, 3, terrain=2), Phase.MOVE, []),
        (unit(prone=True), Move(Gait.CRUISING, 1), Phase.MOVE, ["Prone"]),
        (unit(SQUAD), Move(Gait.TOP_SPEED, 2, 3), Phase.MOVE, ["Running"]),
        (unit(gait=Gait.TOP_SPEED), Move(Gait.TOP_SPEED, 4), Phase.HALF_MOVE, []),
        (unit(gait=Gait.CRUISING), Move(Gait.CRUISING, 3), Phase.HALF_MOVE, ["Speed"]),
        (unit(gait=Gait.CRUISING), Move(Gait.TOP_SPEED, 3), Phase.HALF_MOVE, ["Half move"]),
        (unit(), Move(Gait.STATIONARY, 1), Phase.HALF_MOVE, ["Speed"]),
    ],
)
def test_what_the_rules_have_against_a_move(who, move, phase, rules):
    assert [advice.rule for advice in moves.objections(who, move, phase)] == rules


def test_running_infantry_and_blind_mechs_cannot_fire():
    assert not unit(SQUAD, gait=Gait.TOP_SPEED).acts_in(Phase.FIRE)
    assert not unit(PANTHER, "head.sensors", "head.sensors").acts_in(Phase.FIRE)
    assert unit(gait=Gait.TOP_SPEED).acts_in(Phase.FIRE)


def test_heat_criticals_and_effects_spoil_fire():
    shortage = Influence(Aspect.FIRE, "Shortage", 3, "missile")
    who = unit(PANTHER, "head.sensors", "right_arm.lower_arm_actuator", heat=13, influences=(shortage,))
    assert total(who.fire_terms(who.condition.parts[PPC])) == 2 + 2 + 1
    assert total(who.fire_terms(who.condition.parts["center_torso.srm-4.1"])) == 2 + 2 + 3
    assert unit(SQUAD, shaken=True).fire_terms() == (Modifier("Shaken", 2),)


@pytest.mark.parametrize("penalty", range(-7, 9))
def test_the_odds_of_staying_upright_are_those_of_beating_six_on_two_plain_dice(penalty):
    check = upright_check(unit(gait=Gait.CRUISING), Modifier("Ice", penalty))
    rolls = list(product(range(1, 7), repeat=2))
    assert check.chance == Fraction(sum(a + b > 6 + penalty for a, b in rolls), 36)
    assert all(check.roll(Roller({"r": faces}), "r").success == (sum(faces) > 6 + penalty) for faces in rolls)


def test_every_modifier_to_staying_upright():
    who = unit(PANTHER, "left_leg.hip", "torso.gyro", gait=Gait.TOP_SPEED, crew=Crew(piloting=Quality.GREEN))
    assert [upright_check(who, damage=points).needs for points in (39, 40, 60)] == [11, 12, 13]
    assert upright_check(unit(crew=Crew(piloting=Quality.ACE))).needs == 3


def test_what_calls_for_a_roll_to_stay_upright():
    assert due(unit(), hit("torso", 19)) == {}
    assert due(unit(), hit("torso", 10), hit("left_arm", 10)) == {"upright_1": 6}
    assert due(unit(), hit("torso", 1, close=True)) == {"upright_1": 6}
    assert due(unit(made_close_attack=True)) == {"upright_1": 6}
    assert due(unit(), hit("torso", 1, picks=(Pick(Picker.FIRER, "torso.gyro"),))) == {"upright_1": 7}
    assert due(unit(prone=True), hit("torso", 25)) == due(unit(TANK), hit("body", 25)) == {}


def test_a_fall_dents_the_mech_and_can_knock_its_crew_out():
    fallen = settled(unit(), hit("torso", 20), upright=5, fall=1, brace=5, crew=2)
    assert (fallen.prone, fallen.condition.points_left(Location.REAR)) == (True, 12)
    assert (fallen.crew.hits, fallen.helpless) == (1, "without a conscious crew")
    assert not settled(fallen, ends_turn=True, wake=3).helpless


def test_a_lost_leg_is_a_certain_fall_and_passes_its_damage_inwards():
    assert settled(unit(), hit("left_leg", 25), fall=2, brace=12).condition.points_left(Location.TORSO) == 27
    kept = settled(unit(), hit("left_leg", 25), house={"battle_damage_transfers": False}, fall=2, brace=12)
    assert (kept.prone, kept.condition.points_left(Location.TORSO)) == (True, 32)


def test_a_critical_on_ammunition_blows_the_mech_up():
    wreck = settled(unit(), hit("torso", 1, picks=(Pick(Picker.FIRER, AMMO),)))
    assert (wreck.destroyed, wreck.crew.hits) == (True, 3)


def refitted(*fittings):
    return replace(PANTHER, fittings=(*PANTHER.fittings, *fittings))


def test_case_holds_a_blast_to_its_own_side_of_the_torso():
    def left(section):
        who = unit(refitted(Fitting("CASE", Role.EQUIPMENT, section)))
        blown = hit("torso", picks=(Pick(Picker.FIRER, AMMO),))
        fate = Fate(who, Forecaster(HouseRules())).settle([blown], ends_turn=False)
        return fate.condition.points_left(Location.TORSO)

    assert (left(Section.LEFT_TORSO), left(Section.RIGHT_TORSO)) == (32 - 13, 0)


def test_a_gauss_rifle_explodes_even_if_the_hit_also_takes_its_arm_off():
    gauss = MACHINE_WEAPONS["gauss-rifle"]
    gun = Fitting("Gauss", Role.WEAPON, Section.LEFT_ARM, gauss)
    who = unit(refitted(gun, Fitting("Slugs", Role.AMMUNITION, Section.LEFT_ARM, gauss, shots=8)))
    blown = settled(who, hit("left_arm", 16, picks=(Pick(Picker.FIRER, "left_arm.gauss.1"),)), upright=12, crew=12)
    assert (blown.condition.points_left(Location.TORSO), blown.crew.hits) == (32 - 20, 2)
    inert = settled(who, hit("left_arm", 1, picks=(Pick(Picker.FIRER, "left_arm.slugs.1"),)), upright=12)
    assert inert.condition.all_lost(Loss.DAMAGE) == {"left_arm": 1}


@pytest.mark.parametrize(
    ("crew", "theirs"), [(Crew(), ["crew_1"]), (Crew(has_sheet=True), ["1: consciousness", "1: bleeding"])]
)
def test_the_rolls_that_a_failure_would_bring_are_foreseen(crew, theirs):
    doomsayer = Doomsayer(HouseRules())
    Fate(unit(crew=crew), doomsayer).settle([hit("torso", 20)], ends_turn=False)
    assert list(doomsayer.rolls) == ["upright_1", "fall_1", "brace_1", *theirs]


def test_a_critical_that_nobody_picked_is_picked_in_their_interest():
    mild = settled(unit(), hit("rear", 1, picks=(Pick(Picker.TARGET),)), upright=12)
    assert (mild.destroyed, mild.next_heat.terms[-2]) == (False, Modifier("Heat sinks", -12))
    assert settled(unit(), hit("head", 1, picks=(Pick(Picker.FIRER),))).crew.dead


def test_a_pilot_with_a_sheet_takes_the_books_hits_and_falls_if_knocked_out():
    taken = []

    def wound(who, key):
        taken.append(key)
        return replace(who.crew, unconscious=True)

    after = settled(unit(crew=Crew(has_sheet=True)), hit("head", 2, close=True), wound=wound, fall=6)
    assert (taken, after.prone, after.crew.hits) == (["pilot-hit", "fall"], True, 0)


@pytest.mark.parametrize(("gait", "hexes", "heat"), [("stationary", 0, 2), ("top_speed", 8, 4), ("jumping", 1, 5)])
def test_heat_is_settled_as_the_turn_ends(gait, hexes, heat):
    who = unit(PANTHER, "torso.engine", gait=Gait(gait), moved=hexes, heat_gained=10)
    assert (settled(who).heat, settled(who, ends_turn=True).heat) == (0, heat)


@pytest.mark.parametrize(
    ("heat", "level"), [(4, (0, 0, 0, 0)), (14, (2, 2, 4, 0)), (23, (4, 3, 8, 6)), (29, (5, 4, 10, 8))]
)
def test_the_heat_scale(heat, level):
    found = heat_level(heat)
    assert (found.speed, found.fire, found.shutdown, found.explosion) == level


def test_shutting_down_and_restarting():
    assert not settled(unit(heat_gained=27), ends_turn=True, shutdown=4).shut_down
    down = settled(unit(heat_gained=43), ends_turn=True, explosion=8)
    assert (down.heat, down.shut_down) == (30, True)
    assert settled(down, ends_turn=True, shutdown=3).shut_down
    assert not settled(down.but(heat=17), ends_turn=True).shut_down


def test_heat_sets_ammunition_off_and_cooks_a_crew_without_life_support():
    assert settled(unit(heat_gained=32), ends_turn=True, shutdown=12, explosion=3).destroyed
    assert (
        settled(unit(PANTHER, "head.life_support", heat_gained=28), ends_turn=True, shutdown=9, crew=9).crew.hits == 1
    )
