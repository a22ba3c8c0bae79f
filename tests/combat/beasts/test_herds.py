import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.identity.models import Character
from combat.screen.panel import OFFERS
from core.journal.change import changing
from creatures.animals.services import set_master
from creatures.species.rules import COMPENDIUM
from tests.combat.fights import ENDURED, Fight, picked
from tests.support import errors, named, rules_named


def page(person, fight, query=""):
    reply = person.browser.get(f"/{fight.path}{query}")
    assert reply.status_code == 200
    return reply.content.decode()


def terms_of(reply):
    return {each["label"]: each["value"] for each in reply["modifiers"] if each["value"]}


@pytest.mark.parametrize("third", range(3))
@pytest.mark.one_database
def test_each_of_the_book_joins_a_fight_and_finishes_a_turn(gm, fight, third):
    herd = [fight.add(species=each.id) for each in list(COMPENDIUM)[third::3]]
    gm.post(f"{fight.path}initiative/")
    for beast, foe in zip(herd, [*herd[1:], herd[0]], strict=True):
        fight.act("melee", beast, foe, dice={"attack": [1, 2], "defence": [1, 1]})
        fight.edit(beast, acted=True)

    assert (len(herd), fight.next()["turn"]) == (13, 2)
    assert "Damage 0 of" in page(gm, fight)
    assert gm.browser.get(f"/{fight.path}cards.pdf").content.startswith(b"%PDF")


def test_a_pack_is_typed_copied_and_deleted_with_its_encounter(gm, fight, hero):
    wolves = fight.add("Three wolves", side="Wild")["added"]
    assert [each["name"] for each in wolves] == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert fight.add(wolves[0] | {"id": wolves[0]["character"]})["name"] == "Wolf 4"
    assert "Ghost Bear" in errors(fight.add("gost bear", status=400))["who"]
    fight.line_up(*wolves)
    fight.hurt(wolves[0], 4)

    copy = gm.get(f"encounters/{gm.post(f'{fight.path}copy/')['id']}/")
    fresh = named(copy["combatants"], "Wolf 1")
    assert (fresh["condition"]["damage"], fresh["natural_armor"], fresh["side"]) == (0, [1, 0, 0, 0], "Wild")
    gm.patch(fight.path, ended=True)
    assert f'<option value="{wolves[1]["id"]}">Wolf 2<' in page(gm, fight).partition("Keep a creature")[2]
    gm.delete(fight.path)
    assert Character.objects.filter(kind="creature", archived=False).count() == 4


def test_natural_armor_wears_and_mends_and_undoes(gm, fight):
    bear = fight.add("Ghost Bear")
    blow = fight.act("damage", target=bear, bd=6, ap=4, dice=ENDURED)
    assert fight.row(bear)["natural_armor"] == [1, 0, 1, 1]
    assert "Armor worn to 1/0/1/1" in page(gm, fight)

    healed = fight.edit(bear, condition={"damage": 0})
    assert fight.row(bear)["natural_armor"] == [2, 0, 1, 1]
    gm.undo(healed)
    assert fight.row(bear)["natural_armor"] == [1, 0, 1, 1]
    gm.undo(blow)
    assert fight.row(bear)["natural_armor"] == [2, 0, 1, 1]


def test_checks_by_and_against_a_creature(gm, owner, fight, hero):
    cat = fight.add("Black Reaper")
    gm.patch(fight.path, darkness=4)

    seen = fight.act("check", cat, skill="Perception", sense="sight")
    assert terms_of(seen) == {"Perception": 2, "INT link": -1, "Pitch black": -4, "Night Vision": 3}
    assert terms_of(fight.act("check", cat, skill="Perception", sense="scent"))["Good Smell"] == 2
    assert "Creature skills" in rules_named(fight.act("check", cat, skill="Computers"))
    assert "CHA" in errors(fight.act("check", cat, attributes=["CHA"], status=400))["attributes"]

    look = {"skill": "Perception", "looking_for": cat["id"], "by": owner}
    assert terms_of(fight.act("check", hero, **look))["GM's modifier"] == -3
    fight.edit(cat, stands_out=True)
    assert "GM's modifier" not in terms_of(fight.act("check", hero, **look))


def test_a_companion_comes_with_the_party_and_a_foe_keeps_its_figures(gm, owner, fellow, campaign, fight, mara):
    dog = Character.objects.get(pk=fight.add("Nova Cat")["character"])
    with changing(gm.user, dog.campaign_id) as change:
        set_master(change, dog, Character.objects.get(pk=mara["id"]))
        change.describe("Gave Mara a cat")
    hunt = Fight(gm, campaign, party=True)
    bear, cat = hunt.add("Ghost Bear"), named(hunt.seen()["combatants"], "Nova Cat")

    assert picked(hunt.row(cat, owner), "side", "controlled") == ("Party", True)
    assert {"condition", "natural_armor"} & hunt.row(cat, fellow).keys() == {"condition"}
    assert not {"condition", "natural_armor", "character"} & hunt.row(bear, owner).keys()
    assert "Only the GM" in str(hunt.act("melee", cat, bear, 409, owner, maneuvers=["Trip"]))

    hunt.remove(cat)
    hunt.edit(named(hunt.seen()["combatants"], mara["name"]), side="Lancers")
    assert hunt.add("nova cat")["side"] == "Lancers"
    gm.patch(hunt.path, ended=True)
    (health,) = re.findall(f'href="(/characters/{dog.pk}[^"]*)"', page(gm, hunt))
    assert gm.browser.get(health).status_code == 200
    assert gm.get("traits/")["results"] == gm.get(f"traits/?character={mara['id']}")["results"]


def test_a_secret_species_fights_under_its_label_alone(gm, owner, campaign, fight, hero):
    scores = {"STR": 20, "BOD": 18, "RFL": 3, "DEX": 2, "INT": 2, "WIL": 5, "EDG": 1}
    ox = gm.post("species/", campaign=campaign["id"], name="Ridge Ox", size="Large", attributes=scores)
    joined = fight.add("3 Ridge Oxen")
    assert (joined["name"], rules_named(joined)) == ("Ridge Ox 1", ["Secret"])
    gm.patch(fight.path, initiative_by="side")
    assert "Initiative" in rules_named(gm.post(f"{fight.path}initiative/"))
    gm.delete(f"species/{ox['id']}/")

    assert "stat-block" in page(gm, fight, f"?_edit={joined['id']}")
    assert not re.search("stat-block|AniMelee|of 36", page(owner, fight, f"?_edit={joined['id']}"))


@pytest.mark.one_database
def test_every_form_of_the_panel_works_for_a_creature(gm, fight):
    shark, guard = fight.add("Mother of the Ocean"), fight.add("Guard")
    fight.edit(guard, condition={"bleeding": True})
    moment = re.search(r'name="_moment" value="([^"]+)"', page(gm, fight))[1]
    for mode in (mode.action for offers in OFFERS for mode in offers.modes):
        html = page(gm, fight, f"?_moment={moment}&actor={shark['id']}&_mode={mode}&_edit={shark['id']}")
        assert not re.search(f"/characters/{shark['character']}|_mode=first_aid|_mode=shoot|Off hand", html)
    assert gm.browser.get(re.search(r'href="([^"]+)">Its page', html)[1]).status_code == 200


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_creatures(gm, fight):
    def cost(call):
        with CaptureQueriesContext(connection) as captured:
            call()
        return len(captured)

    def costs():
        return [cost(lambda: fight.seen()), cost(lambda: page(gm, fight)), cost(lambda: gm.get("combatants/"))]

    fight.add("2 wolves")
    page(gm, fight)
    few = costs()
    assert cost(lambda: fight.add("2 ghost bears")) == cost(lambda: fight.add("5 ghost bears"))
    fight.add("3 cranas")
    assert costs() == few
