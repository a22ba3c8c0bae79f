import io

import pytest
from pypdf import PdfReader

from tests.support import errors, named, rules_named, stored_rows


@pytest.fixture
def euclid(gm, campaign):
    system = gm.post("systems/example/", campaign=campaign["id"], example="Euclid", secret=False)
    return named(gm.get(f"planets/?system={system['id']}")["results"], "Euclid")


@pytest.fixture
def chart(euclid):
    return f"maps/{euclid['id']}/"


def cells(world):
    return {each["cell"]: each for each in world["cells"]}


def printed(response):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages)


def test_a_map_is_there_without_being_stored(gm, chart):
    before = stored_rows()
    world = gm.get(chart)

    assert (len(world["cells"]), world["water_percent"], world["advice"]) == (252, 53, [])
    assert cells(world)["A01"]["temperature_c"] == cells(world)["H01"]["temperature_c"] - 28
    assert gm.get(chart) == world
    assert stored_rows() == before


def test_a_stroke_is_one_entry_and_one_undo(gm, chart):
    gm.post(chart + "label/", cell="H05", label="Axiom Plain")
    gm.post(chart + "paint/", cells=["H06"], terrain="Farmland")
    before = gm.get(chart)

    stroke = gm.post(chart + "paint/", cells=["h5", "H06", "H07", "H07"], terrain="urban")
    assert [key for key, each in cells(stroke).items() if each["terrain"] == "urban"] == ["H05", "H06", "H07"]
    assert gm.get("journal/")["results"][0]["text"] == "Urban is painted on 3 cells of Euclid"
    assert gm.post(chart + "paint/", cells=["H07"], terrain="urban")["entry"] is None

    gm.undo(stroke)
    assert gm.get(chart) == before

    cleared = cells(gm.post(chart + "clear/"))
    assert all(each["terrain"] == each["generated"] for each in cleared.values())
    assert cleared["H05"]["label"] == "Axiom Plain"


def test_the_map_follows_its_planet_and_its_seed_and_keeps_its_paint(gm, euclid, chart):
    first = gm.post(chart + "paint/", cells=["H05"], terrain="urban")
    other = gm.post(chart + "generate/")
    assert other["cells"] != first["cells"]
    assert gm.post(chart + "generate/", seed=first["seed"])["cells"] == first["cells"]

    gm.patch(f"planets/{euclid['id']}/", water_percent=100, temperature_c=-10)
    assert {each["terrain"] for each in gm.get(chart)["cells"]} == {"sea_ice", "urban"}


def test_paint_that_contradicts_the_planet_is_allowed_and_pointed_out_once(gm, chart):
    sea = [key for key, each in cells(gm.get(chart)).items() if each["terrain"] == "ocean"]

    assert rules_named(gm.post(chart + "paint/", cells=sea[:30], terrain="desert")) == ["Surface water"]
    assert rules_named(gm.post(chart + "paint/", cells=sea[30:], terrain="desert")) == []
    assert len(gm.get(chart)["advice"]) == 1


def test_volcanoes_wait_until_the_players_know_of_them(gm, euclid, chart):
    def erupts(**values):
        gm.patch(f"planets/{euclid['id']}/", **values)
        return any(each["terrain"] == "volcanoes" for each in gm.get(chart)["cells"])

    assert not erupts(has_feature=True, feature="volcanic")
    assert erupts(feature_known=True)


def test_bad_input_is_named_and_nothing_is_saved(gm, euclid, chart):
    giant = gm.get("planets/?body=gas_giant")["results"][0]
    before = stored_rows()

    assert "no cell “B02”" in errors(gm.post(chart + "paint/", 400, cells=["H05", "B02"], terrain="urban"))["cells.1"]
    assert "Forest" in errors(gm.post(chart + "paint/", 400, cells=["H05"], terrain="forrest"))["terrain"]
    assert "has no map" in str(gm.post("pins/", 409, planet=giant["id"], cell="H05", name="Skyhook"))
    assert stored_rows() == before


def test_a_pin_is_moved_found_deleted_and_brought_back(gm, campaign, euclid):
    pin = gm.post("pins/", planet=euclid["id"], cell="H05", name="Axiom", kind="city")
    address = f"pins/{pin['id']}/"

    moved = gm.patch(address, cell="a1", note="A **smugglers'** haven")
    assert (moved["cell"], moved["kind"], moved["secret"]) == ("A01", "city", True)
    assert "<strong>" in moved["html"]
    assert "Axiom" in str(gm.get(f"search/?campaign={campaign['id']}&q=haven"))
    assert gm.browser.get(f"/{address}").url == f"/planets/{euclid['id']}/map/?cell=A01"

    gm.delete(address)
    gm.get(address, 404)
    gm.undo({"entry": gm.get("journal/")["results"][0]["id"]})
    assert gm.get(address)["cell"] == "A01"


def test_players_read_a_shared_map_and_change_nothing(gm, owner, outsider, euclid, chart):
    pin = gm.post("pins/", planet=euclid["id"], cell="H05", name="Axiom", secret=False)

    assert "seed" not in owner.get(chart)
    owner.post(chart + "paint/", 403, cells=["H05"], terrain="urban")
    owner.post("pins/", 403, planet=euclid["id"], cell="H05", name="Mine")
    owner.patch(f"pins/{pin['id']}/", 403, cell="H06")
    outsider.get(chart, 404)

    gm.patch(f"systems/{euclid['system']}/", secret=True)
    owner.get(chart, 404)
    owner.get(f"pins/{pin['id']}/", 404)
    assert owner.get("pins/")["results"] == []


@pytest.mark.one_database
def test_a_secret_pin_reaches_players_nowhere(gm, owner, campaign, euclid, chart):
    cache = gm.post("pins/", planet=euclid["id"], cell="H05", name="Brian Cache")
    gm.post("pins/", planet=euclid["id"], cell="H05", name="<Axiom>", note="Above [[Brian Cache]]", secret=False)
    page = f"/planets/{euclid['id']}/map/?cell=H05&move={cache['id']}"

    for seen in (
        str(owner.get(chart)),
        str(owner.get("pins/")),
        str(owner.get(f"search/?campaign={campaign['id']}&q=above")),
        owner.browser.get(page).text,
        printed(gm.call("GET", chart + "pdf/?players=true")),
    ):
        assert "Axiom" in seen
        assert "Brian" not in seen
        assert cache["id"] not in seen
    assert "Brian" not in str(owner.get("journal/"))
    assert "<Axiom>" not in gm.browser.get(page).text
    assert "Above Brian Cache" in printed(gm.call("GET", f"systems/{euclid['system']}/sheet/"))
