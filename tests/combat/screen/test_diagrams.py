import re

import pytest


@pytest.fixture(autouse=True)
def _hit_locations(gm, campaign):
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"hit_locations": "expanded"})


def struck(person, fight):
    html = person.browser.get(f"/{fight.path}").content.decode()
    return [re.findall(r'<g class="wounded"[^>]*>', each) for each in re.findall(r'(?s)"body struck".*?</svg>', html)]


@pytest.mark.one_database
def test_the_log_marks_the_one_place_that_was_hit(gm, owner, fight, hero, foe):
    fight.hurt(foe, 1, {"location_detail": [1]}, aimed_at="head")
    assert struck(gm, fight) == struck(owner, fight) == [['<g class="wounded">']]


@pytest.mark.one_database
def test_a_hit_on_someone_hidden_is_not_drawn_for_players(gm, owner, fight, hero, foe):
    fight.edit(foe, hidden=True)
    fight.hurt(foe, 1, {"location_detail": [1]}, aimed_at="head")
    fight.edit(foe, hidden=False)
    assert (len(struck(gm, fight)), struck(owner, fight)) == (1, [])
