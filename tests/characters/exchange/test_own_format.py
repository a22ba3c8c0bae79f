import json

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.exchange.models import ShareLink
from characters.exchange.native.parts import CHARACTER, PARTS
from characters.gear.rules.book import ITEMS
from characters.identity.bundles import part_models
from characters.identity.models import Breach
from characters.legality.models import LocalLaw
from characters.power.models import Tie
from characters.sheet.models import RolledCheck
from characters.shop.models import Kit, KitLine, Stashed
from characters.stats.rules import refs
from core.errors import Invalid
from creatures.animals.models import Animal, Schooling
from tests.characters.exchange.files import people_in, send
from tests.characters.support import breaches, buy, picture, upload_portrait, url
from tests.support import errors, stored_rows

NOT_EXPORTED = {
    Breach: "an arrival is judged afresh",
    ShareLink: "a copy must not answer to it",
    RolledCheck: "rolls are history, like the journal",
    **dict.fromkeys((LocalLaw, Kit, KitLine, Stashed), "it is the campaign's"),
    Tie: "it points to another character at one table",
    Animal: "only a creature has one",
    Schooling: "only a creature has one",
}
OWNERS = {"id", "version", "character", "account", "purse"}
LEAST = {"format": "musterbook-character", "version": 1, "character": {"name": "Ada"}}
LOAN_DICE = {"negotiation": [5, 5], "investigation": [2, 3]}
TANK = {"id": 1, "name": "Po", "type": "combat-vehicle", "weight": "heavy"}
LOAN = {"id": 1, "vehicle": 1, "lender": "Bank", "state": "running", "date": "3067-03-01", "principal_hundredths": 9}
PLAN = {"name": "Ship", "outcome": "bought", "date": "3067-03-01", "price_hundredths": 9, "instalment_hundredths": 5}
STR = {"id": 1, "kind": "attribute", "key": "STR"}


def export(user, character):
    return user.get(url(character, "export/"))


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(part) for key, part in value.items() if key not in ("id", "vehicle", "character")}
    return [without_ids(part) for part in value] if isinstance(value, list) else value


def assert_imports_unchanged(gm, character, campaign):
    file = export(gm, character)
    (copy,) = send(gm, file, campaign=campaign["id"])["created"]

    assert export(gm, copy) == file
    assert without_ids(gm.sheet(copy)) == without_ids(gm.sheet(character))
    return file, copy


def test_every_model_and_column_is_exported_or_deliberately_left_out():
    exported = {part.model for part in (CHARACTER, *PARTS)}

    assert {*apps.get_app_config("characters").get_models(), *part_models()} - exported == set(NOT_EXPORTED)
    for part in (CHARACTER, *PARTS):
        accounted = [*(column.name for column in part.columns.values()), *part.derived, *part.left_out.split()]
        assert sorted(accounted) == sorted({each.name for each in part.model._meta.concrete_fields} - OWNERS), part.name


def test_workmanship_and_upkeep_come_back_and_a_garbled_modification_is_named(gm, campaign, mara, house):
    house(maintenance=True)
    gun = buy(gm, mara, "Auto-Pistol", quality="Gold", free=True)
    gm.post(f"gear/{gun['id']}/modifications/", change="capacity", margin=-1, price=0)
    gm.post(url(mara, "chores/"), chore="service", margin=-1)
    gm.patch(url(mara, "maintenance/"), keeps_serviced=True)

    file, _ = assert_imports_unchanged(gm, mara, campaign)

    assert (file["gear"][0]["modifications"], file["gear"][0]["lapses"]) == ("capacity:flawed:shots", 1)
    file["gear"][0]["modifications"] = "capacity:shiny"
    with pytest.raises(Invalid, match="“capacity:shiny” is not a modification"):
        people_in(file)


def test_special_rounds_and_power_come_back(gm, campaign, mara):
    gun = f"gear/{buy(gm, mara, 'Gauss Pistol', free=True)['id']}/"
    gm.post(gun + "munitions/", munition="training-ballistic", rounds=6)
    gm.post(gun + "load/", munition="training-ballistic")
    gm.post(gun + "run/", uses=3)

    (gear,) = assert_imports_unchanged(gm, mara, campaign)[0]["gear"]

    assert (gear["munition"], gear["reserves"], gear["charge"]) == ("training-ballistic", {"standard": 4}, 17)


def test_a_veteran_comes_back_with_their_whole_history(gm, owner, campaign, veteran):
    owner.patch(url(veteran), skills={"Small Arms": 4}, biography="Line one\nLine “two” ", affiliation="Terran")
    gm.patch(url(veteran), gm_notes="Her brother lives.")
    gm.patch(url(veteran, "condition/"), damage=2, bleeding=True)
    gm.patch(f"gear/{buy(gm, veteran, 'Auto-Pistol', equipped=True)['id']}/", loaded=4, spare=13)
    gm.delete(f"gear/{buy(gm, veteran, 'Knife')['id']}/")
    upload_portrait(owner, veteran, picture())
    gm.post(url(veteran, "approve/"))

    file, copy = assert_imports_unchanged(gm, veteran, campaign)

    assert {line["source"] for line in file["xp_spent"]} == {"template", "play", "affiliation"}
    assert [(each["item"], each["loaded"], each["spare"]) for each in file["gear"]] == [("auto-pistol", 4, 13)]
    assert (len(file["purse"]), file["character"]["gm_notes"]) == (3, "Her brother lives.")
    assert gm.client.get(f"/api/v1/{url(copy, 'portrait/')}").content[:4] == b"RIFF"
    assert "brother" not in json.dumps(export(owner, veteran))


@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(
    template=st.sampled_from([None, "Hot Shot", "Sniper"]),
    kind=st.sampled_from(["pc", "npc"]),
    text=st.text('aé小💥"\\<\n\r\t ', max_size=30),
    age=st.integers(16, 90),
    skills=st.dictionaries(st.sampled_from(refs.skill_names()), st.integers(0, 10), max_size=4),
    items=st.lists(st.sampled_from([item.key for item in ITEMS]), max_size=2),
    in_play=st.booleans(),
)
def test_export_then_import_is_the_identity(gm, campaign, template, kind, text, age, skills, items, in_play):
    with transaction.atomic():
        values = {"template": template, "kind": kind, "notes": text, "age": age, "campaign": campaign["id"]}
        character = gm.post("characters/", name="Ada", **values)
        if in_play:
            gm.post(url(character, "enter-play/"))
        if skills:
            gm.patch(url(character), skills=skills)
        for item in items:
            buy(gm, character, item)

        assert_imports_unchanged(gm, character, campaign)
        transaction.set_rollback(True)


def test_every_part_comes_back(gm, outsider, campaign, house):
    house(wealth_checks=True, hit_locations="core")
    ada = gm.post("characters/", name="Ada", campaign=campaign["id"], method="life_modules")
    gm.post(f"life-paths/{ada['id']}/finish/", archetypes=["MechWarrior"])
    gm.post(url(ada, "approve/"))
    gm.patch(url(ada), traits={"Rank": 5, "Vehicle": 6})
    gm.patch(url(ada, "standing/"), service="Draconis Combine", corps="officer", years_in_grade=2)
    gm.post(url(ada, "mutations/"), name="Freakish strength")
    gm.post(url(ada, "implants/"), name="Advanced Prosthetics", part="left arm", features=["Laser"], free=True)
    gm.post("abilities/", character=ada["id"], ability="Weapon Specialist", subject="PPC", xp=100)
    gm.post("lessons/", character=ada["id"], skill="Perception", margin=2)
    buy(gm, ada, "Knife", free=True)
    gm.post("purchases/", character=ada["id"], item="Flak Jacket", dice={"wealth": [6, 5], "equipped": [6, 5]})
    mech = gm.post("vehicles/", character=ada["id"], name="Locust", type="BattleMech", weight="light", tenure="owned")
    loan = gm.post("loans/", vehicle=mech["id"], lender="Bank", amount=100, modifiers=[{"value": 30}], dice=LOAN_DICE)
    gm.post(f"loans/{loan['id']}/repay/", amount=10)
    roc = gm.post("vehicles/", character=ada["id"], name="Roc", type="ProtoMech", weight="heavy", parts=["minelayer"])
    roc = gm.post("protomechs/", vehicle=roc["id"], tons=7, walk_mp=5, armor=40, damage=3)
    gm.post("protomech-weapons/", protomech=roc["id"], name="Gun", code="6B/8", short=1, medium=2, long=3)
    suit = gm.post("suits/", character=ada["id"], pattern="Grenadier")
    gm.post(f"suits/{suit['id']}/mark/", area="head", slot=3)
    gm.post("permits/", character=ada["id"], issuer="Militia", legality="E", expires_on="3070-01-01")
    gm.patch(url(ada, "maintenance/"), surroundings="harsh")
    gm.post(url(ada, "crew-hits/"), hit="Pilot hit", dice={"location": 4})

    file, _ = assert_imports_unchanged(gm, ada, campaign)

    boss = gm.post("contacts/", character=ada["id"], organization="Yakuza", tier="top")
    npc_file, _ = assert_imports_unchanged(gm, {"id": boss["character"]}, campaign)
    assert [part.name for part in PARTS if not (file[part.name] or npc_file[part.name])] == []
    (elsewhere,) = send(outsider, file)["created"]
    assert export(outsider, elsewhere) == file
    later = outsider.post("campaigns/", name="Later", date="3100-03-01")
    send(outsider, file, campaign=later["id"])
    (moved,) = outsider.get(f"loans/?campaign={later['id']}")["results"]
    assert (moved["date"], moved["owed"], moved["due"]) == ("3100-03-01", 90, 0)
    outsider.post(url(elsewhere, "join/"), campaign=later["id"])
    assert [each["due"] for each in outsider.get(f"loans/?campaign={later['id']}")["results"]] == [0, 0]


def test_a_player_s_draft_stays_a_draft_and_cannot_slip_past_the_gm(gm, owner, campaign, mara):
    gm.patch(url(mara), gm_notes="Secret")

    reply = send(owner, export(gm, mara), campaign=campaign["id"])

    (copy,) = reply["created"]
    assert (owner.sheet(copy)["status"], gm.get(url(copy))["gm_notes"]) == ("draft", "")
    assert [each["what"] for each in reply["unused"]] == ["The GM's notes"]
    assert "New arrival" in breaches(gm, copy)
    assert owner.post(url(copy, "enter-play/"))["status"] == "waiting"


def test_elsewhere_a_character_keeps_their_age_and_an_npc_owes_no_xp(gm, outsider, campaign):
    npc = gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc", age=44)
    earlier = outsider.post("campaigns/", name="Earlier", date="3025-01-01")

    for place in ({}, {"campaign": earlier["id"], "kind": "pc"}):
        sheet = outsider.sheet(send(outsider, export(gm, npc), **place)["created"][0])
        assert (sheet["kind"], sheet["age"], sheet["xp"]["unspent"]) == ("pc", 44, 0)


def test_btcc_export_reads_back_to_the_same_xp_and_money(gm, owner, fellow, campaign, veteran):
    owner.patch(url(veteran), name='Mara "/" 小')
    buy(owner, veteran, "Flak Jacket", equipped=True)

    reply = owner.call("GET", url(veteran, "export/?format=btcc"))
    (copy,) = send(owner, reply.content, campaign=campaign["id"])["created"]

    before, after = (without_ids(owner.sheet(each)) for each in (veteran, copy))
    assert all(before[part] == after[part] for part in ("name", "attributes", "skills", "traits", "gear", "cbills"))
    assert after["xp"]["unspent"] == 500
    assert reply["Content-Disposition"] == "attachment; filename*=utf-8''Mara%20%20%20%20%20%E5%B0%8F.btcc"
    fellow.get(url(veteran, "export/"), 404)
    owner.get(url(veteran, "export/?format=pdf"), 400)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2, "mounts": []}, "A newer Musterbook wrote it in version 2"),
        ({"version": "1"}, "version: It must be a whole number"),
        ({"geer": []}, "There is no field called “geer”. The nearest: “gear”"),
        ({"character": {}}, "character, name: It is missing."),
        ({"character": {"name": "A", "in_play": 1}}, "character, in_play: It must be true or false."),
        ({"character": {"name": "A", "born": "soon"}}, "character, born: It must be written as 3067-03-01."),
        ({"character": {"name": "A", "kind": "cat"}}, "character, kind: It must be pc, npc or creature."),
        ({"character": {"name": "A", "kind": "creature"}}, "A creature has no character file."),
        ({"character": {"name": "A" * 101}}, "at most 100 characters"),
        ({"gear": [{"item": "moon"}]}, "gear, entry 1, item: There is no item called “moon”."),
        ({"gear": [{"item": "axe", "quantity": -1}]}, "gear, entry 1, quantity: It must be a whole number from 0"),
        ({"gear": {}}, "gear: It must be a list"),
        ({"stats": [STR, STR]}, "stats, entry 2, id: An earlier entry has it too."),
        ({"stats": [{"kind": "skill", "key": "gunnery", "subject": "Cats"}]}, "Gunnery has no subskill"),
        ({"xp_spent": [{"stat": 7, "source": "play", "xp": 1}]}, "xp_spent, entry 1, stat: No entry has the id 7."),
        ({"stats": [STR], "xp_spent": [{"stat": 1, "source": "play", "xp": 10**6}]}, "STR may hold at most"),
        ({"purse": [{"number": 1, "reason": "Pay", "hundredths": 5, "balance_hundredths": 9}]}, "the balance 5"),
        ({"vehicles": [TANK | {"type": "battle-armor", "weight": "superheavy"}]}, "vehicles: There is no superheavy"),
        ({"vehicles": [TANK], "loans": [LOAN | {"months": 85}]}, "loans: No lender gives"),
        ({"vehicles": [TANK], "loans": [LOAN | {"state": "repossessed"}]}, "loans: No lender gives"),
        (
            {"vehicles": [TANK], "loans": [LOAN], "repayments": [{"loan": 1, "date": "3067-03-01", "hundredths": -1}]},
            "A repayment cannot be below 0.",
        ),
        ({"purchases": [PLAN | {"months": 2}]}, "The payments for Ship"),
        ({"purchases": [PLAN | {"months": 3, "category": "major"}]}, "The payments for Ship"),
        ({"purchases": [PLAN | {"unpaid_hundredths": -1, "category": "major"}]}, "The payments for Ship"),
        ({"portrait": "bm90IGEgcGljdHVyZQ=="}, "portrait: That file is damaged"),
    ],
)
def test_our_own_files_are_checked_strictly(change, message):
    with pytest.raises(Invalid) as refusal:
        people_in(LEAST | change)

    assert message in refusal.value.message


def test_a_loan_that_is_paid_but_still_open_can_be_shown(outsider):
    paid = [{"loan": 1, "date": "3067-03-01", "hundredths": 9}]
    file = LEAST | {"vehicles": [TANK], "loans": [LOAN | {"months": 24}], "repayments": paid}
    (ada,) = send(outsider, file)["created"]

    assert "is owed 0 C-bills" in outsider.browser.get(f"/{url(ada, 'assets/')}").text


def test_rows_that_contradict_each_other_save_nothing(outsider):
    before = stored_rows()

    reply = send(outsider, LEAST | {"gear": [{"item": "axe", "equipped": True, "stowed": True}]}, 400)

    assert "contradict" in errors(reply)["file"]
    assert stored_rows() == before
