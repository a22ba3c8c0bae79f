import pytest

from tests.combat.fights import ENDURED
from tests.combat.personal.brawls import SURE, seeded_dice
from tests.combat.protomechs.drills import PROTOMECH_TOUR
from tests.support import stored_rows


@pytest.fixture
def roc(gm, mara):
    vehicle = gm.post("vehicles/", character=mara["id"], name="Roc", type="ProtoMech", weight="heavy")
    roc = gm.post("protomechs/", vehicle=vehicle["id"], tons=7, walk_mp=5, armor=20, myomer_booster=True)
    gm.post("protomech-weapons/", protomech=roc["id"], name="SRM", points=2, short=3, medium=6, long=9, shots=5)
    return roc


@pytest.fixture
def pilot(fight, roc, hero):
    fight.act("board_protomech", hero)
    return hero


def place(fight, *spots):
    for combatant, x, y in spots:
        fight.edit(combatant, x_m=x, y_m=y)


def hurt(fight, *combatants):
    return [fight.condition(each)["damage"] > 0 for each in combatants]


def test_a_magnetic_pulse_spoils_its_gunnery(fight, pilot, foe):
    harpoon = fight.give(foe, "MagPulse Harpoon Gun", free=True)
    assert "Electronics disrupted" not in str(fight.odds("shoot", pilot, foe))
    fight.act("shoot", foe, pilot, weapon=harpoon["id"], dice={"attack": 7}, **SURE)
    assert "Electronics disrupted" in str(fight.odds("shoot", pilot, foe))


def test_whatever_it_does_is_undone_row_for_row(gm, fight, roc, hero, foe):
    place(fight, (hero, 0, 0), (foe, 6, 0))
    with seeded_dice(0):
        trail = [
            (stored_rows(), fight.act(kind, hero, foe if aimed else None, **options))
            for kind, aimed, options in PROTOMECH_TOUR
        ]
    after = gm.get(f"protomechs/{roc['id']}/")
    assert (after["damage"], after["weapons"][0]["shots_left"]) == (2, 4)

    for before, receipt in reversed(trail):
        gm.undo(receipt)
        assert stored_rows() == before


@pytest.mark.one_database
def test_one_roll_sweeps_all_in_front_who_do_not_dodge(fight, pilot, foe, guards):
    beside, behind, far = guards
    place(fight, (pilot, 0, 0), (foe, 4, 0), (beside, 1, 5), (behind, -3, 0), (far, 6, 0))
    dice = {"attack": 11, "defence": [6, 6, 6, 6, 6], "defence_2": 2}

    fight.act("protomech_melee", pilot, foe, dice=dice, **SURE)

    assert hurt(fight, foe, beside, behind, far) == [False, True, False, False]


@pytest.mark.one_database
def test_a_charge_runs_through_its_lane_and_tells_a_player_nothing_of_the_hidden(owner, fight, pilot, foe, guards):
    lurker, aside, beyond = guards
    place(fight, (pilot, 0, 0), (foe, 20, 0), (lurker, 10, 1), (aside, 10, 3), (beyond, 40, 0))
    fight.edit(lurker, hidden=True)

    dice = {"attack": 11, "attack_2": 11}

    with seeded_dice(0):
        reply = fight.act("protomech_charge", pilot, foe, by=owner, modifiers=[{"value": 30}], dice=dice)

    assert hurt(fight, foe, lurker, aside, beyond) == [True, True, False, False]
    assert fight.row(pilot)["x_m"] == 23
    assert lurker["name"] not in str(reply)


def test_a_wreck_leaves_the_pilot_exposed_until_an_edge_save_takes_it_back(gm, fight, roc, pilot):
    hit = fight.act("damage", target=pilot, ap=10, bd=202, damage_type="X", dice=ENDURED)
    assert (gm.get(f"protomechs/{roc['id']}/")["damage"], fight.condition(pilot)["damage"]) == (20, 2)
    assert "wrecked" in str(fight.act("board_protomech", pilot, status=409))

    fight.act("edge_save", pilot, entry=hit["entry"], dice={"edge": [6, 6, 6, 6, 6]})

    assert fight.row(pilot)["protomech_armor"] > 0
    assert "In a ProtoMech" in str(fight.row(pilot))


@pytest.mark.one_database
def test_its_forms_open_and_only_its_pilot_reads_its_figures(owner, fellow, fight, roc, pilot, foe):
    page = owner.browser.get(f"/{fight.path}")
    for mode in ("melee", "charge", "climb", "leap", "lift"):
        query = {"_moment": page.context["panel"].moment, "_mode": f"protomech_{mode}"}
        assert f"protomech_{mode}" in owner.browser.get(f"/{fight.path}", query).context["panel"].mode.action

    figures = f"/vehicles/{roc['vehicle']}/protomech/"
    assert [each.browser.get(figures).status_code for each in (owner, fellow)] == [200, 404]
    assert "no hands" in str(owner.patch(f"protomechs/{roc['id']}/", 400, chassis="quad", hands=2))


@pytest.mark.one_database
def test_edge_after_the_roll_plays_both_blows_of_feralize_again(gm, fight, pilot, foe):
    fight.act("feralize", pilot)
    fight.edit(foe, incidental_spent=5)  # or the new hit would meet a dodge that nobody typed
    dice = {"attack": 7, "attack_2": 2}
    needs = fight.odds("protomech_melee", pilot, foe)["needs"]
    miss = fight.act("protomech_melee", pilot, foe, modifiers=[{"value": needs - 8}], dice=dice)
    assert hurt(fight, foe) == [False]

    gm.post(f"{fight.path}burn-edge/", (200, 201), entry=miss["entry"], points=1)

    assert hurt(fight, foe) == [True]


def test_a_glider_that_is_wrecked_in_the_air_comes_down(gm, fight, roc, pilot):
    gm.patch(f"protomechs/{roc['id']}/", chassis="glider", glide_mp=6)
    fight.act("move", pilot, gait="fly", metres=30, altitude_m=9)

    fight.act("damage", target=pilot, ap=10, bd=200, damage_type="X", dice=ENDURED)

    assert (fight.row(pilot)["altitude_m"], hurt(fight, pilot)) == (0, [True])


def test_a_copied_encounter_has_its_protomechs_as_new_and_a_retyped_one_is_none(gm, fight):
    foe = fight.add("Guard")
    vehicle = gm.post("vehicles/", character=foe["character"], name="Roc", type="ProtoMech", weight="heavy")
    gm.post("protomechs/", vehicle=vehicle["id"], tons=7, walk_mp=5, armor=20, damage=5)
    (twin,) = gm.get(f"encounters/{gm.post(f'{fight.path}copy/')['id']}/")["combatants"]
    (fresh,) = gm.get(f"protomechs/?character={twin['character']}")["results"]
    assert (fresh["tons"], fresh["damage"]) == (7, 0)

    gm.patch(f"vehicles/{vehicle['id']}/", type="BattleMech")
    assert "has no ProtoMech" in str(fight.act("board_protomech", foe, status=409))
