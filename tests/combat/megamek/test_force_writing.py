from dataclasses import replace

import pytest

from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules import mul
from combat.megamek.rules.board_game import as_wear
from combat.megamek.rules.damage import converted
from combat.megamek.rules.forces import ForceUnit, Warrior
from combat.megamek.rules.mul_writer import Entity, written
from tests.combat.megamek.files import read_design, upload

MARTEN = read_design()
UNIT = ForceUnit(1, MARTEN.name, Warrior('Ida "<Ace>" & Co', 2, 3, hits=1), external_id="a-1")


def test_a_design_keeps_the_slots_of_its_bins():
    assert MARTEN.bins == [("left_torso", 1, "IS Ammo SRM-4"), ("left_torso", 2, "IS Ammo SRM-4")]


def test_a_written_force_is_read_back():
    content = written(
        [Entity(UNIT, "Biped", commander=True, command_bonus=3, edge=2, advantages=("sniper", "hot_dog"))]
    )

    assert mul.read(upload(content)).units == (UNIT,)
    assert b'commandB="3" advantages="sniper::hot_dog" edge="edge 2"' in content


@pytest.mark.parametrize(
    "losses",
    [
        {},
        {(Loss.DAMAGE, "left_arm"): 13, (Loss.DAMAGE, "head"): 2, (Loss.DAMAGE, "right_leg"): 20},
        *({(Loss.DAMAGE, "torso"): points} for points in (1, 7, 18)),
        {(Loss.DAMAGE, "rear"): 5},
        {(Loss.CRITICAL, "torso.engine"): 2, (Loss.CRITICAL, "torso.gyro"): 1, (Loss.CRITICAL, "left_leg.hip"): 1},
        {(Loss.SHOTS, "left_torso.srm-4-ammunition.1"): 25, (Loss.SHOTS, "left_torso.srm-4-ammunition.2"): 3},
    ],
)
def test_damage_and_ammunition_survive_the_way_out_and_back(losses):
    unit = replace(UNIT, wear=as_wear(Condition(MARTEN.blueprint, losses), MARTEN.bins))

    (back,) = mul.read(upload(written([Entity(unit, "Biped")]))).units

    assert converted(MARTEN.blueprint, back.wear).losses == losses
