import pytest

from characters.health.rules.vitality import Condition, health_of
from tests.characters.health.hits import rolled, strike, terms, victim
from tests.characters.support import profile


@pytest.mark.parametrize(("level", "figures"), [(1, (10, 8, -9, 5)), (2, (15, 12, -5, 15)), (3, (20, 16, -1, 25))])
def test_capacities_tolerance_and_recovery_by_level(level, figures):
    options = ("hero_hit_points", "hero_fatigue", "hero_fatigue_tolerance", "hero_fatigue_recovery")
    health = health_of(profile({"BOD": 500}, **dict.fromkeys(options, level)), Condition(fatigue=13))
    assert (health.damage_capacity, health.fatigue_capacity, health.fatigue_modifier, health.recovery) == figures


def test_npcs_have_their_own_levels():
    person = profile(hero_hit_points=3, npc_hero_fatigue=2)
    pc, npc = (health_of(person, Condition(), npc=npc) for npc in (False, True))
    assert [(each.damage_capacity, each.fatigue_capacity) for each in (pc, npc)] == [(16, 8), (8, 12)]


@pytest.mark.parametrize(
    ("level", "damage", "expected"),
    [
        (1, "4B/4", (3, 1, False)),
        (2, "4B/4", (0, 3, False)),
        (2, "5B/5", (5, 1, False)),
        (2, "6B/5", (5, 1, True)),
        (3, "6B/5", (0, 5, True)),
        (3, "6S/5", (5, 1, False)),
        (3, "0B/4", (0, 0, False)),
    ],
)
def test_armor_by_level(level, damage, expected):
    impact = strike(victim("Flak Jacket", hero_armor=level), damage)
    assert (impact.harm.damage, impact.harm.fatigue, impact.wears_armor) == expected


@pytest.mark.parametrize(("level", "dice", "expected"), [(2, 9, (2, 4)), (3, 9, (1, 5)), (3, 8, (5, 1))])
def test_lethal_resistance_turns_damage_into_fatigue(level, dice, expected):
    impact = strike(victim(hero_lethal_resistance=level), "0B/5", resistance=dice)
    assert (impact.harm.damage, impact.harm.fatigue) == expected
    assert terms(rolled(impact)["resistance"].check) == {"BOD": 8, "Damage": -5}


def test_lethal_resistance_comes_after_traits_and_never_against_fire():
    tough = victim(xp={"Toughness": 300}, hero_lethal_resistance=3)
    assert terms(rolled(strike(tough, "0B/8"))["resistance"].check)["Damage"] == -6
    assert "resistance" not in rolled(strike(tough, "0E/8", {"ambient": True}))


@pytest.mark.parametrize(("before", "damage"), [(0, "0B/40"), (10, "0B/40D"), (15, "0B/1")])
def test_a_spared_life_stops_a_point_short(before, damage):
    after = strike(victim(state={"damage": before}, death="at_capacity"), damage, {"spares_life": True}).harm.after
    assert (after.condition.damage, after.dying, after.condition.dead) == (15, False, False)
