import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import errors, named, stored_rows


@pytest.fixture
def plan(gm, campaign):
    return lambda **values: gm.post("adventures/", campaign=campaign["id"], **values)


def at(adventure, verb=""):
    return f"adventures/{adventure['id']}/{verb and verb + '/'}"


def names(rows):
    return [row["name"] for row in rows]


def bonds(person, character):
    traits = person.get(f"traits/?character={character['id']}")["results"]
    return [trait["name"] for trait in traits if trait["name"].startswith("In For Life")]


def test_seeds_are_ranked_for_the_chosen_party_and_only_for_a_gm(gm, owner, campaign, mara, house):
    gm.post("characters/", name="Ilya", campaign=campaign["id"], skills={"Streetwise/Lyran": 5})
    house(campaign_types=["renegades"])
    whole = gm.post("adventures/seeds/", campaign=campaign["id"])
    alone = gm.post("adventures/seeds/", campaign=campaign["id"], party=[mara["id"]])
    assert (whole["seeds"][0]["seed"]["type"], alone["seeds"][0]["seed"]["type"]) == ("renegades", "solo")
    best = named(whole["helpful"], "Streetwise")["holders"][0]
    assert (best["character"]["name"], best["level"], "Alternate ID" in whole["lacking"]) == ("Ilya", 5, True)
    owner.post("adventures/seeds/", 403, campaign=campaign["id"])
    assert "party" in errors(gm.post("adventures/seeds/", 400, campaign=campaign["id"], party=[campaign["id"]]))


def test_players_learn_only_the_briefing_and_only_once_it_is_shared(gm, owner, campaign, mara, plan):
    adventure = plan(seed="Hidden Bases", name="Vault Nine")
    gm.post(at(adventure, "npcs"), who="Sniper")
    gm.post(at(adventure, "begin"))
    owner.get(at(adventure), 404)
    pages = (f"/campaigns/{campaign['id']}/{page}" for page in ("", "adventures/", "journal/"))
    assert "Vault Nine" not in "".join(owner.browser.get(url).text for url in pages)
    gm.patch(at(adventure), secret=False, briefing="Meet [[Sniper]] and [[Mara Okonkwo]].")
    seen = owner.get(at(adventure))
    assert seen["briefing"].startswith("Meet [[unknown]] and [[Mara Okonkwo")
    assert not seen.keys() & {"gm_notes", "gm_notes_html", "seed", "type", "attached", "recruits"}
    page = owner.browser.get(f"/adventures/{adventure['id']}/").text
    assert ("Vault Nine" in page, "Sniper" in page, "Twists" in page) == (True, False, False)
    assert "Vault Nine" in owner.browser.get(f"/campaigns/{campaign['id']}/").text
    owner.patch(at(adventure), 403, name="Mine")


def test_a_first_black_op_gives_in_for_life_for_no_xp_and_one_undo_takes_it_back(gm, owner, campaign, mara, plan):
    bound = gm.post("characters/", name="Ilya", campaign=campaign["id"], traits={"In For Life/The mob": -3})
    owner.post(f"characters/{mara['id']}/enter-play/")
    adventure, unspent = plan(seed="Guerilla War"), owner.sheet(mara)["xp"]["unspent"]
    assert names(adventure["recruits"]) == ["Mara Okonkwo"]
    begun = gm.post(at(adventure, "begin"), bound_to="Loki", share=True)
    assert (bonds(owner, mara), bonds(gm, bound)) == (["In For Life/Loki"], ["In For Life/The mob"])
    assert owner.sheet(mara)["xp"]["unspent"] == unspent
    gm.undo(begun)
    assert (bonds(owner, mara), gm.get(at(adventure))["status"]) == ([], "planned")


def test_whoever_was_let_off_their_first_black_op_stays_free_and_a_latecomer_does_not(gm, campaign, mara, plan):
    first = plan(name="Night work", type="Black Ops")
    gm.post(at(first, "begin"), in_for_life=False)
    late = gm.post("characters/", name="Ilya", campaign=campaign["id"])
    assert names(plan(seed="Terror Tactics")["recruits"]) == ["Ilya"]
    gm.patch(at(first), party=[mara["id"], late["id"]])
    assert gm.post(at(first, "swear-in"))["recruits"] == []
    assert (len(bonds(gm, mara)), len(bonds(gm, late))) == (0, 1)


def test_an_encounter_starts_with_the_adventures_party_and_npcs_and_undoes_at_once(gm, campaign, mara, plan):
    gm.post("characters/", name="Left at home", campaign=campaign["id"])
    adventure = plan(name="Toll road", party=[mara["id"]])
    first, second = gm.post(at(adventure, "npcs"), who="2 pirates")["attached"]
    gm.post(at(adventure, "detach"), target=second["address"])
    assert "npcs" in errors(gm.post(at(adventure, "encounters"), 400, npcs=[second["id"]]))
    fight = gm.post(at(adventure, "encounters"))
    assert set(names(gm.get(f"combatants/?encounter={fight['id']}")["results"])) == {"Mara Okonkwo", first["name"]}
    assert names(gm.get(at(adventure))["attached"]) == ["Pirate 1", "Encounter"]
    gm.undo(fight)
    assert names(gm.post(at(adventure, "attach"), target=second["address"])["attached"]) == ["Pirate 1", "Pirate 2"]


def test_a_world_is_rolled_for_it_and_its_encounters_are_there(gm, plan, house):
    house(campaign_types=["frontier"])
    adventure = gm.post(at(plan(seed="Turf War"), "worlds"), name="Dustbowl")
    (world,) = adventure["attached"]
    assert (world["name"], gm.get(f"planets/{world['id']}/")["frontier"]) == ("Dustbowl", True)
    fight = gm.post(at(adventure, "encounters"))
    sequel = gm.post(at(plan(name="Sequel"), "attach"), target=world["address"])
    assert gm.get(f"encounters/{fight['id']}/")["place"] == adventure["place"] == sequel["place"] is not None


def test_a_power_npc_is_made_for_it_in_one_step(gm, plan):
    made = gm.post(at(plan(name="Toll road"), "power-npcs"), name="Baron Voss")
    assert (names(made["attached"]), len(gm.get("power-npcs/")["results"])) == (["Baron Voss"], 1)
    gm.undo(made)
    assert (gm.get(at(made))["attached"], gm.get("power-npcs/")["results"]) == ([], [])


def test_bad_requests_name_their_cause_and_save_nothing(gm, campaign, plan):
    elsewhere = gm.post("characters/", name="Stranger")
    adventure, before = plan(name="Toll road"), stored_rows()
    assert "name" in errors(gm.post("adventures/", 400, campaign=campaign["id"]))
    assert "party" in errors(gm.patch(at(adventure), 400, name="Other", party=[elsewhere["id"]]))
    assert "target" in errors(gm.post(at(adventure, "attach"), 400, target=f"character:{elsewhere['id']}"))
    gm.post(at(adventure, "swear-in"), 409)
    assert stored_rows() == before


@pytest.mark.one_database
def test_finishing_leads_to_an_award_for_its_party(gm, mara, plan):
    adventure = plan(name="Toll road")
    gm.post(at(adventure, "begin"), share=True)
    reply = gm.browser.post(f"/adventures/{adventure['id']}/end/", follow=True)
    assert (f'value="{mara["id"]}" checked' in reply.text, 'value="Toll road"' in reply.text) == (True, True)
    assert gm.get(at(adventure))["ended"] == "3067-03-01"
    assert gm.post(at(adventure, "begin"))["ended"] is None


@pytest.mark.one_database
def test_the_pages_take_no_more_queries_for_a_larger_party(gm, campaign, mara, plan):
    def queries():
        adventure = plan(seed="Guerilla War")
        with CaptureQueriesContext(connection) as made:
            for url in (f"/campaigns/{campaign['id']}/adventures/", f"/adventures/{adventure['id']}/"):
                assert gm.browser.get(url).status_code == 200
        return len(made)

    queries()  # signs in
    gm.post("characters/", name="Tom", campaign=campaign["id"], template="Sniper")
    few = queries()
    for name in ("Ilya", "Yuki"):
        gm.post("characters/", name=name, campaign=campaign["id"], template="Sniper")
    assert queries() == few


def test_mechless_play_leaves_mech_skills_out_of_a_field_and_spares_npcs(gm, owner, campaign, house):
    house(mechless=True)
    pupil = owner.post("characters/", name="Ilya", campaign=campaign["id"])
    added = owner.post("skills/", character=pupil["id"], name="MechWarrior field")
    assert sum(each["rule"] == "'Mech-less play" for each in added["warnings"]) == 3
    assert not any("'Mech" in name for name in names(owner.get(f"skills/?character={pupil['id']}")["results"]))
    npc = gm.post("characters/", name="Rival", campaign=campaign["id"], kind="npc")
    assert gm.post("skills/", character=npc["id"], name="Gunnery/'Mech")["warnings"] == []


@pytest.mark.parametrize("way", ["bought", "taught"])
def test_in_mechless_play_adding_to_a_mech_skill_goes_before_the_gm(gm, owner, mara, house, way):
    gm.post(f"characters/{mara['id']}/enter-play/")
    house(mechless=True)
    if way == "bought":
        reply = owner.patch(f"characters/{mara['id']}/", skills={"Gunnery/'Mech": 4})
    else:
        lesson = {"skill": "Gunnery/'Mech", "outsider": {"level": 8, "training": 8}, "dice": {"check": [5, 5]}}
        reply = owner.post("lessons/", character=mara["id"], **lesson)
    assert [each["kind"] for each in reply["warnings"] if each["rule"] == "'Mech-less play"] == ["breach"]
    assert gm.get(f"characters/{mara['id']}/")["status"] == "waiting"
