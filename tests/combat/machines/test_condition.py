import pytest

from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import REGULAR_GUNNERY, quality
from tests.combat.designs.panther import PANTHER, SRM

WHOLE = Condition(PANTHER)


def test_a_weapon_goes_with_its_arm():
    maimed = WHOLE.after(Loss.DAMAGE, "right_arm", 40)
    assert maimed.lost(Loss.DAMAGE, "right_arm") == 16
    assert not maimed.works(maimed.parts["right_arm.ppc.1"])
    assert not maimed.destroyed


def test_the_third_engine_hit_destroys_it():
    assert [WHOLE.after(Loss.CRITICAL, "torso.engine", hits).destroyed for hits in (2, 3)] == [False, True]


def test_a_reload_leaves_no_trace():
    (bin_,) = WHOLE.bins_for(SRM)
    spent = WHOLE.after(Loss.SHOTS, bin_.key, 3)
    assert spent.shots_in(bin_) == 22
    assert spent.having(Loss.SHOTS, bin_.key, 0) == WHOLE


@pytest.mark.parametrize(("gunnery", "modifier"), [(None, 1), (7, 1), (5, 1), (4, 0), (3, -1), (2, -2), (0, -3)])
def test_a_rating_sets_the_pilots_quality(gunnery, modifier):
    assert quality(gunnery, REGULAR_GUNNERY).modifier == modifier
