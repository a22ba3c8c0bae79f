from tests.support import errors


def follow(person, campaign, after=None, status=200, **query):
    query = {"campaign": campaign["id"], **query} | ({"after": after} if after else {})
    return person.get("journal/follow/?" + "&".join(f"{name}={value}" for name, value in query.items()), status)


def rename(gm, campaign, name):
    return gm.patch(f"campaigns/{campaign['id']}/", name=name)


def test_small_steps_give_every_entry_once_and_oldest_first(gm, campaign, mara):
    seen, stretch = [], {"cursor": None, "more": True}
    while stretch["more"]:
        stretch = follow(gm, campaign, stretch["cursor"], page_size=2)
        seen += [entry["id"] for entry in stretch["results"]]

    assert seen[::-1] == [entry["id"] for entry in gm.get("journal/")["results"]]
    assert follow(gm, campaign, stretch["cursor"]) == {"cursor": seen[-1], "more": False, "results": []}


def test_undos_and_redos_name_what_they_reverse_even_when_reversed_again(gm, campaign):
    first, second, third = (rename(gm, campaign, name) for name in "ABC")
    gm.undo(third)
    gm.redo(third)
    gm.undo(first, and_later=True)
    gm.redo(first)
    fourth = rename(gm, campaign, "D")
    gm.undo(fourth)

    found = [(each["kind"], each["reverses"]) for each in follow(gm, campaign, third["entry"])["results"]]
    a, b, c, d = (each["entry"] for each in (first, second, third, fourth))
    assert found == [("undo", [c]), ("redo", [c]), ("undo", [a, b, c]), ("redo", [a]), ("action", []), ("undo", [d])]


def test_secret_entries_leave_no_trace(gm, owner, outsider, campaign, mara):
    quiet = follow(owner, campaign, mara["entry"])
    secret = gm.patch(f"characters/{mara['id']}/", gm_notes="A spy")

    assert follow(owner, campaign, mara["entry"]) == quiet
    assert "no such entry" in errors(follow(owner, campaign, secret["entry"], 400))["after"]
    follow(outsider, campaign, status=404)
    gm.undo(mara, and_later=True)
    assert [each["reverses"] for each in follow(owner, campaign, mara["entry"])["results"]] == [[mara["entry"]]]


def test_players_learn_of_an_undo_that_reaches_back_to_a_secret(gm, owner, campaign):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot")
    secret = gm.post("combatants/", encounter=fight["id"], who="Guard", hidden=True)
    renamed = gm.patch(f"encounters/{fight['id']}/", name="Yard")
    gm.undo(secret, and_later=True)

    (undo,) = follow(owner, campaign, renamed["entry"])["results"]
    assert (undo["reverses"], "Guard" in undo["text"]) == ([renamed["entry"]], False)
