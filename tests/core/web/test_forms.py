from decimal import Decimal

import pytest
from django.http import QueryDict
from rest_framework import serializers

from core.dice.modifiers import Modifier
from core.web import fields
from core.web.freshness import stamp
from core.web.inputs import Input, own_modifiers


class Example(Input):
    name = fields.Line(required=False)
    notes = fields.Text()
    level = fields.Whole(0, 5000, required=False, allow_null=True)
    mass = fields.Measure(0, 10, required=False)
    ready = serializers.BooleanField(required=False)
    tags = serializers.ListField(child=fields.Line(), required=False)
    dice = fields.Dice()
    modifiers = own_modifiers()


@pytest.mark.parametrize(
    ("form", "values"),
    [
        ("name=&_key=1&csrfmiddlewaretoken=1&dice.attack=&modifiers.value=", {}),
        ("notes=&level=", {"notes": "", "level": None}),
        ("level=1,500&mass=0,125", {"level": 1500, "mass": Decimal("0.13")}),
        ("ready=false&ready=true", {"ready": True}),
        ("tags=&tags=a&tags=b", {"tags": ["a", "b"]}),
        ("dice.Lt. Kai=4 5&dice.attack=9", {"dice": {"Lt. Kai": [4, 5], "attack": 9}}),
        ("modifiers.label=Fog&modifiers.value=−2", {"modifiers": [Modifier("Fog", -2)]}),
    ],
)
def test_a_form_is_read_as_the_json_it_stands_for(form, values):
    assert Example.read_form(QueryDict(form)) == values


@pytest.mark.parametrize("form", ["nmae=A", "name.first=A", "level=1.5", "dice=4", "dice.attack=four", "modifiers=1"])
def test_a_bad_form_is_refused_by_its_field(form):
    with pytest.raises(serializers.ValidationError) as refusal:
        Example.read_form(QueryDict(form))

    (field,) = refusal.value.detail
    assert form.startswith(field)


def test_a_double_click_applies_once_but_another_form_of_the_page_still_saves(gm):
    replies = [gm.submit("/campaigns/new/", {"name": name, "_key": "page"}) for name in "AAB"]

    assert replies[0]["HX-Redirect"] == replies[1]["HX-Redirect"]
    assert [each["name"] for each in gm.get("campaigns/")["results"]] == ["A", "B"]


def test_a_stale_tab_saves_other_fields_but_not_over_newer_work(gm, campaign):
    path = f"campaigns/{campaign['id']}/"

    def save_name(name):
        return gm.submit(f"/{path}edit/", {"name": name, "_seen.name": stamp(campaign["name"])}).status_code

    gm.patch(path, date="3070-01-01")

    assert [save_name("First"), save_name("Second")] == [204, 412]
    assert gm.get(path)["name"] == "First"


def test_htmx_gets_each_error_with_its_field(gm):
    assert 'data-field="date"' in gm.submit("/campaigns/new/", {"name": "A", "date": "soon"}).text


def test_without_htmx_an_error_page_keeps_what_was_typed(gm):
    page = gm.browser.post("/campaigns/new/", {"name": "<Lancers>", "date": "soon"})

    assert page.status_code == 400
    assert "&lt;Lancers&gt;" in page.text


def test_an_error_page_never_shows_a_password(client, db):
    page = client.post("/sign-in/", {"username": "nobody-here", "password": "my secret"}).text

    assert ("nobody-here" in page, "my secret" in page) == (True, False)
