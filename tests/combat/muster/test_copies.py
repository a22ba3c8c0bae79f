import pytest

from combat.encounters.models import Combatant
from core.journal.change import changing
from tests.combat.fights import ENDURED, picked
from tests.support import named, rules_named, stored_rows

SET_UP = ("name", "side", "hidden", "x_m", "y_m", "cover", "squad", "leads", "prone", "initiative", "acted")


def place(gm, combatant, **columns):
    with changing(gm.user, Combatant.objects.get(pk=combatant["id"]).encounter.campaign_id) as change:
        change.update(Combatant.objects.get(pk=combatant["id"]), **columns)
        change.describe("Placed")


def rows(encounter_id):
    return list(Combatant.objects.filter(encounter=encounter_id).order_by("number").values_list(*SET_UP))


def test_a_copy_is_the_fight_as_it_stood_before_it_began(gm, owner, fight, hero, guards):
    place(gm, guards[0], x_m=4, y_m=-9, cover="light", squad="Gate", leads=True, hidden=True)
    set_up, fresh = rows(fight.id), gm.sheet({"id": guards[0]["character"]})
    fight.line_up(*guards, hero)
    place(gm, guards[0], x_m=30, hidden=False, prone=True)
    fight.act("shoot", guards[0], hero, range_m=3, dice={"attack": [6, 5], **ENDURED})
    fight.edit(guards[0], condition={"dead": True})
    fight.remove(guards[1])
    gm.patch(fight.path, ended=True)
    gm.post(f"{fight.path}spoils/", gear_to=hero["character"], money_to=[hero["character"]])
    before = stored_rows()

    copy = gm.post(f"{fight.path}copy/")
    seen = gm.get(f"encounters/{copy['id']}/")
    twin = gm.sheet({"id": named(seen["combatants"], "Guard 1")["character"]})

    assert picked(seen, "name", "hidden", "turn", "ended") == ("Fuel depot (copy)", True, 0, False)
    assert rows(copy["id"]) == set_up
    assert named(seen["combatants"], hero["name"])["character"] == hero["character"]
    assert twin["id"] != fresh["id"]
    assert picked(twin, "condition", "cbills") == picked(fresh, "condition", "cbills")
    assert [each | {"id": 0, "character": 0} for each in twin["gear"]] == [
        each | {"id": 0, "character": 0} for each in fresh["gear"]
    ]
    assert "(copy)" not in str(owner.get("journal/"))
    gm.undo(copy)
    assert stored_rows() == before


@pytest.mark.one_database
def test_only_a_gm_copies_and_the_dead_stay_dead(gm, owner, fight, hero, foe):
    fight.edit(foe, condition={"dead": True})
    owner.post(f"{fight.path}copy/", 403)
    copy = gm.post(f"{fight.path}copy/", name="Again", hidden=False)

    assert rules_named(copy) == ["Copy"]
    assert [each["name"] for each in owner.get(f"encounters/{copy['id']}/")["combatants"]] == ["Mara Okonkwo"]
