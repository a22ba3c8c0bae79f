import pytest

from tests.characters.support import breaches, buy, queue, skill, trait, unspent, url
from tests.support import errors, rules_named


def test_a_build_is_returned_with_a_comment_and_then_approved(gm, owner, fellow, mara):
    assert owner.post(url(mara, "enter-play/"))["status"] == "waiting"
    assert (queue(gm), queue(fellow)) == (["Mara Okonkwo"], [])
    assert errors(gm.post(url(mara, "send-back/"), 400)) == {"comment": "Say what to change."}
    gm.post(url(mara, "send-back/"), comment="Name the Compulsion.")
    assert (owner.get(url(mara))["gm_comment"], queue(gm)) == ("Name the Compulsion.", [])
    owner.post(url(mara, "enter-play/"))
    approved = gm.post(url(mara, "approve/"), comment="Welcome.")
    assert (approved["status"], approved["gm_comment"], approved["xp"]["earned"]) == ("approved", "Welcome.", 5000)
    gm.post(url(mara, "approve/"), 409)


@pytest.mark.parametrize(("strength", "status"), [(3, "approved"), (4, "waiting")])
@pytest.mark.one_database
def test_the_house_may_let_legal_builds_straight_in(owner, mara, house, strength, status):
    house(approval="breaches")
    owner.patch(url(mara), attributes={"STR": strength})
    assert owner.post(url(mara, "enter-play/"))["status"] == status


def test_a_character_in_play_keeps_the_xp_and_money_that_it_started_with(owner, veteran, house):
    house(starting_xp=4000)
    owner.patch(url(veteran), traits={"Wealth": 2})
    assert (unspent(owner, veteran), owner.sheet(veteran)["cbills"]) == (300, 1000)


@pytest.mark.one_database
def test_buying_off_a_flaw_costs_xp(gm, owner, make):
    broker = make(template="Information Broker")
    gm.post(url(broker, "approve/"))
    gm.post(url(broker, "awards/"), xp=500)
    entries = gm.get("journal/")["count"]
    owner.delete(f"traits/{trait(owner, broker, 'Glass Jaw')['id']}/")
    xp = owner.sheet(broker)["xp"]
    assert (xp["unspent"], xp["earned"], gm.get("journal/")["count"], queue(gm)) == (200, 5500, entries + 1, [])


@pytest.mark.one_database
def test_spending_earned_xp_and_filling_open_choices_needs_no_gm(gm, owner, veteran):
    reply = owner.patch(
        url(veteran), skills={"Small Arms": 4}, choices={"Interest": "Solaris VII Duels", "Art": "Dance"}
    )
    assert (reply["xp"]["unspent"], queue(gm)) == (444, [])


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ({"attributes": {"EDG": 9}}, "XP budget"),
        ({"attributes": {"EDG": 2}}, "Advancement"),
        ({"skills": {"Small Arms": None}}, "Advancement"),
        ({"traits": {"Enemy/Kai": -5}}, "Advancement"),
        ({"age": 40}, "Advancement"),
        ({"affiliation": "Terran"}, "Advancement"),
    ],
)
def test_a_players_breach_in_play_waits_for_the_gm_until_undone(gm, owner, veteran, values, rule):
    reply = owner.patch(url(veteran), **values)
    assert (rules_named(reply), breaches(gm, veteran), queue(gm)) == ([rule], [rule], ["Mara Okonkwo"])
    owner.undo(reply)
    assert queue(gm) == []


def test_the_gms_own_breach_only_warns(gm, veteran):
    assert (rules_named(gm.patch(url(veteran), attributes={"EDG": 9})), queue(gm)) == (["XP budget"], [])


@pytest.mark.one_database
def test_turning_one_subskill_into_another_in_play_is_a_breach(gm, owner, veteran):
    owner.patch(f"skills/{skill(owner, veteran, 'Tactics/Land')['id']}/", subject="Air")
    assert breaches(gm, veteran) == ["Advancement"]
    gm.post(url(veteran, "approve/"))
    assert (breaches(gm, veteran), unspent(gm, veteran)) == ([], 500)


def test_moving_an_affiliations_pick_in_play_is_a_breach(gm, owner, make):
    ines = make(affiliation="Federated Suns", sub_affiliation="Crucis March", choices={"crucis-march:3": "Dance"})
    gm.post(url(ines, "approve/"))
    assert rules_named(owner.patch(url(ines), choices={"crucis-march:3": "Music"})) == ["Advancement"]


@pytest.mark.one_database
def test_a_player_given_an_npc_cannot_improve_it_unseen(gm, owner, campaign):
    ally = gm.post("characters/", name="Ally", campaign=campaign["id"], kind="npc", owner=owner.user.pk)
    assert owner.patch(url(ally), biography="Loyal.")["warnings"] == []
    owner.patch(url(ally), skills={"Small Arms": 10})
    buy(owner, ally, "Medical Kit", quantity=1000)
    assert (breaches(gm, ally), queue(gm)) == (["NPC", "Funds"], ["Ally"])


def test_an_outside_character_arrives_with_its_means_declared(gm, owner, campaign, house):
    house(trait_caps={"Vehicle": 2}, approval="breaches")
    stray = owner.post("characters/", name="Stray", template="Hot Shot", age=30)
    owner.post(url(stray, "enter-play/"))
    owner.post(url(stray, "awards/"), xp=9000, cbills=5)
    joined = owner.post(url(stray, "join/"), campaign=campaign["id"])
    assert (rules_named(joined), joined["age"], queue(gm)) == (["New arrival", "Trait caps"], 30, ["Stray"])
    assert "14,900 XP and 1,005 C-bills" in joined["warnings"][0]["text"]
    owner.post(url(stray, "join/"), 409, campaign=campaign["id"])


def test_a_draft_from_outside_cannot_slip_past_the_gm(owner, campaign, house):
    house(approval="breaches")
    stray = owner.post("characters/", name="Stray")
    owner.post(url(stray, "awards/"), xp=9000)
    owner.post(url(stray, "join/"), campaign=campaign["id"])
    assert owner.post(url(stray, "enter-play/"))["status"] == "waiting"


def test_one_change_in_play_is_one_breach(gm, owner, veteran):
    owner.patch(url(veteran), age=25)

    breaches = [each["text"] for each in gm.get(url(veteran, "build/"))["warnings"] if each["rule"] == "Advancement"]

    assert breaches == ["Changed in play: age 25, born 1 January 3042."]


@pytest.mark.parametrize(
    ("state", "status"), [("bleeding", "waiting"), ("unconscious", "waiting"), ("stunned", "approved")]
)
def test_a_player_who_clears_a_wound_by_hand_waits_for_the_gm(gm, owner, veteran, state, status):
    gm.patch(url(veteran, "condition/"), **{state: True})

    owner.patch(url(veteran, "condition/"), **{state: False})

    assert gm.get(url(veteran))["status"] == status


def test_the_gm_sees_what_a_returned_build_goes_on_to_break(gm, owner, campaign, mara):
    gm.post(url(mara, "send-back/"), comment="Not yet")
    owner.post("gear/", character=mara["id"], item="Blazer Rifle")

    assert "1,190 C-bills short" in gm.browser.get(f"/campaigns/{campaign['id']}/approvals/").content.decode()
