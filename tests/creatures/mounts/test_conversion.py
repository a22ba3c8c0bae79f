from dataclasses import replace
from decimal import Decimal

import pytest

from characters.gear.rules.book import Damage
from creatures.blocks.rules.block import Anatomy, Speeds
from creatures.blocks.rules.book import SIZES
from creatures.mounts.rules import record
from creatures.mounts.rules.conversion import Motive
from creatures.mounts.rules.eligibility import Duty, as_mount, for_k9
from creatures.mounts.rules.platoons import Force
from creatures.species.rules import COMPENDIUM

GRYPHID, KHOG = COMPENDIUM.find("Kladnistan Gryphid").block, COMPENDIUM.find("Khog").block
HORSE = replace(GRYPHID, speeds=Speeds(run=Decimal(40)), mass_kg=Decimal(505), bar=(0, 0, 0, 0), special=None)


def riders(troopers=21, **changes):
    return Force(block=replace(HORSE, **changes), duty=Duty.MOUNT, troopers=troopers)


def said(force):
    return {line.name: line.figure for line in record.lines(force)}


def missed(found):
    return [each.needs for each in found.reasons if not each.met]


@pytest.mark.parametrize(("run", "mp"), [(40, 2), (41, 3), (70, 4)])
def test_movement_points_round_up(run, mp):
    assert said(riders(speeds=Speeds(run=Decimal(run))))["Movement"] == f"{mp} Ground MP"


@pytest.mark.parametrize(("bd", "dice", "points"), [(1, 0, 0), (4, 1, 1), (11, 3, 1), (12, 4, 2)])
def test_damage_in_the_same_hex(bd, dice, points):
    force = riders(attack=Damage.printed(f"1M/{bd}"))
    assert (force.infantry_dice, force.armor_points) == (dice, points)


def test_each_creature_is_rounded_before_the_platoon_is_added_up():
    assert (riders().creature_tons, riders().tons) == (Decimal("0.51"), Decimal("14.91"))


def test_size_and_armor_other_than_melee_give_the_divisor():
    force = replace(riders(15, size=SIZES["very-large"], bar=(9, 3, 3, 3)), support_weapons=3, support_crew=3)
    assert (force.creatures, force.divisor, force.to_hit, force.crew_each) == (8, 3, -1, 2)
    assert [said(force)[name] for name in ("Water", "Buildings", "Anti-'Mech attacks")] == [
        "Depth 1",
        "+1 MP, 2 CF damage",
        "Leg",
    ]
    assert [each.rule for each in force.advice] == ["Platoon", "Support weapons", "Support weapons"]
    assert riders(bar=(9, 3, 3, 2)).divisor == 1


def test_swimmers_and_fliers():
    whale = Force(block=COMPENDIUM.find("Mother of the Ocean").block, duty=Duty.MOUNT, troopers=16)
    assert (whale.mp, whale.motive, whale.turns_submerged, whale.divisor) == (2, "Submarine", 450, 7)
    assert (said(whale)["Land"], said(whale)["Stacking"]) == ("None", "As a vehicle")
    assert "Water" in [each.rule for each in whale.advice]
    newt = riders(speeds=Speeds(run=Decimal(20), flank=Decimal(30)), anatomy=Anatomy(gills=True))
    assert (said(newt)["Land"], said(newt)["Submerged"]) == ("1 MP", "Without limit")
    assert said(replace(newt, chosen_motive=Motive.GROUND))["Water"] == "Depth 0"
    assert said(Force(block=GRYPHID, duty=Duty.MOUNT, troopers=21))["Movement"] == "6 VTOL MP"


@pytest.mark.parametrize(
    ("k9s", "slots_left", "dice", "tons"), [(2, 0, 1, "3.12"), (1, 1, 1, "2.96"), (0, 2, 0, "2.8")]
)
def test_k9s_take_slots_and_add_only_weight_and_dice(k9s, slots_left, dice, tons):
    force = Force(block=KHOG, duty=Duty.K9, troopers=28, squads=4, k9s_per_squad=k9s)
    assert (force.support_limit, force.infantry_dice, force.tons) == (slots_left, dice, Decimal(tons))
    assert (force.armor_points, force.divisor, force.mp) == (0, 1, None)


def test_eligibility_gives_each_reason():
    assert [each.name for each in COMPENDIUM if as_mount(each.block).eligible] == ["Kladnistan Gryphid"]
    assert missed(as_mount(COMPENDIUM.find("Strana Mechty Wolf").block)) == ["Domesticated", "BOD 10 or more"]
    five = Speeds(run=Decimal(5))
    assert missed(as_mount(replace(HORSE, speeds=five))) == ["Speed over 5 m"]
    weak = for_k9(replace(KHOG, speeds=five, attack=Damage.printed("0M/2")))
    assert (weak.eligible, missed(weak)) == (True, ["BD 3 or more"])
