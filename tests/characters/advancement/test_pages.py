import re
from urllib.parse import urlencode

import pytest

from tests.characters.support import url
from tests.characters.test_queries import queries
from tests.pages.test_pages import ESCAPED, MARKUP, UUID

PARTS = ["advance/", *(f"advance/{part}/" for part in ("training", "abilities", "age", "log")), "sheet/"]


@pytest.mark.one_database
def test_users_text_stays_text_and_private_pages_stay_private(gm, owner, fellow, campaign, veteran):
    teacher = fellow.post("characters/", name=MARKUP, campaign=campaign["id"])
    owner.patch(url(veteran), name=MARKUP, choices={"Compulsion": MARKUP})
    gm.post("awards/", campaign=campaign["id"], xp=5, reason=MARKUP)
    gm.post("lessons/", character=veteran["id"], skill=f"Art/{MARKUP}", teacher=teacher["id"], margin=3)
    gm.post("abilities/", character=veteran["id"], ability="Human TRO", subject=MARKUP)
    outside = {"outsider.name": MARKUP, "outsider.level": 0, "outsider.training": 0}
    lessons = [{"teacher": teacher["id"], "_who": MARKUP}, {"teacher": MARKUP}, outside]
    parts = [*PARTS, *(f"advance/training/?{urlencode({'skill': f'Art/{MARKUP}', **each})}" for each in lessons)]
    awards = f"/campaigns/{campaign['id']}/awards/"
    typed = urlencode({"campaign": campaign["id"], "characters": veteran["id"], "xp": MARKUP, "reason": MARKUP})
    reads = [*((owner, f"/{url(veteran, part)}") for part in parts), (gm, awards), (gm, f"{awards}?{typed}")]

    for person, address in reads:
        page = person.browser.get(address)
        html = page.content.decode()
        assert (page.status_code, ESCAPED in html) == (200, True), address
        assert not re.search(r'<u x|&amp;lt;|\sstyle="', html), address
        assert not UUID.search(re.sub(r"<[^>]*>", "", html)), address
        assert fellow.browser.get(address).status_code in (403, 404), address


@pytest.mark.one_database
def test_the_award_form_shows_each_share_before_it_is_given(gm, campaign, mara, make):
    typed = {"campaign": campaign["id"], "characters": ["", mara["id"], make()["id"]], "xp": "25", "split_xp": "true"}
    page = gm.browser.get(f"/campaigns/{campaign['id']}/awards/", typed | {f"extra_cbills.{mara['id']}": "1,500"})
    assert re.findall("gets ([^<]*)", page.content.decode()) == ["+13 XP", "+12 XP and 1,500 C-bills"]


@pytest.mark.one_database
def test_queries_do_not_grow_with_rows(gm, campaign, veteran, make):
    def grow(ability):
        gm.post("abilities/", character=veteran["id"], ability=ability)
        gm.post("lessons/", character=veteran["id"], skill="Small Arms", teacher=make()["id"], margin=1)
        gm.post("awards/", campaign=campaign["id"], xp=5)
        pages = [*(url(veteran, part) for part in PARTS), f"campaigns/{campaign['id']}/awards/"]
        return [queries(gm.browser, f"/{page}") for page in pages]

    assert grow("Hopper") == grow("Slugger")
