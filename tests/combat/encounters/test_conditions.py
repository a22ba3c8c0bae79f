import json
from uuid import UUID

import pytest

from combat.encounters.selectors import ENCOUNTERS, scene_of
from combat.encounters.services import marks
from combat.fighters.rules.stance import ACTION_OWED, Stance, Status
from combat.fighters.rules.upkeep import upkeep
from core.dice.roller import Roller
from core.journal.change import changing
from tests.combat.fighters import fighter
from tests.combat.fights import picked
from tests.support import errors, rules_named, stored_rows


def afflict(person, combatant, name, status=201, **values):
    return person.post("conditions/", status, combatant=combatant["id"], name=name, **values)


def put_by_rule(gm, combatant, status):
    encounter = ENCOUNTERS.get()
    with changing(gm.user, encounter.campaign_id) as change:
        marks.put(change, scene_of(change.viewer, encounter).seat(UUID(combatant["id"]), "actor"), status)
        change.describe(status.name)


def test_lasting_damage_asks_for_a_consciousness_check_and_does_not_stun():
    burning = fighter(stance=Stance(statuses=(Status("Burning", damage=1, last_turn=2),)), condition={"bleeding": True})
    due = upkeep(burning, 1, Roller({"consciousness": 3}))
    assert [(toll.damage, len(toll.checks)) for toll in due.tolls] == [(1, 0), (1, 1)]
    assert (due.after.condition.unconscious, due.after.condition.stunned, due.expired) == (True, False, ())


def test_a_condition_bears_on_checks_hurts_and_runs_out(gm, owner, fight, hero, foe):
    fight.edit(foe, condition={"dead": True})
    fight.line_up(hero, foe)
    gm.patch(fight.path, note="dusk", note_turns=2)
    assert afflict(gm, hero, "Poisoned", turns=2, modifier=-1, damage=1)["turns"] == 2
    assert {"label": "Poisoned", "value": -1} in fight.odds("shoot", hero, foe)["modifiers"]
    awake = {"mara okonkwo: consciousness": 11}
    fight.next(dice=awake)
    assert (fight.row(hero)["conditions"][0]["turns"], fight.seen()["note_turns"]) == (1, 1)
    before = stored_rows()
    ended = fight.next(dice=awake)
    entry = owner.get(f"journal/{ended['entry']}/")
    assert entry["lines"] == [
        "Mara Okonkwo takes 1 damage from Poisoned.",
        "Over for Mara Okonkwo: Poisoned.",
        "Over: dusk.",
    ]
    assert [roll["label"] for roll in entry["rolls"]] == ["Mara Okonkwo: Consciousness"]
    assert (fight.row(hero)["conditions"], fight.condition(hero)["damage"], ended["note"]) == ([], 2, "")
    gm.undo(ended)
    assert stored_rows() == before
    assert list(errors(fight.next(400, dice={"Nobody: consciousness": 7}))) == ["dice.Nobody: consciousness"]


def test_only_the_gm_sets_and_lifts_conditions(gm, owner, fight, hero):
    afflict(owner, hero, "Inspired", 403)
    assert "turns" in errors(afflict(gm, hero, "Inspired", 400, turns=0))
    afflict(gm, hero, "inspired", turns=9)
    again = afflict(gm, hero, "Inspired")
    assert [picked(each, "name", "turns") for each in owner.get("conditions/")["results"]] == [("Inspired", None)]
    owner.delete(f"conditions/{again['id']}/", 403)
    gm.delete(f"conditions/{again['id']}/")
    assert fight.row(hero)["states"] == []


@pytest.mark.one_database
def test_a_secret_condition_is_never_named_even_to_its_bearer(gm, owner, fight, hero, foe):
    fight.line_up(foe, hero)
    fight.next()
    secret = afflict(gm, hero, "Nerve agent", turns=1, modifier=-2, damage=1, secret=True)
    owner.get(f"conditions/{secret['id']}/", 404)
    seen = [fight.odds("shoot", hero, foe, by=owner), fight.seen(owner), owner.get("conditions/")]
    page = owner.browser.get(f"/{fight.path}").content.decode()
    fight.next()
    assert "Nerve" not in json.dumps([*seen, owner.get("journal/")]) + page
    assert {"label": "GM's modifier", "value": -2} in seen[0]["modifiers"]


def test_a_way_of_defending_is_known_to_its_owner_and_the_gm(gm, owner, fellow, fight, hero):
    put_by_rule(gm, hero, Status("Dodging", "defence:dodge"))
    seen = [(fight.row(hero, each)["states"], each.get("conditions/")["count"]) for each in (gm, owner, fellow)]
    assert seen == [(["Dodging"], 1), (["Dodging"], 1), ([], 0)]


def test_the_gm_overrides_any_number(owner, fight, hero):
    values = {"x_m": -4, "y_m": 7, "cover": "light", "gait": "run", "moved_m": 12, "simple_spent": 1}
    owner.patch(f"combatants/{hero['id']}/", 403, **values)
    assert picked(fight.edit(hero, **values), *values) == tuple(values.values())
    assert picked(fight.edit(hero, x_m=None), "x_m", "y_m") == (None, None)


@pytest.mark.one_database
def test_an_owed_action_comes_out_of_the_next_turn(gm, fight, foe):
    fight.line_up(foe)
    put_by_rule(gm, foe, Status("Owes a Simple action", ACTION_OWED, last_turn=2))
    assert picked(fight.next()["combatants"][0], "simple_spent", "states") == (1, [])


@pytest.mark.one_database
def test_a_hold_stops_movement_until_the_holder_is_down_and_goes_when_they_leave(gm, fight, hero, foe):
    put_by_rule(gm, hero, Status("Held", "held", other_id=UUID(foe["id"])))
    assert rules_named(fight.act("move", hero, metres=1)) == ["Movement"]
    fight.edit(foe, condition={"unconscious": True})
    assert rules_named(fight.act("move", hero, metres=1)) == []
    fight.remove(foe)
    assert fight.row(hero)["states"] == []
