import io
import json

import pytest
from pypdf import PdfReader

from combat.battles.rules.turn import Gait
from combat.cards.rules.faces import STARTER
from combat.designs.rules.blueprint import Role
from core.dice.modifiers import Modifier
from tests.support import errors, named, rules_named, stored_rows


def counters(person, campaign):
    return person.get(f"campaigns/{campaign['id']}/card-counters/")["counters"][0]


def test_a_gm_edits_the_deck_and_resets_it(gm, owner, campaign):
    assert [card["id"] for card in owner.get(f"campaigns/{campaign['id']}/deck/")["cards"]] == [None] * 25
    own = gm.post("cards/", campaign=campaign["id"], name="Bad Wiring", type="attack", effect="critical", amount=1)
    rain = named(owner.get("cards/?search=rain")["results"], "Heavy Rain")
    path = f"cards/{rain['id']}/"

    assert (own["target"], own["ours"], rain["ours"]) == ("unit", [], ["rarity", "type", "effect"])
    owner.patch(path, 403, rarity="rare")
    assert "but not 0" in errors(gm.patch(path, 400, amount=0))["amount"]
    assert "already" in errors(gm.patch(path, 400, name="bad wiring"))["name"]
    assert gm.patch(path, rarity="rare", amount=2)["ours"] == ["type"]
    assert gm.post(f"{path}reset/")["copies"] == 3
    gm.delete(path)
    assert (owner.get("cards/")["count"], owner.get("cards/?archived=true")["count"]) == (25, 0)
    gm.post(f"campaigns/{campaign['id']}/reset-deck/")
    assert owner.get("cards/")["count"] == 26


def test_a_hand_is_known_only_to_its_commander_and_the_gms(gm, owner, fellow, outsider, fight):
    lancers, pirates = gm.post(f"{fight.url}deal-cards/")["hands"]
    drawn = owner.post(f"{fight.url}draw-card/")
    owner.post(f"{fight.url}discard-card/", card=lancers["cards"][0]["id"])

    assert [(hand["count"], hand["cards"] is None) for hand in drawn["hands"]] == [(4, False), (3, True)]
    assert (drawn["deck"], rules_named(drawn)) == (sum(face.rarity.copies for face in STARTER) - 7, ["BattleCards"])
    seen = json.dumps([fellow.get(f"{fight.url}cards/"), fellow.get("journal/")])
    assert [face.name for face in STARTER if face.name in seen] == []
    assert fellow.get(f"journal/?search={lancers['cards'][0]['name']}")["count"] == 0
    assert (
        "not in your hand" in errors(owner.post(f"{fight.url}card-odds/", 400, card=pirates["cards"][0]["id"]))["card"]
    )
    owner.undo(drawn, 403)
    owner.post(f"{fight.url}draw-card/", 403, side="Pirates")
    owner.post(f"{fight.url}draw-card/", 403, card="Heavy Rain")
    outsider.get(f"{fight.url}cards/", 404)
    removed = pirates["cards"][0]["card"]
    gm.delete(f"cards/{removed['id']}/")
    assert owner.get(f"{fight.url}cards/")["deck"] == drawn["deck"] - removed["copies"]


def test_the_discards_join_a_deck_that_runs_out(gm, campaign, fight):
    held = fight.give("Project Thor")
    for card in gm.get("cards/")["results"]:
        if card["name"] != "Project Thor":
            gm.delete(f"cards/{card['id']}/")

    gm.post(f"{fight.url}draw-card/", 409, side="Pirates")
    assert gm.post(f"{fight.url}discard-card/", card=held)["discards"] == 1
    table = gm.post(f"{fight.url}draw-card/", side="Pirates")

    assert (table["discards"], table["hands"][1]["cards"][0]["name"]) == (0, "Project Thor")
    assert gm.post(f"{fight.url}reshuffle/", hands=True)["deck"] == 1


def test_each_unit_resists_for_itself_and_the_term_lasts_its_turns(gm, owner, campaign, fight):
    values = {"type": "attack", "effect": "speed", "amount": -1, "turns": 2, "resistible": True}
    gm.post("cards/", campaign=campaign["id"], name="Grit", **values)
    aim = {"card": fight.give("Grit"), "participants": [fight.ids["Rat"], fight.ids["Bat"]]}
    before = stored_rows()

    odds = owner.post(f"{fight.url}card-odds/", **aim, classes={fight.ids["Rat"]: "mech-heavy"})
    owner.undo(owner.post(f"{fight.url}play-card/", **aim, dice={"resistance_3": 2, "resistance_4": 2}))
    assert stored_rows() == before
    owner.post(f"{fight.url}play-card/", 403, **aim, margin=-1)
    owner.post(f"{fight.url}play-card/", **aim, dice={"resistance_3": 9, "resistance_4": 8})

    assert [(each["rating"], each["check"]["chance"]) for each in odds["resistances"]] == [(8, 15 / 36)] * 2
    for turn, speeds in ((2, [3, 4]), (3, [4, 4])):
        fight.at(turn, "move")
        assert [fight[name].speed(Gait.CRUISING).value for name in ("Rat", "Bat")] == speeds
    resisted = fight.play("Grit", "Rat", dice={"resistance": 10})
    assert (resisted["in_play"], resisted["discards"]) == ([], 2)


def test_harm_is_there_at_once_before_the_battle_and_waits_for_the_phase_during_it(gm, campaign, fight):
    for name, effect, amount in (("Dent", "damage", 5), ("Leak", "ammunition", 50), ("Short", "critical", 2)):
        gm.post("cards/", campaign=campaign["id"], name=name, type="attack", effect=effect, amount=amount)

    fight.play("Dent", "Rat", location="head")
    assert fight.play("Leak", "Rat")["in_play"][0]["outcome"] == "Rat loses 13 shots."
    fight.at(1, "fire")
    assert rules_named(fight.play("Short", "Cat")) == ["Attack cards"]

    assert fight["Rat"].condition.points_left("head") == 7
    assert (fight["Cat"].condition.losses, len(fight.board.hurts_on(fight["Cat"].id))) == ({}, 2)


def test_a_parts_shortage_hits_one_type_of_weapon_on_both_sides_until_it_is_ended(gm, fight):
    assert "weapons" in errors(fight.play("Parts Shortage", status=400))
    (played,) = fight.play("Parts Shortage", weapons="missile")["in_play"]

    for unit in (fight["Cat"], fight["Rat"]):
        terms = [unit.fire_terms(weapon) for weapon in unit.condition.fitted(Role.WEAPON)]
        assert terms == [(), (Modifier("Parts Shortage", 2),)]
    gm.patch(f"cards/{played['card']['id']}/", amount=5)
    assert gm.get(f"{fight.url}cards/")["in_play"][0]["rule"].startswith("+2 ")
    gm.post(f"{fight.url}end-card/", card=played["id"])
    assert fight["Rat"].influences == ()


def test_a_glorious_victory_pays_and_a_second_comes_too_early(gm, owner, campaign, new_fight):
    first, second = new_fight(), new_fight()
    first.at(3, "ended")
    assert first.play("Glorious Victory", dice={"result": 1, "amount": 4})["warnings"] == []
    assert (counters(owner, campaign)["mcr"], counters(owner, campaign)["victory_wait"]) == (4, 3)

    second.at(3, "ended")
    (early,) = second.play("Glorious Victory", dice={"result": 4})["warnings"]

    assert "3 battles too early" in early["text"]
    path, player = f"campaigns/{campaign['id']}/card-counters/", owner.user.pk
    owner.patch(path, 403, player=player, mcr=99)
    edited = gm.patch(path, player=player, victory_wait=0, morale=-2)
    assert (edited["victory_wait"], edited["morale"], edited["notes"]) == (0, -2, "A tactician joins you.")


def test_objectives_give_cards_now_and_in_the_next_battle(gm, owner, campaign, new_fight):
    fight = new_fight()
    assert [each["name"] for each in fight.play("Battle Objective", dice={"result": 5})["hands"][0]["cards"]] == [
        "Artillery Support"
    ]
    post = fight.play("Battle Objective", side="Pirates", dice={"result": 2})["in_play"][0]["id"]
    assert fight.play("Battle Objective", dice={"result": 3})["hands"][0]["count"] == 3
    fight.at(2, "ended")

    gm.post(f"{fight.url}settle-objective/", card=post, holder="Lancers")
    gm.post(f"{fight.url}settle-objective/", 409, card=post, holder="Lancers")

    assert [hand["count"] for hand in gm.post(f"{new_fight().url}deal-cards/")["hands"]] == [5, 3]
    assert counters(owner, campaign)["extra_cards"] == 0


def test_a_lost_repair_site_bars_repairs_until_after_the_next_battle(gm, owner, campaign, mara, new_fight):
    fight = new_fight()
    site = fight.play("Battle Objective", dice={"result": 4})["in_play"][0]["id"]
    fight.at(2, "ended")

    gm.post(f"{fight.url}settle-objective/", card=site, holder="Pirates")

    assert counters(owner, campaign)["repairs_barred"]
    machine = gm.post("machines/", campaign=campaign["id"], design="thistledown", owner=mara["id"])
    gm.patch(f"machines/{machine['id']}/condition/", damage={"head": 1})
    assert "Battle Objective" in rules_named(gm.post(f"machines/{machine['id']}/repair/"))
    new_fight().at(2, "ended")
    assert not counters(owner, campaign)["repairs_barred"]


def test_a_fortress_shelters_infantry_and_warns_of_anything_larger(fight):
    assert fight.play("Natural Fortress", "Rifles")["warnings"] == []
    assert fight["Rifles"].cover == "natural_fortress"
    assert rules_named(fight.play("Natural Fortress", "Cat")) == ["Natural fortress"]


def test_unstable_geology_changes_the_ground_before_the_battle_and_topples_mechs_during_it(gm, fight):
    (before,) = fight.play("Unstable Geology", upheaval="minor", note="Two ponds")["in_play"]
    assert before["outcome"] == "Up to three minor changes to the terrain.\nTwo ponds"
    fight.at(1, "fire")
    gm.post(f"{fight.url}reshuffle/")

    # Above 6, with +3 for the quake and −1 for standing still.
    fight.play("Unstable Geology", dice={"upright_1": 9, "upright_3": 8, "fall_3": 3, "brace_3": 12, "upright_4": 12})

    assert [fight[name].prone for name in ("Cat", "Rifles", "Rat", "Bat")] == [False, False, True, False]
    assert sum(fight["Rat"].condition.losses.values()) == 4


@pytest.mark.one_database
def test_the_printed_deck_has_every_copy_nine_to_a_sheet_and_marks_our_values(owner, campaign):
    reply = owner.call("GET", f"campaigns/{campaign['id']}/print-deck/?paper=letter")
    pages = PdfReader(io.BytesIO(reply.content)).pages
    texts = [page.extract_text() for page in pages]

    assert [text.count("Added by Musterbook") for text in texts] == [9] * 6
    assert sum(text.count("Heavy Rain") for text in texts) == 3
    assert pages[0].mediabox.width == 612
