from dataclasses import replace

import pytest

from characters.gear.rules.book import ITEMS
from characters.suits.rules import handling, layout, repairs
from characters.suits.rules.book import Area, Grade, Kind, Power
from characters.suits.rules.patterns import PATTERNS, from_item, ranges_from_hexes
from characters.suits.rules.repairs import PROCEDURES, Method
from characters.suits.rules.suit import Fitting
from core.dice.modifiers import total
from core.errors import Invalid
from tests.characters.suits.builds import names, suit


def test_the_grenadier_is_laid_out_as_in_the_book():
    built = suit("Grenadier")
    assert names(built, "front") == ["SRM 4"] * 5 + ["Stealth armor"]
    assert names(built, "right_arm") == ["Arm actuators", "Hand", "Anti-personnel mount", *["Stealth armor"] * 3]
    assert names(built, "left_arm")[2:] == ["Modular weapon mount", "Small laser", "Small laser", "Empty"]


def test_every_ready_made_suit_fits_and_says_whose_figures_it_has():
    for pattern in PATTERNS:
        layout.check_fits(pattern.suit)
        assert "our own" in pattern.origin


def test_a_quad_has_eleven_open_slots_in_front_and_legs_for_arms():
    bare = suit("Quad suit", fittings=())
    assert names(bare, "front") == ["Empty"] * 11 + ["Roll again"]
    assert names(bare, "left_arm") == ["Leg actuators"] * 3 + ["Operator"] * 3
    assert bare.blocks[Area.LEFT_ARM].name == "left front leg"


def test_only_a_weapon_may_use_what_a_mount_keeps():
    full = suit("Grenadier")
    (gun,) = layout.placed(full, Fitting("Gun", Kind.WEAPON))
    assert (gun.area, gun.first_slot) == (Area.LEFT_ARM, 6)
    for kind in (Kind.EQUIPMENT, Kind.ARMOR):
        with pytest.raises(Invalid, match="Grenadier"):
            layout.placed(full, Fitting("Thing", kind))


def test_a_second_weapon_keeps_out_of_a_mount_while_there_is_other_room():
    assert names(suit("Clan line suit"), "right_arm")[2:] == ["Modular weapon mount", *["Small laser"] * 2, "Empty"]


def test_a_fitting_starts_at_the_slot_that_was_chosen():
    bare, gun = suit(fittings=()), Fitting("Gun", Kind.WEAPON, 2)
    assert [list(each.numbers) for each in layout.placed(bare, gun, Area.FRONT, 4)] == [[4, 5]]
    for area, slot in ((Area.FRONT, 6), (Area.LEFT_ARM, 2)):
        with pytest.raises(Invalid, match=f"from slot {slot} on"):
            layout.placed(bare, gun, area, slot)
    with pytest.raises(Invalid, match="which area"):
        layout.placed(bare, gun, slot=4)


def test_an_item_is_never_split_and_cannot_overlap():
    with pytest.raises(Invalid, match="7 free slots in a row"):
        layout.placed(suit(fittings=()), Fitting("Cannon", Kind.WEAPON, 7))
    with pytest.raises(Invalid, match="does not fit"):
        layout.check_fits(suit(fittings=(Fitting("A", Kind.EQUIPMENT, 2), Fitting("B", Kind.EQUIPMENT, first_slot=2))))


def test_an_mp_is_15_metres_and_a_hex_30():
    assert handling.speeds(suit()) == {"Walk": 15, "Run": 30, "Jump": 45}
    assert ranges_from_hexes("3/6/9") == (90, 180, 270)


@pytest.mark.parametrize("typed", ["3", "3/2/1", "0/1/2", "a/b/c", "1/2/3/4/5"])
def test_ranges_must_rise(typed):
    with pytest.raises(Invalid):
        ranges_from_hexes(typed)


def test_a_catalogue_weapon_keeps_its_figures():
    fitted = from_item(ITEMS.find("Machine Gun, Semi-Portable"))
    assert (str(fitted.damage), fitted.ranges, fitted.shots, fitted.burst) == ("5B/4B", (40, 95, 225, 500), 80, 20)


@pytest.mark.parametrize(
    ("figures", "radio", "hours", "pack", "harjel"),
    [
        ({"grade": Grade.EXOSKELETON}, "Civilian", 0, None, False),
        ({"grade": Grade.EXOSKELETON, "extended_life_support": True}, "Civilian", 24, None, False),
        ({"grade": Grade.POWER_ARMOR}, "Military", 12, "Medipack", False),
        ({"grade": Grade.POWER_ARMOR, "clan": True}, "Military", 12, "Clan LSSU", False),
        ({"extended_life_support": True}, "Field", 24, "Combat Medipack", False),
        ({"clan": True}, "Field", 12, "Clan LSSU", True),
    ],
)
def test_what_each_class_builds_in(figures, radio, hours, pack, harjel):
    built = suit(**figures)
    outfit = built.outfit
    assert (outfit.radio, built.air_hours, outfit.harjel) == (f"{radio} Communicator", hours, harjel)
    assert (outfit.medipack and outfit.medipack.name) == pack


@pytest.mark.parametrize(("hits", "walk", "run"), [(1, 11, 22), (2, 7, 15), (3, 3, 7), (5, 0, 0)])
def test_each_leg_actuator_takes_a_quarter_of_the_full_speed(hits, walk, run):
    slots = [(leg, number) for leg in ("left_leg", "right_leg") for number in (1, 2, 3)]
    assert handling.speeds(suit("Line suit", *slots[:hits])) == {"Walk": walk, "Run": run, "Jump": 45}


def test_actuators_hinder_only_their_own_limb():
    built = suit("Line suit", ("left_arm", 1, 1), ("right_arm", 1, 2), ("left_leg", 1), ("left_leg", 2))
    assert [total(handling.on_action(built, limbs)) for limbs in ([], ["left"], ["right"], ["legs"])] == [0, -2, -4, -4]


@pytest.mark.parametrize("slot", [("left_leg", 4), ("rear", 3)])
def test_either_jet_system_grounds_it(slot):
    assert handling.jet_m(suit("Line suit", slot)) == 0


def test_troubles_name_each_effect():
    built = suit("Line suit", ("head", 1), ("rear", 2), ("head", 3), ("right_arm", 3), ("left_arm", 2), breaches=1)
    told = " ".join(handling.troubles(built))
    for words in (
        "sensors out: −4",
        "No radio",
        "No life support",
        "Small laser is out",
        "holds nothing",
        "Breaches: 1.",
    ):
        assert words in told


@pytest.mark.parametrize(
    ("built", "turns"),
    [
        (suit(), None),
        (suit(breaches=1), 6),
        (suit(breaches=1, clan=True), None),
        (suit("Line suit", ("head", 1)), 3),
        (suit("Line suit", ("head", 1), breaches=1), 0),
        (suit("Line suit", ("head", 1), breaches=1, clan=True), 3),
        (suit("Work frame"), 0),
    ],
)
def test_how_long_the_air_lasts(built, turns):
    assert built.turns_of_air == turns


def offered(built):
    return {job.key: [(str(p.method), p.tn, p.minutes) for p in job.procedures] for job in repairs.jobs(built)}


def test_the_jobs_follow_from_the_damage():
    hit = ("head", 3), ("head", 4), ("left_arm", 1, 2), ("left_arm", 4), ("right_arm", 3), ("left_leg", 4)
    assert offered(suit("Grenadier", *hit, armor_lost=4, breaches=2)) == {
        "armor": [("replace", -2, 20)],
        "breach": [("repair", 0, 60)],
        "head-3": [("repair", 2, 210), ("replace", 1, 240)],
        "left_arm-1": [("replace", -2, 90)],
        "left_arm-4": [("repair", 0, 200), ("replace", -2, 30)],
        "right_arm-3": [("replace", 0, 120)],
    }
    assert offered(suit(armor_lost=3, power=Power.DESTROYED)) == {}


def worked(built, margin, method=Method.REPAIR):
    job = next(repairs.jobs(built))
    procedure = next(each for each in job.procedures if each.method is method)
    return repairs.mended(built, job, procedure, procedure.verdict(margin))


@pytest.mark.parametrize(("margin", "on_attacks"), [(0, 0), (-3, -1), (-4, -4)])
def test_a_near_miss_half_repairs_sensors(margin, on_attacks):
    assert total(handling.on_attack(worked(suit("Line suit", ("head", 3)), margin), [])) == on_attacks


def test_makeshift_work_hinders_until_the_part_is_replaced():
    jets, arm = worked(suit("Line suit", ("rear", 3)), -2), worked(suit("Line suit", ("left_arm", 1)), -2)
    assert (handling.jet_m(jets), total(handling.on_action(arm, []))) == (30, -1)
    assert worked(jets, 0, Method.REPLACE).scars == ()


def test_a_modular_weapon_takes_twice_as_long_on_a_near_miss():
    swap = PROCEDURES["modular-weapon", Method.REPLACE]
    assert [swap.minutes_for(swap.verdict(margin)) for margin in (0, -1, -2)] == [30, 60, 30]
    assert worked(suit("Grenadier", ("left_arm", 4)), -1, Method.REPLACE).scars == ()


def test_mending_the_power_plant_restarts_the_suit():
    dead = replace(suit("Line suit", ("rear", 4)), power=Power.DEAD)
    assert (worked(dead, -1).running, worked(dead, 0).running) == (False, True)
