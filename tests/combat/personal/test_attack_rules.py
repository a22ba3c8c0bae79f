from decimal import Decimal
from fractions import Fraction

import pytest

from characters.sheet.rules import Gait
from combat.fighters.rules.stance import Cover, Stance
from core.dice.modifiers import Modifier
from tests.combat.fighters import attack, emptied, fighter, shot, terms


def rules_of(plan):
    return [(advice.kind, advice.rule) for advice in plan.advice]


def test_a_plain_shot_needs_seven():
    assert (shot().check.tn, shot().check.modifier, shot().chance) == (7, 0, Fraction(7, 12))


@pytest.mark.parametrize(
    ("metres", "modifier"),
    {"0": 1, "1": 1, "1.01": 0, "5": 0, "5.01": -2, "20": -2, "21": -4, "45": -4, "46": -6, "105": -6}.items(),
)
def test_a_range_band_includes_its_limit(metres, modifier):
    plan = shot(range_m=Decimal(metres))
    assert (plan.check.modifier, rules_of(plan)) == (modifier, [])


def test_beyond_extreme_range_is_a_breach():
    plan = shot(range_m=Decimal(106))
    assert (plan.check.modifier, rules_of(plan)) == (-6, [("breach", "Range")])


def test_a_grenade_flies_by_strength_and_gains_from_its_blast():
    plan = attack(fighter("Grenade", skills={"Thrown Weapons/Blunt": 0}, STR=6), range_m=Decimal(12))
    assert terms(plan.check) == {"Medium range": -2, "Splash or blast": 2}


def test_each_step_of_cover_is_one_worse():
    found = {cover: shot(cover=cover).check.modifier for cover in Cover}
    assert found == {"none": 0, "light": -1, "moderate": -2, "heavy": -3, "full": -4}


@pytest.mark.parametrize(("gait", "modifier"), {"walk": -1, "run": -2, "crawl": -2, "swim": -2}.items())
def test_moving_spoils_the_attackers_aim(gait, modifier):
    assert attack(fighter("Auto-Pistol", stance=Stance(Gait(gait), 2))).check.modifier == modifier


@pytest.mark.parametrize(
    ("metres", "modifier"),
    {9: 0, 10: -1, 45: -1, 46: -2, 75: -2, 76: -3, 105: -3, 106: -4, 150: -4, 151: -5}.items(),
)
def test_a_fast_target_is_harder_to_hit(metres, modifier):
    assert shot(fighter(stance=Stance(Gait.RUN, metres))).check.modifier == modifier


@pytest.mark.parametrize(("level", "modifier"), {0: 0, 3: -3, 6: -4}.items())
def test_evading_counts_acrobatics_up_to_four(level, modifier):
    dodger = fighter(skills={"Acrobatics/Free-Fall": level}, stance=Stance(Gait.EVADE, 5))
    assert shot(dodger).check.modifier == modifier


def test_lying_down_helps_at_range_and_hurts_in_melee():
    prone = fighter(stance=Stance(prone=True))
    assert (shot(prone).check.modifier, attack(fighter(), prone).check.modifier) == (-1, 2)


def test_stun_and_surprise_are_one_bonus():
    stunned = fighter(condition={"stunned": True})
    assert shot(stunned).check.modifier == shot(stunned, situations=["surprised"]).check.modifier == 2


def test_combat_sense_halves_that_bonus():
    assert shot(fighter(traits={"Combat Sense": 4}), situations=["surprised"]).check.modifier == 1


def test_a_jump_takes_the_place_of_the_attackers_other_movement():
    runner = fighter("Auto-Pistol", stance=Stance(gait=Gait.RUN))
    assert terms(attack(runner, fighter(), range_m=Decimal(3), situations=["jumping"]).check) == {
        "Jumping or flying": -3
    }


@pytest.mark.parametrize("gait", [Gait.JUMP, Gait.FLY])
def test_a_person_who_jumps_or_flies_attacks_at_minus_three(gait):
    aloft = fighter("Auto-Pistol", stance=Stance(gait=gait))
    assert terms(attack(aloft, fighter(), range_m=Decimal(3)).check) == {f"Attacker moved: {gait}": -3}


def test_a_helpless_target_is_immobile_once():
    helpless = fighter(condition={"unconscious": True, "stunned": True})
    assert terms(shot(helpless, situations=["immobile", "surprised"]).check) == {"Target immobile": 4}


@pytest.mark.parametrize(
    ("key", "at_range", "in_melee"),
    [
        ("surprised", 2, 2),
        ("immobile", 4, 4),
        ("airborne", -2, -2),
        ("jumping", -3, -3),
        ("off-hand", -1, -1),
        ("second-target", -1, -1),
        ("good-conditions", 1, 1),
        ("poor-conditions", -1, -1),
        ("bad-conditions", -2, -2),
        ("line-of-fire", -1, 0),
        ("friend-in-melee", -2, 0),
        ("engaged", -2, 0),
        ("friend-engaged", 0, 2),
    ],
)
def test_a_situation_counts_once_where_it_applies(key, at_range, in_melee):
    assert shot(situations=[key, key]).check.modifier == at_range
    assert attack(fighter(), situations=[key]).check.modifier == in_melee


@pytest.mark.parametrize(("traits", "most"), [({}, 3), ({"Patient": 1}, 4), ({"Impatient": -1}, 2)])
def test_careful_aim_is_capped_by_temper(traits, most):
    plan = attack(fighter("Auto-Pistol", traits=traits), aim=9)
    assert (terms(plan.check), rules_of(plan)) == ({"Careful Aim": most}, [("note", "Careful Aim")])


def test_the_ambidextrous_have_no_off_hand():
    assert attack(fighter(traits={"Ambidextrous": 2}), situations=["off-hand"]).check.modifier == 0


def test_gremlins_haunt_a_pistol_but_not_a_knife():
    pistol, knife = (attack(fighter(arm, traits={"Gremlins": -3})).check for arm in ("Auto-Pistol", "Knife"))
    assert [(check.modifier, check.fumbles_on) for check in (pistol, knife)] == [(-1, 3), (0, 2)]


@pytest.mark.parametrize(("swords", "modifier"), {6: 0, 7: -1, 14: -2, 25: -3}.items())
def test_a_load_hinders_attacks(swords, modifier):
    assert attack(fighter(*["Sword"] * swords)).check.modifier == modifier


def test_the_house_says_how_much_a_bulky_weapon_hinders():
    def modifier(**house):
        return attack(fighter("Flamer, Man-Pack", skills={"Support Weapons": 0}, house=house)).check.modifier

    assert modifier(encumbering_steps=0) - modifier() == 1


@pytest.mark.parametrize("gear", [["Auto-Pistol"], []])
def test_a_specialty_cuts_both_ways(gear):
    expert = fighter(*gear, specialty="Close work")
    assert (attack(expert, specialty=True).check.modifier, attack(expert).check.modifier) == (1, -1)


def test_wounds_edge_and_own_modifiers_are_labelled_terms():
    hurt = fighter("Auto-Pistol", condition={"damage": 3, "fatigue": 5})
    plan = attack(hurt, edge=2, modifiers=[Modifier("Smoke", -3)])
    assert terms(plan.check) == {"Injury": -2, "Fatigue": -1, "Smoke": -3, "2 Edge burned": 4}


def test_the_house_may_round_injury_down():
    hurt = fighter(condition={"damage": 3}, house={"injury_rounds_up": False})
    assert terms(attack(hurt).check) == {"Injury": -1}


def test_the_house_may_drop_the_advanced_tier():
    def tn(tiered):
        return attack(fighter(skills={"Martial Arts": 4}, house={"tiered_skills": tiered})).check.tn

    assert (tn(True), tn(False)) == (8, 7)


def test_a_stunned_brawler_barely_connects():
    assert attack(fighter(condition={"stunned": True})).check.modifier == -6


def test_an_empty_weapon_is_a_breach():
    assert rules_of(attack(emptied(fighter("Auto-Pistol")))) == [("breach", "Ammunition")]


def test_the_defender_parries_with_their_best_skill():
    fencer, boxer = (fighter("Sword", skills={name: 3}) for name in ("Melee Weapons", "Martial Arts"))
    assert [attack(fighter(), each).parry.name for each in (fencer, boxer)] == ["Sword", "Unarmed"]


def test_a_drained_weapon_cannot_strike_back():
    guard = emptied(fighter("Stunstick", skills={"Melee Weapons": 3}))
    assert attack(fighter(), guard).parry.name == "Unarmed"
