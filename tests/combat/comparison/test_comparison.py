from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from characters.gear.rules.book import ITEMS
from combat.comparison.rules import Trial
from core.rulebook.house import HouseRules
from tests.characters.support import buy, profile
from tests.support import errors

TRIAL = Trial(HouseRules(), level=0)


def forecasts(weapon, armor=None, trial=TRIAL, **worn):
    return trial.forecasts(trial.new(ITEMS.find(weapon)), armor and replace(trial.new(ITEMS.find(armor)), **worn))


def test_a_pistol_against_flak_is_the_sum_over_every_roll():
    """3B/4 against BAR 5 leaves 2, and 1 more at each of 11, 15, 19, 23 and 27 on the dice."""
    (shot,) = forecasts("Auto-Pistol", "Flak Jacket")
    from_each = [Fraction(3, 36), Fraction(4, 6**3), Fraction(6, 6**4), Fraction(2, 6**4), Fraction(4, 6**5)]
    assert shot.chance == Fraction(21, 36)
    assert shot.expected == 2 * shot.chance + sum(from_each)


def test_armor_counts_wherever_it_is_worn_and_as_worn_as_it_is():
    least = [forecasts("Auto-Pistol", *armor)[0].least for armor in ([], ["Flak Jacket"], ["Flak Pants"])]
    assert least == [4, 2, 2]
    assert forecasts("Auto-Pistol", "Flak Jacket", wear=(0, 1, 0, 0))[0].least == 3


def test_a_burst_adds_its_margin_and_suffers_its_recoil():
    single, burst = forecasts("Auto-Pistol (Hawk Eagle)")
    assert (single.chance, burst.chance, burst.rounds) == (Fraction(21, 36), Fraction(15, 36), 3)
    assert burst.damages == {3: Fraction(5, 36), 4: Fraction(4, 36), 5: Fraction(6, 36)}


def test_range_lowers_the_chance_until_there_is_no_shot():
    assert forecasts("Auto-Pistol", trial=replace(TRIAL, range_m=Decimal(20)))[0].chance == Fraction(10, 36)
    assert forecasts("Auto-Pistol", trial=replace(TRIAL, range_m=Decimal(106))) == ()


def test_a_blade_gains_from_the_wielders_strength():
    strong = replace(TRIAL, profile=profile({"STR": 900, "Melee Weapons": 20}))
    assert forecasts("Knife", trial=strong)[0].least == forecasts("Knife")[0].least + 2


def test_every_weapon_can_be_forecast():
    assert all(TRIAL.forecasts(TRIAL.new(each), None)[0].chance for each in list(ITEMS)[::5] if each.weapon)


def test_owned_and_listed_items_are_compared_for_those_who_may_see_them(owner, fellow, mara):
    pistol = buy(owner, mara, "Auto-Pistol")
    query = (
        f"?character={mara['id']}&items={pistol['id']}&items=Revolver&items=flak-vest&armor=Flak Jacket&weapon=Knife"
    )
    compared = owner.get(f"comparison/{query}")["items"]

    assert [each["item"]["name"] for each in compared] == ["Auto-Pistol", "Revolver", "Flak Vest"]
    gold = owner.get(f"comparison/{query}&quality=gold")["items"]
    assert [each["item"]["cost"] / plain["item"]["cost"] for each, plain in zip(gold, compared, strict=True)] == [
        1,
        3,
        3,
    ]
    assert 2 < compared[0]["forecasts"][0]["on_a_hit"] < 3
    assert owner.browser.get(f"/gear/compare/{query}").text.count("data-expected") == 3
    assert list(errors(fellow.get(f"comparison/?items={pistol['id']}", 400))) == ["items"]
    assert errors(owner.get("comparison/?armor=Revolver", 400)) == {"armor": "Revolver is not armor."}
