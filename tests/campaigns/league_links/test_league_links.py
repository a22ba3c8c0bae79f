import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.trinaries.models import AvatarAbility, Element
from combat.battles.models import Participant
from combat.designs.models import Design
from combat.machines.models import Machine
from combat.machines.rules.condition import Loss
from combat.machines.scars import save_conditions
from combat.machines.services import commission
from combat.megamek.rules import mul
from tests.campaigns.missions.test_missions import Night, stars
from tests.campaigns.trinaries.forces import legal_force
from tests.combat.megamek.files import design, entity, upload
from tests.combat.megamek.test_force_files import at, left
from tests.support import errors, rules_named, stored_rows

LISTED = [
    {"Id": 77, "Name": "Weasel W-1", "BattleValue": 811, "Cost": 2_000_000, "Rules": "Advanced", "Tonnage": 35},
    {"Id": 78, "Name": "Puma (Adder) Prime", "BattleValue": 2083, "DateIntroduced": "3010", "Rules": "Experimental"},
    {"Id": 79, "Name": "Elemental Prime", "BattleValue": 447},
    {"Id": 80, "Name": "Stoat S-2", "BattleValue": 500},
]


def send(person, path, content, status=200, **fields):
    reply = person.client.post(f"/api/v1/{path}/", {"file": SimpleUploadedFile("file", content.encode()), **fields})
    assert reply.status_code == status, reply.content
    return reply.json()


@pytest.fixture
def marten(gm, campaign):
    send(gm, "imports", design(fields={"mul id": 77}), 201, campaign=campaign["id"])
    return Design.objects.get()


@pytest.fixture
def night(gm, owner, fellow, campaign, marten):
    """The Wolves bid Star 1 and two Points more, then Star 1 with its second Point dry. Three are Martens."""
    night = Night(gm, owner, fellow, campaign)
    wolves = night.wolves
    night.martens, night.path = [wolves.elements[n] for n in (0, 1, 5)], f"trinaries/{wolves.trinary.pk}"
    with night.changing() as change:
        machines = commission(change, marten, 3)
        change.update_all((each, {"machine": machines.pop()}) for each in night.martens)
        change.create(
            AvatarAbility(trinary=wolves.trinary, avatar=wolves.avatar, key="sniper", name="Sniper", tag="gunnery")
        )
        change.announce("Martens")
    night.start()
    for force in (night.wolves, night.falcons):
        night.do(gm, "agree", trinary=force.trinary.pk, withholding=True)
    night.do(owner, "bid", points=[*stars(1), "2.1", "2.2"])
    night.do(fellow, "bid", points=[*stars(1), "2.1"])
    night.do(owner, "bid", points=stars(1), withheld=["1.2"])
    night.do(fellow, "concede")
    return night


def test_a_gm_s_file_values_designs_and_the_forces_being_built(gm, owner, fellow, campaign, marten):
    building, built = legal_force(owner, campaign, mustered=False), legal_force(fellow, campaign, "Built")
    before, text = stored_rows(), json.dumps({"Units": LISTED})

    assert send(gm, "imports/preview", text, campaign=campaign["id"])["unmatched"] == ["Stoat S-2"]
    send(owner, "imports", text, 403, campaign=campaign["id"])
    assert stored_rows() == before
    done = send(gm, "imports", text, 201, campaign=campaign["id"])

    marten.refresh_from_db()
    assert (marten.battle_value, marten.price, marten.rules_level) == (811, 200_000_000, 3)
    adder, other = (each.trinary.elements.get(chassis="Adder") for each in (building, built))
    assert (adder.battle_value, adder.year, adder.experimental, other.battle_value) == (2083, 3010, True, 1500)
    assert [each.battle_value for each in building.trinary.elements.filter(chassis="Elemental")] == [90, 90, 89, 89, 89]
    gm.undo(done)
    assert stored_rows() == before


def test_a_player_values_only_their_own_force(owner, fellow, campaign, marten):
    path = f"trinaries/{legal_force(owner, campaign, mustered=False).trinary.pk}"
    sheet = "Name,BV,Tons\nAdder Prime,2083,30\nMarten MRT-1,811,35"

    send(fellow, f"{path}/battle-values", sheet, 403)
    assert send(owner, f"{path}/battle-values", sheet)["unmatched"] == ["Marten MRT-1"]

    assert Element.objects.values_list("battle_value", "tons").get(chassis="Adder") == (2083, 30)
    assert Design.objects.get().battle_value is None
    owner.post(f"{path}/muster/")
    send(owner, f"{path}/battle-values", sheet, 409)


@pytest.mark.one_database
def test_a_winning_bid_is_written_for_megamek(night, fellow, outsider):
    content = fellow.call("GET", f"matches/{night.match}/mul/").content
    avatar, dry, *others = mul.read(upload(content)).units

    assert (avatar.warrior.name, avatar.warrior.gunnery, avatar.warrior.piloting, len(others)) == ("Vlad", 1, 3, 3)
    assert b'commandB="3" advantages="sniper" edge="edge 1"' in content
    assert (avatar.wear, [slot.shots for each in dry.wear for slot in each.slots]) == ((), [0, 0])
    assert len(mul.read(upload(fellow.call("GET", f"{night.path}/mul/").content)).units) == 17
    outsider.get(f"matches/{night.match}/mul/", 404)


def test_a_winning_bid_starts_a_battle_and_a_recall_reinforces_it(night, gm, owner, fellow):
    before = stored_rows()
    night.do(fellow, "battle", 403)
    owner.undo(night.do(owner, "battle", 201))
    assert stored_rows() == before

    done = night.do(owner, "battle", 201)

    night.do(gm, "battle", 409)
    assert [each["why"] for each in done["left_out"]] == ["It was entered by hand, and has no design."] * 3
    avatar, dry = Participant.objects.order_by("number")
    assert (avatar.machine.crew_name, avatar.machine.gunnery, dry.machine.gunnery) == ("Vlad", 1, 3)
    assert [sum(each.machine.condition.all_lost(Loss.SHOTS).values()) for each in (avatar, dry)] == [0, 50]
    sides = avatar.battle.sides.order_by("number")
    assert [side.commander for side in sides] == [owner.user, fellow.user]
    gm.post(f"battles/{done['battle']}/initiative/", dice={"Wolves": [2, 3], "Opposition": [3, 4]})
    assert [side.initiative for side in sides.all()] == [2, 1]
    recall = night.do(owner, "recall")
    assert Participant.objects.get(number=3).machine == night.martens[2].machine
    gm.undo(recall)
    assert Participant.objects.count() == 2


def test_a_battle_s_conditions_are_suggested_corrected_and_stored(night, gm, owner, fellow):
    owner.post(f"{night.path}/battle-report/", 409)
    battle = night.do(owner, "battle", 201)["battle"]
    avatar, dry = (Machine.objects.get(elements=each) for each in night.martens[:2])
    with night.changing() as change:
        save_conditions(change, {avatar: avatar.condition.after(Loss.DAMAGE, "left_arm", 11)})
        change.update(avatar, crew_hits=2)
        change.announce("A hit")
    page = reverse("trinary-after-battle", args=[night.wolves.trinary.pk])

    assert "Internal damage" in owner.browser.get(f"{page}?read=battle").text
    assert rules_named(owner.post(f"{night.path}/preview-battle-report/")) == ["Not over"]
    gm.patch(f"battles/{battle}/", ended=True)
    before = stored_rows()
    fellow.post(f"{night.path}/battle-report/", 403)
    assert "condition" in errors(owner.post(f"{night.path}/battle-report/", 400, condition={"nobody": 1}))
    done = owner.post(f"{night.path}/battle-report/", condition={str(night.martens[1].pk): 1})

    found = [(each["condition"], each["crew_hits"], each["needs_reload"]) for each in done["elements"]]
    assert found == [(2, 2, False), (1, 0, False)]
    assert Element.objects.get(pk=night.martens[0].pk).wear == 2
    assert not dry.scars.exists()
    owner.undo(done)
    assert stored_rows() == before


def test_megamek_s_file_sets_conditions_and_the_next_export_has_the_damage(night, owner):
    sent = owner.call("GET", f"matches/{night.match}/mul/").content.decode()
    avatar, dry, *others = re.findall("<entity.*?</entity>", sent, re.DOTALL)
    struck = avatar.replace("</entity>", at(4, left(3)) + "</entity>")
    beheaded = dry.replace("</entity>", at(0, gone=True) + "</entity>")
    enemy = entity(at(1, gone=True), chassis="Nova", model="Prime")
    text = f"<record><survivors>{struck}{others[0]}</survivors><salvage>{beheaded}{enemy}</salvage></record>"

    assert "None of its units" in errors(send(owner, f"{night.path}/battle-report", "<unit/>", 400))["file"]
    done = send(owner, f"{night.path}/battle-report", text, **{f"crew_hits.{night.martens[0].pk}": 1})

    found = [
        (each["condition"], each["crew_hits"], each["crew_dead"], each["needs_reload"]) for each in done["elements"]
    ]
    assert found == [(1, 1, 0, False), (2, 0, 1, False), (0, 0, 0, False)]
    again = mul.read(upload(owner.call("GET", f"{night.path}/mul/").content)).units
    assert (len(again), again[0].warrior.hits, again[0].wear[0].front) == (16, 1, 3)


def test_a_force_from_paper_takes_no_illegal_file_and_closes_with_the_first_bid(gm, owner, fellow, campaign):
    night = Night(gm, owner, fellow, campaign)
    with night.changing() as change:
        change.update(night.wolves.trinary, bv_on_paper=35000)
        change.announce("From paper")
    path = f"trinaries/{night.wolves.trinary.pk}"
    dear, cheap = (json.dumps({"Units": [{"Name": "Nova Prime", "BattleValue": value}]}) for value in (9000, 2000))
    assert "over the 38,000" in str(send(owner, f"{path}/battle-values", dear, 403))
    night.start()
    owner.patch(f"{path}/avatar/", edge=2)

    night.do(owner, "bid", points=stars(1))

    send(owner, f"{path}/battle-values", cheap, 403)
    owner.patch(f"{path}/avatar/", 403, logistics="A")
    owner.post(f"{path}/empty/", 403, point=night.wolves.points[0].pk)
    gm.patch(f"{path}/avatar/", logistics="A")
