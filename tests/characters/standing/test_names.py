from dataclasses import replace
from datetime import date

import pytest

from characters.standing.rules.command import enlisted_respect
from characters.standing.rules.factions import FACTIONS
from characters.standing.rules.ladders import GRADES
from characters.standing.rules.rank import rank_of
from tests.characters.standing.support import (
    BLAKE,
    CANOPUS,
    DAVION,
    KURITA,
    LIAO,
    MARIAN,
    MARIK,
    OUTWORLDS,
    RASALHAGUE,
    STEINER,
    TAURUS,
    someone,
)


@pytest.mark.parametrize(
    ("home", "bought", "options", "grade", "name"),
    [
        (STEINER, "O3", {}, "O3", "Hauptmann"),
        (TAURUS, "O3", {}, "O3", "Cornet"),
        (MARIK, "O5", {"year": 3046}, "O4", "Force Commander"),
        (LIAO, "E8", {"year": 3058}, "E7", "Si-ben-bing"),
        (LIAO, "E8", {"year": 3057}, "E8", "Assistant Force Leader"),
        (RASALHAGUE, "E4", {}, "E4", "Menig"),
        (DAVION, "O3", {"year": 3029}, "O3", "Captain"),
        (DAVION, "O3", {"year": 3030}, "O3", "Hauptmann"),
        (DAVION, "O3", {"year": 3068}, "O3", "Captain"),
        (DAVION, "O3", {"year": 3050, "era": "affs"}, "O3", "Captain"),
        (DAVION, "O3", {"era": "dcms"}, "O3", "Captain"),
        (DAVION, "O6", {"branch": "naval"}, "O6", "Commodore"),
        (DAVION, "O3", {"branch": "naval"}, "O3", "Captain"),
        (DAVION, "O12", {"gender": "female"}, "O12", "First Princess"),
        (DAVION, "O4", {"service": "other"}, "O4", "Major"),
        (KURITA, "E5", {"year": 3039}, "E5", "Sergeant"),
        (KURITA, "E5", {"year": 3040}, "E5", "Gunsho"),
        (KURITA, "E10", {}, "E9", "Sho-ko"),
        (KURITA, "E10", {"branch": "technician"}, "E10", "Senior Master Chief Petty Officer"),
        (LIAO, "O7", {"branch": "warrior-house"}, "O7", "Shiao-zhang"),
        ("Duchy of Andurien", "O2", {"year": 3025}, "O2", "Force Captain"),
        ("Duchy of Oriente", "O2", {"year": 3025}, "O1", "Lieutenant, SG"),
        (CANOPUS, "O10", {"year": 3059}, "O8", "Senior Colonel"),
        (TAURUS, "O1", {}, "O1", "Lance Commander"),
        ("Wolf", "O4", {}, "O4", "Nova Commander"),
        ("Mercenary", "O2", {}, "O2", "Lieutenant"),
        ("ComStar", "O2", {"designation": "alpha"}, "O2", "Adept Alpha"),
        ("ComStar", "O4", {"branch": "mechwarrior"}, "O4", "Adept Level II Epsilon"),
        ("ComStar", "O1", {"years_in_grade": 25}, "O1", "Adept"),
        ("ComStar", "O6", {"years_in_grade": 26}, "O7", "Precentor"),
        (BLAKE, "O5", {"year": 3066, "designation": "iota"}, "O5", "Adept Level II Iota"),
        (BLAKE, "O5", {"year": 3067, "designation": "iota"}, "O5", "Demi-Precentor Level II Iota"),
        (STEINER, "O5", {"rank_name": "Leutnant-Colonel"}, "O5", "Leutnant-Colonel"),
        (STEINER, "O6", {"rank_name": "Leutnant-Colonel", "at_grade": "O5"}, "O6", "Colonel"),
    ],
)
def test_a_grade_is_named_by_faction_era_and_branch(home, bought, options, grade, name):
    rank = someone(home, bought, **options).person.rank
    assert (str(rank.grade), rank.full_name) == (grade, name)
    assert rank.why.value == rank.grade.level


@pytest.mark.parametrize(
    ("home", "trained", "style"),
    [(STEINER, True, "Kommandant"), (STEINER, False, "Senior Corporal"), ("Wolf", False, "Nova Commander")],
)
def test_a_bare_rank_is_an_officers_with_the_officer_field_or_in_a_clan(home, trained, style):
    assert someone(home, tp={"Rank": 4}, trained=trained).person.style == style


def test_the_calendar_adds_to_the_years_in_a_grade():
    who = someone("ComStar", "O1", years_in_grade=20, years_counted_on=date(3069, 3, 1)).who
    assert str(rank_of(who).grade) == "O2"
    assert str(rank_of(replace(who, today=date(3075, 2, 28))).grade) == "O1"


def test_the_next_step_skips_unused_grades_and_counts_spare_xp():
    josh = someone(MARIK, "O5")
    assert (josh.person.rank.spare_xp, josh.next_rank.code, josh.next_rank.cost) == (100, "O6", 100)
    assert [(step.code, step.cost) for step in someone(STEINER).rank_steps[:2]] == [("O0", 50), ("O1", 100)]


@pytest.mark.parametrize(
    ("faction", "year", "respects"),
    [
        (STEINER, 3075, {"E7": None, "E8": "O0", "E9": "O2", "E10": "O3", "E11": "O5", "E12": "O10"}),
        (DAVION, 3075, {"E6": None, "E7": "O0", "E8": "O1", "E9": "O3", "E10": "O4", "E11": "O5"}),
        (MARIK, 3075, {"E10": "O4", "E11": "O6"}),
        (TAURUS, 3075, {"E9": "O3", "E10": "O4"}),
        (KURITA, 3051, {"E9": None}),
        (KURITA, 3052, {"E9": "O2"}),
        (LIAO, 3057, {"E9": None}),
        (LIAO, 3058, {"E9": "O2"}),
        (OUTWORLDS, 3075, {"E9": None}),
        (MARIAN, 3075, {"E8": None}),
    ],
)
def test_senior_enlisted_grades_rank_with_officers(faction, year, respects):
    found = {grade: enlisted_respect(GRADES[grade], FACTIONS.find(faction), year) for grade in respects}
    assert {grade: each and str(each) for grade, each in found.items()} == respects


@pytest.mark.parametrize(("grade", "years", "respect"), [("O2", 10, "None"), ("O2", 11, "O5"), ("O6", 11, "O7")])
def test_the_orders_respect_long_service(grade, years, respect):
    assert str(someone("ComStar", grade, years_in_grade=years).respect) == respect


@pytest.mark.parametrize(
    ("home", "rank", "options", "names", "address"),
    [
        (STEINER, 2, {"gender": "male"}, ("Knight of the Realm", "Knight Banneret"), "Sir"),
        (STEINER, 4, {"gender": "female"}, ("Baroness",), "My Lady"),
        (STEINER, 5, {"gender": "female"}, ("Gräfin",), "My Lady"),
        (STEINER, 4, {}, ("Baron",), "My Lord or My Lady"),
        (STEINER, 0, {}, ("Heir to the Knight of the Realm",), ""),
        (DAVION, 3, {"tenure": "heir"}, ("Heir to the Baron",), ""),
        (DAVION, 7, {"gender": "female"}, ("Marquessa",), "My Lady"),
        (DAVION, 10, {"gender": "female"}, ("Princess", "Prince's Champion"), "Princess"),
        (DAVION, 12, {"gender": "female"}, ("First Lady",), "Lady"),
        (MARIK, 9, {"gender": "female"}, ("Duchess (Provincial)",), "Your Grace"),
        (KURITA, 4, {"gender": "female"}, ("Shugo",), ""),
        (CANOPUS, 6, {"gender": "male"}, ("Conte",), "My Lord"),
        (MARIAN, 7, {}, ("Patrician", "Marquis"), ""),
        (MARIAN, 11, {"year": 3047}, ("Imperator",), ""),
        (MARIAN, 11, {"year": 3048}, ("Caesar",), ""),
        ("Terran", 11, {"year": 2750}, ("Director-General",), ""),
        ("Mercenary", 8, {}, ("Duke",), "Your Grace"),
        ("Wolf", 3, {}, ("Bloodnamed",), ""),
        ("Wolf", 3, {"caste": "Merchant"}, ("Senior Merchant",), ""),
    ],
)
def test_a_title_is_named_by_realm_and_gender(home, rank, options, names, address):
    title = someone(home, title=rank, **options).person.title
    assert (title.options, title.address) == (names, address)


def test_a_name_picked_from_the_table_follows_the_gender():
    knight = someone(STEINER, title=2, title_name="Knight Banneret", at_title_rank=2, gender="female")
    assert knight.person.style == "Dame Banneret"


def test_a_title_costs_two_points_more_than_its_rank():
    assert someone(DAVION, tp={"Title": 9}).person.title.code == "T7"
    assert someone(STEINER, tp={"Title": 4}).person.title.code == "T2"
    assert someone(DAVION, tp={"Title": 2}).person.title is None


def test_a_styled_name_holds_both_unless_the_title_is_dormant():
    assert someone(STEINER, "O3", 4, gender="female").person.style == "Hauptmann, Baroness"
    assert someone("ComStar", "O1", 4).person.style == "Adept"
