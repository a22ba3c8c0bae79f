from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.access.models import Membership, Role
from tests.combat.fights import ENDURED, picked
from tests.support import stored_rows

ROLL = st.integers(2, 11)
HARM = {"consciousness": ROLL, "bleeding": ROLL}
SEAT = st.integers(0, 2)


def action(kind, **fields):
    return st.tuples(st.just("actions/"), st.fixed_dictionaries({"type": st.just(kind), **fields}))


STEPS = st.one_of(
    action(
        "shoot", actor=SEAT, target=SEAT, edge=st.integers(0, 1), dice=st.fixed_dictionaries({"attack": ROLL} | HARM)
    ),
    action("melee", actor=SEAT, target=SEAT, dice=st.fixed_dictionaries({"attack": ROLL, "defence": ROLL} | HARM)),
    action("damage", target=SEAT, bd=st.integers(0, 9), ap=st.integers(0, 6), dice=st.fixed_dictionaries(HARM)),
    action("move", actor=SEAT, gait=st.sampled_from(["walk", "sprint", "crawl"]), prone=st.booleans()),
    action("first_aid", actor=SEAT, target=SEAT, dice=st.fixed_dictionaries({"check": ROLL})),
    action("shake_off", actor=SEAT),
    action("recover", actor=SEAT),
    st.tuples(st.sampled_from(["next/", "initiative/"]), st.just({})),
    st.tuples(st.just("join"), st.fixed_dictionaries({"who": st.sampled_from(["2 thugs", "Guard"])})),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(steps=st.lists(STEPS, min_size=4, max_size=10))
def test_any_actions_undone_restore_every_row_and_redone_repeat_them(gm, fight, guards, steps):
    with transaction.atomic():
        states, receipts = [stored_rows()], []
        for route, body in steps:
            body = body | {role: guards[body[role]]["id"] for role in ("actor", "target") if role in body}
            reply = fight.add(**body) if route == "join" else gm.post(fight.path + route, (200, 201, 400, 409), **body)
            if "entry" in reply:
                receipts.append(reply)
                states.append(stored_rows())
        for receipt, before in zip(receipts[::-1], states[-2::-1], strict=True):
            gm.undo(receipt)
            assert stored_rows() == before
        for receipt, after in zip(receipts, states[1:], strict=True):
            gm.redo(receipt)
            assert stored_rows() == after
        transaction.set_rollback(True)


def test_undo_takes_back_every_side_effect_of_a_hit(gm, owner, fight, hero, foe, jacket):
    blade = fight.give(hero, "Vibroblade/Vibrodagger")
    before, seen = stored_rows(), fight.seen(owner)
    dice = {"attack": 11, "defence": 3, "consciousness": 11, "bleeding": 3}
    cut = fight.act("melee", hero, foe, weapon=blade["id"], edge=2, dice=dice)
    assert fight.row(foe, owner)["states"] == ["Wounded", "Bleeding", "Stunned"]
    assert gm.get(f"gear/{jacket['id']}/")["bar"] == [0, 5, 1, 3]
    assert gm.get(f"gear/{blade['id']}/")["loaded"] == 19
    gm.undo(cut)
    assert (stored_rows(), fight.seen(owner)) == (before, seen)


def test_a_weapon_that_was_fired_cannot_be_unbought(gm, fight, foe, hero):
    rifle = fight.give(hero, "Laser Pistol")
    fight.act("shoot", hero, foe, weapon=rifle["id"], dice={"attack": [1, 2]})
    assert gm.undo(rifle, 409)["errors"][0]["code"] == "blocked"


def test_a_request_sent_twice_hits_once(gm, fight, hero, foe, pistol):
    body = {"type": "shoot", "actor": hero["id"], "target": foe["id"], "dice": {"attack": [4, 4], **ENDURED}}
    first, second = (gm.call("POST", f"{fight.path}actions/", body, {"Idempotency-Key": "shot"}) for _ in range(2))
    assert first.json() == second.json()
    assert (fight.condition(foe)["damage"], gm.get(f"gear/{pistol['id']}/")["loaded"]) == (3, 9)


def test_a_double_click_hits_once(gm, fight, foe):
    form = {"_key": "page", "target": foe["id"], "bd": "2", "damage_type": "S"}
    replies = [gm.submit(f"/{fight.path}act/damage/", form).status_code for _ in range(2)]
    assert (replies, fight.condition(foe)["damage"]) == ([204, 204], 2)


@pytest.mark.django_db(transaction=True)
def test_two_gms_hitting_one_target_at_once_add_up(gm, fellow, fight, foe):
    membership = Membership.objects.get(user=fellow.user)
    gm.patch(f"memberships/{membership.pk}/", role=Role.GM)
    together = Barrier(2)

    def strike(striker):
        try:
            together.wait()
            for _ in range(3):
                fight.hurt(foe, 1, by=striker)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(strike, (gm, fellow)))
    assert picked(fight.condition(foe), "damage", "fatigue") == (6, 6)
    assert sorted(hit["damage_before"] for hit in gm.get(f"{fight.path}hits/")["results"]) == [0, 1, 2, 3, 4, 5]
