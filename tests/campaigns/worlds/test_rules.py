import json
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.worlds.rules import naming, steps, summary, worlds
from campaigns.worlds.rules.book import REALMS, STARS
from campaigns.worlds.rules.luck import Luck
from campaigns.worlds.rules.stars import primary_of
from campaigns.worlds.rules.surface import temperature_at
from core.errors import Invalid

EARTHLIKE = {"body": 6, "pressure": 7, "water_percent": 7, "has_feature": 2}


def world(star="G2V", slot=3, chosen=None, **dice):
    dice = {key: roll for key, roll in (EARTHLIKE | dice).items() if key not in (chosen or {})}
    return worlds.world_of(steps.holding({}, chosen or {}), STARS[star], slot, "seed", dice)


def again(before, star="G2V", **chosen):
    return worlds.world_of(worlds.choosing(before.settings, chosen), STARS[star], before.slot, "another seed")


def settled(realm="other", **dice):
    return world(chosen={"settlement": "inner_sphere", "realm": realm}, **dice).society


@pytest.mark.parametrize(
    ("dice", "expected"),
    [((6, 5, 8), ("K3V", 194, "4.62", 0, 11)), ((9, 10, 4), ("F8V", 179, "12.01", 0, 7))],
    ids=["Euclid", "Karachi"],
)
def test_the_examples_stars(dice, expected):
    primary = primary_of({}, "seed", dict(zip(("star_type", "star_subtype", "slots"), dice, strict=True)))
    star = primary.star

    assert (star.name, star.recharge_hours, str(star.transit_days), star.habitability, primary.slots) == expected


def test_euclid():
    euclid = world("K3V", 2, diameter_km=3, composition=9, temperature_c=5, water_percent=6, life=4, moons=10)
    ground = euclid.surface

    assert (ground.diameter_km, ground.gravity) == (11_000, Decimal("0.85"))
    assert (ground.pressure, ground.composition, ground.habitable) == ("standard", "tainted", True)
    assert (euclid.readings["temperature_c"].total, ground.temperature_c, ground.band) == (4, 32, "High")
    assert (ground.water_percent, ground.life, ground.moons) == (45, "fish", 2)


def test_karachi_and_its_airless_neighbour():
    dice = {"diameter_km": 6, "pressure": 6, "composition": 11, "temperature_c": 7, "water_percent": 2, "life": 11}
    karachi = world("F8V", 3, {"settlement": "inner_sphere"}, population=[1, 2, 1, 5, 3], moons=7, **dice)
    ground, fourth = karachi.surface, world("F8V", 4, diameter_km=1, pressure=2, moons=5)

    assert summary.gist(karachi) == "1.08 G · Thin, breathable · 24 °C · 20% water · 120,000,000 people"
    assert (ground.diameter_km, ground.band, ground.life, ground.moons) == (14_000, "Medium", "mammals", 1)
    assert (summary.gist(fourth), fourth.surface.diameter_km, fourth.surface.moons) == ("0.69 G · Vacuum", 9000, 0)
    assert not any(fourth.readings[key].rolled for key in ("temperature_c", "water_percent", "life"))


def test_a_subtype_of_twelve_is_rolled_again():
    assert primary_of({}, "", {"star_type": 12, "star_subtype": [6, 6], "star_subtype_2": 2}).star.name == "B0V"


def test_printed_oddities_of_the_stars_are_kept():
    assert (len(STARS), STARS["K7V"].habitability, STARS["A6V"].transit_days) == (60, -3, Decimal("32.76"))
    assert "30.43" in STARS["A6V"].note


@pytest.mark.parametrize(
    ("slot", "roll", "body"), [(6, 2, "empty"), (7, 2, "asteroid_belt"), (6, 7, "terrestrial"), (15, 12, "ice_giant")]
)
def test_outer_slots_add_two(slot, roll, body):
    assert world(slot=slot, body=roll).body == body


def test_only_plain_terrestrials_in_the_life_zone_are_detailed_unasked():
    assert [slot for slot in range(1, 7) if world(slot=slot).surface] == [2, 3, 4]
    assert [roll for roll in range(2, 13) if world(body=roll).surface] == [6, 7]


def test_a_terrestrial_elsewhere_holds_only_outposts():
    far = world(slot=6, chosen={"detailed": True}, composition=11)

    assert (far.habitable, [each.rule for each in summary.reminders(far)]) == (False, ["Outposts only"])


def test_other_bodies_take_house_values_that_can_be_chosen():
    giant = world(body=9, chosen={"detailed": True})

    assert (giant.surface.gravity, giant.surface.pressure) == (Decimal("2.50"), "very_high")
    assert "house value" in giant.readings["gravity"].why
    assert again(giant, gravity="0.90").surface.gravity == Decimal("0.90")


def test_a_new_star_reads_the_same_dice_again_but_leaves_what_is_held():
    before = world(composition=11, water_percent=7, life=11, temperature_c=7)
    after = again(before, "M9V").surface

    assert (after.pressure, after.temperature_c) == ("standard", 24)
    assert (after.composition, after.water_percent, after.life) == ("tainted", 35, "reptiles")
    assert again(before, "M9V", life="mammals").surface.life == "mammals"


@pytest.mark.parametrize(
    ("slot", "pressure", "degrees"), [(2, 7, 26), (4, 7, 22), (3, 10, 26), (3, 12, 26), (3, 3, 24)]
)
def test_near_orbits_and_thick_air_are_hotter(slot, pressure, degrees):
    assert world("M9V", slot, pressure=pressure, temperature_c=7).surface.temperature_c == degrees


def test_it_cools_toward_the_poles():
    assert [temperature_at(24, latitude) for latitude in (0, 15, -45, 90)] == [24, 19, 9, -6]


def test_without_air_or_water_only_microbes_live():
    assert world(chosen={"water_percent": 0}, life=11).surface.life == "none"
    assert world("B0V", water_percent=2, life=10).surface.life == "microbes"
    assert world(chosen={"in_full": True}, pressure=2, life=11).surface.life == "none"
    assert world(pressure=3, life=11).surface.life == "mammals"


def test_moons():
    assert [world(moons=roll).surface.moons for roll in range(2, 13)] == [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize(("first", "second", "feature"), [(10, 7, "none"), (11, 7, "biochemistry"), (12, 2, "none")])
def test_special_features_take_two_plain_rolls(first, second, feature):
    assert world("B0V", has_feature=first, feature=second).surface.feature.key == feature


@pytest.mark.parametrize(("feature", "most", "people"), [(9, 1, 5000), (10, 3, 10**7), (12, 2, 10**7)])
def test_who_is_still_there(feature, most, people):
    found = world(has_feature=11, feature=feature, occupied=most, population=10)

    assert found.society.population == people
    assert world(has_feature=11, feature=feature, occupied=most + 1).society is None
    assert found.for_players(feature_known=False).society is None
    assert found.for_players(feature_known=True).society == found.society


@pytest.mark.parametrize(
    ("kind", "dice", "people", "hpg"),
    [("inner_sphere", 5, 5 * 10**7, "B"), ("periphery", 6, 3 * 10**7, "none"), ("capital", 1, 10**9, "A")],
)
def test_settled_worlds(kind, dice, people, hpg):
    society = world(chosen={"settlement": kind}, population=[1] * dice).society

    assert (society.population, society.hpg) == (people, hpg)


@pytest.mark.parametrize(
    ("realm", "roll", "die", "form"),
    [
        ("clan", 2, 4, "Theocracy"),
        ("other", 2, 6, "Stratocracy"),
        ("draconis", 4, 1, "Kritarchy"),
        ("lyran", 7, 1, "Tenured"),
        ("suns", 8, 1, "Consensus Democracy"),
        ("other", 10, 5, "Republic"),
        ("other", 10, 6, "Direct Democracy"),
        ("outworlds", 12, 1, "Global Demesne"),
    ],
)
def test_governments(realm, roll, die, form):
    society = settled(realm, government=roll, government_form=die)

    assert (society.realm, society.form.name, society.government) == (REALMS[realm], form, society.form.government)


def test_a_government_and_its_form_always_agree():
    theocracy = again(world(chosen={"settlement": "colony"}, government=7), government_form="theocracy")

    assert theocracy.society.government == "oligarchy"
    assert again(theocracy, government="feudal").society.form.name == "Tenured"
    assert again(theocracy, government="democracy").society.form is None


def test_odds_count_the_terms():
    assert world().readings["composition"].odds["breathable"] == Fraction(1, 12)
    assert "breathable" not in world("M6V").readings["composition"].odds
    assert primary_of({}, "").readings["star_subtype"].odds[5] == Fraction(6, 35)


@pytest.mark.parametrize("dice", [{"pressure": 13}, {"pressure": [1, 2, 3]}, {"pressure": [7, 1]}, {"diameter_km": 7}])
def test_impossible_dice_name_their_roll(dice):
    with pytest.raises(Invalid) as refusal:
        world(**dice)

    assert refusal.value.field == f"dice.{next(iter(dice))}"


def test_a_seed_gives_these_very_dice_and_names_for_good():
    luck = Luck("Musterbook")

    assert [luck.randint(1, 6) for _ in range(8)] == [6, 2, 6, 5, 1, 3, 2, 6]
    assert (primary_of({}, "Musterbook").star.name, naming.coin("Musterbook/name")) == ("F3V", "Halion")


def test_moons_keep_their_names_when_there_are_fewer_and_then_more():
    three = naming.moon_names("seed", ["Luna"], 3)

    assert (three[0], len(set(three))) == ("Luna", 3)
    assert naming.moon_names("other", naming.moon_names("other", three, 1), 3) == three


NUMBERS = {"diameter_km": (1, 500_000), "temperature_c": (-273, 1000), "water_percent": (0, 100), "moons": (0, 30)}
EDITS = st.one_of(
    *(st.tuples(st.just(key), st.sampled_from([*s.options, None])) for key, s in worlds.STEPS.items() if s.options),
    *(st.tuples(st.just(key), st.integers(*bounds)) for key, bounds in NUMBERS.items()),
)


def assert_valid(found, star):
    stored = steps.load(json.loads(json.dumps(steps.dump(found.settings))))
    reread = worlds.world_of(stored, star, found.slot, "a seed that is never needed")
    assert (reread.body, reread.surface, reread.society) == (found.body, found.surface, found.society)
    for reading in found.readings.values():
        assert not reading.step.options or reading.value in reading.step.options
        assert not reading.is_held or reading.value == reading.setting.held
    if ground := found.surface:
        assert 0 <= ground.water_percent <= 100
        assert ground.moons >= 0
        assert (ground.composition is None) == (ground.pressure == "vacuum")
    if found.society and found.society.form:
        assert found.society.form.government == found.society.government


@settings(max_examples=60)
@given(st.integers().map(str))
def test_every_seed_gives_a_valid_system_and_gives_it_again(seed):
    primary = primary_of({}, seed)

    assert 5 <= primary.slots <= 15
    assert primary_of({}, seed).settings == primary.settings
    for slot in range(1, primary.slots + 1):
        found = worlds.world_of({}, primary.star, slot, seed)
        assert_valid(found, primary.star)
        assert worlds.world_of({}, primary.star, slot, seed).settings == found.settings


@settings(max_examples=60)
@given(st.integers(0, 999), st.sampled_from(list(STARS)), st.integers(1, 15), st.lists(EDITS, max_size=8))
def test_any_edits_leave_a_valid_world_that_can_be_made_habitable(seed, star, slot, edits):
    held = {}
    for key, value in [("detailed", True), *edits]:
        found = worlds.world_of(worlds.choosing(held, {key: value}), star, slot, str(seed))
        assert_valid(found, star)
        held = found.settings

    fixed = worlds.world_of(worlds.made_habitable(held, star, slot, str(seed)), star, slot, str(seed))
    rerolled = worlds.world_of(steps.only_held(fixed.settings), STARS["B0V"], slot, "again")
    for each in (fixed, rerolled):
        assert (each.body, each.habitable, each.surface.composition) == ("terrestrial", True, "breathable")
        assert each.surface.water_percent
