from fractions import Fraction
from itertools import product

import pytest

from characters.health.rules import edge_saves
from characters.stats.rules import checks, costs, refs, skill_bundles
from characters.stats.rules.checks import Attempt
from core.dice.modifiers import Modifier
from core.dice.roller import Roller
from tests.characters.support import profile, sheet_for

LANDING = {
    "Career/DropShip Pilot": 3,
    "Communications/Conventional": 2,
    "Acting": 2,
    "Navigation/Space": 2,
    "Piloting/Spacecraft": 3,
    "Sensor Operations": 1,
}


def skilled(levels, xp=None, **options):
    return profile({name: costs.skill_xp(level, 100) for name, level in levels.items()} | (xp or {}), **options)


def skills(person, names):
    return tuple(person.skill(refs.skill(name)) for name in names)


def bundled(person, names, **condition):
    return sheet_for(person, **condition).check(Attempt(bundle=skills(person, names)))


def rolled(check, dice):
    return check.roll(Roller({"check": dice}), "check")


def share_of_rolls(check, counts):
    rolls = [[*faces, 1] if faces == (6, 6) else list(faces) for faces in product(range(1, 7), repeat=2)]
    return Fraction(sum(counts(rolled(check, faces)) for faces in rolls), 36)


REBECCA = skilled(LANDING, {"INT": 600, "CHA": 700, "DEX": 700, "Natural Aptitude/Piloting/Spacecraft": 500})


def test_rebecca_lands_her_ship_but_misses_the_fighter():
    check = bundled(REBECCA, LANDING)
    assert (check.tn, [term.value for term in check.modifiers], check.pool) == (8, [3, 1], "2D6")
    result = rolled(check.plus(Modifier("Overcast", -1)), 4)
    assert (result.total, result.margin) == (7, -1)
    assert [step.margin for step in skill_bundles.steps(list(LANDING), result)] == [0, 0, 0, 0, 0, -1]
    assert list(skill_bundles.objections(REBECCA, skills(REBECCA, LANDING))) == []


@pytest.mark.parametrize(
    ("margin", "margins"),
    [
        (3, [3, 3, 3, 3, 3]),
        (0, [0, 0, 0, 0, 0]),
        (-2, [0, 0, 0, 0, -1]),
        (-3, [0, 0, 0, -1, None]),
        (-9, [-1, None, None, None, None]),
        (-14, [-1, None, None, None, None]),
    ],
)
def test_a_failure_lands_one_step_back_for_every_two_points(margin, margins):
    result = rolled(bundled(REBECCA, LANDING).plus(Modifier("To taste", margin)), 4)
    assert [step.margin for step in skill_bundles.steps("abcde", result)] == margins


def test_a_fumble_lands_on_the_first_step():
    result = rolled(bundled(REBECCA, LANDING), 2)
    assert [step.verdict for step in skill_bundles.steps("abc", result)] == ["fumbled", "not reached", "not reached"]


def test_a_bundle_is_easier_only_if_every_skill_is_in_the_clan_field():
    field = ["Gunnery/'Mech", "Piloting/'Mech", "Sensor Operations"]
    warrior = skilled(dict.fromkeys([*field, "Acting"], 1), phenotype="mechwarrior")
    assert (bundled(warrior, field).tn, bundled(warrior, [*field, "Acting"]).tn) == (7, 8)


def test_wounds_weigh_on_a_bundle_and_its_odds_equal_enumeration():
    check = bundled(REBECCA, LANDING, damage=4)
    assert (check.modifier, check.chance) == (2, share_of_rolls(check, lambda result: result.success))


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Acting"] * 2, "at least 3"),
        (["Acting"] * 7, "INT 6 is too low"),
        (["Acting", "Acting", "Small Arms"], "combat skill"),
        (["Acting", "Acting", "Forgery"], "untrained"),
    ],
)
def test_what_cannot_be_bundled_is_named(names, words):
    (objection,) = skill_bundles.objections(REBECCA, skills(REBECCA, names))
    assert words in objection.text


@pytest.mark.parametrize(
    ("name", "level", "mastered"),
    [
        ("Computers", 4, False),
        ("Computers", 5, True),
        ("Art/Drawing", 5, True),
        ("Interest/Lyran History", 6, True),
        ("Prestidigitation/Quickdraw", 5, True),
        ("Martial Arts", 9, False),
        ("Melee Weapons", 9, False),
        ("Acting", 9, False),
    ],
)
def test_only_peaceful_tiered_skills_are_mastered_at_five(name, level, mastered):
    person = skilled({name: level})
    assert checks.has_mastered(person, *skills(person, [name])) is mastered


@pytest.mark.parametrize(("xp", "points", "fumbles_on"), [(0, None, 2), (-200, None, 2), (-500, None, 4), (-500, 5, 6)])
def test_bad_luck_widens_the_saves_fumble_and_its_odds_equal_enumeration(xp, points, fumbles_on):
    check = edge_saves.save_check(profile({"EDG": 800, "Unlucky": xp}), points)
    assert share_of_rolls(check, lambda result: result.fumble) == Fraction(sum(range(fumbles_on)), 36)
    assert check.chance == share_of_rolls(check, lambda result: result.success)


@pytest.mark.parametrize(
    ("dice", "name"),
    [
        (2, "Devastating Failure"),
        (3, "Failure"),
        (4, "Near Failure"),
        (5, "Glancing Blow"),
        (6, "Destiny Blinks"),
        (7, "Destiny Blinks"),
        (8, "Just a Scratch"),
        (9, "Just a Scratch"),
        (10, "WHAT Danger?"),
    ],
)
def test_a_saves_margin_names_its_outcome(dice, name):
    assert edge_saves.outcome_of(rolled(edge_saves.save_check(profile({"EDG": 800})), dice)).name == name
