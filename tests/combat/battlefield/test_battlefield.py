import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import errors, named, rules_named, stored_rows


class Field:
    """A blank map sheet. The owner commands Ours, which cruises 5 and moves first."""

    def __init__(self, gm, campaign):
        battle = gm.post("battles/", campaign=campaign["id"], name="The ford", sides=["Lancers", "Pirates"])
        gm.patch(f"sides/{battle['sides'][0]['id']}/", commander="owner")
        gm.post("participants/", battle=battle["id"], side="Lancers", design="tollkeeper", name="Ours")
        gm.post("participants/", battle=battle["id"], side="Pirates", design="thistledown", name="Theirs")
        self.gm, self.id, self.at = gm, battle["id"], f"battles/{battle['id']}/"
        gm.post(self.at + "map/")
        self.our_id, self.their_id = (unit["participant"] for unit in gm.post(self.at + "deploy/")["units"])
        self.ours, self.theirs = f"participants/{self.our_id}/", f"participants/{self.their_id}/"

    def begin(self, phases_later=0):
        self.gm.post(self.at + "initiative/", first="Lancers")
        self.advance(phases_later)

    def advance(self, phases):
        for _ in range(phases):
            self.gm.post(self.at + "next/")

    def places(self):
        return {unit["name"]: (unit["cell"], unit["facing"]) for unit in self.gm.get(self.at + "map/")["units"]}


@pytest.fixture
def field(gm, owner, campaign):
    return Field(gm, campaign)


def test_a_map_is_generated_painted_shrunk_and_removed_and_each_step_undone(gm, field):
    assert field.places() == {"Ours": ("0817", "north"), "Theirs": ("0801", "south")}
    before = stored_rows()
    lakes = gm.post(field.at + "map/", landscape="lakes", seed="Tukayyid")
    painted = gm.post(field.at + "paint/", cells=["0801", "1517"], terrain="Heavy building")
    assert painted["terrain"] == lakes["terrain"] | {"0801": "heavy_building", "1517": "heavy_building"}
    assert gm.get(field.theirs)["cover"] == "heavy_building"
    shrunk = gm.post(field.at + "map/", rows=10)
    assert ([unit["name"] for unit in shrunk["units"]], rules_named(shrunk)) == (["Theirs"], ["Map"])
    gm.delete(field.at + "map/")
    gm.get(field.at + "map/", 404)
    removal = gm.get(f"journal/?subject={field.id}")["results"][0]
    for receipt in ({"entry": removal["id"]}, shrunk, painted, lakes):
        gm.undo(receipt)
    assert stored_rows() == before


def test_a_move_sets_the_gait_distance_and_cover_in_one_entry(gm, owner, field):
    gm.post(field.at + "paint/", cells=["0813"], terrain="light_woods")
    field.begin()
    reach = {route["cell"]: route for route in owner.get(field.ours + "outlook/")["reach"]}
    assert (reach["0813"]["gait"], reach["0813"]["cost"]) == ("cruising", 5)
    before = stored_rows()

    moved = owner.post(field.ours + "move-to/", cell="0813", facing="northeast")

    assert (moved["cost"], moved["path"], moved["warnings"]) == (6, ["0817", "0816", "0815", "0814", "0813"], [])
    assert [owner.get(field.ours)[key] for key in ("gait", "moved", "cover")] == ["top_speed", 4, "light_woods"]
    assert field.places()["Ours"] == ("0813", "northeast")
    owner.undo(moved)
    assert stored_rows() == before


def test_a_half_move_keeps_the_gait_and_too_far_is_advice(gm, owner, field):
    field.begin()
    owner.post(field.ours + "move-to/", cell="0814")
    assert gm.post(field.theirs + "move-to/", cell="0805", gait="jumping", facing="north")["cost"] == 4
    field.advance(3)

    assert max(route["cost"] for route in owner.get(field.ours + "outlook/")["reach"]) == 2
    assert rules_named(owner.post(field.ours + "move-to/", cell="0811")) == ["Speed"]
    assert (field.places()["Ours"][0], owner.get(field.ours)["moved"]) == ("0811", 3)


def test_attacks_follow_the_map_unless_something_else_is_typed(gm, owner, field):
    gm.post(field.theirs + "place/", cell="0812", facing="north")
    gm.post(field.at + "paint/", cells=["0812", "0814", "0815"], terrain="heavy_woods")
    field.begin(1)
    seen = named(owner.get(field.ours + "outlook/")["targets"], "Theirs")
    assert [seen[key] for key in ("range", "arc", "from_rear", "blocked_at")] == [5, "front", True, "0814"]

    def geometry(**typed):
        plan = owner.post(field.ours + "fire-preview/", target=field.their_id, **typed)
        return [plan["geometry"][key] for key in ("range", "from_rear", "cover")]

    assert geometry() == [5, True, "heavy_woods"]
    assert geometry(range=2, from_rear=False, cover="open") == [2, False, "open"]
    assert "Line of sight" in rules_named(owner.post(field.ours + "fire/", target=field.their_id))
    assert "Out of reach" in rules_named(owner.post(field.ours + "strike/", target=field.their_id, attack="kick"))


def test_players_deploy_and_move_only_their_own_units(gm, owner, fellow, outsider, field):
    owner.post(field.ours + "place/", cell="0316")
    for path in ("map/", "deploy/"):
        owner.post(field.at + path, 403)
    owner.post(field.at + "paint/", 403, cells=["0101"], terrain="water")
    owner.post(field.theirs + "place/", 403, cell="0101")
    field.begin()
    owner.post(field.ours + "place/", 403, cell="0101")
    fellow.post(field.ours + "move-to/", 403, cell="0315")
    outsider.get(field.at + "map/", 404)
    gm.patch(field.at, hidden=True)
    owner.get(field.at + "map/", 404)
    owner.get(field.ours + "outlook/", 404)


def test_a_card_lets_its_player_paint_so_many_strokes_of_its_own_terrain(gm, owner, fellow, field):
    held = gm.post(field.at + "draw-card/", side="Lancers", card="Natural Fortress")["hands"][0]["cards"][0]["id"]
    stroke = {"cells": ["0801"], "terrain": "natural_fortress"}
    owner.post(field.at + "paint/", 403, **stroke)
    owner.post(field.at + "play-card/", card=held)

    fellow.post(field.at + "paint/", 403, **stroke)
    owner.post(field.at + "paint/", 403, cells=["0801"], terrain="water")
    assert owner.post(field.at + "paint/", **stroke)["terrain"] == {"0801": "natural_fortress"}
    owner.post(field.at + "paint/", 403, **stroke)
    gm.post(field.at + "end-card/", card=held)
    assert gm.get(field.theirs)["cover"] == "natural_fortress"


def test_bad_input_is_named_and_saves_nothing(gm, field):
    field.begin()
    gm.post(field.theirs + "place/", cell=None)
    before = stored_rows()

    assert "0101 to 1517" in errors(gm.post(field.at + "paint/", 400, cells=["0101", "1601"], terrain="water"))["cells"]
    assert "such as 0712" in errors(gm.post(field.ours + "move-to/", 400, cell="H5"))["cell"]
    assert "off this map" in errors(gm.post(field.ours + "place/", 400, cell="0000"))["cell"]
    assert "5 to 40" in errors(gm.post(field.at + "map/", 400, columns=41))["columns"]
    assert "not on the map" in errors(gm.post(field.theirs + "move-to/", 409, cell="0101"))[None]
    assert stored_rows() == before


@pytest.mark.one_database
def test_the_page_offers_routes_and_targets_in_queries_that_do_not_grow(gm, owner, field):
    def page(query=""):
        with CaptureQueriesContext(connection) as queries:
            return owner.browser.get(f"/{field.at}{query}").text, len(queries)

    field.begin()
    moving, _ = page("?_moment=1-move-0&_cell=0812")
    assert "0812 Open · Cruising, cost 5" in moving
    assert "Top speed: 6" in moving
    assert "Edit the map" not in moving
    field.advance(1)
    firing, few = page()
    assert "Range 16, to the front" in firing
    gm.post("participants/", battle=field.id, side="Pirates", design="ditchwarden", count=4)
    gm.post(field.at + "deploy/")
    assert page()[1] == few
