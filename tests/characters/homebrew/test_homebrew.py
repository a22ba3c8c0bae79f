import json

import pytest

from tests.characters.homebrew.support import RAILGUN, file
from tests.characters.support import breaches, buy, skill, trait, url
from tests.support import errors, named, stored_rows


@pytest.fixture
def brew(gm, campaign):
    def add(kind, name, status=201, banned=False, **cells):
        return gm.post("homebrew/", status, campaign=campaign["id"], kind=kind, name=name, cells=cells, banned=banned)

    return add


def upload(user, route, content, **values):
    return user.client.post(f"/api/v1/{route}", {"file": file(content), **values})


def listed(user, campaign, search):
    return [each["name"] for each in user.get(f"book/items/?campaign={campaign['id']}&search={search}")["results"]]


def test_only_the_gm_brews_and_only_the_campaign_sees_it(gm, owner, outsider, campaign, brew):
    gun = brew("weapon", "Railgun", **RAILGUN)
    owner.post("homebrew/", 403, campaign=campaign["id"], kind="gear", name="Lamp")
    owner.patch(f"homebrew/{gun['id']}/", 403, banned=True)
    assert upload(owner, "homebrew/preview/", "Name\nLamp", campaign=campaign["id"]).status_code == 403
    assert listed(owner, campaign, "railgun") == ["Railgun"]
    assert gm.get("book/items/?search=railgun")["count"] == outsider.get("homebrew/")["count"] == 0
    outsider.get(f"book/items/?campaign={campaign['id']}", 404)
    outsider.get(f"homebrew/export/?campaign={campaign['id']}", 404)
    assert list(errors(brew("weapon", "Gun", 400, bd="x"))) == ["cells.bd"]
    assert list(errors(brew("gear", "railgun", 400))) == ["name"]


def test_an_override_reaches_holders_at_once_and_so_does_its_undo(gm, owner, mara, brew):
    def pistol():
        held = named(owner.sheet(mara)["gear"], "Auto-Pistol")
        return held["bd"], held["homebrew"]

    buy(owner, mara, "Auto-Pistol")
    made = brew("weapon", "Auto-Pistol", bd=6)
    assert (made["book_cells"], pistol()) == ({"bd": "4"}, (6, "changed"))
    edited = gm.patch(f"homebrew/{made['id']}/", cells={"bd": "7"})
    assert pistol() == (7, "changed")
    gm.undo(edited)
    assert pistol() == (6, "changed")
    assert gm.patch(f"homebrew/{made['id']}/", cells={"bd": "4"})["archived"]
    assert pistol() == (4, None)


def test_what_is_held_is_refitted_to_new_figures_until_they_are_undone(gm, campaign, mara, brew):
    def held(name):
        gear = gm.sheet(mara)["gear"]
        return [(each["quantity"], each["loaded"], each["spare"]) for each in gear if each["name"] == name]

    tonic = brew("gear", "Tonic")
    buy(gm, mara, "Auto-Pistol")
    stashed = gm.post("stash/", gear=buy(gm, mara, "Tonic", quantity=4)["id"], quantity=2)
    smaller = brew("weapon", "Auto-Pistol", shots=3)
    assert held("Auto-Pistol") == [(1, 3, 7)]
    gm.undo(smaller)
    assert held("Auto-Pistol") == [(1, 10, 0)]
    gm.patch(f"homebrew/{tonic['id']}/", name="Elixir", cells={"doses": "5"})
    assert gm.get("stash/?search=elixir")["count"] == 1
    gm.post(f"stash/{stashed['id']}/take/", character=mara["id"])
    assert held("Elixir") == [(1, 5, 0)] * 4


def test_a_ban_stops_buying_and_learning_but_takes_nothing_away(owner, campaign, mara, brew):
    buy(owner, mara, "Revolver")
    brew("weapon", "Revolver", banned=True)
    brew("skill", "Small Arms", banned=True)
    brew("trait", "Fit", banned=True)
    assert "Revolver" not in listed(owner, campaign, "revolver")
    assert "banned" in errors(owner.post("gear/", 400, character=mara["id"], item="Revolver"))["item"]
    assert "banned" in errors(owner.post("traits/", 400, character=mara["id"], name="Fit"))["name"]
    held = skill(owner, mara, "Small Arms")
    owner.patch(f"skills/{held['id']}/", 400, level=held["level"] + 1)
    assert held["homebrew"] == named(owner.sheet(mara)["gear"], "Revolver")["homebrew"] == "banned"
    assert breaches(owner, mara).count("Bans") == 2


@pytest.fixture
def brewed_for_mara(gm, owner, mara, brew):
    made = [
        brew("skill", "Xenology", links="INT", tn=9),
        brew("weapon", "Railgun", **RAILGUN, skill="Xenology"),
        brew("trait", "Ash Born", min_tp=1, effects="Xenology +2"),
        brew("ability", "Tamer", xp=10, skills="Xenology 1", effects="Xenology +1"),
    ]
    learned = owner.post("skills/", character=mara["id"], name="xenology")
    owner.patch(f"skills/{learned['id']}/", level=1)
    owner.post("traits/", character=mara["id"], name="Ash Born")
    owner.post("abilities/", character=mara["id"], ability="Tamer")
    buy(owner, mara, "Railgun", equipped=True)
    return made


def marks(user, character):
    sheet = user.sheet(character)
    rolled = user.post(url(character, "roll/"), skill="Xenology", dice={"check": [3, 3]})
    terms = {each["label"]: each["value"] for each in skill(user, character, "Xenology")["modifiers"]}
    assert terms == {"Xenology": 1, "Ash Born": 2, "Tamer": 1}
    assert "Xenology" in json.dumps(rolled)
    ability = named(user.get(f"abilities/?character={character['id']}")["results"], "Tamer")
    found = (named(sheet["skills"], "Xenology"), trait(user, character, "Ash Born"), named(sheet["gear"], "Railgun"))
    return {each["homebrew"] for each in (*found, ability)}


def test_homebrew_of_every_kind_is_bought_rolled_printed_and_marked(gm, owner, mara, brewed_for_mara):
    assert marks(owner, mara) == {"added"}
    gm.post(url(mara, "enter-play/"))
    lesson = gm.post("lessons/", character=mara["id"], skill="Xenology", outsider={"level": 5, "training": 5})
    assert lesson["skill"] == "Xenology"
    assert owner.call("GET", url(mara, "sheet.pdf")).status_code == 200
    assert owner.browser.get(f"/characters/{mara['id']}/sheet/").content.count(b">Homebrew<") == 4
    assert "relies on it" in str(gm.patch(f"homebrew/{brewed_for_mara[0]['id']}/", 400, name="Lore"))


@pytest.mark.parametrize("way", ["deleted", "undone"])
def test_homebrew_that_is_gone_stays_with_its_holders(gm, owner, campaign, mara, brewed_for_mara, way):
    if way == "undone":
        gm.undo(brewed_for_mara[0], and_later=True)
    else:
        for made in brewed_for_mara:
            gm.delete(f"homebrew/{made['id']}/")
    assert listed(owner, campaign, "railgun") == []
    assert marks(owner, mara) == {"retired"}


def test_a_character_takes_the_latest_figures_along_in_their_file(gm, owner, outsider, mara, brewed_for_mara):
    gm.patch(f"homebrew/{brewed_for_mara[1]['id']}/", cells={"bd": "9"})
    reply = upload(outsider, "imports/", owner.call("GET", url(mara, "export/")).content)
    (twin,) = reply.json()["created"]
    assert marks(outsider, twin) == {"retired"}
    assert named(outsider.sheet(twin)["gear"], "Railgun")["bd"] == 9


def test_a_pack_carries_everything_to_another_campaign_once(gm, campaign, brew):
    brew("weapon", "Railgun", **RAILGUN)
    brew("skill", "Perception", tn=6, banned=True)
    pack = gm.call("GET", f"homebrew/export/?campaign={campaign['id']}").content
    other = gm.post("campaigns/", name="Other", date="3067-03-01")
    first, again = (upload(gm, "imports/", pack, campaign=other["id"]).json() for _ in range(2))
    assert (len(first["entries"]), again["unchanged"], again["entry"]) == (2, 2, None)
    assert gm.call("GET", f"homebrew/export/?campaign={other['id']}").content == pack
    gm.undo(first)
    assert listed(gm, other, "railgun") == []


def test_neither_a_preview_nor_a_file_with_an_error_saves_anything(gm, campaign):
    before, good = stored_rows(), "Name,Cost,Colour\nLamp,5,red\n"
    preview = upload(gm, "homebrew/preview/", good, campaign=campaign["id"]).json()
    assert ([each["name"] for each in preview["entries"]], len(preview["unused"])) == (["Lamp"], 1)
    refusal = upload(gm, "homebrew/import-file/", good + "Rope,dear,", campaign=campaign["id"])
    assert "line 3, column Cost" in errors(refusal.json())["file"]
    assert stored_rows() == before
