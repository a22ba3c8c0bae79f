import pytest
from django.urls import reverse

MARKUP = "<b id=x>"


def page(user, query, *args):
    return user.browser.get(reverse("convert", args=args), query)


@pytest.mark.one_database
def test_what_was_typed_comes_back_as_text(owner, campaign):
    query = {
        "name": MARKUP,
        "text": f"STR 4\nEnemy ({MARKUP}) 2\nAddiction 1\nNotes: {MARKUP}",
        "skills": [f"Academics ({MARKUP}) 2", "", "Pistols 3"],
        "choices.trait.Addiction": MARKUP,
    }
    html = page(owner, query, campaign["id"]).content.decode()
    assert MARKUP not in html
    assert "Compulsion/<wbr>&lt;b id=x&gt; −1" in html
    assert 'id="skills-3" name="skills" value="Pistols 3"' in html


@pytest.mark.one_database
def test_a_slip_in_one_box_is_named_and_keeps_the_choices(outsider):
    html = page(outsider, {"edition": "MW1", "attributes.BODY": "six", "choices.edge": "CHA"}).content.decode()
    assert "BODY: “six” is not a number." in html
    assert 'name="choices.edge" value="CHA"' in html


@pytest.mark.one_database
def test_another_editions_boxes_are_left_behind(outsider):
    shown = page(outsider, {"edition": "MW3", "attributes.LRN": "8", "attributes.DEX": "7"}).context
    assert shown["conversion"].scores["DEX"] == 7


@pytest.mark.one_database
def test_the_typed_form_makes_the_character(outsider):
    form = {"edition": "MW1", "name": "Typed", "attributes.BODY": "9", "attributes.DEX": "", "campaign": "", "text": ""}
    reply = outsider.submit(reverse("conversion-create"), form | {"skills": ["Rifle 4", ""], "choices.edge": "STR"})
    sheet = outsider.sheet({"id": reply["HX-Redirect"].split("/")[2]})
    assert (sheet["attributes"]["STR"]["score"], sheet["skills"][0]["level"]) == (5, 3)


@pytest.mark.one_database
def test_an_outsider_does_not_find_a_campaigns_page(outsider, campaign):
    assert page(outsider, {}, campaign["id"]).status_code == 404
