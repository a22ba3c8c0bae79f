import json

import pytest

from campaigns.league_links import unit_lists
from campaigns.league_links.unit_lists import Listing
from campaigns.units import roster_files
from core.errors import Invalid
from tests.combat.megamek.files import upload

HAWK = {"Id": 7, "Name": "Sparrow (Kestrel) Prime", "Class": "Sparrow (Kestrel)", "Variant": "Prime", "Tonnage": 50.0}
HAWK |= {"BattleValue": 2663, "Cost": 11586250, "Rules": "Standard", "DateIntroduced": "2870"}


def read(text):
    return unit_lists.read(upload(text))


@pytest.mark.parametrize("data", [{"Units": [HAWK]}, [HAWK], HAWK])
def test_the_list_s_json_is_read_whole_or_in_part(data):
    assert read(json.dumps(data)).listings == [Listing("Sparrow (Kestrel) Prime", 2663, 7, 50, 11586250, 2870, 2)]


def test_a_unit_is_found_by_its_id_and_then_by_either_name():
    units = read("Name,BV,MUL id\nSparrow (Kestrel) Prime,2663,7\nMarten MRT-1,800,9\nCondor (Liao),700,")

    assert units.find(9, "Sparrow Prime").battle_value == 800
    assert {units.find(1, name).battle_value for name in ("sparrow prime", "Kestrel Prime")} == {2663}
    assert units.find(None, "Kestrel A") is units.find(None, "Condor") is None


def test_a_sheet_is_read_as_people_keep_it():
    units = read("My force\nChassis;Model;BV2;Rules level\nMarten;MRT-1;1 800;4\nStoat;;;\nTotal;;1800;")

    assert units.listings == [Listing("Marten MRT-1", 1800, rules_level=4)]
    assert [each.why for each in units.unused] == ["It has no Battle Value.", "It is a total or a remark."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,BV\nMarten,lots", "line 2: Battle Value: “lots” is not a number"),
        ("Name,BV\nMarten,-5", "is not a whole number"),
        ("Name,BV\nMarten,800\nMarten,900", "listed twice"),
        ("Name,BV,Rules\nMarten,800,Odd", "“Odd” is not Introductory"),
        ("Name,Tons\nMarten,35", "No column is headed “Battle Value”"),
        ('{"Units": [{"Name": "Marten", "BattleValue": [1]}]}', "Unit 1: Battle Value"),
        ('{"Units": 3}', "not a list of units"),
        ('{"Units": []}', "gives no unit a Battle Value"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        read(text)


def test_a_roster_is_not_taken_for_battle_values():
    texts = ("Name,BV\nMarten,800", "Name,Role,Salary,BV\nIda,Tech,1500,800", "Name,Tons\nMarten,35")

    assert [unit_lists.recognises(upload(text), roster_files.LAYOUT) for text in texts] == [True, False, False]
