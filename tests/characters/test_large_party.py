"""Pages that list a campaign's people work out only a page's worth of sheets."""

import re
from unittest.mock import patch
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.identity.models import Character
from characters.roster import views as roster
from characters.stats import selectors as stats
from core.journal.change import changing
from core.journal.models import Entry
from core.templatetags.musterbook import as_options
from core.web.pages import PAGE_SIZE, SHORT_PAGE

pytestmark = pytest.mark.one_database
SHOWN = 6


def recruit(gm, campaign, count):
    gm.post("characters/npcs/", campaign=campaign["id"], who="guard", count=count, named=True)
    with changing(gm.user, UUID(campaign["id"])) as change:
        for each in Character.objects.filter(kind=Character.Kind.NPC):
            change.update(each, kind=Character.Kind.PC, owner=gm.user)
            change.update(each.vitals, damage=1)
        change.describe("They join the party, bruised")


def work_for(gm, url):
    browser = gm.browser  # signing in is not counted
    with CaptureQueriesContext(connection) as queries, patch.object(stats, "derive", wraps=stats.derive) as derive:
        assert browser.get(url).status_code == 200
    return len(queries), derive.call_count


def ticked(page):
    return set(re.findall(r'name="characters" value="([^"]+)" checked', page.text))


@patch.object(roster, "GM_TILES", SHOWN)
def test_more_characters_are_no_more_work(gm, campaign):
    recruit(gm, campaign, 2 * SHOWN)
    urls = [f"/campaigns/{campaign['id']}/{page}/" for page in ("characters", "health", "awards")]
    urls.append(f"/characters/{Character.objects.first().pk}/health/")
    before = [work_for(gm, url) for url in urls]

    recruit(gm, campaign, 5)

    assert [work_for(gm, url) for url in urls] == before
    assert all(sheets for _, sheets in before)


def test_a_form_for_the_party_holds_everyone_alive(gm, campaign):
    recruit(gm, campaign, SHORT_PAGE + 3)
    *living, last = Character.objects.order_by("search_name", "pk")
    with changing(gm.user, last.campaign_id) as change:
        change.update(last.vitals, dead=True)
        change.describe("One dies")

    for page in ("health", "awards"):
        short, whole = (gm.browser.get(f"/campaigns/{campaign['id']}/{page}/{query}") for query in ("", "?_all=1"))

        assert ticked(short) == ticked(whole) == {str(each.pk) for each in living}
        assert "And 3 more" in short.text
        assert "And 3 more" not in whole.text


def test_the_journal_is_paged_to_its_end_without_a_full_count(gm, campaign):
    Entry.objects.bulk_create(
        Entry(campaign_id=campaign["id"], actor=gm.user, as_gm=True, text="Marched") for _ in range(2 * PAGE_SIZE)
    )

    url = f"/campaigns/{campaign['id']}/journal/"
    first, second, beyond = (gm.browser.get(url, {"page": number}).context["page"] for number in ("²", 2, 99))

    assert (first.number, first.paginator.count) == (1, PAGE_SIZE + 1)
    assert second.has_next()
    assert (beyond.number, beyond.has_next()) == (3, False)


def test_a_pickers_names_stay_text():
    assert as_options([(1, "<b>"), (2, "Bo")], "2") == (
        '<option value="1">&lt;b&gt;</option><option value="2" selected>Bo</option>'
    )
