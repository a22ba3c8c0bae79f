from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from tests.support import errors

SCORES = {"STR": 20, "BOD": 18, "RFL": 3, "DEX": 2, "INT": 2, "WIL": 5, "EDG": 1}


@pytest.fixture
def design(gm, campaign):
    return lambda name, **more: gm.post(
        "species/", campaign=campaign["id"], name=name, size="Large", adaptation="Horns", attributes=SCORES, **more
    )


@pytest.fixture
def home(campaign):
    return f"/campaigns/{campaign['id']}/creatures/"


def test_the_book_is_there_outside_any_campaign(gm):
    (reaper,) = gm.get("species/?search=reaper")["results"]
    assert (reaper["mass_kg"], reaper["attributes"]["RFL"], reaper["attack"]["code"]) == (65, 7, "2M/4")
    assert gm.get(f"species/{reaper['id']}/") == reaper
    assert "Cancels up to 3" in gm.browser.get(f"/creatures/{reaper['id']}/").text
    page = gm.browser.get("/creatures/?q=sea&habitat=Ocean&size=").text
    assert ("Sea Fox" in page, "Vodnik" in page) == (True, False)
    assert "“Large”" in errors(gm.get("species/?size=Larg", 400))["size"]


def test_sizes_are_ranked_and_each_species_comes_once_across_pages(gm, design):
    design("Ridge Ox")
    rows = [row for page in (1, 2, 3) for row in gm.get(f"species/?ordering=size&page_size=15&page={page}")["results"]]
    assert len({row["id"] for row in rows}) == len(rows) == 40
    assert ", ".join(dict.fromkeys(row["size"] for row in rows)) == (
        "Tiny, Extremely Small, Very Small, Small, Medium, Large, Very Large, Monstrous (+6), Monstrous (+7)"
    )


def test_players_learn_of_a_species_when_it_is_revealed_and_never_read_its_notes(gm, owner, outsider, design, home):
    ox = design("Ridge Ox", homeworld="Hidden Vale", gm_notes="Bred by the Duke")
    own, page = f"species/{ox['id']}/", f"{home}{ox['id']}/"
    assert "Secret" in gm.browser.get(home).text
    assert "Bred by the Duke" in gm.browser.get(page).text
    listed = owner.browser.get(home).text
    assert "Ridge Ox" not in listed
    assert "Hidden Vale" not in listed
    assert owner.get("species/")["count"] == 39
    assert {owner.browser.get(page + file).status_code for file in ("", "card.pdf")} == {404}
    owner.get(f"{own}card/", 404)

    gm.post(f"{own}reveal/", revealed=True)
    assert "gm_notes" not in owner.get(own)
    shown = owner.browser.get(page).text
    assert ("Hidden Vale" in shown, "Duke" in shown, "Add to an encounter" in shown) == (True, False, False)
    outsider.get(own, 404)
    assert outsider.browser.get(home).status_code == 404


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_species(gm, design, home):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert gm.get("species/?origin=campaign")["count"]
            assert gm.browser.get(home).status_code == 200
        return len(made)

    design("Ox 0")
    queries()
    few = queries()
    for number in (1, 2, 3):
        design(f"Ox {number}")
    assert queries() == few


@pytest.mark.one_database
def test_the_filtered_list_prints_with_names_as_text(gm, design, home):
    design("#panic() *Ox*", habitat="tundra", gm_notes="Bred by the Duke")
    pdf = PdfReader(BytesIO(gm.browser.get(f"{home}cards.pdf?habitat=Arctic&paper=letter").content))
    text = "".join(page.extract_text() for page in pdf.pages)
    assert [name in text for name in ("#panic() *Ox*", "Ghost Bear", "Crana", "Duke")] == [True, True, False, False]
    assert "nothing to print" in errors(gm.get("species/cards/?search=zzz", 400))["non_field_errors"]


@pytest.mark.one_database
def test_six_join_an_encounter_from_the_species_page(gm, campaign, home):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Night camp")
    (wolf,) = gm.get("species/?search=wolf")["results"]
    assert "Night camp" in gm.browser.get(f"{home}{wolf['id']}/").text
    reply = gm.submit("/combatants/from-bestiary/", {"encounter": fight["id"], "species": wolf["id"], "count": 6})
    assert fight["id"] in reply["HX-Redirect"]
    assert gm.get("combatants/")["count"] == 6
