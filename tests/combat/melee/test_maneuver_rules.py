import pytest

from characters.health.rules.anatomy import Angle, BodyPart
from characters.sheet.rules import Gait
from combat.melee.rules.arms import ON_A_MOUNT
from combat.melee.rules.defence import standing_defence
from combat.melee.rules.holds import Grip
from combat.melee.rules.maneuvers import MANEUVERS
from combat.melee.rules.outcome import Fate, Verdict, balance_check
from core.dice.modifiers import total
from tests.combat.fighters import fighter, terms
from tests.combat.melee.bouts import bout, defence, fought, gripping, harm, marked, master, said, with_shield

RIDER = fighter("Sword", skills={"Animal Handling/Riding": 2})


def won(plan, net):
    """The attacker's margin is `net`, and the defender's 0."""
    return fought(
        plan, attack=net + plan.check.tn - plan.check.modifier, defence=plan.defence.tn - plan.defence.modifier
    )


def test_the_book_has_ten_unarmed_maneuvers_and_eleven_others():
    assert (sum(each.armed is False for each in MANEUVERS), len(MANEUVERS)) == (10, 21)


@pytest.mark.parametrize(
    ("attacker", "maneuver", "metres", "modifier", "net", "damage"),
    [
        (master(), "Charge", 4, -2, 1, 1 + 2),
        (master(), "Charge", 10, -4, 3, 1 + 2),
        (master(BOD=8), "Charge", 6, -2, 3, 1 + 3),
        (master(), "Tackle", 6, -4, 1, 1 + 2),
        (master("Sword"), "Armed Charge", 7, -3, 1, 2 + 1 + 2),
        (RIDER, "Mounted Charge", 11, -3, 1, 2 + 1 + 2),
        (master(), "Crippling Strike", None, -2, 5, 1 + 4),
        (master("Sword"), "Crippling Blow", None, -2, 4, 2 + 1 + 3),
        (master(), "Jump Kick", None, -2, 1, 1 + 1 + 1),
        (master(), "Offensive Stance", None, 1, 1, 1 + 1 + 1),
        (master("Sword"), "Power Offense", None, 2, 1, 2 + 1 + 1 + 2),
        (master("Sword"), "Weapon Sweep", None, -2, 1, 1 + 1 + 1),
        (master("Sword"), "Disarming Strike", None, 0, 6, 1),
    ],
)
def test_what_a_maneuver_costs_and_deals(attacker, maneuver, metres, modifier, net, damage):
    plan = bout(attacker, None, maneuver, metres=metres)
    assert (plan.check.modifier - attacker.arms[0].check.modifier, said(plan)) == (modifier, "")
    assert harm(won(plan, net).on_target) == (damage, 1)


@pytest.mark.parametrize(
    ("attacker", "maneuver", "checks"),
    [
        (master(), "Charge", ((), ())),
        (master("Sword"), "Armed Charge", ((), None)),
        (RIDER, "Mounted Charge", ((), None)),
    ],
)
def test_who_checks_knockdown_after_a_charge(attacker, maneuver, checks):
    found = won(bout(attacker, None, maneuver), 1)
    assert (found.on_target.knockdown, found.on_attacker.knockdown) == checks


@pytest.mark.parametrize(
    ("plan", "advice"),
    [
        (bout(None, None, "Jump Kick"), "needs Martial Arts +4"),
        (bout(fighter("Sword"), None, "Crippling Blow"), "needs Melee Weapons +4"),
        (bout(master(), None, "Defensive Stance"), "only for defence"),
        (bout(None, master(), defence=defence("Jump Kick")), "only for attack"),
        (bout(None, master(), defence=defence("Disabling Hold")), "only for a grapple"),
        (bout(master("Sword"), None, "Trip"), "done unarmed"),
        (bout(None, None, "Weapon Sweep"), "needs a melee weapon"),
        (bout(None, marked(fighter(), prone=True), "Trip"), "a foe who stands"),
        (bout(*gripping(Grip.HOLDING), "Offensive Stance"), "in a grapple"),
        (bout(*gripping(Grip.HELD), "Pinning Hold"), "who has the hold"),
        (bout(master("Staff"), None, "Anchoring"), "needs a blade"),
        (bout(master("Sword"), None, "Anchoring", backing_bar=3), "BAR 2 or less"),
        (bout(master("Staff", "Knife"), None, "Dual-Weapon Combat"), "in each hand"),
        (bout(None, None, "Shield"), "needs a shield"),
        (bout(fighter("Sword"), None, "Mounted Charge"), "Riding or Driving"),
        (bout(RIDER, None, "Mounted Charge", metres=7), "at least 8 m"),
        (bout(None, None, "Charge", metres=3), "at least 4 m"),
        (bout(None, None, "Charge", metres=19), "can run 18 m"),
        (bout(None, None, "Charge", target_has_acted=False), "already moved, or"),
        (bout(marked(fighter(), gait=Gait.WALK), None, "Charge"), "the turn's run"),
        (bout(fighter(house={"melee_maneuvers": False}), None, "Trip"), "switched off"),
        (bout(fighter(house={"flurries": False}), flurry=True), "switched off"),
        (bout(gripping(Grip.HELD)[0]), "must break free"),
    ],
)
def test_a_gate_gives_advice(plan, advice):
    assert advice in said(plan)


@pytest.mark.parametrize(("gear", "stance", "bonus"), [((), "Defensive Stance", 2), (("Sword",), "Parry Stance", 3)])
def test_a_stance_defends_better_and_never_strikes_back(gear, stance, bonus):
    plan = bout(None, master(*gear), defence=defence(stance, counter=True))
    assert (terms(plan.defence)[stance], fought(plan, attack=3, defence=11).on_attacker) == (bonus, Fate())


@pytest.mark.parametrize(
    ("attacker", "maneuver", "extra"),
    [(master(), "Offensive Stance", 1), (master("Sword"), "Power Offense", 2), (master(), "Jump Kick", 1)],
)
def test_an_all_out_attack_makes_a_counter_worse(attacker, maneuver, extra):
    fate = fought(bout(attacker, None, maneuver), attack=2, defence=7).on_attacker
    assert (harm(fate)[0], fate.floored) == (2 + extra, maneuver == "Jump Kick")


def test_a_jump_kick_comes_from_above_and_a_miss_risks_a_fall():
    plan = bout(master(), None, "Jump Kick")
    assert won(plan, 1).on_target.blow.angle is Angle.ABOVE
    assert total(fought(plan, attack=3, defence=3).on_attacker.knockdown) == -1


def test_a_defender_can_cripple():
    found = fought(bout(None, master(), defence=defence("Crippling Strike")), attack=7, defence=10)
    assert harm(found.on_attacker) == (1 + 3, 1)


def test_either_side_can_trip():
    attacking = won(bout(None, None, "Trip"), 2).on_target
    defending = fought(bout(defence=defence("Trip")), attack=7, defence=11).on_attacker
    assert attacking == defending
    assert (attacking.blow, total(attacking.knockdown), attacking.fall_stuns) == (None, -2, True)


def test_a_sweep_halves_ap_and_bd_downwards():
    fate = won(bout(master("Vibromace"), None, "Weapon Sweep"), 2).on_target
    assert (str(fate.blow.damage), total(fate.knockdown), fate.blow.aimed_at) == ("1M/2", -2, BodyPart.LEG)


def test_a_disabling_hold_breaks_limbs_from_either_side():
    attacking = won(bout(*gripping(Grip.HELD, master()), "Disabling Hold"), 1).on_target
    plan = bout(*gripping(Grip.HOLDING, other=master()), defence=defence("Disabling Hold"))
    for blow in (attacking.blow, fought(plan, attack=5, defence=11).on_attacker.blow):
        assert blow.breaks_limbs
        assert blow.damage.subduing


@pytest.mark.parametrize(
    ("rolled", "defended", "counter", "grip"),
    [(9, 6, False, Grip.PINNING), (4, 9, False, Grip.APART), (4, 9, True, Grip.HELD), (4, 4, True, Grip.APART)],
)
def test_a_pin_that_fails_loses_the_hold(rolled, defended, counter, grip):
    plan = bout(*gripping(Grip.HOLDING), "Pinning Hold", defence=defence(counter=counter))
    found = fought(plan, attack=rolled, defence=defended)
    assert (plan.check.modifier, found.grip, found.on_attacker) == (1, grip, Fate(floored=found.hit))


def test_a_tackle_ends_with_both_down_and_a_hold():
    found = won(bout(master(), None, "Tackle"), 1)
    assert (found.grip, found.on_target.floored, found.on_attacker.floored) == (Grip.HOLDING, True, True)


@pytest.mark.parametrize(
    ("strength", "net", "most", "metres", "damage"),
    [(8, 6, None, 4, "1M/2"), (8, 2, None, 2, "1M/2"), (3, 6, None, 0, "1M/1"), (8, 6, 0, 0, "1M/1")],
)
def test_a_throw_is_a_fall(strength, net, most, metres, damage):
    plan = bout(*gripping(Grip.HOLDING, master(STR=strength)), "Throw", metres=most)
    found = won(plan, net)
    assert (found.on_target.thrown_m, str(found.on_target.blow.damage)) == (metres, damage)
    assert (terms(plan.defence)["Resisting a throw"], found.grip, found.on_target.floored) == (1, Grip.APART, True)


@pytest.mark.parametrize(
    ("rolled", "defended", "verdict"),
    [
        (8, 7, Verdict.WON),
        (7, 7, Verdict.GRAZED),
        (6, 3, Verdict.GRAZED),
        (5, 3, Verdict.MISSED),
        (8, 10, Verdict.BLOCKED),
    ],
)
def test_an_anchoring_that_just_fails_is_an_ordinary_hit(rolled, defended, verdict):
    found = fought(bout(master("Sword"), None, "Anchoring", aimed_at=BodyPart.ARM), attack=rolled, defence=defended)
    assert (found.verdict, found.on_target.anchored) == (verdict, verdict is Verdict.WON)
    assert (found.on_target.blow is not None) is (verdict is Verdict.GRAZED)


@pytest.mark.parametrize(("traits", "off_hand"), [({}, -3), ({"Ambidextrous": 2}, -2)])
def test_two_weapons_strike_at_minus_two_and_edge_helps_the_first(traits, off_hand):
    armed = master("Sword", "Knife", traits=traits)
    plan = bout(armed, None, "Dual-Weapon Combat", second_arm=armed.arms[1], edge=1)
    assert [each.check.modifier - 4 for each in plan.strikes] == [-2 + 2, off_hand]


@pytest.mark.parametrize(
    ("target", "maneuvers", "modifier"),
    [
        (with_shield(fighter("Sword")), (), -1),
        (with_shield(fighter("Sword")), ("Shield",), 0),
        (with_shield(fighter("Sword", house={"melee_maneuvers": False})), (), 0),
        (master("Sword", "Knife"), ("Dual-Weapon Combat",), -1),
    ],
)
def test_a_passive_shield_or_a_second_weapon_is_in_the_way(target, maneuvers, modifier):
    assert bout(None, target, defence=defence(*maneuvers)).check.modifier == modifier


@pytest.mark.parametrize(("shield_dice", "shield_margin", "net"), [(7, 2, 5), (3, -2, 3)])
def test_the_books_active_shield(shield_dice, shield_margin, net):
    leon = with_shield(fighter("Sword", skills={"Melee Weapons": 5}, house={"melee_defence_modifier": -1}))
    plan = bout(None, leon, defence=defence("Shield", counter=True))
    found = fought(plan, attack=9, defence_shield=shield_dice, defence=9)
    assert (found.attack.margin, found.defence.shield.margin) == (2, shield_margin)
    assert f"Net margin {net}" in [term.label for term in found.on_attacker.blow.bonus]


def test_a_rider_keeps_their_seat_by_skill():
    assert balance_check(RIDER, ()).label == "Knockdown"
    assert balance_check(marked(RIDER, ON_A_MOUNT), ()) == RIDER.riding.check


def test_a_standing_choice_gives_way_where_it_cannot_be_done():
    chosen = defence("Defensive Stance", counter=True)
    boxer = marked(master("Sword"), chosen.status)
    assert list(standing_defence(boxer).maneuvers) == chosen.maneuvers
    assert (bout(None, boxer).parry.name, bout(None, boxer).defence.modifier) == ("Unarmed", 6)
    holder, held = gripping(Grip.HOLDING, other=boxer)
    assert bout(holder, marked(held, *held.stance.statuses, chosen.status)).guard.maneuvers == ()
