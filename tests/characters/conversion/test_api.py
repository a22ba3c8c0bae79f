from tests.characters.support import queue, url
from tests.support import errors, named, rules_named, stored_rows

OLD_HAND = {
    "edition": "MW1",
    "name": "Old Hand",
    "xp": 12,
    "attributes": {"BODY": 6, "DEX": 8, "LRN": 8, "CHA": 6},
    "skills": {"Pistol": 2, "Rifle": 4},
}


def made(reply):
    return {"id": reply["character"]}


def preview(user, **body):
    return user.post("conversions/preview/", **body)


def test_a_conversion_makes_a_character_who_keeps_the_reasons(outsider):
    reply = outsider.post("conversions/", 201, **OLD_HAND, text="Hair: red")
    sheet = outsider.sheet(made(reply))
    assert [sheet["attributes"][key]["score"] for key in ("STR", "BOD", "INT", "EDG")] == [4, 4, 5, 3]
    assert (named(sheet["skills"], "Small Arms")["level"], sheet["xp"]["unspent"]) == (3, 12)
    kept = outsider.get(url(made(reply)))["notes"]
    assert all(note in kept for note in reply["notes"])
    assert "Pistol 2 → Small Arms +3" in kept
    assert "Tilt the pair: not chosen" in kept
    assert kept.endswith("Hair: red")


def test_choices_share_out_itn(outsider):
    shown = preview(
        outsider,
        edition="second edition",
        ap=4,
        sp=10,
        attributes={"BLD": 6, "REF": 4, "ITN": 3, "LRN": 4, "CHA": 4},
        traits={"Extra Edge": 2},
        choices={"itn": {"RFL": 1, "WIL": 1, "EDG": 1}, "shift": ["DEX"]},
    )
    assert ([shown["attributes"][key] for key in ("STR", "RFL", "DEX", "EDG")], shown["xp"]) == ([6, 4, 5, 3], 6)


def test_lists_and_choices_may_take_any_natural_shape(outsider):
    bodies = [
        {
            "traits": {"Enemy": [-1, -2], "Brave": True, "Timid": False, "Natural Aptitude": "Pistols"},
            "skills": {"Gunnery/Humanoid": {"Laser": 7, "Missile": 2}},
            "choices": {"skills": {"Gunnery/Humanoid": "Gunnery/'Mech"}, "specialty": True, "soc": {"Wealth": 2}},
        },
        {
            "traits": ["enemy −3", "Brave", {"name": "Natural Aptitude", "subject": "Small Arms"}],
            "skills": [{"name": "Gunnery/Humanoid", "subskill": "Laser", "level": 7}, "Gunnery/Missile/Humanoid +2"],
            "choices": {"skill.Gunnery/Humanoid": "mech", "specialties": ["Gunnery/'Mech"], "soc.wealth": "2"},
        },
    ]
    for body in bodies:
        shown = preview(outsider, edition=3, attributes={"SOC": 4}, **body)
        assert shown["skills"] == [{"name": "Gunnery/'Mech", "level": 6, "specialty": "Lasers"}]
        assert {trait["name"]: trait["tp"] for trait in shown["traits"]} == {
            "Combat Sense": 4,
            "Natural Aptitude/Small Arms": 3,
            "Wealth": 2,
            "Enemy": -3,
        }


def test_a_preview_changes_nothing_and_its_keys_settle_its_choices(outsider):
    before = stored_rows()
    body = {"text": "BODY 6, LRN 8, Tactics 2"}
    choice = next(each for each in preview(outsider, **body)["choices"] if each["key"] == "skill.Tactics")
    assert (choice["taken"], choice["settled"], "Tactics/Land" in choice["options"]) == ("Tactics/Air", False, True)
    assert preview(outsider, **body, choices={choice["key"]: "Tactics/Land"})["skills"][0]["name"] == "Tactics/Land"
    assert stored_rows() == before


def test_a_players_conversion_waits_for_the_gm_and_can_be_undone(gm, owner, fellow, campaign):
    reply = owner.post("conversions/", campaign=campaign["id"], text="Name: Ox\nBLD 9, ITN 2")
    assert {"Attribute maximum", "New arrival"} <= set(rules_named(reply))
    assert queue(gm) == ["Ox"]
    fellow.get(url(made(reply), "sheet/"), 404)
    assert "BLD" not in str([fellow.get(url(made(reply))), fellow.get(f"journal/?campaign={campaign['id']}")])
    owner.undo(reply)
    assert queue(gm) == []


def test_only_a_gm_converts_an_npc_and_players_do_not_hear_of_it(gm, owner, outsider, campaign):
    body = OLD_HAND | {"campaign": campaign["id"], "kind": "npc"}
    owner.post("conversions/", 403, **body)
    outsider.post("conversions/", 404, **body)
    outsider.post("conversions/preview/", 404, **body)
    gm.post("conversions/", 201, **body)
    assert "Old Hand" not in str(owner.get(f"journal/?campaign={campaign['id']}"))


def test_bad_input_names_its_field_and_saves_nothing(outsider):
    before = stored_rows()
    for change, field, words in [
        ({"edition": "MW4"}, "edition", "nearest"),
        ({"attributes": {"BDOY": 6}}, "attributes.BDOY", "“BODY”"),
        ({"skills": {"Pistol": -1}}, "skills.Pistol", "from 0 to 30"),
        ({"skills": ["Pistol 2"] * 251}, "skills", "At most 250"),
        ({"traits": [{"name": "Glass Jaw", "levl": 1}]}, "traits", "“level”"),
        ({"choices": {"edge": "Luck"}}, "choices.edge", "STR"),
        ({"choices": {"egde": "STR"}}, "choices.egde", "“edge”"),
        ({"text": "<html>"}, "text", "file"),
    ]:
        assert words in errors(outsider.post("conversions/", 400, **OLD_HAND | change))[field]
    assert "name" in errors(outsider.post("conversions/", 400, edition="MW1"))
    assert stored_rows() == before


def test_the_book_lists_each_editions_names(outsider):
    assert named(outsider.get("book/editions/mw2/")["skills"], "Scrounge")["becomes"] == [
        "Negotiation",
        "Streetwise/Any",
    ]
