"""Lists make the same queries however much the campaign holds, and their later pages hold the rest."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.downtime.cast import Cast
from characters.identity.models import Character
from core.access.models import Campaign
from core.web.pages import SHORT_PAGE


def queries_for(gm, path):
    with CaptureQueriesContext(connection) as queries:
        gm.get(path)
    return len(queries)


def guards(gm, campaign, count):
    gm.post("characters/npcs/", campaign=campaign["id"], who="guard", count=count, named=True)
    return list(Character.objects.order_by("search_name", "pk").values_list("pk", flat=True))


def test_postgres_compiles_no_query(db):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has no such compiler")
    with connection.cursor() as cursor:
        cursor.execute("SHOW jit")
        assert cursor.fetchone() == ("off",)


@pytest.mark.one_database
def test_the_units_of_several_battles_are_listed_in_the_queries_of_one(gm, campaign):
    def muster(name):
        battle = gm.post("battles/", campaign=campaign["id"], name=name, sides=["Red", "Blue"])
        gm.post("participants/", battle=battle["id"], side="Red", design="tollkeeper")
        return battle["id"]

    first = muster("Ford")
    alone = queries_for(gm, "participants/")
    others = [muster("Pass"), muster("Ridge")]
    assert queries_for(gm, "participants/") == alone
    assert sorted(each["battle"] for each in gm.get("participants/")["results"]) == sorted([first, *others])


@pytest.mark.one_database
def test_downtime_loads_only_those_shown_and_whoever_their_orders_lead_to(gm, campaign):
    patient, medic, other_medic, bystander = guards(gm, campaign, 4)
    for each in (medic, other_medic):
        gm.post("orders/", character=str(each), activity="tend", patient=str(patient))
    gm.post("orders/", character=str(bystander), activity="rest")
    assert set(Cast(Campaign.objects.get(), [medic]).people) == {patient, medic, other_medic}


@pytest.mark.one_database
def test_downtime_shows_a_character_that_a_link_names_whichever_page_they_are_on(gm, campaign):
    everyone = guards(gm, campaign, 2 * SHORT_PAGE)
    for each in everyone:
        gm.post("orders/", character=str(each), activity="rest")

    def shown(query):
        page = gm.browser.get(f"/campaigns/{campaign['id']}/downtime/{query}").text
        return [each for each in everyone if f'id="orders-{each}"' in page]

    first, second = everyone[:SHORT_PAGE], everyone[SHORT_PAGE:]
    assert (shown(""), shown("?page=2"), shown(f"?character={second[-1]}")) == (first, second, [*first, second[-1]])


@pytest.mark.one_database
def test_the_overview_pages_what_needs_the_gm(gm, campaign):
    names = [f"Skirmish {number}" for number in range(2 * SHORT_PAGE)]
    for name in names:
        gm.post("encounters/", campaign=campaign["id"], name=name)
    pages = [gm.browser.get(f"/campaigns/{campaign['id']}/?_needs={number}").text for number in (1, 2)]
    first, second = ({name for name in names if f"{name} is being set up" in page} for page in pages)
    assert first | second == set(names)
    assert 0 < len(second) == len(names) - len(first)
