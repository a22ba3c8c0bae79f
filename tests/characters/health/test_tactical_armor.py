from dataclasses import replace

import pytest

from characters.gear.rules.book import Damage
from characters.health.rules.blows import Blow, land
from characters.health.rules.tactical import TacticalArmor
from core.dice.roller import Roller
from tests.combat.fighters import fighter


def struck(code, points=10, **blow):
    body = replace(fighter().body, tactical=TacticalArmor("Suit", points, (9, 8, 7, 8)))
    return land(Blow(Damage.printed(code), **blow), body, Roller())


@pytest.mark.parametrize(
    ("code", "lost"), [("4B/4", 0), ("4B/11", 0), ("4B/12", 1), ("10E/21", 3), ("9M/18D", 0), ("7S/7", 1)]
)
def test_what_passes_the_bar_is_divided_by_it_and_spares_the_wearer(code, lost):
    impact = struck(code)
    assert (impact.dent.points, impact.dent.left, impact.harm.damage, impact.harm.fatigue) == (lost, 10 - lost, 0, 0)


def test_what_outlasts_the_pool_reaches_the_wearer():
    impact = struck("10E/17", points=2)
    assert (impact.dent.left, impact.harm.damage) == (0, 3)


def test_an_empty_pool_and_a_blow_that_ignores_armor_meet_nothing():
    for impact in (struck("4B/4", points=0), struck("4B/4", ignores_armor=True)):
        assert (impact.dent, impact.harm.damage) == (None, 4)
