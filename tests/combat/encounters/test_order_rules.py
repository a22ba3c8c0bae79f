import pytest

from combat.encounters.rules import place_in_order
from core.dice.roller import Roller
from core.rulebook.house import HouseRules
from tests.combat.fighters import fighter

# Initiative, RFL and the order of joining.
ROLLED = {"slow": (5, 9, 1), "late": (8, 4, 4), "unrolled": (None, 9, 2), "early": (8, 4, 3), "nimble": (8, 5, 5)}


def order(**house):
    return sorted(ROLLED, key=lambda name: place_in_order(*ROLLED[name], HouseRules(house)))


def test_ties_go_to_reflexes_and_then_to_who_joined_first():
    assert order() == ["nimble", "early", "late", "slow", "unrolled"]


def test_the_house_may_let_the_lowest_act_first():
    assert order(highest_acts_first=False) == ["slow", "early", "late", "nimble", "unrolled"]


@pytest.mark.parametrize(("trait", "total"), [({"Combat Sense": 4}, 10), ({"Combat Paralysis": -4}, 5)])
def test_traits_keep_two_of_three_dice(trait, total):
    assert Roller({"order": [1, 4, 6]}).roll("order", fighter(traits=trait).initiative.pool).total == total
