import pytest

from core.advice import Kind
from tests.characters.standing.support import (
    BLAKE,
    CANOPUS,
    DAVION,
    KURITA,
    LIAO,
    MARIAN,
    OUTWORLDS,
    RASALHAGUE,
    STEINER,
    TAURUS,
    someone,
)

CITIZEN = {"Citizenship": 2}
LANDED = CITIZEN | {"Property": 1}


def texts(standing, kind):
    return [advice.text for advice in standing.advice if advice.kind is kind]


@pytest.mark.parametrize(
    ("home", "broken", "mend", "words"),
    [
        (DAVION, {"grade": "O0", "trained": False}, {"trained": True}, "Officer field"),
        (CANOPUS, {"grade": "O1", "trained": False}, {"commission_bought": True}, "Officer field"),
        (DAVION, {"grade": "O10", "is_new": True}, {"is_new": False}, "O10 is out of reach"),
        ("Mercenary", {"grade": "E12", "is_new": True}, {"grade": "E10"}, "E12 is out of reach"),
        (STEINER, {"grade": "O6", "year": 3029}, {"year": 3030}, "Lyran O6"),
        (STEINER, {"grade": "O6", "year": 3057, "tp": {"Connections": 4}}, {"tp": {"Connections": 5}}, "Lyran O6"),
        (MARIAN, {"grade": "O3"}, {"tp": {"Connections": 4}}, "above O1"),
        (MARIAN, {"title": 4, "tp": LANDED, "is_new": True}, {"grade": "O4"}, "as an officer"),
        (MARIAN, {"title": 4, "tp": CITIZEN}, {"tp": LANDED}, "needs Property"),
        (MARIAN, {"title": 4, "tp": CITIZEN, "peerage": "plebeian"}, {"title": 3}, "stops at T3"),
        (MARIAN, {"title": 1}, {"tp": CITIZEN}, "Citizenship"),
        ("Steel Viper", {"grade": "O1", "trained": False}, {"tp": CITIZEN}, "freeborn"),
        ("ComStar", {"grade": "O1", "years_in_grade": 25}, {"years_in_grade": 24}, "before the age of 16"),
        ("ComStar", {"grade": "O1", "designation": "psi", "year": 3053}, {"year": 3052}, "closed"),
        (DAVION, {"title": 0, "is_new": True}, {"nobility": "lyran-alliance"}, "Lyran knight"),
        (DAVION, {"title": 1, "tenure": "heir"}, {"title": 2}, "knight's heir"),
        (KURITA, {"title": 3}, {"tp": {"In For Life/Coordinator": -3}}, "In For Life"),
        (LIAO, {"title": 1}, {"tp": CITIZEN}, "Citizenship"),
        (LIAO, {"title": 3, "tp": CITIZEN, "tenure": "heir"}, {"tp": CITIZEN | {"Reputation": 3}}, "Only a Sheng"),
        (LIAO, {"title": 4, "tp": CITIZEN, "peerage": "sheng"}, {"tp": CITIZEN | {"Property": 3}}, "A Sheng needs"),
        (RASALHAGUE, {"title": 4}, {"tp": {"Reputation": 2}}, "Reputation +2"),
        (RASALHAGUE, {"title": 5, "tp": {"Reputation": 2}}, {"title": 4}, "Connections +4"),
        (RASALHAGUE, {"title": 4, "tp": {"Reputation": 2}, "tenure": "heir"}, {"tenure": ""}, "not inherited"),
        (CANOPUS, {"title": 4, "peerage": "froness"}, {"tp": {"Connections": 4, "Reputation": 4}}, "A Froness"),
        (CANOPUS, {"title": 4, "peerage": "durachi"}, {"tp": {"Wealth": 3, "Extra Income": 3}}, "A Durachi"),
        (OUTWORLDS, {"title": 4}, {"title": 7}, "elected posts"),
        (OUTWORLDS, {"tp": {"Property": 7, "Wealth": 6}}, {"tp": {"Property": 7, "Connections": 7}}, "above 5 TP"),
        ("Wolf", {"title": 3}, {"tp": CITIZEN}, "needs Trueborn"),
        ("Terran", {"title": 11, "grade": "O6", "year": 2750}, {"grade": "O8"}, "Director-General"),
        (DAVION, {"title": 12, "is_new": True}, {"is_new": False}, "First Lord"),
        (DAVION, {"title": 11, "tenure": "heir", "year": 3060}, {"year": 2750}, "no heir"),
    ],
)
def test_a_requirement_is_named_until_it_is_met(home, broken, mend, words):
    (text,) = texts(someone(home, **broken), Kind.BREACH)
    assert words in text
    assert texts(someone(home, **broken | mend), Kind.BREACH) == []


@pytest.mark.parametrize(
    ("home", "options", "kind", "words"),
    [
        (STEINER, {"grade": "O5"}, Kind.CHOICE, "Leutnant-Colonel"),
        (DAVION, {"grade": "E6"}, Kind.NOTE, "200 XP is spare"),
        (TAURUS, {"title": 4}, Kind.NOTE, "no office"),
        ("ComStar", {"title": 4}, Kind.NOTE, "dormant"),
        (BLAKE, {"title": 4, "year": 3067}, Kind.NOTE, "dormant"),
        (BLAKE, {"title": 4, "year": 3068}, Kind.CHOICE, "renounce"),
        (BLAKE, {"title": 4, "kept_title": True, "tp": {"Reputation": -1}}, Kind.NOTE, "expel"),
    ],
)
def test_reminders(home, options, kind, words):
    (text,) = texts(someone(home, **options), kind)
    assert words in text
