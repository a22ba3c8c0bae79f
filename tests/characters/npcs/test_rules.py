from random import Random

import pytest

from characters.npcs.rules import PATTERNS, QUALITIES, numbered, personal_names, recipe, recipe_for
from core.errors import Invalid


@pytest.mark.parametrize(
    ("count", "taken", "names"),
    [(1, [], ["Guard"]), (2, [], ["Guard 1", "Guard 2"]), (1, ["guard 1", "Guard 3", "Guardian 9"], ["Guard 4"])],
)
def test_like_npcs_get_names_that_no_other_has(count, taken, names):
    assert numbered("Guard", count, taken) == names


@pytest.mark.parametrize(
    ("who", "concept", "small_arms", "will"),
    [
        ("snipers", "Sniper", 5, 5),
        ("Veteran snipers", "Veteran Sniper", 6, 6),
        ("green thug", "Green Thug", 0, 2),
        ("grizzled veterans", "Grizzled Veteran", 1, 5),
        ("elite grizzled veteran", "Elite Grizzled Veteran", 3, 6),
    ],
)
def test_quality_shifts_skills_and_attributes(who, concept, small_arms, will):
    made = recipe_for(who)
    levels = {each.ref.name: each.level for each in made.template.skills}
    assert (made.concept, levels["Small Arms"], made.template.attributes["WIL"]) == (concept, small_arms, will)


@pytest.mark.parametrize("pattern", list(PATTERNS), ids=lambda pattern: pattern.key)
def test_all_come_with_choices_made_and_with_weapons_that_they_can_use(pattern):
    made = recipe(pattern, QUALITIES["elite"])
    held = [each.ref for each in (*made.template.skills, *made.template.traits)]
    weapons = [item.weapon for item in made.gear if item.weapon]

    assert len(set(held)) == len(held)
    assert not any(ref.is_open for ref in held)
    assert max(made.template.attributes.values()) <= 8
    assert bool(weapons) == (pattern.key != "civilian")
    assert all(weapon.skill in held for weapon in weapons)


@pytest.mark.parametrize(
    ("who", "quality", "message"), [("veteran snyper", None, "“Sniper”"), ("green guard", "elite", "both")]
)
def test_what_cannot_be_read_is_explained(who, quality, message):
    with pytest.raises(Invalid, match=message):
        recipe_for(who, quality and QUALITIES[quality])


def test_personal_names_never_repeat_and_a_handful_share_no_word():
    first = [each.name for each in personal_names(20, [], Random(1))]
    second = [each.name for each in personal_names(20, first, Random(1))]
    crowd = [each.name for each in personal_names(200, first, Random(1))]

    assert len({word for name in first + second for word in name.split()}) == 80
    assert len({*first, *crowd}) == 220
