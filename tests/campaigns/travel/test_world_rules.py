from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.journeys import rules as journeys
from campaigns.worlds.rules.book import STARS
from campaigns.worlds.rules.markets import best_tech
from characters.gear.rules import ratings
from characters.gear.rules.book import ITEMS
from characters.workshop.rules.upkeep import surroundings_on
from combat.battle_armor.rules import sealing
from combat.elements import rules as elements
from combat.fighters.rules.stance import Stance
from core.places.rules import Composition, Conditions, Pressure, Protection
from core.rulebook.house import HouseRules
from tests.characters.suits.builds import suit
from tests.combat.fighters import fighter

HOUSE = HouseRules()
VACUUM, TRACE = Conditions(pressure=Pressure.VACUUM), Conditions(pressure=Pressure.TRACE)
CRUSHING = Conditions(pressure=Pressure.VERY_HIGH)
TOXIC, TAINTED = Conditions(composition=Composition.TOXIC), Conditions(composition=Composition.TAINTED)


def test_a_journey_is_transit_out_a_recharge_for_each_jump_and_transit_in():
    legs = journeys.legs(STARS["K3V"], STARS["F8V"], 3, HOUSE)
    assert [each.value for each in legs.terms] == [462, 808, 1500, 1201, 29]
    assert journeys.legs(STARS["F8V"], STARS["K3V"], 1, HOUSE).value == 2500  # 12.01 + 179 hours + 4.62
    assert journeys.legs(STARS["F8V"], STARS["F8V"], 0, HouseRules({"in_system_days": 3})).value == 300


@given(st.sampled_from(list(STARS)), st.sampled_from(list(STARS)), st.integers(0, 200))
def test_every_journey_takes_whole_days(start, end, jumps):
    days, left = divmod(journeys.legs(start, end, jumps, HOUSE).value, 100)
    assert (days > 0, left) == (True, 0)


def test_the_fare_is_by_head_and_jump_and_is_shared_to_the_last_hundredth():
    assert [journeys.fare(4, jumps, HOUSE).value for jumps in (0, 1, 3)] == [800_00, 2000_00, 6000_00]
    assert journeys.shares(100_00, 3) == [33_34, 33_33, 33_33]


@pytest.mark.parametrize(
    ("gear", "safe_in"),
    [
        ((), []),
        (("Filter Mask",), [TAINTED]),
        (("Environment Suit (Light)",), [TAINTED, TOXIC, CRUSHING]),
        (("Space Suit",), [TAINTED, TOXIC, CRUSHING, TRACE, VACUUM]),
    ],
)
def test_worse_air_takes_better_gear(gear, safe_in):
    worlds = (TAINTED, TOXIC, CRUSHING, TRACE, VACUUM)
    assert [world for world in worlds if not elements.is_unprotected(fighter(*gear), world)] == safe_in


def test_very_high_pressure_is_deadly_however_clean_and_walls_keep_out_all_but_gravity():
    assert (CRUSHING.composition, CRUSHING.is_deadly, TAINTED.is_deadly) == (Composition.BREATHABLE, True, False)
    inside = replace(VACUUM, gravity=Decimal("0.69"), temperature_c=-80).indoors()
    assert (inside.needs, str(inside)) == (Protection.NONE, "0.69 G · breathable air")


@pytest.mark.parametrize(
    ("stance", "damage"),
    [(Stance(world=VACUUM), 5), (Stance(world=TRACE), 3), (Stance(world=TRACE, elevation_m=-2), 5)],
)
def test_trace_air_does_half_the_damage_of_vacuum_rounded_up(stance, damage):
    assert sealing.air(fighter(stance=stance, house={"suit_exposure": 5}), 1, closing=True).damage == damage


def test_battle_armor_can_be_breached_only_in_deadly_air():
    assert [sealing.is_hostile(Stance(world=world)) for world in (TOXIC, TAINTED, None)] == [True, False, False]
    assert not elements.is_unprotected(fighter(suit=suit("Grenadier")), VACUUM)


def test_gravity_and_climate_are_recalled_with_the_traits_that_bear_on_them():
    spacer = fighter(traits={"G-Tolerance": 1, "Thin-Skinned": -1})
    assert not list(elements.gravity(Conditions(Decimal("1.08")), [spacer], HOUSE))
    (light,) = elements.gravity(Conditions(Decimal("0.85")), [spacer], HOUSE)
    assert (light.rule, "G-Tolerance" in light.text) == ("Low gravity", True)
    (heat,) = elements.climate(Conditions(temperature_c=44), [spacer], HOUSE)
    assert (heat.rule, "Thin-Skinned" in heat.text, "Thick-Skinned" in heat.text) == ("Heat", True, False)


def test_a_world_wears_gear_out_by_its_air_and_climate():
    worlds = (None, Conditions(), TAINTED, Conditions(temperature_c=48), VACUUM, TOXIC)
    found = [surroundings_on(world, HOUSE) for world in worlds]
    assert found == ["ordinary", "ordinary", "harsh", "harsh", "harsh", "caustic"]


def test_the_frontier_marks_up_only_what_is_scarce():
    frontier, core = (ratings.here(HOUSE, 3067, frontier=each) for each in (True, False))
    pistol, suit_ = ITEMS.find("Auto-Pistol"), ITEMS.find("Combat Space Suit")
    assert [frontier.cost_of(pistol), frontier.cost_of(suit_), core.cost_of(suit_)] == [50_00, 21_000_00, 7000_00]
    assert frontier.price_of(suit_).terms[1].label == "Frontier, Availability D: ×3 (house value)"


def test_a_usilr_code_gives_the_local_tech():
    assert [best_tech(code) for code in ("C-C-A-C-D", "B-B-A-B-C", "")] == ["D", "E", ""]
