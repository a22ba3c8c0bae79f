from tests.support import errors, rules_named, stored_rows


def told(talks):
    return [(move["side"], move["term"], move["rows_moved"]) for move in talks["moves"]]


def test_a_gain_brings_the_employers_answer_and_a_failure_ends_the_talks(gm, owner, offer):
    before = stored_rows()
    # The leader stands at +7 and a Soldier at +3, both against 8.
    dice = {"negotiation": 8, "employer": 6, "negotiation_2": 3, "employer_2": 9}
    first = gm.post(f"{offer}negotiate/", term="command", dice=dice)
    second = gm.post(f"{offer}negotiate/", term="salvage", dice={"negotiation": 2, "employer": 8, "exchange": 9})

    assert told(first) == [("unit", "command", 3), ("employer", "overhead", -2)]
    assert (first["turn"], first["bonus"], first["moves"][0]["after"]) == ("unit", 4, "Liaison")
    assert {term["label"]: term["value"] for term in second["moves"][2]["roll"]["modifiers"]} == {
        "Negotiation": 2,
        "Gregarious": 1,
        "Reputation": 1,
        "Unit Reputation": 3,
        "Opening attempt 3": 4,
    }
    assert told(second)[2:] == [("unit", "salvage", -2), ("employer", None, 0)]
    assert second["moves"][2]["after"].startswith("Exchange ")
    assert owner.get(offer)["terms"]["command"]["row"] == 8
    assert "over" in errors(owner.post(f"{offer}negotiate/", 409, term="support"))[None]
    gm.post(f"{offer}negotiate/", 409, term="command")
    third = gm.post(f"{offer}negotiate/", term="support", margin=0)
    assert rules_named(third) == ["Negotiation"]
    for receipt in (third, second, first):
        gm.undo(receipt)
    assert stored_rows() == before


def test_the_employers_negotiator_and_rolls_stay_with_the_gm(gm, owner, fellow, person, offer):
    def odds(user):
        return user.post(f"{offer}negotiation-odds/")

    usual, page = odds(owner), f"/{offer}negotiation/"
    assert usual["terms"] == odds(gm)["terms"]
    shark = person(gm, "Silas Crake", kind="npc", skills={"Negotiation": 9})
    gm.patch(f"{offer}negotiation/", grade="boss", character=shark["id"])

    assert odds(owner) == usual
    assert odds(gm)["against"]["modifier"] == 9
    assert odds(gm)["terms"][0]["up"] < usual["terms"][0]["up"]
    reply = owner.post(f"{offer}negotiate/", term="command", dice={"negotiation": 7})
    assert "Silas Crake: Negotiation" in gm.browser.get(page).text
    for user in (owner, fellow):
        seen = f"{reply}{user.get(f'{offer}negotiation/')}{user.get('journal/')}{user.browser.get(page).text}"
        assert not [
            word
            for word in ("Crake", "'boss'", "Boss", "employer_roll", "Employer's Neg", "net_margin", "Chose")
            if word in seen
        ]
    assert "Gregarious" not in f"{fellow.get(f'{offer}negotiation/')}{fellow.get('journal/')}"
    owner.patch(f"{offer}negotiation/", 403, grade="soldier")
    fellow.post(f"{offer}negotiate/", 403, term="salvage")
    for theirs in ({"dice": {"employer": 2}}, {"margin": 9}, {"side": "employer"}):
        owner.post(f"{offer}negotiate/", 403, term="salvage", **theirs)


def test_a_hired_negotiator_is_paid_once_and_the_gm_can_take_the_employers_turn(gm, owner, unit, offer):
    gm.patch(f"{offer}negotiation/", answers="gm")
    assert owner.post(f"{offer}negotiation-odds/", hired="veteran")["fee"] == 3_200

    assert owner.post(f"{offer}negotiate/", term="command", hired="veteran")["turn"] == "employer"
    owner.post(f"{offer}negotiate/", 409, term="salvage")
    owner.post(f"{offer}end-talks/", 409)
    assert "yet to answer" in errors(owner.post(f"{offer}accept/", 409))[None]
    agenda = f"campaigns/{unit['campaign']}/agenda/"
    assert ["wait for the employer" in str(user.get(agenda)) for user in (gm, owner)] == [True, False]
    gm.post(f"{offer}negotiate/", side="employer", term="transport", margin=-20)
    gm.post(f"{offer}negotiate/", term="salvage", hired="veteran", margin=3)
    talks = gm.post(f"{offer}end-talks/")

    assert told(talks)[1:] == [("employer", "transport", -4), ("unit", "salvage", 1), ("employer", None, 0)]
    assert talks["moves"][0]["roll"]["modifiers"][0] == {"label": "Hired negotiator, veteran", "value": 5}
    assert owner.get(f"units/{unit['id']}/")["treasury"] == 96_800
    owner.post(f"{offer}accept/")
    gm.post(f"{offer}negotiate/", 409, term="support")


def test_a_players_own_bonus_reaches_the_gm_or_is_refused_if_it_cannot(owner, leader, unit, offer):
    bonus = [{"label": "Charm", "value": 9}]
    assert rules_named(owner.post(f"{offer}negotiate/", term="command", modifiers=bonus)) == ["Modifiers"]
    assert rules_named(owner.post("hunts/", unit=unit["id"], modifiers=bonus)) == ["Modifiers"]

    owner.delete(f"characters/{leader['id']}/")
    padding = owner.post("personnel/", 403, unit=unit["id"], role="MechWarrior", count=12)
    assert "is archived" in errors(padding)[None]


def test_the_ledger_does_not_name_a_hidden_offer(gm, owner, unit, offer):
    gm.patch(offer, hidden=True)
    gm.post(f"{offer}negotiate/", term="command", hired="green")
    assert owner.get(f"units/{unit['id']}/ledger/")["results"][0]["reason"] == "Hired negotiator (green)"


def test_a_fellow_character_can_speak_without_showing_their_sheet(gm, owner, fellow, person, offer):
    face = person(fellow, "Yuki", skills={"Negotiation": 4}, traits={"Attractive": 2})["id"]
    hidden = person(gm, "Spy", kind="npc")["id"]

    odds = owner.post(f"{offer}negotiation-odds/", negotiator=face)
    assert odds["check"]["modifiers"] == [{"label": "Modifiers", "value": 8}]
    owner.post(f"{offer}negotiate/", 403, term="command", negotiator=face, edge=1)
    owner.post(f"{offer}negotiate/", 400, term="command", negotiator=hidden)
    talks = owner.post(f"{offer}negotiate/", term="command", negotiator=face)
    assert talks["moves"][0]["negotiator"] == "Yuki"
    assert "Attractive" not in f"{talks}{owner.get('journal/')}{owner.browser.get(f'/{offer}negotiation/').text}"
