from dataclasses import replace

import pytest

from characters.abilities.rules import effects
from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.stats.rules import checks, refs
from characters.stats.rules.checks import Attempt
from core.dice.modifiers import total
from tests.characters.support import check, profile


def held(name, subject=""):
    return Held(PILOT_ABILITIES.find(name), subject)


def pilot(*abilities, xp=None):
    person = profile(xp)
    return replace(person, aids=tuple(effects.aids_of(abilities, person)))


def test_every_ability_of_the_companion_has_figures():
    assert [
        kind.name for kind in PILOT_ABILITIES if not kind.core and not effects.lines_of(Held(kind), profile())
    ] == []


def test_every_effect_names_checks_that_exist():
    tags = {"attribute:WIL", "in combat"}
    for name in refs.skill_names():
        tags |= checks._tags(profile(), Attempt(profile().skill(refs.skill(name))))
    assert {tag for effect in effects.EFFECTS for tag in effect.applies_to} <= tags


@pytest.mark.parametrize(
    ("ability", "skill", "when", "points"),
    [
        ("Golden Goose", "Gunnery/Aerospace", "Bombing", 2),
        ("Golden Goose", "Gunnery/'Mech", "Bombing", 0),
        ("Ground-Hugger", "Gunnery/Air Vehicle", "Bombing", 0),
        ("Mountaineer", "Piloting/'Mech", "On rough ground", 1),
        ("Drag Racer", "Driving/Ground Vehicle", "On pavement or ice", 2),
        ("Dust-Off", "Piloting/Air Vehicle", "Down among heavy woods", -2),
        ("Stand-Aside", "Piloting/'Mech", "Shoving: 2 classes heavier", 4),
    ],
)
def test_an_ability_counts_only_in_its_circumstance(ability, skill, when, points):
    plain, able = check(profile(), skill).modifier, pilot(held(ability))
    assert check(able, skill).modifier == plain
    assert check(able, skill, circumstances=[when]).modifier == plain + points


def test_an_antagonizer_adds_their_charisma():
    able = pilot(held("Antagonizer"), xp={"WIL": 600, "CHA": 500})
    assert check(able, "", "WIL", circumstances=["Taunting"]).modifier == 6 + 5
    assert check(able, "", "WIL", circumstances=["Taunting", "Foe was enraged before"]).modifier == 6 + 5 - 4


def test_a_weapon_specialist_has_2_in_place_of_the_specialty():
    able = pilot(held("Weapon Specialist", "PPC"), held("Weapon Specialist", "LRM 20"), xp={"Gunnery/'Mech": 120})
    (skill,) = able.skills
    skill = replace(skill, holding=replace(skill.holding, specialty="Energy"))
    plain, special = (
        checks.check(able, Attempt(skill, in_specialty=True, circumstances=when)).modifier
        for when in ([], ["With the specialist weapon"])
    )
    assert (plain, special) == (skill.level + 1, skill.level + 2)


def test_an_environmental_specialist_halves_a_penalty_rounding_down():
    attempt = Attempt(profile().skill(refs.skill("Piloting/'Mech")), circumstances=["In their own environment"])
    abilities = [held("Environmental Specialist", "Snow")]
    assert [each + total(effects.relief(abilities, attempt, each)) for each in (1, -1, -2)] == [1, 0, -1]
    assert effects.relief(abilities, replace(attempt, circumstances=()), -2) == ()


def test_the_card_works_out_figures_and_turns_their_sign_for_the_board():
    person = profile({"Artillery": 300})
    level = person.skills[0].level
    assert effects.lines_of(held("Forward Observer"), person)[0].figure == f"+{level - 4}"
    assert effects.lines_of(held("Golden Goose"), person)[1].note == "Bombing (−2 to the target number)"
