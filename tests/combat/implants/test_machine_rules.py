"""What implants, gear and abilities do for an attack, on foot and in a suit."""

from dataclasses import replace

import pytest

from characters.abilities.rules import effects
from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.health.rules.anatomy import BodyPart
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import from_sheet
from combat.fighters.rules.stance import Stance
from combat.fighters.rules.suits import in_suit
from combat.implants.rules import bodies, motion
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.dice.roller import Roller
from tests.characters.implants.support import cyborg, part
from tests.characters.suits.builds import suit
from tests.characters.support import sheet_for
from tests.combat.fighters import attack, fighter, terms

PLUGGED = (bodies.plugged_in(secret=False),)
LASER_ARM = part("Myomer Prosthetics, left arm", "Laser")


def trooper(*parts, abilities=(), suited=True, specialty="", subject="", **stance):
    person = cyborg(*parts, xp={"Gunnery/Battlesuit": 50})
    held = [Held(PILOT_ABILITIES[key], subject) for key in abilities]
    skills = tuple(replace(each, holding=replace(each.holding, specialty=specialty)) for each in person.skills)
    person = replace(person, skills=skills, aids=tuple(effects.aids_of(held, person)))
    sheet = replace(sheet_for(person), abilities=tuple(held))
    made = from_sheet("Trooper", sheet, Stance(**stance))
    return motion.shape(in_suit(made, sheet, suit()) if suited else made)


def lens(when):
    return part("Lens", effects=f"Attacks +2, {when}")


@pytest.mark.parametrize(
    ("when", "stance", "setup"),
    [
        ("in darkness", {"darkness": 1}, {}),
        ("submerged", {"elevation_m": -2}, {}),
        ("past short range", {}, {"range_m": 500}),
    ],
)
def test_nobody_need_say_what_the_fight_knows(when, stance, setup):
    plain, there = attack(trooper(lens(when))), attack(trooper(lens(when), **stance), **setup)
    label = f"Implant/Prosthetic/Lens, {when}"
    assert (terms(plain.check).get(label), terms(there.check)[label], plain.asked) == (None, 2, {})


def test_any_other_circumstance_is_asked_about():
    aided = trooper(lens("when used"))
    assert attack(aided).asked == {"When used": (Modifier("Implant/Prosthetic/Lens, when used", 2),)}
    assert attack(aided, circumstances=["When used"]).check.modifier == attack(aided).check.modifier + 2


def test_terms_that_still_wait_are_no_part_of_a_roll():
    assert type(trooper(lens("when used")).arms[0].check.roll(Roller({"attack": 7}), "attack").check) is Check


@pytest.mark.parametrize("specialty", [True, False])
def test_a_weapon_specialist_has_2_in_place_of_the_specialty(specialty):
    expert = trooper(abilities=["weapon-specialist"], specialty="Lasers")
    shot = attack(expert, specialty=specialty, circumstances=["With the specialist weapon"])
    assert shot.check.modifier == attack(trooper()).check.modifier + 2


def test_the_specialists_weapon_is_known_by_its_name():
    own, other = (attack(trooper(abilities=["weapon-specialist"], subject=name)) for name in ("SMALL LASER", "PPC"))
    assert (own.check.modifier - other.check.modifier, list(own.asked)) == (2, [])
    assert list(other.asked) == ["With the specialist weapon"]


def test_a_sniper_halves_the_range_penalty_of_mounted_weapons_alone():
    mounted, own = trooper(abilities=["sniper"]), trooper(LASER_ARM, abilities=["sniper"], suited=False)
    label = "Sniper, half the range penalty"
    assert [terms(attack(mounted, range_m=m).check).get(label) for m in mounted.arms[0].ranges] == [None, 1, 2]
    assert label not in terms(attack(own, range_m=20).check)


def test_a_vdni_halves_aim_and_movement_only_while_plugged_into_a_machine():
    runner = fighter(stance=Stance(gait=Gait.RUN, moved_m=10))

    def relief(**how):
        shot = attack(trooper("Buffered VDNI Implant", gait=Gait.RUN, **how), runner, aimed_at=BodyPart.HEAD)
        return terms(shot.check).get("VDNI, half of aim and movement")

    assert [relief(statuses=PLUGGED), relief(), relief(statuses=PLUGGED, suited=False)] == [1 + 1 + 3, None, None]


def test_a_suit_shuts_in_built_in_weapons_and_leg_masc_and_shuts_out_gas():
    parts, masc = (LASER_ARM, "Prosthetic Jaw/Fangs"), motion.masc_statuses(1)
    suited, bare = trooper(*parts, statuses=masc), trooper(*parts, suited=False)
    assert [sum(bool(arm.built_in) for arm in each.arms) for each in (suited, bare)] == [0, 2]
    assert suited.movement == trooper().movement
    assert [bodies.inhaled("2S/4", each) is None for each in (suited, bare)] == [True, False]


def test_dermal_camouflage_hides_no_suit():
    assert [trooper("Dermal Camouflage", suited=each).stealth for each in (False, True)] == [(0, 0, 6), ()]


def test_an_extra_limb_is_kept_up_as_a_type_4_one():
    fresh, lapsed = (part("Additional Enhanced Prosthetic Limb", "Laser", lapses=count) for count in (0, 1))
    assert [(each.grade, len(each.features)) for each in cyborg(fresh, lapsed).implants] == [(4, 1), (3, 0)]
