from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support import errors, named, rules_named, stored_rows

PANTHER_ARMOR = {
    "head": 9,
    "center_torso": 14,
    "center_rear": 7,
    **{
        f"{side}_{at}": n
        for side in ("left", "right")
        for at, n in {"torso": 10, "rear": 5, "arm": 10, "leg": 12}.items()
    },
}


@pytest.fixture
def enter(gm, campaign):
    return lambda **values: gm.post("designs/", campaign=campaign["id"], **values)


def url(design, verb=""):
    return f"designs/{design['id']}/{verb}"


def names(reply):
    return [each["name"] for each in reply["results"]]


def test_a_typed_mech_converts_and_an_edit_can_be_undone(gm, owner, enter):
    fittings = [{"name": "ppc", "section": "right arm"}, {"name": "SRM 4"}]
    panther = enter(chassis="Panther", model="PNT-9R", tons=35, armor=PANTHER_ARMOR, fittings=fittings)
    assert (panther["armor_total"], panther["three_dice"]["torso"]["points"]) == (104, 32)
    assert named(panther["equipment"], "SRM 4 ammunition")["shots"] == 25
    assert (panther["price"], panther["worth"]) == (None, 2_975_000)

    edited = gm.patch(url(panther), armor={"head": 12}, price="2,485,210")
    assert (edited["armor_total"], edited["worth"], rules_named(edited)) == (107, 2_485_210, ["Armor"])
    gm.undo(edited)
    assert owner.get(url(panther))["armor"] == PANTHER_ARMOR


def test_bad_input_names_its_cause_and_saves_nothing(gm, campaign, enter):
    tank = enter(stock="Ditchwarden Tank")
    before = stored_rows()
    assert "steps of 5" in errors(gm.post("designs/", 400, campaign=campaign["id"], chassis="Odd", tons=37))["tons"]
    assert "chassis" in errors(gm.post("designs/", 400, campaign=campaign["id"]))
    assert "has no head" in errors(gm.post(url(tank, "fit/"), 400, name="PPC", section="head"))["section"]
    assert "part" in errors(gm.post(url(tank, "refit/"), 400, part="head.ppc.1", count=0))
    assert "item" in errors(gm.post(url(tank, "identify/"), 400, name="AC/10", item="Spoon"))
    backwards = {"damage": 5, "short": 6, "medium": 3, "long": 9}
    assert "figures.medium" in errors(gm.post(url(tank, "identify/"), 400, name="AC/10", figures=backwards))
    assert stored_rows() == before


def test_a_copy_is_refitted_apart_from_its_source(gm, enter):
    source = enter(stock="tollkeeper")
    variant = gm.post(url(source, "copy/"), model="TLK-5")
    gm.post(url(variant, "refit/"), part="left_arm.medium-laser.2", count=3, section="head", rear=True)
    variant = gm.post(url(variant, "refit/"), part="right_arm.large-laser.1", count=0)
    lasers = [(each["section"], each["rear"]) for each in variant["weapons"] if "Laser" in each["name"]]
    assert (variant["name"], lasers) == ("Tollkeeper TLK-5", [("head", True)] * 3)
    assert gm.get(url(source))["weapons"] == source["weapons"]


def test_unknown_equipment_is_flagged_until_identified_everywhere(gm, enter):
    first, second = (enter(chassis=name, fittings=[{"name": "Arc Thrower"}]) for name in ("Ash", "Birch"))
    assert names(gm.get("designs/?flagged=true")) == ["Ash", "Birch"]

    figures = {"damage": 7, "heat": 4, "short": 2, "medium": 4, "long": 6, "shots_per_ton": 12}
    done = gm.post(url(first, "identify/"), name="Arc Thrower", figures=figures, everywhere=True)
    assert names(gm.get("designs/?flagged=true")) == []
    loaded = gm.post(url(second, "fit/"), name="Arc Thrower ammunition")
    assert (loaded["weapons"][0]["weapon"]["damage"], loaded["equipment"][0]["shots"]) == (7, 12)

    gm.undo(loaded)
    gm.undo(done)
    assert gm.get(url(second))["unknown"] == ["Arc Thrower"]


def test_players_only_read_and_never_see_a_secret_design(owner, outsider, campaign, enter):
    known, secret = enter(stock="gadwall"), enter(chassis="Nightjar", secret=True)
    assert names(owner.get("designs/")) == ["Gadwall Gunship"]
    owner.get(url(secret), 404)
    outsider.get(url(known), 404)
    owner.patch(url(known), 403, walk=1)
    owner.post("designs/", 403, campaign=campaign["id"], chassis="Mine")
    assert "Nightjar" not in str(owner.get("journal/"))
    assert owner.browser.get(f"/campaigns/{campaign['id']}/designs/suggestions/?q=night").json() == {"results": []}


def test_one_of_ours_is_stored_once_and_outlives_its_deletion_in_its_machines(gm, campaign):
    machine, _ = (gm.post("machines/", campaign=campaign["id"], design=name) for name in ("portreeve", "prv 9"))
    (design,) = gm.get("designs/")["results"]
    gm.delete(url(design))
    assert (names(gm.get("designs/")), names(gm.get("designs/?archived=true"))) == ([], ["Portreeve PRV-9"])
    assert "AC/20" in gm.browser.get(f"/machines/{machine['id']}/").text
    assert not gm.post(url(design, "restore/"))["archived"]


def test_the_list_is_narrowed_alike_in_the_api_and_on_its_page(gm, campaign, enter):
    for key in ("glass-heron", "thistledown", "ditchwarden", "rifle-squad"):
        enter(stock=key)
    for query, found in {
        "weight=light": "Thistledown TSD-2A",
        "kind=vehicle": "Ditchwarden Tank",
        "clan=true&weight=medium": "Glass Heron Prime",
        "year=2750": "Rifle Squad",
    }.items():
        assert names(gm.get(f"designs/?{query}")) == [found]
        page = gm.browser.get(f"/campaigns/{campaign['id']}/designs/?{query}")
        assert [design.name for design in page.context["page"]] == [found]


@pytest.mark.one_database
def test_the_record_sheet_is_one_page_with_its_boxes_lists_and_heat_scale(owner, enter):
    reply = owner.call("GET", url(enter(stock="portreeve", model="#panic() *9*"), "pdf/?paper=letter"))
    (page,) = PdfReader(BytesIO(reply.content)).pages
    text = page.extract_text()
    for words in (
        "#panic() *9*",
        "93 points, thickness 5",
        "Hand actuator",
        "2 × Medium Laser",
        "Shuts down unless 4+",
    ):
        assert words in text
