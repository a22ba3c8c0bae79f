import re
from importlib import import_module
from pathlib import Path

import pytest

from campaigns.house_rules.rules import SETTINGS
from campaigns.reference.rules import Filled, Wording
from campaigns.reference.shelf import FEATURES, USUAL_SCREEN, all_tables
from campaigns.units.rules.house import QUALITY_PAY
from characters.gear.rules.ordnance import ORDNANCE_BD
from characters.health.rules.house import INJURY_ROUNDS_UP
from characters.stats.rules.house import LEARNER_PERCENT
from core.rulebook.columns import runs, span, spans_from
from core.rulebook.house import HouseRules

ROOT = Path(__file__).parents[3]
APPS = ("core", "characters", "creatures", "combat", "campaigns")
NOT_RULES_TABLES = {
    "campaigns/maps/data/pins.csv": "a map's symbols",
    "campaigns/maps/data/rows.csv": "the shape of the map",
    "campaigns/maps/data/terrains.csv": "a map's colors and symbols",
    "characters/exchange/data/spellings.csv": "other programs' names",
    "characters/health/data/sites.csv": "names of body parts",
    "characters/homebrew/data/columns.csv": "the homebrew editor's fields",
    "characters/life_builder/data/archetypes.csv": "the builder's suggestions",
    "characters/life_builder/data/guidance.csv": "the builder's suggestions",
    "characters/npcs/data/family_names.csv": "names",
    "characters/npcs/data/given_names.csv": "names",
    "characters/npcs/data/subjects.csv": "suggested wordings",
    "characters/power/data/tastes.csv": "the generator's preferences",
    "combat/battlelords/armory/data/armor.csv": "on the Armory page",
    "combat/battlelords/armory/data/matrices.csv": "on the Armory page",
    "combat/battlelords/armory/data/weapons.csv": "on the Armory page",
    "combat/battlelords/charts/data/starters.csv": "on the Charts page",
    "combat/designs/data/outlines.csv": "drawings",
    "combat/display/data/conditions.csv": "suggestions for a GM's own conditions",
    "combat/megamek/data/equipment.csv": "another program's names",
    "combat/megamek/data/spellings.csv": "another program's names",
    "creatures/bestiary/data/habitats.csv": "search words",
    "creatures/bestiary/data/outlines.csv": "drawings",
}


def texts(key, **changed):
    return [[cell.text for cell in row] for row in all_tables()[key].rows(HouseRules(changed))]


def test_every_data_file_is_shown_or_is_known_not_to_be_a_rules_table():
    files = {path for app in APPS for path in (ROOT / app).rglob("*.csv")}
    shown = {path for table in all_tables().values() for path in table.sources}

    assert shown <= files
    assert {path.relative_to(ROOT).as_posix() for path in files - shown} == NOT_RULES_TABLES.keys()


def test_every_feature_that_declares_tables_is_listed_and_no_key_or_title_is_used_twice():
    declaring = {f"{app}.{path.parent.name}" for app in APPS for path in (ROOT / app).glob("*/reference.py")}
    declared = [table for feature in FEATURES for table in import_module(f"{feature}.reference").TABLES]

    assert declaring == set(FEATURES)
    assert len(declared) == len(all_tables()) == len({table.title for table in declared})
    assert set(USUAL_SCREEN) <= all_tables().keys()


def test_every_table_has_whole_rows_in_words_and_real_house_rules():
    for key, table in all_tables().items():
        rows = table.rows(HouseRules())
        rules = [table.option, *(cell.rule for row in rows for cell in row)]
        words = " ".join([*table.headings, *(cell.text for row in rows for cell in row)])

        assert re.fullmatch("[a-z0-9-]{1,60}", key)
        assert {len(row) for row in rows} == {len(table.headings)}, key
        assert all(SETTINGS[rule.key] is rule for rule in rules if rule), key
        assert not re.search(r"[_{}\[\]]|\w;\w", words), key


@pytest.mark.parametrize(
    ("key", "changed", "row"),
    [
        ("range", {}, ["Extreme", "−6"]),
        ("link-modifiers", {}, ["4–6", "+0"]),
        ("attack-movement", {}, ["Target's metres: 46–75", "−2"]),
        ("melee", {}, ["Target prone", "+2"]),
        ("terrain", {}, ["Leaping across", "2"]),
        ("loan-terms", {}, ["Months to repay, by D6", "24/36/48/60/72/84"]),
        ("odds", {}, ["7", "58%"]),
        ("injury-modifier", {}, ["26–50", "−2"]),
        ("injury-modifier", {INJURY_ROUNDS_UP.key: False}, ["25–49", "−1"]),
        ("skill-xp", {}, ["+3", "80", "64", "96"]),
        ("skill-xp", {LEARNER_PERCENT.key: 10}, ["+3", "80", "72", "88"]),
        ("pay", {}, ["MechWarrior", "900", "1,500", "2,400", "4,800"]),
        ("pay", {QUALITY_PAY["elite"].key: 200}, ["MechWarrior", "900", "1,500", "2,400", "3,000"]),
        (
            "ordnance",
            {ORDNANCE_BD.key: {"Anti-Personnel Class A": 9}},
            ["Anti-Personnel Class A", "2X", "9", "A", "2", "0.2"],
        ),
    ],
)
def test_a_table_follows_the_rules_and_the_house_values(key, changed, row):
    assert row in texts(key, **changed)


def test_every_number_that_is_marked_as_a_house_value_moves_with_it():
    for key, table in all_tables().items():
        for rule in Filled.of(table, HouseRules()).house_rules:
            if rule.kind == "number":
                other = rule.low if rule.default == rule.high else rule.high
                assert texts(key, **{rule.key: other}) != texts(key), (key, rule.key)


def test_a_table_says_whether_its_option_is_off():
    locations = all_tables()["hit-locations"]

    assert locations.is_off(HouseRules())
    assert not locations.is_off(HouseRules({locations.option.key: "core"}))
    assert not all_tables()["range"].is_off(HouseRules())


@pytest.mark.parametrize(
    ("query", "places"),
    [("COVER dark", []), ("heav", [2]), ("combat pitch", [7]), ("modifier", []), ("heavy pitch", None), ("eavy", None)],
)
def test_a_search_finds_a_table_as_a_whole_or_the_rows_that_hold_its_words(query, places):
    assert Wording.of(Filled.of(all_tables()["cover"], HouseRules())).places(query) == places


def test_bands_are_written_as_ranges():
    assert [span(2, 5), span(7, 7), span(-3, -1), span(None, 4)] == ["2–5", "7", "−3 to −1", "4 or less"]
    assert spans_from([2, 6, 7]) == ["2–5", "6", "7 or more"]
    assert list(runs(enumerate("aaba", 1))) == [("1–2", "a"), ("3", "b"), ("4", "a")]
