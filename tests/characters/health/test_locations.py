from itertools import product

import pytest

from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.wounds import HARM_ROLLS
from tests.characters.health.hits import rolled, strike, terms, victim
from tests.characters.support import injury


def expanded(*gear, **options):
    return victim(*gear, hit_locations="expanded", **options)


def core(*gear, **options):
    return victim(*gear, hit_locations="core", **options)


@pytest.mark.parametrize(
    ("primary", "secondary", "location", "damage", "effects"),
    [
        (2, 1, "skull", 8, ()),
        (12, 3, "right eye", 8, ("blinded right eye",)),
        (12, 5, "skull", 12, ("fractured skull", "internal bleeding in the skull")),
        (3, 3, "left ankle", 3, ("fractured left ankle",)),
        (4, 5, "left forearm", 4, ("compound fracture of the left forearm",)),
        (5, 4, "left shoulder", 3, ("fractured left shoulder",)),
        (6, 3, "abdomen", 6, ("internal bleeding in the abdomen",)),
        (7, 5, "right hip", 7, ("fractured right hip",)),
        (8, 4, "lung", 9, ("punctured lung",)),
        (9, 1, "right upper arm", 2, ()),
        (10, 1, "right hand", 1, ()),
        (11, 1, "right calf", 1, ()),
    ],
)
def test_two_steps(primary, secondary, location, damage, effects):
    impact = strike(expanded(), location=primary, location_detail=secondary, location_side=4)
    assert (impact.location, impact.harm.damage, impact.effects) == (location, damage, effects)
    assert impact.why.value == damage


@pytest.mark.parametrize("table", ["core", "expanded"])
def test_every_row_lands_and_names_its_rolls(table):
    sheet = victim(hit_locations=table)
    for primary, face, damage in product(range(2, 13), range(1, 7), ("0B/2", "0B/2D")):
        impact = strike(sheet, damage, location=primary, location_detail=face)
        assert impact.location
        assert set(rolled(impact)) <= set(HARM_ROLLS)


@pytest.mark.parametrize(
    ("damage", "blow", "gear", "location"),
    [
        ("0B/9", {}, (), "right wrist"),
        ("5X/9", {"bladed": True}, (), "right forearm"),
        ("0M/9", {"bladed": True}, ("Flak Jacket",), "right wrist"),
        ("0E/9", {}, (), "right forearm"),
        ("4B/9", {}, ("Flak Jacket",), "right hand"),
    ],
)
def test_weapon_and_armor_shift_the_second_step(damage, blow, gear, location):
    assert strike(expanded(*gear), damage, blow, location=10, location_detail=3).location == location


@pytest.mark.parametrize(
    ("angle", "dice", "location"),
    [
        (Angle.LEFT, {"location": 7, "location_side": 4}, "left thigh"),
        (Angle.RIGHT, {"location": 7, "location_side": 3}, "right thigh"),
        (Angle.LEFT, {"location": 8}, "ribs"),
        (Angle.ABOVE, {"location": 3, "location_2": 11}, "right calf"),
        (Angle.BELOW, {"location": 2, "location_2": 8}, "ribs"),
    ],
)
def test_angles(angle, dice, location):
    assert strike(expanded(), blow={"angle": angle}, location_detail=1, **dice).location == location


def multiple(sheet, primary, faces, damage="0B/2", blow=None):
    dice = {f"location_detail_{place}": face for place, face in enumerate(faces, 2)}
    return strike(sheet, damage, blow, location=primary, location_detail=6, **dice)


def test_multiple_adds_two_rows_or_doubles_one():
    both, doubled = (multiple(expanded(), 8, faces) for faces in ((2, 3), (6, 2)))
    assert [(each.location, each.harm.damage) for each in (both, doubled)] == [("ribs and lung", 7), ("ribs", 6)]


def test_a_tripled_wound_severs_a_limb_with_shock():
    impact = multiple(expanded(), 10, (6, 6, 6, 4))
    assert (impact.harm.damage, impact.effects) == (5, ("fractured right forearm", "severed right forearm"))
    assert impact.loses_grip
    assert impact.harm.after.states == ("Bleeding", "Stunned")
    assert {name: terms(each.check)["Shock of a severed limb"] for name, each in rolled(impact).items()} == {
        "consciousness": -2,
        "knockdown": -2,
    }


@pytest.mark.parametrize(
    ("primary", "damage", "blow", "dead"),
    [(2, "0B/1", {}, True), (2, "0B/1", {"spares_life": True}, False), (2, "0B/1D", {}, False), (8, "0B/1", {}, False)],
)
def test_only_standard_damage_takes_a_head(primary, damage, blow, dead):
    assert multiple(expanded(), primary, (6, 6, 1), damage, blow).harm.after.condition.dead == dead


def test_fatigue_reads_its_own_column_and_daze_is_not_multiplied():
    impact = strike(expanded(), "0M/2D", location=2, location_detail=5, dazed=3, knockdown=2)
    assert (impact.harm.fatigue, impact.effects, impact.knocked_down) == (9, ("bruised skull", "dazed"), True)
    assert list(rolled(impact)) == ["consciousness", "knockdown"]


@pytest.mark.parametrize(("primary", "drops"), [(10, True), (4, False)])
def test_only_the_hand_that_holds_can_lose_its_grip(primary, drops):
    assert strike(expanded("Auto-Pistol"), "0M/2D", location=primary, location_detail=1, grip=3).loses_grip == drops


def test_some_wounds_need_no_check():
    skull, pelvis, shin = (
        strike(expanded(), "0B/1", location=a, location_detail=b) for a, b in ((2, 5), (6, 4), (3, 5))
    )
    assert (skull.harm.after.states, skull.harm.after.bleeding_rate) == (("Unconscious", "Bleeding internally"), 1)
    assert pelvis.knocked_down
    assert shin.harm.after.condition.bleeding


@pytest.mark.parametrize(
    ("house", "damage"),
    [({}, 5), ({"multiplier_rounding": "down"}, 4), ({"multiply_after_armor": False}, 6)],
)
def test_the_house_orders_and_rounds_the_multiplier(house, damage):
    assert strike(expanded("Flak Jacket", **house), "3B/5", location=8, location_detail=4).harm.damage == damage


@pytest.mark.parametrize(
    ("gear", "part", "bar"),
    [("Flak Jacket", "arm", 5), ("Flak Jacket", "hand", 0), ("Flak Jacket", "head", 0), ("FedSuns Jacket", "arm", 2)],
)
def test_an_aimed_blow_meets_the_armor_that_covers_its_mark(gear, part, bar):
    impact = strike(victim(gear), "9B/4", {"aimed_at": BodyPart(part)})
    assert (impact.location, impact.bar, impact.harm.damage) == (part, bar, 4)


@pytest.mark.parametrize(("primary", "damage"), [(5, 2), (8, 0)])
def test_a_blow_that_breaks_limbs_only_subdues_elsewhere(primary, damage):
    assert (
        strike(expanded(), "0M/4D", {"breaks_limbs": True}, location=primary, location_detail=1).harm.damage == damage
    )


def test_fire_has_no_location():
    assert strike(expanded(), "0E/4", {"ambient": True}).location == ""


@pytest.mark.parametrize(
    ("angle", "dice", "expected"),
    [
        (Angle.LEFT, {"location": 2, "location_detail": 1, "dazed": 3}, ("head", 8, 4, ("dazed",))),
        (Angle.RIGHT, {"location": 9}, ("right hand", 1, 1, ("wounded right hand",))),
        (Angle.FRONT, {"location": 7, "location_side": 3}, ("left leg", 3, 1, ("wounded left leg",))),
        (Angle.FRONT, {"location": 6, "location_torso": 4, "location_detail": 3}, ("chest", 4, 1, ())),
        (
            Angle.FRONT,
            {"location": 8, "location_torso": 5, "location_detail": 6, "internal": 2},
            ("abdomen", 6, 1, ("internal damage",)),
        ),
    ],
)
def test_the_core_table(angle, dice, expected):
    impact = strike(core(), blow={"angle": angle}, **dice)
    assert (impact.location, impact.harm.damage, impact.harm.fatigue, impact.effects) == expected


def test_a_third_hit_shatters_an_arm():
    assert strike(core(state={"injuries": [injury("Wounded arm")] * 2}), location=9).effects == ("shattered right arm",)


def test_limb_penalties_replace_the_injury_modifier_except_against_knockdown():
    impact = strike(core(), location=3)
    assert impact.harm.after.penalties == ()
    assert terms(rolled(impact)["knockdown"].check) == {"RFL": 4, "Injury": -1}
