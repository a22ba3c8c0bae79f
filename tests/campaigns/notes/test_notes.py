import json
from itertools import pairwise

import pytest

from tests.support import errors, stored_rows


@pytest.fixture
def write(campaign):
    return lambda person, **note: person.post("notes/", campaign=campaign["id"], **note)


def url(note):
    return f"notes/{note['id']}/"


def names(person, query=""):
    return [note["name"] for note in person.get(f"notes/?{query}")["results"]]


def test_a_secret_note_is_for_its_author_and_the_gms_and_a_shared_one_is_read_only(write, gm, owner, fellow):
    note = write(owner, name="Doubts")
    assert [names(person) for person in (owner, gm, fellow)] == [["Doubts"], ["Doubts"], []]
    assert "Doubts" not in json.dumps(fellow.get("journal/"))
    fellow.get(url(note), 404)

    owner.patch(url(note), secret=False)
    assert names(fellow) == ["Doubts"]
    fellow.patch(url(note), 403, text="Mine")

    owner.delete(url(note))
    assert [names(owner), names(owner, "archived=true"), names(fellow, "archived=true")] == [[], ["Doubts"], []]
    fellow.post(url(note) + "restore/", 404)
    owner.post(url(note) + "restore/")
    assert names(fellow) == ["Doubts"]


def test_only_a_log_entry_has_dates(write, gm):
    entry = write(gm, kind="log", played_on="2 May 2026")
    assert (entry["name"], entry["date"], entry["played_on"]) == ("Session of 2 May 2026", "3067-03-01", "2026-05-02")
    assert "play log" in errors(gm.patch(url(write(gm)), 400, date="3067-03-02"))["date"]


def test_a_link_survives_a_rename_even_in_mid_edit_and_is_found_from_its_target(write, gm, mara):
    note = write(gm, name="Plan", text="Ask [[mara okonkwo]] about [[Perception]].")
    assert [link["kind"] for link in note["links"]] == ["character", "skill"]

    gm.patch(f"characters/{mara['id']}/", name="<Zoë>")
    edited = gm.patch(url(note), text=note["text"] + " Soon.", base=note["text"])

    assert f'href="/characters/{mara["id"]}/">&lt;Zoë&gt;</a> about' in edited["html"]
    assert (edited["text"].count("Ask"), edited["warnings"]) == (1, [])
    assert names(gm, f"mentions=character:{mara['id']}") == ["Plan"]
    assert note["id"] in gm.browser.get(f"/characters/{mara['id']}/biography/").text


def test_a_link_to_a_secret_reveals_nothing_and_outlives_a_players_edit(write, gm, owner, fellow, campaign):
    secret, note = write(gm, name="Zanzibar"), write(owner, name="Rumours", secret=False)
    gm.patch(url(note), text="Beware of [[Zanzibar]] and `[[Zanzibar]]`.")

    pages = [f"/{url(note)}", f"/{url(note)}write/", f"/campaigns/{campaign['id']}/notes/?q=beware"]
    reads = [url(note), "notes/", "journal/", f"search/?campaign={campaign['id']}&search=beware"]
    seen = "".join([*(owner.browser.get(page).text for page in pages), *(json.dumps(owner.get(r)) for r in reads)])
    assert ("Beware" in seen, "Zanzibar" in seen, secret["id"] in seen) == (True, False, False)
    assert fellow.get(url(note))["text"] == "Beware of [[unknown]] and `[[unknown]]`."
    assert names(owner, "search=zanzibar") == names(owner, f"mentions=note:{secret['id']}") == []

    owner.patch(url(note), text=owner.get(url(note))["text"] + " Why?")
    assert [each["name"] for each in gm.get(url(secret))["mentioned_in"]] == ["Rumours"]


def test_guessing_a_secret_name_tells_a_player_nothing_even_after_a_gms_edit(write, gm, owner):
    write(gm, name="Zanzibar")
    note = write(owner, text="[[Zanzibar]] [[Timbuktu]] [[todo:later]]")
    gm.patch(url(note), text=note["text"] + " Nice try.")
    assert owner.get(url(note))["html"] == "<p>[[Zanzibar]] [[Timbuktu]] [[todo: later]] Nice try.</p>\n"


def test_two_editors_both_keep_their_words(write, gm, owner):
    note = write(owner, text="We land.")
    gm.patch(url(note), base="We land.", text="We land at dusk.")
    reply = owner.patch(url(note), base="We land.", text="We land badly.")
    assert (reply["text"], reply["warnings"][0]["rule"]) == ("We land at dusk.\nWe land badly.", "Two editors")


def test_a_run_of_typing_is_one_step_of_undo_but_a_large_cut_is_its_own(write, gm, mara):
    note = write(gm, text="Ask")
    before, long = stored_rows(), "Ask [[Perception]] " + "and so on " * 9
    drafts = ["Ask", "Ask [[Mara Okonkwo]]", "Ask [[Mara Okonkwo]] or [[Perception]]", long, ""]
    cursor, followed = note["entry"], []
    for base, text in pairwise(drafts):
        assert gm.submit(f"/{url(note)}text/", {"base": base, "text": text}).status_code == 204
        stretch = gm.get(f"journal/follow/?campaign={note['campaign']}&after={cursor}")
        cursor, followed = stretch["cursor"], followed + [each["id"] for each in stretch["results"]]

    cut, typing, made = ({"entry": each["id"]} for each in gm.get("journal/")["results"][:3])
    assert (made["entry"], followed) == (note["entry"], [typing["entry"], cut["entry"]])
    gm.undo(cut)
    assert gm.get(url(note))["text"].endswith("and so on")
    typed = stored_rows()
    gm.undo(typing)
    assert stored_rows() == before
    gm.redo(typing)
    assert stored_rows() == typed
