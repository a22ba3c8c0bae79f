import pytest

from tests.characters.exchange.files import send
from tests.support import errors, named, rules_named, stored_rows


@pytest.fixture
def suit(owner, mara):
    return owner.post("suits/", character=mara["id"], pattern="Line suit", worn=True)


def at(suit, rest=""):
    return f"suits/{suit['id']}/{rest}"


def test_a_suit_belongs_to_a_vehicle_and_goes_with_it(owner, fellow, mara, suit):
    shell = owner.post(
        "vehicles/", character=mara["id"], name="Old Toad", type="Battle armor", weight="medium", clan_tech=True
    )
    toad = owner.post("suits/", character=mara["id"], pattern="Line suit", vehicle=shell["id"], worn=True)
    assert (toad["name"], toad["clan"], owner.get(at(suit))["worn"]) == ("Old Toad", True, False)
    owner.post("suits/", 409, character=mara["id"], pattern="Line suit", vehicle=shell["id"])
    fellow.get(at(toad), 404)

    owner.delete(f"vehicles/{shell['id']}/")
    assert [each["name"] for each in owner.get("suits/")["results"]] == ["Line suit"]


def test_a_suit_is_as_legal_as_its_grade(gm, mara):
    frame = gm.post("suits/", character=mara["id"], pattern="Work frame")
    papers = f"characters/{mara['id']}/legality/"
    assert named(gm.get(papers)["holdings"], "Work frame")["legality"] == "C"
    assert "rated as unarmed" in str(gm.post(at(frame, "fit/"), name="Flamer")["warnings"])
    gm.patch(at(frame), grade="battle-armor")
    assert named(gm.get(papers)["holdings"], "Work frame")["legality"] == "E"


def test_fitting_moving_and_reframing_are_undone(owner, suit):
    before = stored_rows()
    fitted = owner.post(at(suit, "fit/"), name="Big gun", slots=3, damage="7b/20", hexes="2/4/6")
    gun = named(fitted["fittings"], "Big gun")
    assert (gun["area"], gun["first_slot"], gun["ranges"]) == ("left_arm", 3, [60, 120, 180])
    assert "hexes" in errors(owner.post(at(suit, "fit/"), 400, name="Other gun", damage="7B/20"))
    owner.patch(f"suit-fittings/{gun['id']}/", 400, area="right_arm")
    moved = owner.patch(f"suit-fittings/{gun['id']}/", area="front", slot=2)
    assert named(moved["fittings"], "Big gun")["first_slot"] == 2
    quad = owner.patch(at(suit), quad=True, bar="7/7/6/6")
    assert ({each["area"] for each in quad["fittings"]}, quad["bar"]) == ({"front"}, [7, 7, 6, 6])

    for receipt in (quad, moved, fitted):
        owner.undo(receipt)
    assert stored_rows() == before


def test_in_play_a_players_new_figures_go_before_the_gm(gm, owner, mara, suit):
    gm.post(f"characters/{mara['id']}/enter-play/")
    assert "Battle armor" in rules_named(owner.patch(at(suit), armor_points=18))
    owner.post(at(suit, "restore/"), 403)


def test_repairs_take_a_check_and_time_and_may_half_succeed(gm, owner, mara, suit):
    owner.patch(f"characters/{mara['id']}/", skills={"Technician/Electronic": 2})
    gm.post(at(suit, "mark/"), area="head", slot=3)
    check = owner.post(at(suit, "odds/"), job="head-3")["check"]
    assert check["tn"] == 9 + 2
    owner.post(at(suit, "repair/"), 403, job="head-3", margin=0)

    rough = owner.post(at(suit, "repair/"), job="head-3", dice={"check": check["needs"] - 2})
    assert (rough["verdict"], rough["suit"]["troubles"]) == ("partial", ["Makeshift sensors: −1."])
    done = gm.post(at(suit, "repair/"), job="head-3", margin=0)["suit"]
    assert (done["jobs"], done["bench_minutes"]) == ([], 210 + 240)


def test_a_damaged_suit_survives_export_and_import(gm, owner, mara, suit):
    gm.post(at(suit, "mark/"), area="right_arm", slot=4)
    before = gm.patch(at(suit), armor_lost=3)
    file = owner.get(f"characters/{mara['id']}/export/")
    send(owner, file)
    (after,) = (each for each in owner.get("suits/")["results"] if each["id"] != suit["id"])
    kept = ("worn", "armor_left", "areas", "troubles", "movement", "built_in")
    assert [after[name] for name in kept] == [before[name] for name in kept]

    file["suit_fittings"][0]["first_slot"] = 1
    assert "does not fit" in str(send(owner, file, 400))
