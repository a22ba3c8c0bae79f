"""The cast that every test shares: a GM, the owner of a character, a fellow player and an outsider."""

import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

import core.journal
from tests.support import Person, tracked_models

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

WRITE = re.compile(r'\s*(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "(\w+)"')
JOURNAL = str(Path(core.journal.__file__).parent)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db", "environment"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@cache
def tracked_tables():
    return {model._meta.db_table for model in tracked_models()}


def refuse_unjournalled_writes(execute, sql, params, many, context):
    written = WRITE.match(sql)
    if written and written[1] in tracked_tables():
        frame = inspect.currentframe()
        while frame and not frame.f_code.co_filename.startswith(JOURNAL):
            frame = frame.f_back
        assert frame, f"This write goes round the journal: {sql[:120]}"
    return execute(sql, params, many, context)


@pytest.fixture
def journalled(db):
    """Fails any test whose code writes a journalled table other than through a Change."""
    with connection.execute_wrapper(refuse_unjournalled_writes):
        yield


@pytest.fixture
def gm(journalled):
    return Person("gm")


@pytest.fixture
def campaign(gm):
    return gm.post("campaigns/", name="Grey Lancers", date="3067-03-01")


def _player(name, campaign):
    person = Person(name)
    person.post("memberships/", invite=campaign["invite"])
    return person


@pytest.fixture
def owner(campaign):
    return _player("owner", campaign)


@pytest.fixture
def fellow(campaign):
    return _player("fellow", campaign)


@pytest.fixture
def outsider(journalled):
    return Person("outsider")


@pytest.fixture
def mara(owner, campaign):
    """A Hot Shot who is still being built."""
    return owner.post("characters/", name="Mara Okonkwo", campaign=campaign["id"], template="Hot Shot")


@pytest.fixture
def house(gm, campaign):
    """Sets house rules."""
    return lambda **rules: gm.patch(f"campaigns/{campaign['id']}/", house_rules=rules)


@pytest.fixture
def sample(gm):
    """The sample campaign, with at least one record of every kind."""
    campaign = gm.post("campaigns/sample/")
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"wealth_checks": True, "battlelords": True})
    machine = gm.get("vehicles/")["results"][0]
    gm.patch(f"vehicles/{machine['id']}/", tenure="owned")
    gm.post("loans/", vehicle=machine["id"], lender="Bank", dice={"negotiation": [6, 6, 6, 5], "investigation": 3})
    roc = gm.post("vehicles/", character=machine["character"], name="Roc", type="ProtoMech", weight="heavy")
    roc = gm.post("protomechs/", vehicle=roc["id"], tons=7, walk_mp=5, armor=40)
    gm.post("protomech-weapons/", protomech=roc["id"], name="Laser", points=7, short=5, medium=10, long=15)
    gm.post("contacts/", character=machine["character"], organization="Mafia", tier="low", name="Zed")
    gm.post("purchases/", character=machine["character"], item="Knife")
    gm.post("abilities/", character=machine["character"], ability="Hopper")
    gm.post("injuries/", character=machine["character"], injury="Internal bleeding in the groin")
    gm.post("lessons/", character=machine["character"], skill="Running", outsider={"level": 5, "training": 5})
    force = gm.post("trinaries/", campaign=campaign["id"], name="Trinary Striker", clan="Wolf", bv_spent=37000)
    track = gm.post("tracks/", campaign=campaign["id"], name="Raid", cost=50, objectives=[{"name": "Take the hill"}])
    mission = gm.post("missions/", campaign=campaign["id"], track=track["id"])
    gm.post(f"missions/{mission['id']}/attend/", trinary=force["id"])
    gm.post(f"missions/{mission['id']}/pair/")
    battle = gm.post(f"battles/{gm.get('battles/')['results'][0]['id']}/initiative/", first="Pirates")
    foe, scout = (each["id"] for each in battle["participants"])
    miss = dict.fromkeys(("white", "blue", "red"), 1)
    gm.post(f"participants/{scout}/fire/", target=foe, range=2, arc="front", weapons=["Medium Laser"], dice=miss)
    for rack, entry in {"weapons": "Sword", "armor": "AKM", "matrices": "Electrical Discharge"}.items():
        gm.post(f"battlelords/armory/{rack}/", campaign=campaign["id"], corrects=entry)
    firefight = gm.post("battlelords/fights/", campaign=campaign["id"], name="Docks")
    kit = {"weapons": "Savage-B", "armor": "AKM", "matrices": "Electrical Discharge"}
    thug = gm.post("battlelords/fighters/", campaign=campaign["id"], name="Thug", body_points=9, **kit)
    gm.post(f"battlelords/fighters/{thug['id']}/hits/", location="head", damage=6, dice={"system_shock": 1})
    gm.post("battlelords/seats/", fight=firefight["id"], fighter=thug["id"])
    return campaign
