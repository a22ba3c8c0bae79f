from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from uuid import uuid4

import pytest

from combat.battles.rules.moves import barred
from combat.battles.rules.turn import Cover, Phase
from combat.battles.rules.unit import Unit
from combat.cards.rules import fortunes, harm, resistance, timing
from combat.cards.rules.faces import STARTER, Does, Face, Rarity, is_edited, ours
from combat.cards.rules.fortunes import Objective
from combat.cards.rules.resistance import CLASSES
from combat.cards.rules.wording import rule_of
from combat.designs.rules.blueprint import Kind, Layout, Role
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss
from core.dice.roller import Roller
from tests.combat.designs.panther import PANTHER


def test_the_starter_deck_has_the_25_named_cards_in_their_families():
    families = Counter(face.family for face in STARTER)

    assert families == {"Limiting Terrain": 4, "Limiting Circumstances": 4, "Weather": 4, "Reinforcements": 5, "": 8}
    assert [rarity.copies for rarity in Rarity] == [3, 2, 1]


def test_the_starter_attacks_with_a_number_can_be_resisted():
    assert [face.name for face in STARTER if face.resistible] == ["Fuel Shortage", "Poor Morale"]


def test_a_value_is_ours_until_a_gm_changes_it_and_the_rules_own_numbers_never_are():
    rain = STARTER["heavy-rain"]

    assert (ours(rain), is_edited(rain)) == (["rarity", "type", "effect"], False)
    assert ours(changed := replace(rain, amount=2, rarity=Rarity.RARE)) == ["type"]
    assert is_edited(changed)
    assert ours(STARTER["natural-fortress"]) == ["rarity", "type"]
    assert ours(Face("Mine")) == []


def test_the_ratings_are_the_printed_ones():
    ratings = {group: [each.rating for each in CLASSES if each.group == group] for group in resistance.GROUPS}

    assert ratings == {
        "mech": [11, 10, 9, 8, 7, 6],
        "fighter": [8, 6, 4],
        "infantry": [10, 8, 6],
        "vehicle": [12, 11, 10, 9, 8, 7],
    }


@pytest.mark.parametrize(
    ("layout", "figures"),
    [
        (Layout.BIPED, {15: 11, 20: 10, 35: 10, 40: 9, 55: 9, 60: 8, 75: 8, 80: 7, 100: 7, 105: 6}),
        (Layout.TRACKED, {5: 11, 6: 10, 20: 9, 50: 9, 60: 8, 100: 8, 120: 7}),
        (Layout.SQUAD, {0: 10, 1: 10, 2: 8, 3: 6}),
    ],
)
def test_a_class_follows_tonnage_or_a_squads_armor(layout, figures):
    for figure, rating in figures.items():
        assert resistance.rating(replace(PANTHER, layout=layout, tons=figure, squad_armor=figure)).value == rating


@pytest.mark.parametrize("picked", list(CLASSES), ids=lambda each: each.key)
@pytest.mark.parametrize(("omni", "layout", "less"), [(False, Layout.BIPED, 0), (True, Layout.LAM, 4)])
def test_the_odds_of_resisting_are_those_of_the_36_rolls(picked, omni, layout, less):
    check = resistance.resistance_check(resistance.rating(replace(PANTHER, omni=omni, layout=layout), picked))
    throws = list(product(range(1, 7), repeat=2))

    resisted = [check.roll(Roller({"r": faces}), "r").success for faces in throws]

    assert resisted == [sum(faces) >= picked.rating - less for faces in throws]
    assert check.chance == Fraction(sum(resisted), 36)


@pytest.mark.parametrize(
    ("layout", "tons", "fits"),
    [(Layout.SQUAD, 20, True), (Layout.WHEELED, 5, True), (Layout.WHEELED, 6, False), (Layout.BIPED, 20, False)],
)
def test_only_infantry_and_miniunits_fit_in_a_fortress(layout, tons, fits):
    unit = Unit(uuid4(), 1, "It", uuid4(), Condition(replace(PANTHER, layout=layout, tons=tons)))

    assert (list(barred(unit, Cover.NATURAL_FORTRESS)) == []) == fits
    assert (resistance.class_of(unit.blueprint).key == "vehicle-mini") == (fits and layout is Layout.WHEELED)


def test_a_second_victory_waits_four_turns():
    assert [fortunes.turns_to_wait(3, turn) for turn in range(3, 9)] == [4, 3, 2, 1, 0, 0]
    assert fortunes.turns_to_wait(None, 1) == 0


def test_supplies_pay_only_a_captor_and_the_other_spoils_any_holder():
    held, taken = ([fortunes.spoils(each, captured=captured) for each in Objective] for captured in (False, True))

    assert held == [{}, {"extra_cards": 2}, {}, {}, {}, {"wrecks": 5000}]
    assert taken == [{"cp": 750}, *held[1:]]


@pytest.mark.parametrize(
    ("key", "turn", "phase", "last"),
    [
        ("heavy-rain", 0, Phase.SETUP, 3),
        ("heavy-rain", 2, Phase.FIRE, 4),
        ("severe-weather", 2, Phase.FIRE, None),
        ("artillery-support", 2, Phase.FIRE, 2),
        ("artillery-support", 2, Phase.CLOSE, 3),
        ("unstable-geology", 0, Phase.SETUP, 0),
    ],
)
def test_a_card_stays_for_its_turns_and_waits_for_a_moment_that_it_missed(key, turn, phase, last):
    assert timing.last_turn(STARTER[key], turn, phase) == last


def test_a_reminder_is_due_at_its_moment():
    def due(key):
        return [phase for phase in Phase if timing.is_due(STARTER[key], phase)]

    assert due("entrapment") == [Phase.MOVE, Phase.HALF_MOVE]
    assert due("city-combat") == [Phase.SETUP]
    assert due("heavy-rain") == []


def test_lost_ammunition_rounds_against_the_unit():
    half = harm.drained(Condition(PANTHER), 50)

    assert [half.shots_in(each) for each in half.fitted(Role.AMMUNITION)] == [12]


def test_damage_falls_on_the_main_location_unless_the_machine_has_the_one_named():
    whole = Condition(PANTHER)
    hurts = [harm.damage("Rust", whole, 5, location) for location in (Location.TURRET, None, Location.HEAD)]

    assert harm.unrepaired(whole, hurts).losses == {(Loss.DAMAGE, "torso"): 10, (Loss.DAMAGE, "head"): 5}


def test_no_fault_destroys_a_machine_or_sets_off_its_ammunition():
    whole = Condition(PANTHER)
    faulty = harm.unrepaired(whole, [harm.critical("Rust", part) for part in harm.breakable(whole)])

    assert not faulty.destroyed
    assert [part.name for part in faulty.fitted(Role.WEAPON) if faulty.works(part)] == []
    assert all(map(faulty.works, faulty.fitted(Role.AMMUNITION)))


def test_every_effect_has_words():
    face = Face("Mine", effect=Does.SPEED, amount=-1, units=(Kind.MECH,), turns=2, resistible=True)

    assert rule_of(face) == "−1 to cruising speed, for 'Mechs, for 2 turns. Can be resisted."
    assert len({rule_of(replace(face, effect=effect)) for effect in Does}) == len(Does)
