import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.combat.fights import ENDURED, Fight


def queries(call):
    with CaptureQueriesContext(connection) as captured:
        call()
    return len(captured)


@pytest.mark.parametrize("role", ["gm", "owner"])
@pytest.mark.one_database
def test_reading_a_fight_costs_the_same_for_a_crowd(request, role, fight, hero, foe):
    person = request.getfixturevalue(role)
    fight.line_up(hero, foe)
    fight.hurt(foe, 1)

    def page():
        assert person.browser.get(f"/{fight.path}").status_code == 200

    reads = [lambda: fight.seen(person), lambda: person.get("combatants/"), page]
    page()
    few = [queries(read) for read in reads]
    for guard in fight.add("8 guards", dice={f"Guard {number}": 2 for number in range(1, 9)})["added"]:
        fight.hurt(guard, 1)
    assert [queries(read) for read in reads] == few


@pytest.mark.one_database
def test_an_attack_costs_the_same_however_many_have_fallen(gm, campaign):
    def cost(fallen):
        fight = Fight(gm, campaign)
        crowd = fight.add("guards", count=fallen + 2)["added"]
        fight.line_up(*crowd)
        for guard in crowd[:fallen]:
            fight.edit(guard, condition={"damage": 8})
        return queries(lambda: fight.act("shoot", crowd[-2], crowd[-1], dice={"attack": [4, 4], **ENDURED}))

    assert cost(0) == cost(6)


@pytest.mark.one_database
def test_initiative_costs_the_same_for_a_crowd(gm, campaign):
    def cost(count):
        fight = Fight(gm, campaign)
        crowd = fight.add("guards", count=count)["added"]
        return queries(lambda: fight.line_up(*crowd))

    assert cost(2) == cost(10)


@pytest.mark.parametrize("who", ["guards", "Pirate"])
@pytest.mark.one_database
def test_adding_several_costs_the_same_as_adding_two(gm, campaign, jacket, who):
    def cost(count):
        fight = Fight(gm, campaign)
        return queries(lambda: fight.add(who, count=count))

    assert cost(2) == cost(5)
