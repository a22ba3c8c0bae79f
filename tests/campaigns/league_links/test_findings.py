import pytest

from campaigns.league_links.rules import findings
from campaigns.league_links.rules.abilities import KEYS, advantage
from campaigns.league_links.rules.readiness import readied
from campaigns.trinaries.rules.kinds import Arm
from combat.designs.rules.blueprint import Blueprint, Layout, Section
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules import mul
from core.rulebook.house import HouseRules
from tests.combat.megamek.files import entity, read_design, upload
from tests.combat.megamek.test_force_files import at, hit, left

MARTEN = read_design().blueprint
SQUAD = Blueprint("Toad", "", Layout.SQUAD, 5, 1, {Section.SQUAD: 5})
TANK = Blueprint("Badger", "", Layout.TRACKED, 40, 4, {Section.BODY: 30, Section.TRACKS: 24, Section.TURRET: 20})
HOUSE = HouseRules()
BIN = "left_torso.srm-4-ammunition.1"
THIRTY = at(1, left(4)) + at(6, left(2)) + at(7, left(2))


def filed(inside="", *, fate="survivors", pilot='name="Ida"', arm=Arm.MECH, design=MARTEN, place=1, house=HOUSE):
    text = f"<record><{fate}>{entity(inside, pilot=pilot)}</{fate}></record>"
    return findings.from_file(mul.read(upload(text), every_type=True).units[0], arm, design, place, house)


def fought(design=MARTEN, *, hits=0, place=1, **lost):
    losses = {(Loss.CRITICAL if "__" in key else Loss.DAMAGE, key.replace("__", ".")): n for key, n in lost.items()}
    return findings.from_record(Condition(design, losses), hits, place, HOUSE)


@pytest.mark.parametrize(
    ("inside", "condition"),
    [
        ("", 0),
        (THIRTY, 1),
        (THIRTY + at(2, left(4, "Rear")), 2),
        (at(4, left("Destroyed")), 1),
        (at(4, left("Destroyed"), left(5, "Internal")), 2),
        (at(2, hit(1, "Medium Laser")), 2),
        (at(0, gone=True), 2),
        (at(1, hit(1)), 2),
        (at(1, hit(1), hit(2)), 3),
        (at(1, hit(1), hit(4)), 3),
        (at(0, hit(2), hit(5)), 3),
        (at(2, gone=True), 3),
        (at(0, gone=True) + at(3, gone=True), 3),
        (at(1, left(3, "Internal")) + at(2, left(3, "Internal")), 3),
        ("".join(at(limb, left(3, "Internal")) for limb in (4, 5)), 2),
        ("".join(at(limb, left(3, "Internal")) for limb in (4, 5, 6)), 3),
        (at(1, hit(1), hit(2), hit(3)), 4),
        (at(1, gone=True), 4),
    ],
)
def test_a_file_s_damage_gives_a_condition(inside, condition):
    assert filed(inside).verdict.wear == condition


def test_losing_only_the_crew_is_not_condition_4():
    ejected = filed(THIRTY, fate="salvage", pilot='hits="1" ejected="true"')
    killed = filed(fate="salvage", pilot='hits="Dead"')
    beheaded = filed(at(0, gone=True), fate="salvage")

    assert [(each.verdict.wear, each.crew_dead) for each in (ejected, killed, beheaded)] == [
        (1, False),
        (0, True),
        (2, True),
    ]
    assert ejected.crew_hits == 1


def test_a_wreck_is_condition_4_whether_or_not_its_pilot_got_out():
    blown_up = filed(fate="devastated", pilot='ejected="true"')

    assert (blown_up.verdict.wear, blown_up.crew_dead) == (4, False)
    assert filed(fate="salvage").verdict.wear == 4


def test_the_house_says_what_cripples():
    lenient = HouseRules({"league_crippled_by": ["engine"]})

    assert filed(at(2, gone=True)).verdict.why == "A side torso destroyed (house rule)"
    assert filed(at(2, gone=True), house=lenient).verdict.wear == 2


def test_without_a_design_lost_armor_is_only_a_guess():
    guess, holed = filed(THIRTY, design=None).verdict, filed(at(4, left(1, "Internal")), design=None).verdict

    assert (guess.wear, guess.unsure, holed.wear, holed.unsure) == (1, True, 2, False)


def test_only_a_bin_that_is_not_full_has_been_fired():
    bins = [at(3, f'<slot index="1" type="IS Ammo SRM-4" shots="{shots}"/>') for shots in (25, 24)]

    assert [filed(each).fired for each in bins] == [False, True]


def test_other_arms_are_read_by_their_own_locations():
    def condition(inside, arm, **more):
        return filed(inside, arm=arm, design=None, **more).verdict.wear

    suits = at(2, left(3)) + at(3, gone=True)
    assert [condition(suits, Arm.BATTLE_ARMOR, place=place) for place in (1, 2, 3)] == [0, 1, 4]
    assert [condition(each, Arm.VEHICLE) for each in (at(2, left(0)), at(2, gone=True))] == [3, 4]
    assert [condition(f'<acriticals avionics="{hits}"/>', Arm.FIGHTER) for hits in (0, 1)] == [0, 2]


@pytest.mark.parametrize(
    ("lost", "condition"),
    [
        ({}, 0),
        ({"left_arm": 10, "right_arm": 10, "left_leg": 10}, 1),
        ({"left_arm": 10, "right_arm": 10, "left_leg": 11}, 2),
        ({"left_arm": 11}, 2),
        ({"torso": 18}, 1),
        ({"torso": 19}, 2),
        ({"head": 12}, 2),
        ({"torso__engine": 1}, 2),
        ({"torso__engine": 2}, 3),
        ({"left_leg": 99, "right_leg": 99}, 3),
        ({"torso__engine": 3}, 4),
        ({"torso": 99}, 4),
        ({"rear": 99}, 4),
    ],
)
def test_a_three_dice_record_gives_a_condition(lost, condition):
    assert fought(**lost).verdict.wear == condition


def test_three_dice_crews_vehicles_and_squads():
    assert [(each.verdict.wear, each.crew_dead) for each in (fought(hits=6), fought(head=12))] == [(0, True), (2, True)]
    assert [fought(TANK, body=lost).verdict.wear for lost in (10, 26, 30)] == [1, 3, 4]
    assert (fought(TANK, body__crew=2).verdict.wear, fought(TANK, body__crew=2).crew_dead) == (2, True)
    assert [fought(SQUAD, squad=2, place=place).crew_dead for place in (3, 4)] == [False, True]


def test_a_machine_takes_the_field_as_the_league_has_it():
    worn = Condition(MARTEN, {(Loss.DAMAGE, "head"): 2, (Loss.SHOTS, BIN): 5})

    assert readied(worn, repaired=False, reloaded=False, withheld=False) == worn
    assert readied(worn, repaired=True, reloaded=True, withheld=False).losses == {}
    assert list(readied(worn, repaired=True, reloaded=True, withheld=True).losses.values()) == [25, 25]


def test_abilities_go_by_megamek_s_keys():
    assert advantage("dodge") == "dodge_maneuver"
    assert advantage("weapon-specialist", "ER PPC") == "weapon_specialist ER PPC"
    assert advantage("weapon-specialist") is advantage("speed-demon") is None
    assert KEYS["terrain-master-swamp-beast"] == "tm_swamp_beast"
