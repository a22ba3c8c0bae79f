from tests.characters.support import breaches, url
from tests.support import errors, rules_named, stored_rows

STEPS = ["Perception", "Acting", "Computers"]


def fail(user, character, **options):
    return user.post(url(character, "roll/"), skill="Small Arms", dice={"check": 3}, **options)


def test_conditions_and_distance_are_terms_and_seeing_uses_the_eyes(owner, make):
    lookout = make(skills={"Perception": 1}, traits={"Good Vision": 1})
    odds = owner.post(url(lookout, "odds/"), skill="Perception", conditions="Bad", sight="up to 900 m")
    terms = [(term["label"], term["value"]) for term in odds["modifiers"][-3:]]
    assert terms == [("Good Vision, by eye", 1), ("Bad conditions", -2), ("Distance: up to 900 m", -4)]


def test_a_bundle_keeps_its_order_and_edge_moves_the_step_that_failed(owner, make, house):
    ines = make(skills=dict.fromkeys(STEPS, 1), attributes={"INT": 4, "EDG": 3})
    rolled = owner.post(url(ines, "roll/"), bundle=STEPS, dice={"check": 4})
    assert [(step["skill"], step["margin"]) for step in rolled["steps"]] == list(zip(STEPS, [0, -1, None], strict=True))
    assert [step["margin"] for step in owner.post(url(ines, "burn-edge/"), points=1)["steps"]] == [0, 0, -1]
    assert rules_named(owner.post(url(ines, "roll/"), bundle=STEPS * 2)) == ["Skill bundle"]
    for body in ({"bundle": []}, {"bundle": ["Actng"]}, {"bundle": STEPS, "skill": "Acting"}):
        assert list(errors(owner.post(url(ines, "roll/"), 400, **body))) == ["bundle"]
    house(skill_bundles=False)
    assert "switched off" in errors(owner.post(url(ines, "roll/"), 400, bundle=STEPS))["bundle"]


def test_a_master_needs_no_roll_for_a_basic_task_unless_hindered(gm, owner, fellow, make, house):
    ines = make(skills={"Computers": 5, "Art/Drawing": 4})
    task = url(ines, "basic-task/")
    assert rules_named(owner.post(task, skill="Computers", difficulty="easy")) == []
    assert "needs no roll" in fellow.get("feed/")["results"][0]["text"]
    assert rules_named(gm.post(task, skill="Computers", conditions="poor")) == ["Basic task"]
    owner.post(task, 400, skill="Art/Drawing")
    house(basic_tasks=False)
    owner.post(task, 400, skill="Computers")


def test_a_roll_gets_one_save_which_burns_nothing_and_shuts_out_edge(owner, fellow, mara):
    fail(owner, mara, difficulty="difficult")
    before = stored_rows()
    fellow.post(url(mara, "edge-save/"), 403)
    saved = owner.post(url(mara, "edge-save/"), dice={"save": 10})
    assert (saved["margin"], saved["rolls"][1]["margin"], saved["edge_save"]["name"]) == (-2, 1, "Glancing Blow")
    assert owner.sheet(mara)["condition"]["edge_left"] == 3
    owner.post(url(mara, "edge-save/"), 409)
    owner.post(url(mara, "burn-edge/"), 409, points=1)
    owner.undo(saved)
    assert stored_rows() == before
    assert owner.post(url(mara, "burn-edge/"), points=2)["success"]


def test_no_save_follows_burned_edge_or_a_house_rule_against_it(owner, mara, house):
    save = url(mara, "edge-save/")
    owner.post(save, 409)
    fail(owner, mara, edge=1)
    owner.post(save, 409)
    fail(owner, mara)
    owner.post(url(mara, "burn-edge/"), reroll=True)
    owner.post(save, 409)
    house(edge_saves=False)
    fail(owner, mara)
    assert "switched off" in errors(owner.post(save, 409))[None]


def test_unlucky_widens_the_fumble_and_beating_it_gives_edge_back(owner, fellow, make):
    ines = make(attributes={"EDG": 8}, traits={"Unlucky": -5})
    owner.patch(url(ines, "condition/"), edge_burned=2, damage=1)
    assert owner.post(url(ines, "edge-save-odds/"))["needs"] == 5

    def save(**options):
        fail(owner, ines)
        outcome = owner.post(url(ines, "edge-save/"), dice={"save": 4}, **options)["edge_save"]
        return outcome["name"], owner.sheet(ines)["condition"]["edge_left"]

    assert save(against_unlucky=True) == ("Devastating Failure", 6)
    assert save(unlucky_points=2) == ("Near Failure", 6)
    assert save(unlucky_points=2, against_unlucky=True) == ("Near Failure", 7)
    assert "Unlucky" not in str(fellow.get("feed/"))


def test_edge_back_without_the_trait_waits_for_the_gm(gm, owner, veteran):
    owner.patch(url(veteran, "condition/"), edge_burned=1)
    fail(owner, veteran)
    owner.post(url(veteran, "edge-save/"), against_unlucky=True, dice={"save": 11})
    assert breaches(gm, veteran) == ["Edge save"]
