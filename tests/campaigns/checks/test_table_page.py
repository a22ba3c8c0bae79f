import re
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.characters.support import url
from tests.pages.test_pages import ESCAPED, MARKUP, UUID


def page(person, path, **query):
    response = person.browser.get(f"{path}?{urlencode(query, doseq=True)}")
    html = response.content.decode()
    assert response.status_code == 200
    assert "<u x" not in html
    assert not UUID.search(re.sub(r"<[^>]*>", "", html))
    return html


@pytest.mark.one_database
def test_a_call_is_drafted_asked_and_answered_on_the_pages_and_text_stays_text(
    gm, owner, fellow, campaign, mara, guard
):
    table, sheet, skill = f"/campaigns/{campaign['id']}/table/", f"/{url(mara, 'sheet/')}", f"Art/{MARKUP}"
    for character in (mara, guard):
        gm.patch(url(character), name=MARKUP)
    draft = {"campaign": campaign["id"], "characters": ["", mara["id"]], "skill": skill, "reason": MARKUP}
    draft |= {"modifiers.label": MARKUP, "modifiers.value": "-1", "opponent": guard["id"], "against.attributes": "STR"}
    assert "to win" in page(gm, table, **draft, _find=MARKUP)
    assert gm.submit("/calls/new/", draft).status_code == 204
    (called,) = gm.get("calls/")["results"]

    assert ("The GM calls for" in page(owner, sheet), "Answer<" in page(fellow, table)) == (True, False)
    asked = {"_call": called["id"], "character": mara["id"]}
    assert ["data-chance" in page(person, table, **asked) for person in (gm, owner, fellow)] == [True, True, False]
    assert owner.submit(f"/calls/{called['id']}/answer/", {**asked, "dice.check": "1 2"}).status_code == 204
    assert "The GM calls for" not in page(owner, sheet)
    assert "Roll the Edge save" in page(owner, table, _rolled=mara["id"], unlucky_points=MARKUP)
    gm.submit(f"/calls/{called['id']}/roll-rest/")
    seen = page(fellow, table, _rolled=mara["id"])
    assert (ESCAPED in seen, "Untrained" in seen, "Use Edge" in seen) == (True, False, False)
    assert "Use Edge" in page(owner, table)
    assert "no such character" in page(gm, table, **draft | {"opponent": called["id"]})


@pytest.mark.one_database
def test_the_sheet_offers_bundles_and_basic_tasks(owner, mara):
    sheet, steps = f"/{url(mara, 'sheet/')}", ["Computers", f"Art/{MARKUP}", "Computers"]
    owner.patch(url(mara), skills={"Computers": 5})
    assert "succeed without a roll" in page(owner, sheet, skill="Computers")
    assert "Even a basic task" in page(owner, sheet, skill="Computers", conditions="bad")
    assert "Step 4" in page(owner, sheet, bundle=steps)
    owner.submit(f"/{url(mara, 'roll/')}", {"bundle": [*steps, ""], "dice.check": "2"})
    assert "not reached" in page(owner, sheet, _rolled="")


@pytest.mark.one_database
def test_the_table_costs_the_same_however_many_are_asked(gm, campaign, mara, ines, guard, call):
    def cost(*asked):
        gm.post(f"calls/{call(*asked, skill='Perception')['id']}/roll-rest/")
        query = {"campaign": campaign["id"], "skill": "Perception", "characters": [each["id"] for each in asked]}
        with CaptureQueriesContext(connection) as made:
            page(gm, f"/campaigns/{campaign['id']}/table/", **query)
        return len(made)

    page(gm, "/")
    assert cost(guard) == cost(mara, ines, guard)
