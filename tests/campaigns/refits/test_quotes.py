from dataclasses import replace

import pytest

from campaigns.refits.rules import state, variants
from campaigns.refits.rules.quote import quote
from campaigns.refits.rules.state import State
from campaigns.refits.rules.wishes import require_possible
from campaigns.refits.rules.yard import Make, Mount, Unit, Wish, Work, Yard
from campaigns.trinaries.rules.kinds import Arm, Post
from combat.designs.rules.stock import STOCK
from core.errors import Invalid
from core.rulebook.house import HouseRules

MECH, FIGHTER, VEHICLE, SUIT, PROTO = Arm.MECH, Arm.FIGHTER, Arm.VEHICLE, Arm.BATTLE_ARMOR, Arm.PROTOMECH


def unit(arm=MECH, tons=55, place="1.1", *, omni=False, customized=False, post=Post.WARRIOR, bv=2000, **losses):
    return Unit(place, place[:3], arm, Make("Nova", "Prime", tons, bv, omni=omni), State(**losses), post, customized)


def yard(*things, **figures):
    wishes = [each for each in things if isinstance(each, Wish)]
    return Yard(
        tuple(each for each in things if isinstance(each, Unit)),
        tuple(replace(each, number=n) for n, each in enumerate(wishes, 1)),
        **{"balance": 600, "games": 1} | figures,
    )


def wish(work, place="1.1", **details):
    return Wish(0, place, Work(work), **details)


def points(*things, **figures):
    return [line.price.points for line in quote(yard(*things, **figures)).lines]


def broken(*things, **figures):
    return [advice.rule for advice in quote(yard(*things, **figures)).advice]


@pytest.mark.parametrize(
    ("damaged", "prices"),
    [
        (unit(MECH), [5, 28, 55, 80]),
        (unit(FIGHTER), [5, 28, 55, 105]),
        (unit(VEHICLE), [5, 28, 55, 70]),
        (unit(SUIT, 1), [5, 5, 5, 10]),
        (unit(PROTO, 7), [14, 14, 14, 22]),
        (unit(MECH, customized=True), [5, 55, 110, 135]),
        (unit(MECH, customized=True, omni=True), [5, 35, 69, 94]),
        (unit(FIGHTER, customized=True), [5, 62, 124, 174]),
        (unit(FIGHTER, customized=True, omni=True), [5, 42, 83, 133]),
        (unit(VEHICLE, customized=True), [5, 42, 83, 98]),
        (unit(VEHICLE, customized=True, omni=True), [5, 35, 69, 84]),
    ],
)
def test_each_condition_has_its_price_rounded_up(damaged, prices):
    assert [sum(points(replace(damaged, state=State(wear)))) for wear in range(5)] == [0, *prices]


def test_the_flat_setting_ignores_a_customized_units_condition():
    flat = HouseRules({"flat_custom_repairs": True})
    assert {sum(points(unit(customized=True, omni=True, wear=wear), house=flat)) for wear in (1, 2, 3, 4)} == {69}


def test_the_nova_costs_41_and_must_be_repaired_to_be_customized():
    pods = [wish("remove", item="ER Medium Laser", count=5, mount=Mount.POD)]
    pods += [wish("add", item=item, mount=Mount.POD) for item in ("LRM 15", "LRM 15 ammo", "Small Laser")]
    nova = yard(unit(tons=50, omni=True, wear=2), *pods)
    assert (quote(nova).total, quote(nova).advice) == (41, [])
    assert [each.rule for each in quote(nova, lambda line: line.work != "repair").advice] == ["Customizing"]


def test_items_outside_pods_cost_more_and_an_engines_heat_sinks_are_one():
    sinks = wish("add", item="Heat sink", count=3)
    inside = replace(sinks, mount=Mount.ENGINE)
    assert points(unit(), sinks, inside, inside) == [15, 5, 0]
    assert points(unit(omni=True), sinks, inside, wish("swap", make=Make("Nova", "A", 55))) == [12, 4, 20]


def test_logistics_customizes_so_many_units_free_until_the_first_game():
    things = [unit(place=place) for place in ("1.1", "1.2", "1.3")]
    things += [wish("add", place, item="TAG") for place in ("1.1", "1.1", "1.2", "1.3")]
    assert points(*things, games=0, free_customizations=2) == [0, 0, 0, 5]
    assert points(*things, unit(place="1.4", customized=True), games=0, free_customizations=2) == [0, 0, 5, 5]
    assert points(*things, games=1, free_customizations=2) == [5, 5, 5, 5]
    assert points(*things, games=0, in_battle=True, free_customizations=2) == [5, 5, 5, 5]


def test_ammunition_goes_by_the_unit_the_ton_or_the_point():
    stores = wish("advanced_ammunition", count=2), wish("bombs", count=3)
    assert points(unit(FIGHTER, needs_reload=True), *stores) == [5, 16, 6]
    protos = [unit(PROTO, 5, f"1.1.{n}", needs_reload=True) for n in range(1, 6)]
    assert points(*protos, wish("ammunition_type", "1.1.2")) == [2, 5]


@pytest.mark.parametrize(
    ("crewed", "prices"),
    [
        (unit(crew_hits=3), [30]),
        (unit(crew_hits=6, crew_dead=1), [50]),
        (unit(FIGHTER, crew_dead=1), [50]),
        (unit(PROTO, crew_dead=1), [40]),
        (unit(SUIT, crew_dead=1), [5]),
        (unit(VEHICLE, crew_dead=3, crew_hits=1), [45, 10]),
        (unit(post=Post.STAR_COMMANDER, crew_dead=1), [65]),
    ],
)
def test_crews_are_healed_and_replaced(crewed, prices):
    assert points(crewed) == prices


def test_a_commander_holds_two_edge_at_most():
    commander = unit(post=Post.STAR_COMMANDER, edge=1)
    assert (points(commander, wish("edge")), broken(commander, wish("edge"))) == ([10], [])
    assert broken(commander, wish("edge"), wish("edge")) == ["Edge"]


@pytest.mark.parametrize(("arm", "price"), [(MECH, 100), (FIGHTER, 125), (VEHICLE, 75)])
def test_a_replacement_takes_the_place_of_the_repair_and_the_reload(arm, price):
    things = unit(arm, wear=4, needs_reload=True, crew_hits=1), wish("replace", make=Make("Other", "", 50, 1000))
    assert (points(*things), broken(*things)) == ([10, price], [])


@pytest.mark.parametrize(
    ("arm", "make", "rule"),
    [
        (MECH, Make("Other", "", 60), "Replacement"),
        (PROTO, Make("Other", "", 54), "Replacement"),
        (MECH, Make("Other", "", 50, year=3072), "Era"),
        (MECH, Make("Other", "", 50, experimental=True), "Technology"),
        (MECH, Make("Other", "", 50, 2001), "Battle Value"),
    ],
)
def test_an_illegal_replacement_names_its_rule(arm, make, rule):
    assert broken(unit(arm, wear=4), unit(place="1.2", bv=36_000), wish("replace", make=make)) == [rule]


def test_a_replacement_matches_the_other_of_its_point():
    other, wreck = Make("Other", "", 50, 1000), unit(VEHICLE, place="1.1.1", wear=4)
    new = wish("replace", "1.1.1", make=other)
    assert broken(wreck, unit(VEHICLE, place="1.1.2"), new) == ["Identical units"]
    assert broken(wreck, replace(wreck, place="1.1.2"), new, replace(new, place="1.1.2")) == []
    custom = unit(VEHICLE, place="1.1.2", customized=True)
    assert broken(wreck, custom, replace(new, make=wreck.make)) == ["Identical units"]
    assert broken(wreck, custom, replace(new, make=None)) == []


def test_each_sale_of_an_order_needs_a_warchest_below_100():
    sales = unit(tons=20), wish("sell"), unit(place="1.2"), wish("sell", "1.2")
    assert (broken(*sales, balance=39), broken(*sales, balance=40)) == ([], ["Selling"])
    assert broken(*sales, unit(place="1.3", wear=3), balance=94) == []


def test_a_superheavy_does_not_replace_an_assault():
    def replaced_by(tons):
        return broken(unit(tons=80, wear=4), wish("replace", make=Make("Giant", "", tons, 2000)))

    assert (replaced_by(100), replaced_by(105)) == ([], ["Replacement"])


def test_a_unit_sells_for_three_times_its_mass_below_100_points():
    sale = unit(wear=3), wish("sell")
    assert (points(*sale), broken(*sale, balance=99), broken(*sale, balance=100)) == ([-165], [], ["Selling"])


@pytest.mark.parametrize(
    ("subject", "asked", "why"),
    [
        (unit(), wish("remove", item="XL Engine"), "cannot be customized"),
        (unit(), wish("add", item="Ferro-Fibrous"), "cannot be customized"),
        (unit(), wish("add", item="TAG", mount=Mount.POD), "no pods"),
        (unit(), wish("add", item="TAG", mount=Mount.ENGINE), "Only heat sinks"),
        (unit(), wish("replace"), "neither destroyed nor sold"),
        (unit(), wish("bombs"), "not a fighter"),
        (unit(), wish("edge"), "no Star Commander"),
        (unit(SUIT), wish("sell"), "cannot be sold"),
        (unit(omni=True), wish("swap", make=Make("Adder", "A", 35)), "not a configuration"),
        (unit(wear=4, customized=True), wish("replace"), "Name the model"),
    ],
)
def test_what_has_no_price_is_refused(subject, asked, why):
    with pytest.raises(Invalid, match=why):
        require_possible(yard(subject), asked)


def test_customizing_changes_the_design():
    stock = STOCK.find("tollkeeper").blueprint
    laser = wish("add", item="Small Laser", count=2)
    armed = variants.altered(stock, laser)
    assert len(armed.fittings) == len(stock.fittings) + 2
    assert len(variants.altered(armed, replace(laser, work=Work.REMOVE)).fittings) == len(stock.fittings)
    assert variants.altered(stock, wish("remove", item="Heat sinks", count=2)).heat_sinks == stock.heat_sinks - 2


def test_only_what_the_warchest_pays_for_is_a_gain():
    gains = state.differences(State(wear=2, edge=2), State(wear=1, crew_hits=1, edge=1, bomb_tons=1))
    assert [gain for _, gain in gains] == [True, False, False, True]
