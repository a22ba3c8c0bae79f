from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from characters.health.rules.hero import HERO_MODE
from combat.corrections.catalogue import ACTIONS
from core.access.models import Membership, Role
from core.journal.models import Entry
from tests.combat.fights import ENDURED, picked
from tests.combat.implants.cyborgs import IMPLANT_TOUR
from tests.combat.personal.brawls import OTHER_ROUTES, STEPS, TOUR, Brawl, seeded_dice
from tests.combat.personal.menagerie import BEAST_TOUR, gather, take
from tests.combat.protomechs.drills import PROTOMECH_TOUR
from tests.support import stored_rows


@pytest.fixture
def brawl(fight, house):
    house(
        hit_locations="expanded",
        **{setting.key: 3 if "hit_points" in setting.key else 2 for setting in HERO_MODE.settings},
    )
    return Brawl(fight)


def standing_since(first):
    entries = Entry.objects.filter(pk__gt=first.pk, kind=Entry.Kind.ACTION, undone_by=None).order_by("pk")
    return [{"entry": entry_id} for entry_id in entries.values_list("id", flat=True)]


def test_the_tours_have_every_type_of_action():
    assert {step[0] for step in (*TOUR, *BEAST_TOUR, *IMPLANT_TOUR, *PROTOMECH_TOUR)} == {*ACTIONS, *OTHER_ROUTES}


@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(steps=st.lists(STEPS, min_size=4, max_size=7), seed=st.integers())
@example(steps=TOUR, seed=0)
def test_any_actions_undone_restore_every_row_and_redone_repeat_them(gm, brawl, steps, seed):
    """A correction takes earlier entries back and writes new ones, so it is those that stand that are undone."""
    with transaction.atomic(), seeded_dice(seed):
        first = Entry.objects.latest("pk")
        after = {first.id: stored_rows()}
        for step in steps:
            if "entry" in brawl.take(step, standing_since(first), may_be_refused=steps is not TOUR):
                after[standing_since(first)[-1]["entry"]] = stored_rows()
        standing = standing_since(first)
        for receipt, previous in zip(standing[::-1], [*standing[::-1], {"entry": first.id}][1:], strict=True):
            gm.undo(receipt)
            assert previous["entry"] not in after or stored_rows() == after[previous["entry"]]
        for receipt in standing:
            gm.redo(receipt)
            assert receipt["entry"] not in after or stored_rows() == after[receipt["entry"]]
        transaction.set_rollback(True)


def test_whatever_creatures_do_is_undone_row_for_row(gm, fight, house):
    house(hit_locations="core")
    with seeded_dice(0):
        cast, trail = gather(fight), []
        for step in BEAST_TOUR:
            trail.append((stored_rows(), take(fight, cast, step)))
        trail.append((stored_rows(), fight.next()))

    for before, receipt in reversed(trail):
        gm.undo(receipt)
        assert stored_rows() == before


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
