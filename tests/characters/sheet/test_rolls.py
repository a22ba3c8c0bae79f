import pytest

from tests.characters.support import breaches, queue, skill, unspent, url
from tests.support import errors, rules_named


def shoot(user, character, faces, **options):
    return user.post(url(character, "roll/"), skill="small arms", dice={"check": faces}, **options)


def edge_left(user, character):
    return user.sheet(character)["condition"]["edge_left"]


def test_odds_list_every_term_and_burn_nothing(owner, mara):
    owner.patch(url(mara, "condition/"), damage=3, fatigue=5)
    odds = owner.post(
        url(mara, "odds/"), skill="Small Arms", difficulty="Difficult", edge=1, modifiers=[{"value": "−1"}]
    )
    assert [term["value"] for term in odds["modifiers"]] == [2, 1, -2, -1, -1, -1, 2]
    assert (odds["chance"], edge_left(owner, mara)) == (pytest.approx(21 / 36), 3)


def test_a_specialty_is_one_better_inside_and_one_worse_outside(owner, mara):
    owner.patch(f"skills/{skill(owner, mara, 'Small Arms')['id']}/", specialty="Pistols")
    totals = [shoot(owner, mara, [3, 4], specialty=inside)["total"] for inside in (True, False)]
    assert (totals, unspent(owner, mara)) == ([11, 9], 0)


def test_edge_gives_two_before_the_roll_and_one_after(owner, mara):
    assert shoot(owner, mara, [1, 2], edge=1, difficulty="very difficult")["margin"] == -2
    after = owner.post(url(mara, "burn-edge/"), points=2)
    assert (after["margin"], after["success"], edge_left(owner, mara)) == (0, True, 0)
    assert "points" in errors(owner.post(url(mara, "burn-edge/"), 400, points=1))


def test_edge_does_not_mend_a_fumble_and_says_so(owner, mara):
    shoot(owner, mara, [1, 1])
    after = owner.post(url(mara, "burn-edge/"), points=3)
    assert (after["success"], rules_named(after)) == (False, ["Fumble"])


@pytest.mark.parametrize(("rules", "left"), [({}, 2), ({"reroll_edge": 2}, 1)])
def test_edge_buys_a_reroll(owner, mara, house, rules, left):
    house(**rules)
    shoot(owner, mara, [1, 1])
    again = owner.post(url(mara, "burn-edge/"), reroll=True, dice={"check": [6, 6, 2]})
    assert (again["total"], edge_left(owner, mara)) == (17, left)


def test_edge_changes_only_the_check_just_made(owner, mara):
    shoot(owner, mara, [1, 2])
    owner.patch(url(mara, "condition/"), damage=1)
    owner.post(url(mara, "burn-edge/"), 409, points=1)


@pytest.mark.parametrize(("rules", "xp", "waiting"), [({}, 460, 0), ({"edge_xp": 300}, -100, 1)])
def test_edge_is_bought_back_with_xp(gm, owner, veteran, house, rules, xp, waiting):
    house(**rules)
    shoot(owner, veteran, [3, 3], edge=2)
    assert "points" in errors(owner.post(url(veteran, "buy-edge/"), 400, points=3))
    assert owner.post(url(veteran, "buy-edge/"), points=2)["edge_left"] == 3
    assert (unspent(owner, veteran), len(queue(gm))) == (xp, waiting)


def test_a_player_cannot_take_back_the_servers_roll(gm, owner, mara):
    rolled = owner.post(url(mara, "roll/"), attributes=["STR", "BOD"], edge=1)
    owner.undo(rolled, 403)
    gm.undo(rolled)
    assert (rolled["tn"], rolled["by_server"], edge_left(owner, mara)) == (18, True, 3)


def test_bad_rolls_are_field_errors(owner, mara):
    cases = [
        ("dice.check", {"skill": "Running", "dice": {"check": [7, 1]}}),
        ("dice.check", {"skill": "Running", "dice": {"check": [1, 2, 3]}}),
        ("dice.attack", {"skill": "Running", "dice": {"attack": [1, 2]}}),
        ("skill", {"skill": "Runing"}),
        ("skill", {}),
        ("attributes", {"attributes": ["STR", "Strength"]}),
        ("edge", {"skill": "Running", "edge": 4}),
    ]
    for field, body in cases:
        assert list(errors(owner.post(url(mara, "roll/"), 400, **body))) == [field]
    assert "dice" in errors(owner.post(url(mara, "burn-edge/"), 400, points=1, dice={"check": 7}))


def test_rest_sheds_fatigue_and_stun(owner, mara):
    assert "fatigue" in errors(owner.patch(url(mara, "condition/"), 400, fatigue=9))
    assert owner.patch(url(mara, "condition/"), fatigue=7, stunned=True)["fatigue_modifier"] == -3
    rested = owner.post(url(mara, "rest/"))
    assert (rested["fatigue"], rested["stunned"]) == (2, False)


def test_healing_or_regaining_edge_by_hand_waits_for_the_gm(gm, owner, veteran):
    owner.patch(url(veteran, "condition/"), damage=4, edge_burned=2)
    assert queue(gm) == []
    owner.patch(url(veteran, "condition/"), damage=0, edge_burned=0)
    assert (sorted(breaches(gm, veteran)), queue(gm)) == (["Edge", "Healing"], ["Mara Okonkwo"])
