from dataclasses import replace
from decimal import Decimal

import pytest

from creatures.animals.rules.individual import reshaped
from creatures.blocks.rules.block import Speeds
from creatures.species.rules import COMPENDIUM

REAPER = COMPENDIUM.find("Black Reaper").block  # STR 6, RFL 7, Running +6, 2M/4


@pytest.mark.parametrize(
    ("edits", "attack"),
    [
        ({"attributes": {"STR": 8}}, "2M/4"),
        ({"attributes": {"STR": 13}}, "2M/6"),
        ({"attributes": {"STR": 13}, "attack": {"bd": 9}}, "2M/9"),
        ({"traits": {"Offensive Adaptation": None}}, "0M/2D"),
    ],
)
def test_one_animals_attack_moves_with_the_formula(edits, attack):
    assert str(reshaped(REAPER, edits).attack) == attack


def test_only_speeds_that_came_from_a_formula_follow_it():
    block = replace(REAPER, speeds=Speeds(walk=Decimal(13), run=Decimal(32)))
    assert reshaped(block, {"attributes": {"RFL": 9}}).speeds == Speeds(walk=15, run=32)
