"""A poll and a sheet's read check rights in queries of their own, which must agree with the usual check."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from core.users.models import Session


@pytest.fixture
def pulse(campaign):
    return f"/campaigns/{campaign['id']}/pulse/"


def test_an_idle_poll_is_one_query_and_moves_with_a_write(owner, house, pulse, django_assert_num_queries):
    before = owner.browser.get(pulse).content
    with django_assert_num_queries(1):
        assert owner.browser.get(pulse).content == before
    house(edge_xp=5)
    assert owner.browser.get(pulse).content != before


def test_only_a_signed_in_member_of_a_standing_campaign_may_poll(gm, owner, outsider, campaign, pulse):
    assert [each.get(pulse).status_code for each in (Client(), outsider.browser, owner.browser)] == [302, 404, 200]
    Session.objects.filter(user=owner.user).update(expire_date=timezone.now() - timedelta(seconds=1))
    assert [each.browser.get(pulse).status_code for each in (owner, gm)] == [302, 200]
    gm.delete(f"campaigns/{campaign['id']}/")
    assert gm.browser.get(pulse).status_code == 404


def test_an_unchanged_sheet_takes_two_queries(owner, mara, django_assert_num_queries):
    path = f"characters/{mara['id']}/sheet/"
    tag = owner.call("GET", path)["ETag"]
    with django_assert_num_queries(2):
        assert owner.call("GET", path, headers={"If-None-Match": tag}).status_code == 304
