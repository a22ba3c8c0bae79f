from dataclasses import replace

import pytest

from combat.designs.rules import frames, refits
from combat.designs.rules.blueprint import Blueprint, Fitting, Layout, Role, Section
from combat.designs.rules.conversion import workings
from combat.designs.rules.equipment import fitting_named
from combat.designs.rules.record import STRUCTURE, plates
from combat.designs.rules.stock import STOCK
from combat.designs.rules.validation import review
from combat.designs.rules.value import estimated_price
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.readout import Readout
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.combat.designs.panther import PANTHER

TANK = STOCK["ditchwarden"].blueprint
# The engine, gyro and cockpit of each, from the board game's construction tables.
WORKS_TONS = {
    "thistledown": 12,
    "tollkeeper": 16,
    "glass-heron": 15.5,
    "drayhorse": 16,
    "bellfounder": 22,
    "portreeve": 22.5,
}


def armored(blueprint=PANTHER, **points):
    return replace(blueprint, armor={**blueprint.armor, **{Section(at): n for at, n in points.items()}})


def carried(blueprint):
    return [(each.fitting.name, each.fitting.section, each.count) for each in refits.batches(blueprint)]


@pytest.mark.parametrize("stock", list(STOCK), ids=lambda stock: stock.key)
def test_our_designs_break_no_rule_and_are_armed(stock):
    assert review(stock.blueprint) == []
    assert Readout(Condition(stock.blueprint)).guns


@pytest.mark.parametrize(("key", "works"), WORKS_TONS.items())
def test_our_mechs_weigh_what_they_say(key, works):
    mech = STOCK[key].blueprint
    weapons = sum(float(each.weapon.tons) for each in mech.fittings if each.role is Role.WEAPON)
    bins = sum(each.role is Role.AMMUNITION for each in mech.fittings)
    frame = mech.tons / 10 + mech.armor_total / 16 + mech.jump / 2 + mech.heat_sinks - 10
    assert works + frame + weapons + bins == mech.tons


@pytest.mark.parametrize(
    ("blueprint", "field"),
    [
        (replace(PANTHER, chassis=" "), "chassis"),
        (replace(PANTHER, tons=37), "tons"),
        (replace(PANTHER, walk=-1), "walk"),
        (armored(head=1000), "armor.head"),
        (armored(turret=5), "armor.turret"),
        (armored(TANK, body=0), "armor.body"),
        (armored(TANK, turret=0), "section"),
        (replace(PANTHER, fittings=(Fitting("Gun", Role.WEAPON, Section.HEAD),)), "name"),
        (replace(PANTHER, fittings=PANTHER.fittings * 20), "fittings"),
    ],
)
def test_what_has_no_record_is_refused(blueprint, field):
    with pytest.raises(Invalid) as refusal:
        review(blueprint)
    assert refusal.value.field == field


def test_too_much_armor_is_only_advised_against():
    assert [each.text for each in review(armored(head=10, center_torso=16))] == [
        "The head has 10 points, and can carry 9.",
        "The center torso, front and rear, has 23 points, and can carry 22.",
    ]
    assert [each.rule for each in review(armored(TANK, body=200))] == ["Armor"]


@pytest.mark.parametrize("layout", Layout)
def test_full_armor_is_legal_and_every_location_is_drawn(layout):
    for tons in STRUCTURE:
        blueprint = Blueprint("Any", "", layout, tons, 4, frames.most_armor(layout, tons))
        assert review(blueprint) == []
        assert [zone.location for zone in Readout(Condition(blueprint)).zones] == list(plates(blueprint))


@pytest.mark.parametrize(("layout", "tons", "points"), [("biped", 35, 119), ("biped", 100, 307), ("quad", 55, 201)])
def test_full_armor_is_the_board_games(layout, tons, points):
    assert sum(frames.most_armor(Layout(layout), tons).values()) == points


def test_full_armor_adds_no_turret():
    carrier = refits.reshaped(TANK, {}, {Section.TURRET: 0})
    assert {each.section for each in carrier.fittings} == {"body"}
    assert "turret" not in plates(refits.reshaped(carrier, {}, {}, most_armor=True))


def test_a_mech_made_into_a_vehicle_keeps_its_equipment():
    hover = refits.reshaped(PANTHER, {"layout": Layout.HOVER}, {})
    assert review(hover) == []
    assert [each.name for each in hover.fittings] == [each.name for each in PANTHER.fittings]


def test_only_the_first_weapon_of_a_kind_brings_ammunition():
    twice = refits.fitted(refits.fitted(replace(PANTHER, fittings=()), "ac/5"), "AC 5", Section.LEFT_ARM)
    assert carried(twice) == [
        ("AC/5", "center_torso", 1),
        ("AC/5", "left_arm", 1),
        ("AC/5 ammunition", "center_torso", 1),
    ]


def test_a_list_that_names_its_ammunition_gets_no_more():
    items = [{"name": "LRM 5"}, {"name": "lrm 5 ammo", "count": 2, "section": Section.LEFT_LEG}]
    built = refits.all_fitted(replace(PANTHER, fittings=()), items, ())
    assert carried(built) == [("LRM 5", "center_torso", 1), ("LRM 5 ammunition", "left_leg", 2)]


def test_an_identified_item_keeps_the_damage_done_to_it():
    odd = refits.fitted(PANTHER, "Arc Thrower", Section.HEAD)
    losses = Condition(odd).after(Loss.CRITICAL, "head.arc-thrower.1").losses
    known = refits.identified(odd, "Arc Thrower", fitting_named("PPC", Section.HEAD))
    gun = Readout(Condition(known, losses)).guns[-1]
    assert (odd.unknown, known.unknown) == (["Arc Thrower"], [])
    assert (gun.name, gun.weapon.damage, gun.works) == ("Arc Thrower", 10, False)


def test_the_conversion_shows_its_working():
    assert "¾ of armor 14 + 10 and structure 11 + 8, rounded down, is 32." in workings(PANTHER)["torso"]
    assert workings(PANTHER)["left_arm"] == "Armor 10 and structure 6 make 16. Thickness 2 at 35 tons."


def test_the_readout_follows_the_damage():
    hurt = Condition(PANTHER).after(Loss.DAMAGE, "right_arm", 16).after(Loss.DAMAGE, "torso", 16)
    record = Readout(hurt.after(Loss.DAMAGE, "head").after(Loss.SHOTS, "left_torso.srm-4-ammunition.1", 3))
    assert [zone.state for zone in record.zones][:5] == ["hurt", "failing", "sound", "sound", "gone"]
    assert [(gun.name, gun.works, gun.shots) for gun in record.guns] == [("PPC", False, None), ("SRM 4", True, 22)]


def test_the_estimate_goes_by_tonnage_and_the_houses_rates():
    assert estimated_price(PANTHER, HouseRules()) == 2_975_000_00
    assert estimated_price(replace(PANTHER, clan=True), HouseRules({"mech_price_per_ton": 1000})) == 87_500_00
