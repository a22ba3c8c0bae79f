import pytest

from combat.conduct.rules import first_aid
from combat.movement.rules.gaits import sprint
from combat.personal.rules.conduct import hindrances
from tests.combat.fighters import fighter, terms


@pytest.mark.parametrize(
    ("traits", "house", "costs"),
    [
        ({}, {}, [1, 1, 1, 1]),
        ({"Fit": 2}, {}, [0, 1, 0, 1]),
        ({}, {"sprint_fatigue": 0}, [0, 0, 0, 0]),
        ({"Fit": 2}, {"sprint_fatigue": 3}, [1, 2, 1, 2]),
    ],
)
def test_sprinting_tires(traits, house, costs):
    runner = fighter(traits=traits, house=house)
    assert [sprint(runner, earlier).fatigue for earlier in range(4)] == costs


def test_stun_stops_everything_but_shaking_it_off():
    stunned = fighter(condition={"stunned": True})
    assert [advice.rule for advice in hindrances(stunned)] == ["Stun"]
    assert not list(hindrances(stunned, shaking_off=True))


def test_the_house_may_let_the_stunned_act():
    assert not list(hindrances(fighter(condition={"stunned": True}, house={"stun_stops_actions": False})))


@pytest.mark.parametrize("condition", [{"dead": True}, {"unconscious": True}, {"damage": 8}])
def test_the_downed_cannot_act(condition):
    found = hindrances(fighter(condition=condition), shaking_off=True)
    assert [advice.rule for advice in found] == ["Condition"]


def test_first_aid_takes_each_injury_once():
    medic = fighter(skills={"MedTech": 0}, condition={"damage": 1})
    assert terms(first_aid(medic, fighter(condition={"damage": 4}))) == {"Injury": -1, "Patient's injury": -2}
    assert terms(first_aid(medic, medic)) == {"Injury": -1}
