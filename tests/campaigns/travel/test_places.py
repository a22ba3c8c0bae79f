import pytest

from tests.support import errors


def planet_of(gm, place):
    return f"planets/{gm.get(f'places/{place}/')['planet']}/"


def test_things_are_placed_by_a_gm_and_listed_on_their_world(gm, owner, campaign, unit, mara, worlds):
    here, own = worlds["Karachi"], {"campaign": campaign["id"]}
    character = f"characters/{mara['id']}/"
    owner.patch(character, 403, place=worlds["Euclid"])
    assert "place" in errors(gm.patch(character, 400, place=campaign["id"]))
    moved = gm.patch(character, place=here)
    land = gm.post("landholds/", holder=mara["id"], name="Highmoor", place=here, **own)
    offer = gm.post("contracts/", unit=unit["id"], mission="Garrison Duty", employer="Federated Suns")
    gm.patch(f"contracts/{offer['id']}/", place=here)
    fight = gm.post("encounters/", name="Ambush", **own)
    assert (moved["place"], fight["place"]) == (here, worlds["Euclid"])
    gm.patch(f"encounters/{fight['id']}/", place=here)
    (megasaur,) = gm.get("species/?search=megasaur")["results"]
    gm.post(f"species/{megasaur['id']}/homeworld/", place=here, **own)

    kinds = [each["kind"] for each in gm.get(f"places/{here}/contents/")["results"]]
    assert kinds == ["character", "contract", "landhold", "encounter", "species"]

    owner.get(f"places/{here}/contents/", 404)
    home = f"species/{megasaur['id']}/homeworld/?campaign={campaign['id']}"
    paths = (character, f"landholds/{land['id']}/", f"encounters/{fight['id']}/")
    assert [owner.get(path)["place"] for path in (*paths, home)] == [None] * 4
    pages = [f"/{path}" for path in (f"{character}biography/", *paths[1:])]
    read = [str(owner.get("journal/")), str(owner.get(f"{character}export/"))]
    read += [owner.browser.get(page).text for page in pages]
    assert not [text for text in read if "Karachi" in text or here in text]


def test_the_frontier_charges_more_and_pays_no_more(gm, campaign, worlds):
    gm.patch(planet_of(gm, worlds["Euclid"]), frontier=True)
    trader = gm.post("characters/", name="Trader", kind="npc", campaign=campaign["id"])

    def trade():
        gear = gm.post("gear/", character=trader["id"], item="Combat Space Suit")
        gm.post(f"gear/{gear['id']}/sell/")
        return [line["amount"] for line in gm.get(f"characters/{trader['id']}/purse/")["results"][:2]]

    listed, *_ = gm.get(f"catalogue/?character={trader['id']}&search=combat space suit")["results"]
    assert [each["value"] for each in listed["here"]["price_terms"]] == [7000, 14_000]
    assert trade() == [3500, -21_000]
    gm.patch(f"characters/{trader['id']}/", place=worlds["Karachi"])
    assert trade() == [3500, -7000]


def test_an_encounter_follows_its_worlds_air(gm, owner, campaign, mara, worlds):
    fight = gm.post("encounters/", name="Ambush", campaign=campaign["id"], party=True)
    url = f"encounters/{fight['id']}/"
    gm.post("combatants/", encounter=fight["id"], who="Soldier", hidden=True)

    def reminders(person):
        return {each["rule"]: each["text"] for each in person.get(url)["world_reminders"]}

    assert list(reminders(gm)) == ["Tainted air", "Low gravity", "Special feature"]
    gm.patch(planet_of(gm, worlds["Euclid"]), pressure="vacuum")
    assert reminders(owner)["Vacuum"].endswith("Unprotected: Mara Okonkwo.")
    assert "Special feature" not in reminders(owner)
    gm.post(f"{url}initiative/")
    for _ in range(2):
        gm.post(f"{url}next/")
    assert "Unprotected in vacuum" in str(gm.get("journal/")["results"][0])
    gm.patch(url, indoors=True)
    assert "Vacuum" not in reminders(gm)


@pytest.mark.one_database
def test_wings_go_by_the_air_of_their_wearers_world(gm, campaign, worlds):
    flier = gm.post("characters/", name="Flier", kind="npc", campaign=campaign["id"])
    gm.post(f"characters/{flier['id']}/implants/", name="Flight Wings", free=True)
    assert "Glides 11 m" in str(gm.sheet(flier))
    gm.patch(f"campaigns/{campaign['id']}/", place=worlds["Karachi"])
    assert "Glides 10 m" in str(gm.sheet(flier))


@pytest.mark.one_database
def test_a_susceptible_animal_notices_a_strange_world(gm, campaign, mara, worlds):
    (unicorn,) = gm.get("species/?search=meinradian")["results"]
    gm.post("animals/", master=mara["id"], species=unicorn["id"], name="Star")

    def needs():
        return str(gm.get(f"campaigns/{campaign['id']}/agenda/")["needs"])

    assert "Star is Susceptible, and off its homeworld" in needs()
    gm.post(f"species/{unicorn['id']}/homeworld/", campaign=campaign["id"], place=worlds["Euclid"])
    assert "Star" not in needs()
