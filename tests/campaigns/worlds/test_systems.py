from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from campaigns.worlds.models import Planet
from core.places.models import Place
from tests.support import errors, rules_named, stored_rows

IDS = ("id", "system", "place")


@pytest.fixture
def karachi(gm, campaign):
    return gm.post("systems/example/", campaign=campaign["id"], example="Karachi")


def at(system, verb=""):
    return f"systems/{system['id']}/{verb}"


def orbit(system, slot, verb=""):
    return f"planets/{system['planets'][slot - 1]['id']}/{verb}"


def planets(person, system):
    rows = person.get(f"planets/?system={system['id']}")["results"]
    return [{key: value for key, value in row.items() if key not in IDS} for row in rows]


def block(planet):
    return {line["name"]: line["figure"] for line in planet["summary"]}


def test_euclid_and_karachi_come_ready_made(gm, campaign, karachi):
    euclid = gm.post("systems/example/", campaign=campaign["id"], example="euclid")
    home, port = gm.get(orbit(euclid, 2)), gm.get(orbit(karachi, 3))

    assert [(each["star"], each["slots"]) for each in (euclid, karachi)] == [("K3V", 11), ("F8V", 7)]
    assert [each["name"] for each in karachi["planets"] if each["place"]] == ["Karachi", "Karachi IV"]
    assert (home["gravity"], home["temperature_c"], home["water_percent"], home["life"]) == (0.85, 32, 53, "fish")
    assert (home["moon_names"], home["feature"], home["usilr"]) == (["Autolycus", "Theon"], "biochemistry", "C-C-A-C-D")
    assert {
        "Position": "3 of 7",
        "To the jump point": "12.01 days",
        "Atmosphere": "Thin, breathable",
        "Surface water": "17%",
        "Population": "120,000,000",
        "HPG": "Class B",
        "Affiliation": "Free Worlds League",
    }.items() <= block(port).items()


def test_a_seed_repeats_a_whole_system_and_it_can_be_ordered_habitable(gm, campaign):
    order = {"campaign": campaign["id"], "seed": "Musterbook", "habitable": True, "settlement": "capital"}
    first, second = gm.post("systems/", **order), gm.post("systems/", **order)
    (main,) = [each for each in planets(gm, first) if each["name"] == first["name"]]

    assert (first["name"], first["star_name"], first["steps"]) == (second["name"], second["star_name"], second["steps"])
    assert planets(gm, first) == planets(gm, second)
    assert (main["habitable"], main["composition"], main["hpg"]) == (True, "breathable", "A")


def test_a_new_star_reaches_the_place_but_not_what_is_locked_or_chosen(gm, karachi):
    gm.post(orbit(karachi, 3, "lock/"), steps=["life"])
    gm.patch(at(karachi), star="M9V")
    dim = gm.get(orbit(karachi, 3))

    assert (dim["composition"], dim["life"], dim["water_percent"]) == ("tainted", "mammals", 17)
    assert Place.objects.get(pk=dim["place"]).composition == "tainted"
    freed = gm.post(orbit(karachi, 3, "lock/"), steps=["life", "water_percent"], locked=False)
    assert (freed["life"], freed["water_percent"]) == ("none", 0)
    assert gm.post(orbit(karachi, 3, "roll/"), dice={"water_percent": [5, 5]})["life"] == "reptiles"


def test_no_roll_or_choice_takes_away_a_world_that_someone_is_on(gm, campaign):
    system = gm.post("systems/", campaign=campaign["id"], seed="far", dice={"slots": 12})
    far = gm.post(orbit(system, 14, "roll/"), dice={"body": 4})
    far = gm.patch(orbit(system, 14), detailed=True)
    gm.post("characters/", campaign=campaign["id"], name="Hermit", kind="npc", place=far["place"])

    land = gm.get(f"maps/{far['id']}/")
    assert gm.post(at(system, "roll/"), seed="again")["star"] == system["star"]
    assert gm.get(orbit(system, 14))["steps"] == far["steps"]
    assert gm.get(f"maps/{far['id']}/") == land
    shrunk = gm.patch(at(system), slots=5)
    assert (shrunk["slots"], rules_named(shrunk)) == (14, ["Orbits"])
    gas = gm.patch(orbit(system, 14), body="gas_giant", detailed=None)
    assert (gas["place"], gas["name"], rules_named(gas)) == (far["place"], far["name"], ["Worlds"])
    assert not Place.objects.get(pk=far["place"]).archived


def test_rolling_again_keeps_a_gms_work_and_slots_come_back_as_they_were(gm, campaign):
    system = gm.post("systems/", campaign=campaign["id"], seed="work", dice={"slots": 12})
    written = gm.patch(orbit(system, 15), gm_notes="A pirate point")
    rolled = gm.post(at(system, "roll/"), seed="again")

    assert (rolled["slots"], rolled["planets"][14]) == (15, system["planets"][14])
    assert rolled["planets"] != system["planets"]
    assert len(gm.patch(at(system), slots=6)["planets"]) == 6
    gm.get(orbit(system, 15), 404)
    gm.patch(at(system), slots=15)
    assert gm.get(orbit(system, 15))["gm_notes"] == written["gm_notes"]


def test_every_change_can_be_undone(gm, campaign):
    before = stored_rows()
    done = [system := gm.post("systems/", campaign=campaign["id"], habitable=True, slots=5)]
    done.append(gm.post(orbit(system, 1, "make-habitable/")))
    done.append(gm.patch(orbit(system, 1), frontier=True, name="Ember", usilr="bb a-bc", moon_names=["A, B, C, D"]))
    done.append(gm.patch(at(system), secret=False, slots=9))
    done.append(gm.post(at(system, "roll/")))

    assert rules_named(done[1]) == ["Life zone"]
    assert (done[2]["frontier"], done[2]["usilr"], done[2]["moons"]) == (True, "B-B-A-B-C", 4)
    for receipt in reversed(done):
        gm.undo(receipt)
    assert stored_rows() == before


def test_bad_input_names_its_cause_and_saves_nothing(gm, karachi):
    before = stored_rows()

    assert "usilr" in errors(gm.patch(orbit(karachi, 3), 400, usilr="ABC"))
    assert "frontier" in errors(gm.patch(orbit(karachi, 5), 400, name="Jove", frontier=True))
    assert "dice.population" in errors(gm.post(orbit(karachi, 3, "roll/"), 400, dice={"population": [1, 2]}))
    assert "takes no roll" in errors(gm.post(orbit(karachi, 4, "roll/"), 400, steps=["life"]))["steps"]
    assert "steps" in errors(gm.post(orbit(karachi, 5, "lock/"), 400, steps=["life"]))
    assert stored_rows() == before


def test_players_see_only_what_is_shared_and_change_nothing(gm, campaign, owner, outsider, karachi):
    gm.patch(orbit(karachi, 4), feature="lost_colony", occupied=True, gm_notes="Cannibals")
    owner.get(at(karachi), 404)
    owner.get(orbit(karachi, 4), 404)
    assert owner.get("systems/")["count"] == owner.get("planets/")["count"] == 0
    assert "Karachi" not in str(owner.get("journal/"))

    den = gm.post("notes/", campaign=campaign["id"], name="Cannibals")
    gm.patch(orbit(karachi, 4), notes="**Beware** of [[Cannibals]]")
    shared = gm.patch(at(karachi), secret=False, gm_notes="Cannibals", notes="See [[Cannibals]]")
    assert den["id"] in shared["notes_html"]
    pages = [f"/campaigns/{campaign['id']}/worlds/", f"/{at(karachi)}", f"/{orbit(karachi, 4)}"]
    seen = [owner.browser.get(url).content.decode() for url in pages]
    seen += [str(owner.get(url)) for url in (at(karachi), orbit(karachi, 4), "journal/")]
    assert not [
        word for text in seen for word in ("Cannibals", "Colony", "colony", "'seed'", den["id"]) if word in text
    ]
    assert all("Karachi IV" in text for text in seen[:-1])
    assert not Place.objects.filter(secret=True).exists()
    owner.patch(orbit(karachi, 4), 403, name="Mine")
    owner.post(at(karachi, "roll/"), 403)
    owner.post("systems/", 403, campaign=campaign["id"])
    outsider.get(at(karachi), 404)

    gm.patch(orbit(karachi, 4), feature_known=True)
    assert owner.get(orbit(karachi, 4))["settlement"] == "colony"
    gm.patch(orbit(karachi, 4), feature="facility")
    assert owner.get(orbit(karachi, 4))["feature"] == "none"


def test_a_deleted_system_takes_its_places_along_and_comes_back_whole(gm, karachi):
    before = planets(gm, karachi)
    gm.delete(at(karachi))

    assert (gm.get("systems/")["count"], gm.get("systems/?archived=true")["count"], planets(gm, karachi)) == (0, 1, [])
    assert not Place.objects.filter(archived=False).exists()
    gm.post(at(karachi, "restore/"))
    assert planets(gm, karachi) == before
    assert not Place.objects.filter(archived=True).exists()


@pytest.mark.one_database
def test_the_players_sheet_has_no_secrets(gm, karachi):
    gm.patch(orbit(karachi, 3), feature="facility", gm_notes="Vault", notes="#Dusty *plains*")

    def text(query):
        pdf = PdfReader(BytesIO(gm.call("GET", at(karachi, f"sheet/{query}")).content))
        return " ".join(page.extract_text() for page in pdf.pages)

    full, handout = text(""), text("?players=true")
    assert all(words in handout for words in ("F8V", "179 hours", "Clifton Beach", "B-B-A-B-C", "#Dusty plains"))
    assert [(words in full, words in handout) for words in ("Vault", "Star League")] == [(True, False)] * 2


@pytest.mark.one_database
def test_the_pages_forms_choose_and_roll_and_the_list_costs_no_more_as_it_grows(gm, campaign, karachi):
    def queries():
        with CaptureQueriesContext(connection) as run:
            assert "Karachi IV" in gm.browser.get(f"/campaigns/{campaign['id']}/worlds/?q=kar").content.decode()
        return len(run)

    gm.submit(f"/{orbit(karachi, 3, 'edit/')}", {"name": "<b>Port</b>", "water_percent": "", "moon_names": "Io, Ko"})
    gm.submit(f"/{orbit(karachi, 3, 'roll/')}", {"steps": "pressure", "dice.pressure": "5 5"})
    port = Planet.objects.get(slot=3)

    assert (port.world.surface.water_percent, port.moon_names) == (20, ["Io", "Ko"])
    assert (port.place.pressure, port.place.temperature_c) == ("high", 26)
    assert "<b>Port" not in gm.browser.get(f"/{at(karachi)}").content.decode()
    few = queries()
    gm.post("systems/", campaign=campaign["id"], name="Karst", habitable=True)
    assert queries() == few
