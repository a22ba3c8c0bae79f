from fractions import Fraction

import pytest

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, Term
from campaigns.contracts.rules.terms import Support, Terms
from campaigns.hiring.rules import book, market, talks
from campaigns.hiring.rules.book import HALLS, OFFERS, Column
from campaigns.hiring.rules.house import AFTER_A_GAIN, ALWAYS
from campaigns.hiring.rules.leads import Job, Trail
from campaigns.hiring.rules.market import Steer
from campaigns.hiring.rules.talks import Side, Talks, Turn
from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import Quality
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

PROTOCOL = Check("Protocol", 9, (Modifier("Protocol", 2),))
EVEN = Check("Negotiation", 8, (Modifier("Negotiation", 3),))


def terms(kind=Support.STRAIGHT, **rows):
    return Terms(kind, {term.value: 5 for term in Term} | rows)


def test_the_margin_gives_none_to_six_offers():
    assert [OFFERS.at(margin) for margin in range(-1, 15)] == [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6]


@pytest.mark.parametrize(
    ("hall", "force", "size", "reputation", "modifiers"),
    [
        ("Galatea", ForceType.BATTLEMECHS, Size.COMPANY, 3, [10, 9, 5]),
        ("No Hall", ForceType.SPECIAL_FORCES, Size.LANCE, -2, [0, 1, -7]),
        ("Northwind", ForceType.AEROSPACE, Size.BRIGADE, -3, [-3, -3, 0]),
        ("Westerhand", ForceType.ARMOR, Size.REGIMENT, 0, [3, 3, 2]),
    ],
)
def test_each_check_takes_its_own_column_and_reputation_once(hall, force, size, reputation, modifiers):
    search = market.search(PROTOCOL, [HALLS.find(hall), *market.force_appeal(force, size, reputation)])
    assert [search.offers.modifier, search.employer.modifier, search.mission.modifier] == modifiers


def test_connections_add_their_points_then_the_house_values():
    down = market.connections_appeal(5, Steer.DOWN, HouseRules())
    own = market.connections_appeal(
        5, Steer.UP, HouseRules({"connections_equip_step": 6, "connections_wealth_step": 1})
    )
    assert [(each.offers, each.employers, each.missions) for each in (down, own)] == [(5, 1, -2), (5, 0, 5)]


def test_the_chances_of_offers_are_exact():
    chances = market.search(PROTOCOL, []).chances
    assert [chances[count] for count in (0, 1, 2)] == [Fraction(21, 36), Fraction(9, 36), Fraction(5, 36)]
    assert sum(chances.values()) == 1


@pytest.mark.parametrize(
    ("margin", "dice", "employer"),
    [
        (-4, {"independent": 2}, "Astrokaszy"),
        (5, {"independent": 3}, "Planetary Government"),
        (5, {"independent": 8, "realm": 4}, "Magistracy of Canopus"),
        (5, {"independent": 8, "realm": 5}, "Fronc Reaches"),
        (6, {"league": 4}, "Duchy of Andurien"),
        (9, {}, "Federated Suns"),
        (20, {}, "Corporation"),
    ],
)
def test_the_employer_comes_from_its_table_and_those_below(margin, dice, employer):
    trail = Trail(Roller(dice), {"employer": margin})
    assert trail.employer(PROTOCOL) == employer
    assert [step.name for step in trail.steps] == ["employer", *dice]


@pytest.mark.parametrize(
    ("column", "margins", "job"),
    [
        (Column.INNER_SPHERE, {"mission": 7}, Job(("Objective Raid",))),
        (Column.INDEPENDENT, {"mission": 7}, Job(("Pirate Hunting",))),
        (Column.CORPORATION, {"mission": 11}, Job(("Cadre Duty", "Garrison"))),
        (Column.CORPORATION, {"mission": 3, "covert": 8}, Job(("Recon",), covert=True)),
        (Column.INNER_SPHERE, {"mission": 12, "special": 5}, Job(("Recon",), leads_to_assault=True)),
        (Column.INNER_SPHERE, {"mission": 3, "special": 4}, Job(("Guerrilla",))),
        (Column.INNER_SPHERE, {"mission": 3, "special": -1, "covert": 3}, Job(("Assassination",), covert=True)),
    ],
)
def test_special_and_covert_results_call_for_another_check(column, margins, job):
    assert Trail(Roller(), margins).job(PROTOCOL, column) == job


def test_every_name_in_the_tables_is_an_employer_or_a_mission():
    tabled = {name for _, name in book.EMPLOYER_TABLE.rows} - {book.INDEPENDENT, book.FORMER_LEAGUE}
    employers = {
        *tabled,
        *book.LEAGUE.values(),
        *(name for pair in book.INDEPENDENTS.values() for name in pair if name),
    }
    missions = {name for _, row in book.MISSION_TABLE.rows for cell in row.values() for name in cell}
    assert {EMPLOYERS.find(name).mission_column for name in employers} == {"inner_sphere", "independent", "corporation"}
    assert {each.name for each in MISSIONS} ^ missions == {"Defensive Campaign", "Special", "Covert"}


@pytest.mark.parametrize(
    ("net", "row", "rights"),
    [(6, 8, "Liaison"), (-6, 2, "Integrated"), (5, 7, "House"), (-1, 5, "House"), (40, 13, "Independent")],
)
def test_command_rights_move_a_row_for_every_two_points(net, row, rights):
    moved = terms().moved(Term.COMMAND, talks.steps(net))
    assert (moved.rows["command"], moved.rights.command) == (row, rights)


def test_the_losers_failure_counts_and_two_failures_move_nothing():
    assert [talks.net_margin(*pair) for pair in [(4, -2), (-2, 4), (3, 3), (-1, -7)]] == [6, -6, 0, 0]


def test_sides_alternate_with_a_rising_bonus_until_every_term_is_tried():
    so_far, seen = Talks(), []
    for term in Term:
        side = so_far.next_side
        seen.append((side, *(check.modifier - 3 for check in so_far.checks(side, EVEN, EVEN))))
        so_far = Talks((*so_far.turns, Turn(side, term)))
    assert seen == [("unit", 0, 0), ("employer", 0, 2), ("unit", 4, 0), ("employer", 0, 6), ("unit", 8, 0)]
    assert so_far.next_side is None
    assert Talks((Turn(Side.UNIT, Term.COMMAND), Turn(Side.EMPLOYER, None))).next_side is None


def test_the_employer_answers_a_gain_on_the_highest_open_row():
    won, drawn = (Talks((Turn(Side.UNIT, Term.SALVAGE, rows),)) for rows in (1, 0))
    assert won.answer(terms(salvage=12, overhead=9), AFTER_A_GAIN) is Term.OVERHEAD
    assert drawn.answer(terms(), AFTER_A_GAIN) is None
    assert drawn.answer(terms(), ALWAYS) is Term.SUPPORT
    assert won.answer(terms(command=1, overhead=1, support=1, transport=1), ALWAYS) is None


def test_odds_are_even_between_equals_and_stop_at_the_tables_end():
    chances = talks.step_chances(EVEN, EVEN)
    middle, top = (talks.prospect(terms(command=row), Term.COMMAND, chances) for row in (7, 13))
    assert middle.up == middle.down > 0
    assert (top.up, top.stay) == (0, middle.up + middle.stay)
    assert sum(each.chance for each in top.outcomes) == 1
    overhead = talks.prospect(terms(overhead=7), Term.OVERHEAD, chances)
    assert [(band.lowest, band.highest, band.summary) for band in overhead.bands] == [
        (7, 13, "100%"),
        (3, 6, "50%"),
        (1, 2, "None"),
    ]
    assert (middle.can_gain, overhead.can_gain) == (True, False)


def test_odds_tell_of_an_exchange_and_of_support_on_two_rows():
    sure = {-2: Fraction(1, 2), 3: Fraction(1, 2)}
    salvage = talks.prospect(terms(), Term.SALVAGE, sure)
    support = talks.prospect(terms(Support.BOTH, support=13, battle_loss=4), Term.SUPPORT, sure)
    assert [each.summary for each in salvage.outcomes] == ["Shared 50%", "Exchange, its share still to be rolled"]
    assert [each.summary for each in support.outcomes] == ["Straight 100%, battle loss 30%", "Straight 80%"]
    assert support.up == Fraction(1, 2)


def test_a_hired_negotiators_fee_follows_their_expertise():
    assert [talks.fee(quality, HouseRules()) // 100 for quality in Quality] == [1_200, 2_000, 3_200, 6_400]
