import random
from fractions import Fraction

import pytest

from campaigns.trinaries.rules import abilities, legality, stars, trades
from campaigns.trinaries.rules.abilities import Bought, Tag
from campaigns.trinaries.rules.kinds import Arm, Post, Slot, mech_class
from campaigns.trinaries.rules.legality import Filled, Piece
from campaigns.trinaries.rules.priorities import COLUMNS, Captain, assign, skills_of
from campaigns.trinaries.rules.trades import Trade
from characters.abilities.rules.book import PILOT_ABILITIES
from core.dice.roller import Roller
from core.errors import Invalid
from core.rulebook.house import HouseRules

BOOK = HouseRules()


@pytest.mark.parametrize(
    ("letter", "figures"),
    [
        ("A", ("1/1", 6, 75, 3, "2/2", 500, 5)),
        ("B", ("2/2", 5, 60, 2, "2/3", 400, 4)),
        ("C", ("2/2", 4, 45, 2, "3/3", 300, 4)),
        ("D", ("3/3", 3, 30, 1, "3/4", 200, 4)),
        ("E", ("4/4", 2, 15, 0, "4/4", 150, 4)),
        ("F", ("5/5", 1, 0, 0, "4/5", 100, 4)),
    ],
)
def test_what_each_priority_gives(letter, figures):
    c = Captain(dict.fromkeys(COLUMNS, letter))
    assert (str(c.skills), c.tactics, c.logistics, c.customized, str(c.commanders), c.xp, c.star_rolls) == figures


def test_choosing_a_letter_that_is_taken_swaps_the_two():
    assert assign({"gunnery": "A", "tactics": "C"}, {"tactics": "A"}) == {"gunnery": "C", "tactics": "A"}
    assert assign({"gunnery": "A", "tactics": ""}, {"tactics": "A"}) == {"gunnery": "", "tactics": "A"}


def test_one_letter_cannot_be_chosen_twice_at_once():
    with pytest.raises(Invalid, match="Gunnery and Tactics cannot both be A"):
        assign({}, {"gunnery": "A", "tactics": "A"})


@pytest.mark.parametrize(("wanted", "split"), [(0, (0, 4)), (3, (3, 1)), (6, (4, 0))])
def test_tactics_is_split_between_edge_and_initiative(wanted, split):
    captain = Captain({"tactics": "C"}, wanted)
    assert (captain.edge, captain.initiative) == split


def test_ordinary_crews_have_fixed_skills():
    assert [str(skills_of(arm, Post.WARRIOR, Captain({}))) for arm in Arm] == ["3/4", "4/5", "4/3", "3/4", "4"]


def test_every_total_gives_five_points_and_the_odds_add_up():
    assert {total: len(row.points) for total, row in stars.COMPOSITIONS.items()} == dict.fromkeys(range(5, 31), 5)
    assert sum(row.chance for row in stars.COMPOSITIONS.values()) == 1
    assert stars.COMPOSITIONS[17].chance == Fraction(780, 7776)
    assert stars.flying(stars.COMPOSITIONS) == [23, 27, 29]


def test_a_duplicate_is_rolled_again_and_so_are_barred_fighters():
    dice = {"star": 17, "star_2": [3, 3, 3, 4, 4], "star_3": 23, "star_4": 10, "star_5": 12}
    assert stars.roll(Roller(dice), 2) == [17, 23]
    assert stars.roll(Roller(dice), 2, held=[10], fighters=False) == [17, 12]
    assert all(len(set(stars.roll(Roller(rng=random.Random(seed)), 5))) == 5 for seed in range(50))


@pytest.mark.parametrize(
    ("trade", "slots", "wanted", "after"),
    [
        (Trade.FIGHTER, ["fighter"], Slot.VEHICLE, ["vehicle"]),
        (Trade.VEHICLE, ["vehicle"], Slot.MEDIUM, ["medium"]),
        (Trade.LIGHTER, ["assault"], Slot.LIGHT, ["light"]),
        (Trade.HEAVIER, ["medium", "assault", "heavy"], None, ["light", "heavy", "assault"]),
        (Trade.PROTOMECHS_40, ["heavy"], None, ["medium"]),
    ],
)
def test_what_a_trade_gives(trade, slots, wanted, after):
    assert trades.outcome(trade, [Slot(each) for each in slots], wanted) == after


@pytest.mark.parametrize(
    ("trade", "slots", "wanted"),
    [
        (Trade.FIGHTER, ["fighter"], Slot.HEAVY),
        (Trade.VEHICLE, ["vehicle"], Slot.FIGHTER),
        (Trade.VEHICLE, ["vehicle"], None),
        (Trade.LIGHTER, ["medium"], Slot.HEAVY),
        (Trade.HEAVIER, ["light", "medium", "heavy"], None),
        (Trade.HEAVIER, ["medium", "medium", "assault"], None),
        (Trade.HEAVIER, ["medium", "medium"], None),
    ],
)
def test_what_a_trade_cannot_do(trade, slots, wanted):
    with pytest.raises(Invalid):
        trades.outcome(trade, [Slot(each) for each in slots], wanted)


def test_protomechs_gain_ten_tons_for_each_downgrade():
    assert [trades.protomech_tons(trades.FOR_PROTOMECHS[:count]) for count in range(3)] == [30, 40, 50]


def test_mech_classes():
    classes = ["light", "medium", "medium", "heavy", "heavy", "assault"]
    assert [mech_class(tons) for tons in (35, 40, 55, 60, 75, 80)] == classes


@pytest.mark.parametrize(("spent", "points"), [(37000, 20), (37999, 1), (37949, 2), (38000, 0), (40000, 0)])
def test_unspent_battle_value_rounds_up(spent, points):
    assert legality.unspent_points(spent) == points


def test_suits_share_their_listed_value():
    assert legality.unit_values(Arm.BATTLE_ARMOR, 447, 5) == [90, 90, 89, 89, 89]
    assert legality.unit_values(Arm.VEHICLE, 447, 2) == [447, 447]


@pytest.mark.parametrize(
    ("slot", "pieces", "rules"),
    [
        (Slot.MEDIUM, [Piece("Nova", 50, 2663, 3071)], []),
        (Slot.LIGHT, [Piece("Nova", 50, 2663)], ["Star composition"]),
        (Slot.MEDIUM, [Piece("Nova", 50, None, 3072, experimental=True)], ["Battle Value", "Era", "Technology"]),
        (Slot.VEHICLE, [Piece("Epona", 50, 1), Piece("Mars", 100, 1)], ["Identical units"]),
        (Slot.FIGHTER, [Piece("Visigoth", 60, 1)], ["Points"]),
        (Slot.PROTOMECH, [Piece("Roc", 7, 1)] * 4 + [Piece("Harpy", 2, 1)], []),
        (Slot.PROTOMECH, [Piece("Roc", 7, 1)] * 5, ["ProtoMech tonnage"]),
    ],
)
def test_a_point_names_the_rules_that_it_breaks(slot, pieces, rules):
    assert [each.rule for each in legality.of_point(Filled(1, 1, slot, tuple(pieces)), 30)] == rules


def test_a_force_has_one_fighter_point_and_commanders_in_mechs():
    wing = (Piece("Visigoth", 60, 1, post=Post.STAR_COMMANDER), Piece("Visigoth", 60, 1))
    points = [Filled(1, 1, Slot.FIGHTER, wing), Filled(2, 1, Slot.FIGHTER, (wing[1],) * 2)]
    assert [each.text for each in legality.of_points(points, 30)] == [
        "A force may have one fighter Point, and this has 2.",
        "The Avatar has no 'Mech yet.",
        "Star 2 needs a commander in a 'Mech.",
        "The commander in Star 1, Point 1 must be in a 'Mech.",
    ]


def test_logistics_limits_the_customized_units():
    points = [Filled(1, 1, Slot.VEHICLE, (Piece("Epona", 50, 1, customized=True),) * 2)]
    assert [len(list(legality.of_customizing(points, allowed))) for allowed in (1, 2)] == [1, 0]


@pytest.mark.parametrize(
    ("key", "held", "xp"),
    [
        ("jumping-jack", [], 250),
        ("weapon-specialist", [], 200),
        ("swordsman", [], 120),
        ("oblique-artilleryman", ["oblique-attacker"], 50),
        ("sniper", [], None),
    ],
)
def test_the_price_of_an_ability(key, held, xp):
    assert abilities.price(PILOT_ABILITIES[key], held, BOOK) == xp


def test_a_campaigns_prices_yield_only_to_the_leagues():
    house = HouseRules({"ability_prices": {"Sniper": 180, "Jumping Jack": 10}})
    assert [abilities.price(PILOT_ABILITIES[key], [], house) for key in ("sniper", "jumping-jack")] == [180, 250]


@pytest.mark.parametrize(
    ("keys", "xp", "rules"),
    [
        (["golden-goose"], 100, []),
        (["sharpshooter"], 100, ["Ability prerequisites"]),
        (["marksman", "sharpshooter", "cluster-hitter"], 100, []),
        (["marksman", "sharpshooter", "sniper", "eagles-eyes"], 100, ["Ability limits"]),
        (["marksman", "sniper"], 251, ["Ability XP"]),
        (["foot-cavalry"], 50, ["Ability limits"]),
    ],
)
def test_abilities_name_the_rules_that_they_break(keys, xp, rules):
    bought = [Bought(key, PILOT_ABILITIES[key], Tag.GUNNERY, xp) for key in keys]
    assert [each.rule for each in abilities.review(bought, Captain({"ability_xp": "A"}), BOOK)] == rules
