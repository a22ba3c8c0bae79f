"""What must hold after any sequence of builder steps."""

import pytest
from django.db import transaction
from django.db.models import Sum
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.stats.models import XpLine
from tests.characters.support import url
from tests.support import stored_rows


def setting(part, names, levels):
    return st.fixed_dictionaries({part: st.dictionaries(st.sampled_from(names), levels, min_size=1, max_size=2)})


STEPS = st.one_of(
    setting("attributes", ["STR", "WIL", "EDG"], st.integers(0, 9)),
    setting(
        "skills", ["Small Arms", "Interest", "Language/English", "Protocol/FedSuns"], st.none() | st.integers(0, 5)
    ),
    setting("traits", ["Fast Learner", "Wealth", "Tech Empathy"], st.sampled_from([None, 1, 3])),
    setting("traits", ["Slow Learner", "Illiterate", "Compulsion", "Wealth"], st.sampled_from([None, -1, -3])),
    st.sampled_from(
        [
            {"affiliation": "Federated Suns", "sub_affiliation": "Outback", "choices": {"outback:10": "Desert"}},
            {"affiliation": "Invading Clan", "sub_affiliation": "Ghost Bear", "caste": "Elemental"},
            {"affiliation": None},
            {"phenotype": "Aerospace"},
            {"choices": {"Interest": "Solaris VII Duels"}},
        ]
    ),
)


@pytest.mark.parametrize("in_play", [False, True])
@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(steps=st.lists(STEPS, min_size=3, max_size=6))
def test_xp_is_conserved_and_undo_restores_every_row(gm, owner, mara, in_play, steps):
    with transaction.atomic():
        if in_play:
            gm.post(url(mara, "approve/"))
        before = stored_rows()
        replies = [owner.patch(url(mara), (200, 400), **step) for step in steps]

        sheet = owner.sheet(mara)
        held = sum(each["xp"] for each in (*sheet["attributes"].values(), *sheet["skills"], *sheet["traits"]))
        reserved = sum(max(0, award["xp"]) for award in owner.get(url(mara, "build/"))["open_awards"])
        assert held == XpLine.objects.aggregate(xp=Sum("xp"))["xp"]
        assert held + reserved + sheet["xp"]["unspent"] == sheet["xp"]["earned"]

        for reply in reversed(replies):
            if reply.get("entry"):
                owner.undo(reply)
        assert stored_rows() == before
        transaction.set_rollback(True)
