import itertools

import pytest

from characters.standing.rules.factions import NEUTRAL_GROUND
from characters.standing.rules.precedence import social_terms
from core.rulebook.house import HouseRules
from tests.characters.standing.support import (
    CANOPUS,
    DAVION,
    KURITA,
    LIAO,
    MARIK,
    OUTWORLDS,
    STEINER,
    TAURUS,
    contest,
    meet,
    someone,
)

TRUEBORN = {"Trueborn": 2}
REGULUS, ORIENTE, COMMONWEALTH = "Principality of Regulus", "Duchy of Oriente", "Marik Commonwealth"


def warrior(home, grade="O3", title=None, **options):
    return someone(home, grade, title, **{"tp": TRUEBORN} | options)


RANKS = [
    (someone(LIAO, "O4", branch="home-guard"), someone(LIAO, "O4"), ("O3", "O4", -1)),
    (someone(LIAO, "O3", branch="death-commandos"), someone(LIAO, "O4"), ("O4", "O4", 0)),
    (someone(LIAO, "O4", branch="home-guard"), someone(DAVION, "O4"), ("O4", "O4", 0)),
    (someone(CANOPUS, "O3"), someone(DAVION, "O3"), ("O2", "O3", -1)),
    (someone(CANOPUS, "O7"), someone(DAVION, "O7"), ("O7", "O7", 0)),
    (someone(CANOPUS, "O3", gender="female"), someone(CANOPUS, "O3", gender="male"), ("O4", "O3", 1)),
    (someone(OUTWORLDS, "O4", branch="aerospace"), someone(OUTWORLDS, "O4"), ("O4", "O4", 1)),
    (someone("Terran", "O6", year=2750), someone(DAVION, "O6", year=2750), ("O6", "O6", 1)),
    (someone(DAVION, "O6", year=3025, service="star-league"), someone(DAVION, "O6", year=3025), ("O6", "O6", 0)),
    (someone("Mercenary", "O6", year=3060), someone(KURITA, "O6", year=3060), ("O6", "O6", 0)),
    (someone(STEINER, "E11"), someone(STEINER, "O0"), ("E11", "O0", -1)),
    (warrior("Goliath Scorpion", branch="mechwarrior", clan_role=True), warrior("Goliath Scorpion"), ("O5", "O3", 1)),
    (someone("Diamond Shark", "O3", branch="mechwarrior", clan_role=True), warrior("Diamond Shark"), ("O3", "O3", 0)),
    (someone("Wolf", "O3", clan="smoke-jaguar"), warrior("Wolf", clan="smoke-jaguar"), ("O1", "O3", -1)),
    (someone("Wolf", "O3"), warrior("Jade Falcon", branch="mechwarrior"), ("O3", "O3", 0)),
    (warrior("Hell's Horses", phenotype="elemental"), warrior("Hell's Horses"), ("O4", "O3", 1)),
    (warrior("Snow Raven", caste="Aerospace-Naval"), warrior("Snow Raven"), ("O4", "O3", 1)),
    (warrior("Fire Mandrill", kindraa="Payne"), warrior("Fire Mandrill", kindraa="Kline"), ("O2", "O2", 0)),
    (someone("Blood Spirit", caste="Laborer"), warrior("Blood Spirit", "E1"), ("E0", "E1", -1)),
]
TITLES = [
    (someone(REGULUS, title=9), someone(COMMONWEALTH, title=8), COMMONWEALTH, ("T8", "T8", 0)),
    (someone(REGULUS, title=1), someone(COMMONWEALTH, title=1), COMMONWEALTH, ("T1", "T1", 0)),
    (someone(REGULUS, title=9), someone(DAVION, title=8), COMMONWEALTH, ("T9", "T8", 1)),
    (someone(LIAO, title=4, tp={"Property": 3}), someone(LIAO, title=4), LIAO, ("T4", "T4", 1)),
    (someone(CANOPUS, title=2, peerage="froness"), someone(CANOPUS, title=8), CANOPUS, ("T2", "T8", 1)),
    (
        someone(CANOPUS, title=4, peerage="froness"),
        someone(CANOPUS, title=4, peerage="durachi"),
        CANOPUS,
        ("T5", "T4", 1),
    ),
    (someone(CANOPUS, title=4, peerage="durachi"), someone(CANOPUS, title=6), CANOPUS, ("T5", "T6", -1)),
    (someone(CANOPUS, title=4, gender="male"), someone(CANOPUS, title=4, gender="female"), CANOPUS, ("T3", "T4", -1)),
    (someone(TAURUS, title=4), someone(DAVION, title=4), TAURUS, ("T3", "T4", -1)),
    (someone(TAURUS, title=4), someone(TAURUS, title=2), TAURUS, ("T4", "T2", 1)),
    (someone(DAVION, title=8), warrior("Wolf"), "neutral", ("No standing", "No standing", 0)),
    (someone(DAVION, title=8), someone(KURITA, title=1), "clans", ("No standing", "No standing", 0)),
    (someone("Wolf", title=3, caste="Merchant"), someone("Wolf", title=2, caste="Merchant"), "clans", ("T3", "T2", 1)),
    (someone("Wolf", title=3, caste="Merchant"), warrior("Wolf"), "clans", ("No standing", "No standing", 0)),
    (someone("ComStar", title=8), someone(DAVION, title=1), DAVION, ("No standing", "T1", -1)),
]


@pytest.mark.parametrize(("first", "second", "expected"), RANKS)
def test_by_rank(first, second, expected):
    assert contest(first, second, "rank") == expected


@pytest.mark.parametrize(
    ("year", "where", "expected"),
    [(3045, COMMONWEALTH, ("O3", "O4", -1)), (3045, "neutral", ("O3", "O3", 0)), (3046, COMMONWEALTH, ("O4", "O4", 0))],
)
def test_the_leagues_provinces_were_rivals(year, where, expected):
    assert contest(someone(ORIENTE, "O4", year=year), someone(COMMONWEALTH, "O4", year=year), "rank", where) == expected


def test_a_sergeant_major_is_formally_junior_but_carries_more_weight():
    sergeant, leftenant = someone(DAVION, "E9"), someone(DAVION, "O2")
    assert contest(sergeant, leftenant, "rank") == ("E9", "O2", -1)
    assert contest(sergeant, leftenant, "respect") == ("O3", "O2", 1)
    assert meet(sergeant, leftenant).verdict.endswith(
        "by respect, though Federated Suns is formally the senior in rank."
    )


@pytest.mark.parametrize(("first", "second", "where", "expected"), TITLES)
def test_by_title(first, second, where, expected):
    assert contest(first, second, "title", where) == expected


@pytest.mark.parametrize(
    ("officer", "where", "worth"),
    [
        (someone(LIAO, "O3"), TAURUS, "T1"),
        (someone(STEINER, "O4"), STEINER, "T1"),
        (someone(STEINER, "O4"), KURITA, "No standing"),
        (someone(LIAO, "O3"), LIAO, "T1"),
        (someone(LIAO, "O3", branch="warrior-house"), LIAO, "T2"),
        (someone(KURITA, "O3"), MARIK, "T1"),
        (someone(KURITA, "O8"), "clans", "T8"),
        (someone(DAVION, "E9"), DAVION, "T3"),
        (someone(DAVION, "E10"), MARIK, "T3"),
        (someone(CANOPUS, "O4", gender="male"), CANOPUS, "T1"),
        (someone(TAURUS, "O6"), DAVION, "T2"),
        (someone(TAURUS, "O6"), LIAO, "T4"),
        (warrior("Wolf", "O8"), STEINER, "T6"),
        (someone("Mercenary", "O12"), STEINER, "T11"),
    ],
)
def test_a_grade_is_worth_a_title_at_court(officer, where, worth):
    assert contest(officer, someone(MARIK, title=4), "rank and title", where)[0] == worth


@pytest.mark.parametrize(("grade", "seen_as"), [("", "O6"), ("O3", "O6"), ("O7", "O7")])
def test_outworlds_officials_see_a_title_as_a_grade(grade, seen_as):
    assert contest(someone(DAVION, grade, 8), someone(OUTWORLDS, "O5"), "rank and title") == (seen_as, "O5", 1)


def test_the_clans_do_not_weigh_each_other_as_nobles():
    assert [each.basis for each in meet(warrior("Wolf", "O8"), warrior("Jade Falcon", title=4)).contests] == ["rank"]


def test_rank_decides_inside_a_service_and_a_title_outside_it():
    duke = someone(DAVION, "O2", 8)
    assert meet(duke, someone(DAVION, "O4")).lead < 0 < meet(duke, someone(MARIK, "O4")).lead


def test_a_comparison_reads_the_same_from_either_side():
    everyone = [case[0] for case in (*RANKS, *TITLES)]
    pairs = itertools.combinations(everyone, 2)
    assert [(a.person, b.person) for a, b in pairs if meet(a, b).lead != -meet(b, a).lead] == []


@pytest.mark.parametrize(
    ("actor", "target", "house", "values"),
    [
        (someone(DAVION, "O4"), someone(DAVION, "O3"), {}, [1]),
        (someone(DAVION, "O3"), someone(DAVION, "O3"), {}, []),
        (someone(DAVION, "O1"), someone(DAVION, "O5"), {}, [-2]),
        (someone(DAVION, "O4"), someone(DAVION, "O3"), {"outranking": 3}, [3]),
        (someone(DAVION), someone(STEINER, title=1), {"outranking": 0}, [-1]),
        (someone(STEINER, title=0), someone(STEINER, "O1"), {"outranking": 0}, [-1]),
        (someone(DAVION, title=1), someone(STEINER, "O1"), {"outranking": 0}, []),
        (someone(DAVION), someone(STEINER, "E5"), {}, []),
        (someone(OUTWORLDS), someone(DAVION, title=3), {"outranking": 0}, [-1]),
        (someone(OUTWORLDS), someone(DAVION, title=2), {"outranking": 0}, []),
        (warrior("Wolf", title=3), warrior("Jade Falcon"), {}, [2]),
        (warrior("Wolf", "", 3), someone("Wolf", caste="Merchant"), {}, []),
        (someone(DAVION, title=8), warrior("Wolf", "O1"), {}, []),
        (warrior("Wolf", "O1"), someone(DAVION, title=2), {}, [-1]),
    ],
)
def test_social_checks(actor, target, house, values):
    terms = social_terms(actor.person, target.person, NEUTRAL_GROUND, HouseRules(house))
    assert [term.value for term in terms] == values
