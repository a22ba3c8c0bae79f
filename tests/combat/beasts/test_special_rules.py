from dataclasses import replace
from fractions import Fraction
from uuid import uuid4

import pytest

from characters.gear.rules.book import Damage
from characters.health.rules.blows import Blow, land
from combat.beasts.rules import charges, contests, lunges, poison
from combat.beasts.rules.exceptional import delivery, spray_arm
from combat.beasts.rules.repertoire import feats_of
from combat.fighters.rules.beasts import as_creature
from combat.fighters.rules.stance import Spot
from combat.melee.rules.exchange import MeleeSetup
from core.dice.modifiers import total
from core.dice.roller import Roller
from creatures.blocks.rules.block import Manner, Special, Trait
from creatures.blocks.rules.book import SIZES
from creatures.species.rules import COMPENDIUM
from tests.combat.fighters import fighter, terms


def beast(name, scores=(), **changes):
    block = COMPENDIUM.find(name).block
    block = replace(block, attributes={**block.attributes, **dict(scores)}, **changes)
    return replace(as_creature(fighter(**block.attributes), block), id=uuid4())


@pytest.mark.parametrize(
    ("name", "feats"),
    [
        ("Black Reaper", {"bite_grip", "ram"}),
        ("Meinradian Unicorn", {"ram"}),
        ("Jardinian Firecat", {"bite_grip", "ram", "spray"}),
        ("Plasco Walking Tree", {"trample"}),
    ],
)
def test_a_creature_has_only_its_own_attacks(name, feats):
    assert feats_of(beast(name)) == feats


@pytest.mark.parametrize(
    ("size", "ranges"), [("small", (1, 2, 3, 4)), ("large", (1, 2, 3, 4)), ("monstrous-9", (9, 18, 27, 36))]
)
def test_a_spray_reaches_by_size(size, ranges):
    assert spray_arm(beast("Jardinian Firecat", size=SIZES[size])).ranges == ranges


def test_any_armor_stops_all_of_a_spray_with_no_penetration():
    damage = Damage.printed("0M/9")
    blow = delivery(Blow(damage), beast("Khog", special=Special(Manner.SPRAY, "Spit", damage)).nature, sprayed=True)
    hide, skin = beast("Black Reaper").body, fighter().body

    assert land(blow, hide, Roller()).harm.damage == 0
    assert land(blow, skin, Roller()).harm.damage > 0


@pytest.mark.parametrize(("metres", "bd"), [(6, 3 + 18), (7, 3 + 21), (8, 25), (50, 25)])
def test_a_ram_doubles_penetration_and_gains_by_the_metre_up_to_the_body(metres, bd):
    blow = charges.ram_blow(beast("Khog", {"BOD": 25}, attack=Damage.printed("2M/3D")), metres)

    assert (blow.damage.ap, blow.damage.bd + total(blow.bonus), blow.damage.subduing) == (4, bd, False)


def test_a_vehicle_hurts_by_its_armor_and_its_weight():
    collision = charges.Collision(beast("Khog", {"BOD": 25}, attack=Damage.printed("2M/3")), 6, bar=7, tons=20)

    assert (collision.damage(5).value, str(collision.recoil.damage)) == (21 + 2 - 3, "7M/20")


@pytest.mark.parametrize(("strength", "damage"), [(4, "0M/2D"), (5, "0M/4D"), (20, "0M/10D")])
def test_coils_tire_by_strength(strength, damage):
    assert str(contests.squeeze(beast("Toorima", {"STR": strength})).damage) == damage


def test_the_chance_to_latch_on_is_that_of_a_net_margin_of_four():
    leech = beast("Blood Limpet")
    attack = lunges.BloodSuck(leech, leech.arms[0], fighter(), MeleeSetup())
    own, theirs = attack.check.margins().items(), attack.defence.margins().items()

    assert attack.hold_chance == sum((p * q for a, p in own for b, q in theirs if a >= max(0, b + 4)), Fraction())


def test_poison_resistance_helps_a_person_once_and_a_creature_by_the_level():
    damage, tough = Damage.printed("1S/4"), beast("Khog", traits=(Trait("poison-resistance", 3),))

    person = poison.resistance_check(fighter(traits={"Poison Resistance": 2}), damage)

    assert terms(person) == {"BOD": 4, "Poison's AP": -1, "Poison Resistance": 2}
    assert terms(poison.resistance_check(tough, damage))["Poison Resistance"] == 6


def test_a_continuous_poison_deals_half_its_strength_rounded_up():
    venom = replace(beast("Clamp Leech").nature.poison, damage=Damage.printed("1S/5CD"), turns=4)

    (status,) = poison.lingering(venom, fighter(), turn=2)

    assert (status.damage, status.subdues, status.last_turn) == (3, True, 5)


def test_a_walking_plant_attacks_at_level_one_whoever_stands_on_its_way():
    assert terms(charges.trampling_arm(beast("Plasco Walking Tree")).check)["AniMelee"] == 1
    spots = (Spot(2, 0), Spot(2, 1), Spot(5, 0), Spot(-1, 0))
    assert [charges.crossed_at(Spot(0, 0), Spot(4, 0), spot) for spot in spots] == [2, None, None, None]
