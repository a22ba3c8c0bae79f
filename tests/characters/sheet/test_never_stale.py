"""What a worker remembers must equal what it would work out afresh.

`Renewals` in `conftest.py` holds every request of the suite to renewing the revision, so no kind of write is missed.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.test import override_settings

from characters.sheet import api
from combat.encounters import loading
from combat.encounters.models import Encounter
from core.access import homebrew
from core.recent import Recent
from creatures.species.rules import COMPENDIUM
from tests.characters.support import url
from tests.combat.fights import Fight
from tests.core.accounts.test_limited_tokens import with_token


@contextmanager
def forgetful():
    with (
        override_settings(CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}),
        patch.object(loading, "_slot", lambda *key: []),
        patch.object(homebrew, "_remembered", Recent(1, len)),
    ):
        yield


def reply(person, path):
    response = person.call("GET", path)
    return response.status_code, response.get("ETag"), response.json()


def checked(look):
    """What `look` sees, which leaves the caches full for the next write to outdate."""
    remembered = look()
    with forgetful():
        assert remembered == look()
    return remembered


def sheet(person, character):
    return checked(lambda: reply(person, url(character, "sheet/")))


def party(person, campaign):
    return checked(lambda: reply(person, f"campaigns/{campaign['id']}/party/"))


def fighters(fight):
    with patch.object(loading, "in_transaction", lambda: False):
        return checked(lambda: loading.fighters_of(loading.combatants_of(Encounter.objects.get(pk=fight.id))))


@pytest.mark.one_database
def test_writes_undo_and_redo_are_seen_at_once(gm, owner, campaign, veteran, house):
    fight, who, here = Fight(gm, campaign), {"character": veteran["id"]}, {"campaign": campaign["id"]}
    hero = fight.add(veteran)
    made = {}
    writes = {
        "name": lambda: gm.patch(url(veteran), name="Mara Voss", attributes={"BOD": 7}),
        "award": lambda: gm.post(url(veteran, "awards/"), xp=30),
        "trait": lambda: gm.post("traits/", **who, name="Toughness"),
        "gear": lambda: gm.post("gear/", **who, item="Revolver", equipped=True),
        "homebrew": lambda: gm.post("homebrew/", **here, kind="weapon", name="Revolver", cells={"cost": "7"}),
        "homebrew edit": lambda: gm.patch(f"homebrew/{made['homebrew']['id']}/", cells={"shots": "2"}),
        "house rule": lambda: house(hero_hit_points=3),
        "hit": lambda: fight.hurt(hero, 4),
        "injury": lambda: gm.post("injuries/", **who, injury="Internal bleeding in the groin"),
        "animal": lambda: gm.post("animals/", master=veteran["id"], species=COMPENDIUM.find("Khog").id),
        "animal's name": lambda: gm.patch(f"animals/{made['animal']['id']}/", name="Biter"),
        "calendar": lambda: gm.post(f"campaigns/{campaign['id']}/advance/", to="3068-03-02"),
    }

    def seen():
        return sheet(owner, veteran), party(owner, campaign), fighters(fight)

    before = seen()
    for name, write in writes.items():
        made[name] = write()
        after = seen()
        assert after[0][2] != before[0][2], f"The {name} shows nothing."
        if name in ("homebrew edit", "house rule", "hit", "calendar"):
            gm.undo(made[name])
            assert seen()[0][2] == before[0][2]
            gm.redo(made[name])
            assert seen()[0][2] == after[0][2]
        before = after


def test_a_character_who_comes_back_out_of_a_campaign_is_not_the_one_who_went_in(owner, campaign):
    drifter = owner.post("characters/", name="Drifter")
    _, old_tag, _ = sheet(owner, drifter)
    assert party(owner, campaign)[2]["count"] == 0

    joined = owner.post(url(drifter, "join/"), campaign=campaign["id"])
    assert (sheet(owner, drifter)[2]["campaign"], party(owner, campaign)[2]["count"]) == (campaign["id"], 1)

    owner.undo(joined)
    _, tag, shown = sheet(owner, drifter)
    assert (shown["campaign"], party(owner, campaign)[2]["count"]) == (None, 0)
    assert tag != old_tag
    assert owner.call("PATCH", url(drifter), {"concept": "Back"}, {"If-Match": tag}).status_code == 200


def test_a_remembered_sheet_goes_only_to_those_who_may_see_it_now(gm, owner, fellow, outsider, campaign, mara):
    _, tag, _ = sheet(gm, mara)

    def reads(*people):
        for person in people:
            status, _, shown = party(person, campaign)
            may = sheet(person, mara)[0] == 200
            assert (status == 200 and shown["results"][0]["sheet"] is not None) == may
        return [each.call("GET", url(mara, "sheet/"), None, {"If-None-Match": tag}).status_code for each in people]

    elsewhere = gm.post("campaigns/", name="Elsewhere", date="3067-03-01")
    narrow, overlay = (
        with_token(gm, campaign=elsewhere["id"]),
        with_token(gm, campaign=campaign["id"], players_view=True),
    )
    assert reads(gm, owner, fellow, outsider, narrow, overlay) == [304, 304, 404, 404, 404, 404]

    gm.patch(url(mara), owner=fellow.user.pk)
    assert reads(owner, fellow) == [404, 200]

    seat = next(each for each in gm.get("memberships/")["results"] if each["username"] == "fellow")
    gm.delete(f"memberships/{seat['id']}/")
    assert reads(fellow, gm) == [404, 200]

    gm.user.tokens.all().delete()
    assert reads(gm) == [401]


def test_a_write_that_lands_during_a_read_is_seen_by_the_next(monkeypatch, gm, owner, mara):
    read_dossier = api.read_dossier

    def overtaken(*arguments):
        dossier = read_dossier(*arguments)
        gm.patch(url(mara), name="Mara Voss")
        return dossier

    with monkeypatch.context() as race:
        race.setattr(api, "read_dossier", overtaken)
        assert owner.sheet(mara)["name"] == "Mara Okonkwo"

    assert sheet(owner, mara)[2]["name"] == "Mara Voss"
