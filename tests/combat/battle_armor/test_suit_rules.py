from dataclasses import replace
from types import SimpleNamespace

import pytest

from characters.gear.rules.book import Damage
from characters.health.rules.anatomy import Angle
from characters.health.rules.blows import Blow, land
from characters.sheet.rules import Gait
from characters.suits.rules.book import Area, Grade, Jets, Power
from combat.battle_armor.rules import criticals, exertion, medical, sealing
from combat.beasts.rules import poison
from combat.fighters.rules.senses import darkness
from combat.fighters.rules.stance import Stance, Status
from combat.personal.rules.aftereffects import must_fall
from core.dice.modifiers import total
from core.dice.roller import Roller
from creatures.blocks.rules.block import Poison, Vector
from tests.characters.suits.builds import suit
from tests.combat.fighters import fighter, terms

HEAD, LEFT_ARM, TORSO, RIGHT_FOOT = 2, 5, 8, 11
TRAINED = {"Piloting/Battlesuit": 1, "Gunnery/Battlesuit": 2}


def struck(built, location, critical, *slots, code="9E/14", angle=Angle.FRONT, house=(), **dice):
    """Unless `code` says otherwise, the suit loses 2 points."""
    wearer = fighter(suit=built, house=house)
    dice |= {"critical_slot" + (f"_{n}" if n > 1 else ""): face for n, face in enumerate(slots, start=1)}
    roller = Roller({"location": location, "location_detail": 1, "critical": critical, **dice})
    impact = land(Blow(Damage.printed(code), angle=angle), wearer.body, roller)
    return criticals.resolve(built, impact, impact.dent, wearer.health.house, roller)


def scars(found):
    return [(str(each.area), each.number, each.hits) for each in found.after.scars]


def wound(found):
    (effect,) = found.effects
    body = replace(fighter(BOD=8).body, tactical=None)
    return land(effect.blow, body, Roller({"consciousness": 11, "knockdown": 11, "dazed": 1}), effect.at)


@pytest.mark.parametrize(("dice", "count"), [(7, 0), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)])
def test_the_armor_lost_adds_to_the_roll(dice, count):
    assert scars(struck(suit("Grenadier"), TORSO, dice, 1, 2, 3)) == [("front", n + 1, 1) for n in range(count)]


def test_a_damaged_slot_is_rolled_again_but_arm_actuators_take_two_hits():
    assert scars(struck(suit("Line suit", ("head", 3)), HEAD, 8, 3, 2)) == [("head", 3, 1), ("head", 2, 1)]
    assert scars(struck(suit(), LEFT_ARM, 10, 1, 1)) == [("left_arm", 1, 2)]


def test_an_armor_slot_does_nothing_and_is_not_rolled_again():
    found = struck(suit("Grenadier"), TORSO, 8, 6, 1)
    assert (scars(found), found.effects[0].blow) == ([], None)


def test_criticals_do_not_transfer():
    full = suit("Line suit", *(("head", n) for n in range(1, 6)))
    assert len(struck(full, HEAD, 10, 6).effects) == 1


@pytest.mark.parametrize(("location", "slot", "damage"), [(TORSO, 1, 4), (HEAD, 4, 8), (LEFT_ARM, 6, 2)])
def test_an_empty_or_operator_slot_wounds_the_wearer_where_the_hit_fell(location, slot, damage):
    impact = wound(struck(suit(), location, 8, slot, location_torso=1))
    assert (str(impact.blow.damage), impact.harm.damage) == ("2E/4", damage)


def test_without_jets_their_controls_hit_the_wearer_and_their_power_is_rolled_again():
    assert struck(suit("Grenadier"), RIGHT_FOOT, 8, 4).effects[0].blow
    assert scars(struck(suit("Grenadier"), TORSO, 8, 3, 2, angle=Angle.BEHIND)) == [("rear", 2, 1)]


def test_a_hit_on_a_glove_also_hurts_the_hand():
    assert struck(suit(), LEFT_ARM, 8, 2).effects[0].blow is None
    assert wound(struck(suit(gloves=True), LEFT_ARM, 8, 2)).location == "left hand"


def test_a_quads_body_takes_two_dice_and_its_last_slot_is_rolled_again():
    found = struck(suit("Quad suit"), TORSO, 8, 6, 2, code="9E/12", critical_block=4, critical_block_2=5)
    assert scars(found) == [("front", 8, 1)]


@pytest.mark.parametrize(("die", "area"), [(5, "front"), (6, "rear")])
def test_at_the_larger_scale_a_six_picks_the_rear(die, area):
    found = struck(suit(), TORSO, 8, 1, angle=Angle.BEHIND, house={"suit_rear_slots": "die"}, critical_rear=die)
    assert scars(found) == [(area, 1, 1)]


def test_a_power_plant_dies_or_explodes():
    dead, blown = (struck(suit(), TORSO, 8, 4, angle=Angle.BEHIND, power_plant=die) for die in (3, 4))
    assert (dead.after.power, dead.effects[0].blow) == (Power.DEAD, None)
    assert (blown.after.power, str(blown.effects[0].blow.damage)) == (Power.DESTROYED, "8X/12S")


def test_a_limb_that_is_blown_off_takes_its_gear_and_the_wearers_limb():
    found = struck(suit("Grenadier"), LEFT_ARM, 12)
    after, impact = found.after, wound(found)
    assert (after.blocks[Area.LEFT_ARM].blown_off, after.breaches) == (True, 1)
    assert [each.name for each in after.weapons if not after.in_order(each)] == ["Small laser"]
    assert (impact.why.value, impact.effects) == (21, ("severed left upper arm",))  # 14 × ½ for an arm, × 3
    assert (impact.harm.after.condition.bleeding, impact.harm.after.condition.stunned) == (True, True)


def test_the_shock_of_it_counts_on_both_checks():
    impact = wound(struck(suit(bar=(2, 2, 2, 2)), LEFT_ARM, 12, code="9E/4"))
    assert [terms(each.check)["Shock of a severed limb"] for each in impact.harm.checks] == [-2, -2]


def test_a_biped_dies_with_its_head_and_a_quad_does_not():
    assert wound(struck(suit(), HEAD, 12)).harm.after.condition.dead
    assert struck(suit("Quad suit"), HEAD, 12).effects[0].blow is None


def test_the_suit_gives_its_weapons_speeds_and_fists():
    wearer = fighter("Auto-Pistol", suit=suit("Grenadier"), skills=TRAINED)
    arms = {arm.name: (str(arm.damage), arm.ranges, arm.check.label) for arm in wearer.arms}
    assert arms["Small laser"] == ("8E/24", (30, 60, 90), "Gunnery/Battlesuit")
    assert (arms["Unarmed"][0], "Auto-Pistol" in arms) == ("4M/4", False)
    assert [wearer.movement.get(gait) for gait in (Gait.WALK, Gait.RUN, Gait.SPRINT, Gait.JUMP)] == [30, 45, 90, None]


def test_gloves_hold_carried_weapons_while_they_last():
    def held(*hit):
        wearer = fighter("Auto-Pistol", "Rifle (Bolt-Action)", suit=suit("Scout armor", *hit))
        return [arm.name for arm in wearer.arms if arm.id]

    assert held() == ["Auto-Pistol", "Rifle (Bolt-Action)"]
    assert held(("left_arm", 2)) == ["Auto-Pistol"]
    assert held(("left_arm", 2), ("right_arm", 2)) == []


def test_damage_tells_on_each_weapon_by_where_it_sits():
    hurt = suit("Grenadier", ("left_arm", 1), ("head", 3), ("right_arm", 3))
    sound, damaged = ({a.name: a.check.modifier for a in fighter(suit=s).arms} for s in (suit("Grenadier"), hurt))
    assert {name: value - sound[name] for name, value in damaged.items()} == {
        "SRM 4": -4,
        "Small laser": -6,
        "Unarmed": -4,
    }


def test_its_sensors_see_in_the_dark_while_they_work():
    suits = suit(), suit("Line suit", ("head", 3)), suit("Scout armor")
    assert [total(darkness(fighter(suit=each, stance=Stance(darkness=3)))) for each in suits] == [0, -3, -3]


def test_a_flying_suit_falls_when_its_jets_fail():
    suits = suit(jets=Jets.VTOL), suit("Line suit", ("rear", 3), jets=Jets.VTOL)
    assert [must_fall(fighter(suit=each, stance=Stance(elevation_m=9))) for each in suits] == [False, True]


@pytest.mark.parametrize(
    ("figures", "stance", "modifier"),
    [
        ({}, Stance(gait=Gait.WALK), 0),
        ({"grade": Grade.POWER_ARMOR}, Stance(gait=Gait.WALK), 1),
        ({"clan": True}, Stance(gait=Gait.RUN), -3),
        ({"quad": True}, Stance(gait=Gait.SPRINT), 0),
        ({}, Stance(gait=Gait.JUMP), -2),
        ({}, Stance(statuses=(exertion.GRAPPLED, exertion.JOLTED)), -3),
    ],
)
def test_the_untrained_check_their_body(figures, stance, modifier):
    check = exertion.check_due(fighter(suit=suit(**figures), stance=stance, BOD=5))
    assert (check.tn, check.modifier) == (12, 5 + modifier)


def test_neither_the_trained_nor_the_idle_check():
    assert exertion.check_due(fighter(suit=suit(), stance=Stance(gait=Gait.RUN), skills=TRAINED)) is None
    assert exertion.check_due(fighter(suit=suit())) is None
    assert [exertion.fatigue(margin) for margin in (3, -1, -2, -5)] == [0, 0, 1, 2]


def test_space_adaptation_makes_a_breach_rarer():
    assert [sealing.breach_check(suit(space_adapted=each)).needs for each in (False, True)] == [10, 12]


def test_the_air_runs_out_after_six_turns():
    def air(turn, *statuses, hostile=True):
        wearer = fighter(suit=suit(breaches=1), stance=Stance(hostile=hostile, statuses=statuses))
        return sealing.air(wearer, turn, closing=True)

    counting = air(2)
    assert (counting.last_turn, air(6, counting), air(2, hostile=False)) == (7, counting, None)
    assert air(7, counting) == Status("Exposed", sealing.EXPOSED, damage=1)


def test_medical_packs_need_life_support_and_do_not_stack():
    wounded = fighter(condition={"damage": 2}).health
    dosed = fighter(condition={"damage": 2}, injuries=[("medipack", None)]).health
    assert medical.dose_due(suit(), wounded).staunches
    assert medical.dose_due(suit(), dosed) is None
    assert medical.dose_due(suit(), dosed.now(bleeding=True))
    assert medical.dose_due(suit("Line suit", ("rear", 1)), wounded) is None
    assert medical.dose_due(suit(doses_used=96), wounded) is None


def test_a_suit_has_its_own_stealth_while_it_has_power():
    scout = suit("Scout armor")
    assert [fighter(suit=each).stealth for each in (scout, replace(scout, power=Power.DEAD))] == [(4, 4, 2), ()]


def test_a_contact_poison_does_not_get_through_a_suit():
    toad = SimpleNamespace(name="Toad", special=None, poison=Poison(Vector.CONTACT, Damage.printed("2S/4"), turns=1))
    for person, poisoned in ((fighter(), True), (fighter(suit=suit()), False)):
        impact = land(Blow(Damage.printed("0M/0")), person.body, Roller({}))
        assert (bool(poison.carried_by(impact, toad)), bool(poison.on_touch(toad, person))) == (poisoned, poisoned)
