from dataclasses import replace
from decimal import Decimal

import pytest

from characters.gear.rules import munitions
from characters.gear.rules.book import ITEMS, Damage
from characters.health.rules import blows
from characters.health.rules.anatomy import Angle
from characters.health.rules.blows import Blow
from characters.health.rules.tactical import TacticalArmor
from combat.fighters.rules.interference import interference
from combat.fighters.rules.senses import hum
from combat.fighters.rules.stance import Spot, Stance
from combat.melee.rules import outcome
from combat.melee.rules.maneuvers import MANEUVERS
from combat.personal.rules.aftereffects import lasting_harm
from combat.ranged.rules import blasts, payloads, surroundings
from combat.ranged.rules.volleys import can_snap
from core.dice.modifiers import Modifier, total
from core.dice.roller import Roller
from core.rulebook.house import HouseRules
from tests.combat.fighters import attack, fighter, terms

HOUSE = HouseRules()
DARK = Stance(darkness=3, spot=Spot(0, 0))


def arm_with(name, key):
    made = munitions.loaded_with(ITEMS.find(name), key, HOUSE)
    return replace(fighter(name).arms[0], damage=made.weapon.damage, tags=made.tags)


def struck(victim, arm, *bonus):
    return blows.land(payloads.meeting(Blow(arm.damage, bonus), arm, victim), victim.body, Roller())


@pytest.mark.parametrize(("metres", "to_hit", "lost"), [(35, 0, 0), (36, -1, 1), (190, -2, 2), (420, -2, 3)])
def test_the_pulse_rifle_trades_damage_for_accuracy_with_range(metres, to_hit, lost):
    armed = fighter("Variable-Pulse Laser Rifle")
    shot = attack(armed, range_m=Decimal(metres))
    blow = shot.blow(shot.check.plus(Modifier("Sure", 12)).roll(Roller({"attack": 6}), "attack"))
    assert shot.check.modifier - armed.arms[0].check.modifier == to_hit
    assert total(tuple(each for each in blow.bonus if "Fall-off" in each.label)) == -lost


def test_the_snub_nose_loses_two_a_band_and_fires_no_snap_shots():
    shot = attack(fighter("Snub-Nose Support PPC"), range_m=Decimal(500))
    assert (total(shot.fall_off), can_snap(shot.arm)) == (-4, False)


@pytest.mark.parametrize(("harm", "worn", "damage"), [(0, (), 2), (3, (), 5), (4, (), 6), (4, ("Flak Suit",), 0)])
def test_a_catalyst_works_only_on_myomer_and_only_if_the_round_gets_through(harm, worn, damage):
    arm = arm_with("Auto-Pistol", "myomer-catalytic")
    impact = struck(replace(fighter(*worn), myomer_harm=harm), arm, Modifier("Graze", -len(worn)))
    assert impact.harm.damage == damage
    assert bool(lasting_harm(impact.blow, fighter())) == bool(harm)


def test_training_rounds_wound_nobody_however_well_aimed():
    sting = struck(fighter(), arm_with("Auto-Pistol", "training-ballistic"), Modifier("Margin", 9)).harm
    splash = struck(fighter(), arm_with("Grenade", "training"), Modifier("Margin", 9)).harm
    assert (sting.damage, sting.fatigue, splash.damage, splash.fatigue) == (0, 1, 0, 0)


def test_training_ordnance_paints_all_within_two_metres():
    grenade = arm_with("Grenade", "training")
    assert [blasts.catches(grenade, Decimal(metres), HOUSE) for metres in ("2", "2.2")] == [True, False]
    assert payloads.left_on(fighter(), grenade, 1) == [payloads.PAINTED]


@pytest.mark.parametrize(("av", "fatigue"), [(0, 5), (2, 5), (3, 3)])
def test_a_flash_bang_is_weaker_against_protection_above_its_ap(av, fatigue):
    victim = replace(fighter(), flash_av=av)
    assert struck(victim, arm_with("Grenade, Micro", "flash-bang")).harm.fatigue == fatigue


def test_the_helmet_shields_the_eyes_and_sees_in_the_dark():
    soldier = fighter("Auto-Pistol", "SLDF Infantry Helmet", stance=DARK)
    assert (soldier.flash_av, terms(attack(soldier).check)["Night Vision"]) == (7, 3)


def test_a_pulse_hinders_the_gunnery_of_a_machine_and_spares_a_person():
    harpoon, person = fighter("MagPulse Harpoon Gun").arms[0], fighter()
    suit = replace(person, body=replace(person.body, tactical=TacticalArmor("Suit", 10, (8, 7, 6, 6))))
    (pulse,) = payloads.left_on(suit, harpoon, 4)
    suit = replace(suit, stance=Stance(statuses=(pulse,)))
    labels = ("Gunnery/Battlesuit", "Sensor Operations", "Small Arms")
    assert [total(interference(suit, replace(harpoon.check, label=label))) for label in labels] == [-1, -1, 0]
    assert (pulse.last_turn, payloads.left_on(person, harpoon, 4)) == (5, [])


def test_a_live_shock_staff_gives_its_bearer_and_their_neighbours_away():
    shooter, bearer = fighter("Auto-Pistol", stance=DARK), fighter("Shock Staff", stance=Stance(spot=Spot(9, 0)))
    near, far = (fighter(stance=Stance(spot=Spot(x, 0))) for x in (10, 11))
    assert terms(attack(shooter, bearer).check)["Glow of a weapon"] == total(hum(bearer)) == 1
    assert "Glow of a weapon" not in terms(attack(fighter("Auto-Pistol"), bearer).check)
    lit = [[each.key for each in surroundings.evident(shooter, other, [], [bearer])] for other in (near, far)]
    assert lit == [["glow"], []]


@pytest.mark.parametrize(
    ("weapon", "maneuver", "extra"),
    [("Jousting Lance", "mounted-charge", 3), ("Jousting Lance", "armed-charge", 0), ("Sword", "mounted-charge", 0)],
)
def test_a_lance_adds_its_damage_to_a_mounted_charge(weapon, maneuver, extra):
    blow = outcome.winning_blow(attack(fighter(weapon), maneuvers=[MANEUVERS[maneuver]], metres=8), 0)
    assert total(tuple(each for each in blow.bonus if weapon in each.label)) == extra


@pytest.mark.parametrize(("armor", "front", "behind"), [("Vintage Bomb Suit", 4, 2), ("SLDF Cargo Jacket", 0, 1)])
def test_some_armor_is_different_from_behind(armor, front, behind):
    hits = (Blow(Damage.printed("0X/1"), angle=angle) for angle in (Angle.FRONT, Angle.BEHIND))
    assert [blows.land(blow, fighter(armor).body, Roller()).bar for blow in hits] == [front, behind]
