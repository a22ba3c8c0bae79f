from dataclasses import replace

import pytest

from combat.fighters.rules.stance import Spot, Status
from combat.melee.rules.holds import Grapple, Grip, grip_on
from combat.melee.rules.outcome import Verdict
from tests.combat.fighters import fighter, terms
from tests.combat.melee.bouts import bout, defence, fought, gripping, harm, marked, master, said, series

BRIAN = fighter(skills={"Martial Arts": 3}, RFL=5, STR=6)
# The example leaves out the link for DEX 7.
BEN = master(DEX=7, STR=5)
BEN = replace(BEN, arms=(replace(BEN.arms[0], check=master().arms[0].check),))


@pytest.mark.parametrize(("strength", "faces", "damage"), [(5, [6, 5], 4), (6, [6, 6, 2], 4), (4, [3, 4], 2)])
def test_a_punch_rounds_strength_and_net_margin_up(strength, faces, damage):
    assert harm(fought(bout(fighter(STR=strength)), attack=faces, defence=6).on_target) == (damage, 1)


@pytest.mark.parametrize(
    ("weapon", "expected", "bladed"), [("Sword", (4, 1), True), ("Staff", (4, 1), False), ("Stunstick", (0, 5), False)]
)
def test_a_weapon_adds_its_base_damage(weapon, expected, bladed):
    fate = fought(bout(fighter(weapon)), attack=8, defence=7).on_target
    assert (harm(fate), fate.blow.bladed) == (expected, bladed)


@pytest.mark.parametrize(
    ("rolled", "defended", "counter", "verdict"),
    [
        (9, 8, False, Verdict.WON),
        (7, 6, False, Verdict.WON),
        (8, 8, True, Verdict.BLOCKED),
        (6, 3, True, Verdict.MISSED),
        (3, 6, True, Verdict.MISSED),
        (6, 7, False, Verdict.COUNTERED),
        (8, 9, False, Verdict.BLOCKED),
        (8, 9, True, Verdict.COUNTERED),
    ],
)
def test_every_outcome_of_an_exchange(rolled, defended, counter, verdict):
    assert fought(bout(defence=defence(counter=counter)), attack=rolled, defence=defended).verdict is verdict


def test_a_counter_strikes_with_the_defenders_weapon_and_strength():
    found = fought(bout(None, fighter("Sword", skills={"Melee Weapons": 1}, STR=5)), attack=4, defence=8)
    assert harm(found.on_attacker) == (2 + 2 + 2, 1)


@pytest.mark.parametrize(
    "target",
    [
        fighter(condition={"unconscious": True}),
        marked(fighter(), Status("Anchored", "immobile")),
        marked(fighter(), incidental_spent=5),
    ],
)
def test_the_helpless_and_the_spent_do_not_defend(target):
    found = fought(bout(None, target, flurry=True), attack=7)
    assert (found.defence, found.hit, len(found.attack.results)) == (None, True, 1)


def test_a_gm_who_names_the_defence_overrules_the_budget():
    assert bout(None, marked(fighter(), incidental_spent=5), defence=defence()).defence


@pytest.mark.parametrize(
    ("weapon", "spot", "reaches"), [("Sword", (1, 1), True), ("Sword", (2, 0), False), ("Pole Arm", (2, 0), True)]
)
def test_reach_follows_from_the_spots(weapon, spot, reaches):
    plan = bout(marked(fighter(weapon), spot=Spot(0, 0)), marked(fighter(), spot=Spot(*spot)))
    assert said(plan) == ("" if reaches else "Fighter is 2 m away, and Fighter reaches 1 m.")


@pytest.mark.parametrize(
    ("attacker", "target", "rolled", "defended", "totals"),
    [
        (BEN, BRIAN, [3, 5, 9, 6, 4, 8, 10], [11, 7, 8, 3, 4], (18, 13)),
        (BRIAN, BEN, [10, 11, 4, 8, 10], [3, 5, 9, 4, 6, 7, 8], (23, 15)),
    ],
)
def test_the_books_flurries(attacker, target, rolled, defended, totals):
    found = fought(bout(attacker, target, flurry=True), **series("attack", rolled), **series("defence", defended))
    assert (found.attack.margin, found.defence.margin) == totals
    assert (len(found.attack.results), len(found.defence.results)) == (len(rolled), len(defended))
    assert harm(found.on_target) == (4, 1)


def test_a_flurry_counts_maneuvers_and_edge_once_and_the_rest_on_every_roll():
    plan = bout(master(RFL=4), marked(master(), prone=True), "Jump Kick", flurry=True, edge=2)
    found = fought(plan, **series("attack", [5] * 4))
    assert found.attack.margin == 4 * (1 + 2) - 2 + 4


def test_taking_hold_is_harder_and_does_no_harm():
    plan = bout(grapple=Grapple.START)
    found = fought(plan, attack=10, defence=7)
    assert (terms(plan.check), found.grip, found.on_target.blow) == ({"Starting a grapple": -1}, Grip.HOLDING, None)


@pytest.mark.parametrize(
    ("grip", "modifiers"),
    [(Grip.HOLDING, (2, 1)), (Grip.HELD, (1, 2)), (Grip.PINNING, (2, -2)), (Grip.PINNED, (-2, 2))],
)
def test_a_hold_bears_on_both_rolls_and_lying_down_in_it_does_not(grip, modifiers):
    one, other = gripping(grip)
    plan = bout(one, marked(other, *other.stance.statuses, prone=True))
    assert (plan.check.modifier, plan.defence.modifier) == modifiers


@pytest.mark.parametrize(("gear", "expected"), [((), (0, 2)), (("Knife",), (3, 1))])
def test_in_a_hold_bare_hands_tire_and_a_knife_wounds(gear, expected):
    assert harm(fought(bout(*gripping(Grip.HOLDING, fighter(*gear))), attack=7, defence=6).on_target) == expected


@pytest.mark.parametrize(
    ("grapple", "rolled", "grip"),
    [(Grapple.ESCAPE, 9, Grip.APART), (Grapple.REVERSE, 9, Grip.HOLDING), (Grapple.ESCAPE, 8, Grip.HELD)],
)
def test_getting_out_of_a_hold(grapple, rolled, grip):
    assert fought(bout(*gripping(Grip.HELD), grapple=grapple), attack=rolled, defence=7).grip is grip


def test_the_pinned_can_only_try_to_escape_and_never_counter():
    assert "can only try to break free" in said(bout(*gripping(Grip.PINNED)))
    assert said(bout(*gripping(Grip.PINNED), grapple=Grapple.ESCAPE)) == ""
    assert fought(bout(*gripping(Grip.PINNING)), attack=3, defence=11).verdict is Verdict.MISSED


def test_a_hold_on_the_unconscious_is_over():
    assert grip_on(*gripping(Grip.HOLDING, other=fighter(condition={"unconscious": True}))) is Grip.APART
