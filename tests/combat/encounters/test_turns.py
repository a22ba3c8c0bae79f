import pytest

from tests.combat.fights import initiative_for, picked
from tests.support import errors, stored_rows


def test_typed_initiative_goes_by_name_or_id(gm, fight, guards):
    reply = gm.post(f"{fight.path}initiative/", dice={"guard 1": [1, 2], guards[1]["id"]: "6 6", "Guard 3": 7})
    order = [picked(each, "name", "initiative") for each in reply["combatants"]]
    assert (reply["turn"], order) == (1, [("Guard 2", 12), ("Guard 3", 7), ("Guard 1", 3)])


def test_the_server_rolls_the_rest(gm, fight, guards):
    rolls = gm.post(f"{fight.path}initiative/", dice={"Guard 2": 5})["rolls"]
    assert [roll["by_server"] for roll in rolls] == [True, False, True]


@pytest.mark.parametrize(("name", "faces"), [("Nobody", 7), ("Guard 3", [7, 1]), ("Guard 3", [1, 2, 3])])
def test_bad_initiative_dice_change_nothing(gm, fight, guards, name, faces):
    before = stored_rows()
    assert list(errors(gm.post(f"{fight.path}initiative/", 400, dice={name: faces}))) == [f"dice.{name}"]
    assert stored_rows() == before


def test_turns_need_combatants_and_initiative(gm, fight):
    assert "combatants" in errors(gm.post(f"{fight.path}initiative/", 409))[None]
    fight.add("guard")
    assert "initiative" in errors(fight.next(409))[None]


@pytest.mark.one_database
def test_higher_reflexes_win_a_tie(gm, fight, foe, hero):
    gm.post(f"{fight.path}initiative/", dice={foe["id"]: 8, hero["id"]: 8})
    assert fight.current() == "Mara Okonkwo"


def test_the_house_may_reverse_the_order(fight, guards, house):
    house(highest_acts_first=False)
    fight.line_up(*guards)
    assert fight.current() == "Guard 3"


@pytest.mark.one_database
def test_everyone_acts_once_in_each_turn(fight, guards):
    fight.line_up(*guards)
    acting = []
    for _ in range(7):
        acting.append((fight.seen()["turn"], int(fight.current()[-1])))
        fight.next(dice=initiative_for(guards[::-1]))
    assert acting == [(1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1), (3, 3)]


@pytest.mark.one_database
def test_a_tie_and_a_removal_skip_no_turn(gm, fight, guards):
    gm.post(f"{fight.path}initiative/", dice={each["id"]: 8 for each in guards})
    fight.next()
    fight.remove(guards[0])
    assert fight.current() == "Guard 2"
    fight.next()
    assert fight.current() == "Guard 3"


@pytest.mark.parametrize("condition", [{"unconscious": True}, {"dead": True}, {"damage": 8}])
@pytest.mark.one_database
def test_the_downed_are_skipped(fight, guards, condition):
    fight.line_up(*guards)
    fight.edit(guards[1], condition=condition)
    fight.next()
    assert fight.current() == "Guard 3"


def test_a_deleted_character_leaves_the_fight(gm, fight, guards):
    fight.line_up(*guards)
    gm.delete(f"characters/{guards[0]['character']}/")
    assert (fight.names(), fight.current()) == (["Guard 2", "Guard 3"], "Guard 2")
    assert "target" in errors(fight.hurt(guards[0], 1, status=400))
    assert gm.browser.get(f"/{fight.path}").status_code == 200


@pytest.mark.parametrize(("rolled", "after_the_second"), {2: (1, "Thug"), 11: (2, "Guard 1")}.items())
@pytest.mark.one_database
def test_a_newcomer_acts_this_turn_unless_their_moment_has_passed(fight, rolled, after_the_second):
    pair = fight.add("2 guards")["added"]
    fight.line_up(*pair)
    fight.next()
    thug = fight.add("thug", dice={"Thug": rolled})
    assert (thug["initiative"], fight.current()) == (rolled, "Guard 2")
    assert (fight.next(dice=initiative_for([*pair, thug]))["turn"], fight.current()) == after_the_second


def test_a_stale_next_does_not_pass_a_second_turn(fight, guards):
    fight.line_up(*guards)
    fight.next(after=guards[0]["id"])
    fight.next(409, after=guards[0]["id"])
    assert fight.current() == "Guard 2"


@pytest.mark.one_database
def test_a_player_ends_only_their_own_turn_and_never_begins_the_next(owner, fellow, fight, hero, foe):
    fight.line_up(foe, hero)
    fight.next(403, by=owner)
    fight.next()
    fight.next(403, by=fellow)
    assert fight.next(by=owner)["turn"] == 1
    assert fight.next()["turn"] == 2


@pytest.mark.one_database
def test_a_new_turn_forgets_movement_but_not_lying_down(fight, foe):
    fight.line_up(foe)
    fight.act("move", foe, gait="run", prone=True)
    fight.next()
    assert picked(fight.row(foe), "gait", "moved_m", "states") == ("", 0, ["Prone"])


@pytest.mark.one_database
def test_the_living_bleed_once_at_the_end_of_the_turn(gm, fight, guards, house):
    house(death="at_capacity")
    fight.line_up(*guards)
    for guard, condition in zip(guards, [{}, {"damage": 7}, {"dead": True}], strict=True):
        fight.edit(guard, condition={"bleeding": True} | condition)
    fight.next()
    assert fight.condition(guards[0])["damage"] == 0
    lines = gm.get(f"journal/{fight.next()['entry']}/")["lines"]
    assert lines == ["Guard 1 takes 1 damage from bleeding.", "Guard 2 takes 1 damage from bleeding and is dead."]
    assert [fight.condition(guard)["damage"] for guard in guards] == [1, 8, 0]
