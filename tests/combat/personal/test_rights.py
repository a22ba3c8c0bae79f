import pytest

from tests.support import errors, rules_named, stored_rows

MISS = {"attack": [1, 2]}


@pytest.fixture
def warns_the_gm_and_stops_the_player(owner, fight):
    def check(rule, *action, **options):
        before = stored_rows()
        assert errors(fight.act(*action, status=409, by=owner, **options))[None].startswith(f"{rule}:")
        assert stored_rows() == before
        assert rules_named(fight.act(*action, **options)) == [rule]

    return check


@pytest.mark.one_database
def test_acting_out_of_turn(warns_the_gm_and_stops_the_player, fight, hero, foe):
    fight.line_up(foe, hero)
    warns_the_gm_and_stops_the_player("Turn order", "shoot", hero, foe, dice=MISS)


@pytest.mark.parametrize(("state", "rule"), {"stunned": "Stun", "unconscious": "Condition"}.items())
@pytest.mark.one_database
def test_acting_while_unable(warns_the_gm_and_stops_the_player, fight, hero, foe, state, rule):
    fight.edit(hero, condition={state: True})
    warns_the_gm_and_stops_the_player(rule, "shoot", hero, foe, dice=MISS)


@pytest.mark.one_database
def test_firing_an_empty_weapon(warns_the_gm_and_stops_the_player, gm, hero, foe, pistol):
    gm.patch(f"gear/{pistol['id']}/", loaded=0)
    warns_the_gm_and_stops_the_player("Ammunition", "shoot", hero, foe, dice=MISS)


def test_moving_too_far(warns_the_gm_and_stops_the_player, hero):
    warns_the_gm_and_stops_the_player("Movement", "move", hero, gait="walk", metres=11)


@pytest.mark.one_database
def test_moving_twice(warns_the_gm_and_stops_the_player, fight, hero):
    fight.act("move", hero, gait="walk")
    warns_the_gm_and_stops_the_player("Movement", "move", hero, gait="walk")


@pytest.mark.one_database
def test_a_player_attacks_on_their_own_turn(owner, fight, hero, foe):
    fight.line_up(hero, foe)
    fight.act("shoot", hero, foe, by=owner, dice={"attack": [4, 4]})
    assert fight.condition(foe)["damage"] == 3


@pytest.mark.one_database
def test_a_player_never_acts_for_or_damages_another(fellow, fight, hero, foe, pistol):
    before = stored_rows()
    for actor, target in ((hero, foe), (foe, hero)):
        for kind in ("shoot", "melee", "first_aid"):
            fight.act(kind, actor, target, 403, by=fellow)
        for kind in ("move", "shake_off", "recover"):
            fight.act(kind, actor, status=403, by=fellow)
        fight.act("reload", actor, status=403, by=fellow, weapon=pistol["id"])
        fight.odds("melee", actor, target, 403, by=fellow)
        fight.hurt(target, 5, status=403, by=fellow)
    assert stored_rows() == before


@pytest.mark.parametrize("roll", ["defence", "consciousness", "bleeding"])
@pytest.mark.one_database
def test_a_player_cannot_type_the_targets_dice(owner, fight, hero, foe, roll):
    reply = fight.act("melee", hero, foe, 403, by=owner, dice={"attack": [5, 6], roll: [1, 1]})
    assert "own attack dice" in errors(reply)[None]


def test_a_player_undoes_only_their_own_typed_actions(owner, fellow, fight, hero, foe):
    before = stored_rows()
    miss = fight.act("shoot", hero, foe, by=owner, dice=MISS)
    fellow.undo(miss, 403)
    owner.undo(miss)
    assert stored_rows() == before
    owner.undo(fight.act("shoot", hero, foe, by=owner), 403)
    owner.undo(fight.hurt(hero, 1), 403)


def test_an_outsider_finds_no_fight(outsider, fight, hero, foe):
    outsider.get(fight.path, 404)
    fight.act("shoot", hero, foe, 404, by=outsider)
    fight.odds("shoot", hero, foe, 404, by=outsider)
    assert outsider.get("combatants/")["count"] == outsider.get("encounters/")["count"] == 0
    assert outsider.browser.get(f"/{fight.path}").status_code == 404
