import random

import pytest

from characters.care.rules.recovery import recover
from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.blows import Blow, land
from characters.sheet.rules import Gait
from combat.fighters.rules.stance import Stance
from combat.personal.rules.aftereffects import must_fall
from core.dice.roller import Roller
from creatures.blocks.rules.block import Brain, Plan
from creatures.species.rules import COMPENDIUM
from tests.combat.fighters import attack, fighter, terms
from tests.combat.fights import ENDURED
from tests.combat.movement.bodies import beast

FISH, SNAKE = {"plan": Plan.FISH}, {"plan": Plan.SNAKE}


def hit(victim, bd=8, flags="", angle=Angle.FRONT, aimed_at=None, **dice):
    blow = Blow(Damage(0, DamageType.MELEE, bd, flags), angle=angle, aimed_at=aimed_at)
    return land(blow, victim.exposed, Roller(ENDURED | {"location_detail": 1} | dice, random.Random(1)))


@pytest.mark.parametrize(
    ("anatomy", "dice", "place", "damage", "effects"),
    [
        ({}, {"location": 5}, "left foreleg", 4, ("wounded left foreleg",)),
        ({}, {"location": 10}, "right forefoot", 2, ("wounded right forefoot",)),
        ({}, {"location": 7, "location_side": 6}, "right hind leg", 6, ("wounded right hind leg",)),
        ({"legs": 2, "hands": True}, {"location": 4}, "left hand", 2, ("wounded left hand",)),
        ({"legs": 8}, {"location": 5, "location_limb": 3}, "left foreleg", 4, ("wounded left foreleg",)),
        ({"legs": 8}, {"location": 5, "location_limb": 4}, "left leg of pair 2", 4, ("wounded left leg of pair 2",)),
        ({"tail": True}, {"location": 6, "location_torso": 6, "location_tail": 4}, "abdomen", 8, ()),
        ({"tail": True}, {"location": 6, "location_torso": 6, "location_tail": 5}, "tail", 2, ()),
        (
            {"tail": True},
            {"location": 6, "location_torso": 6, "location_tail": 3, "angle": Angle.BEHIND},
            "tail",
            2,
            (),
        ),
        ({"tail": True}, {"aimed_at": BodyPart.TAIL}, "tail", 2, ()),
        ({"brain": Brain.CHEST}, {"location": 8, "location_torso": 1}, "chest", 16, ()),
        ({"brain": Brain.CHEST}, {"location": 2}, "head", 8, ("dazed",)),
        (FISH, {"location": 4}, "left fin", 2, ("wounded left fin",)),
        (FISH, {"location": 7}, "tail fin", 6, ("wounded tail fin",)),
        (SNAKE, {"location": 3}, "body", 2, ("wounded body",)),
        (SNAKE, {"location": 12}, "head", 16, ("dazed",)),
        ({"plan": Plan.WINGED}, {"location": 9}, "right wing", 4, ("torn right wing",)),
        ({"plan": Plan.WINGED}, {"location": 10}, "right wing tip", 2, ()),
        ({"plan": Plan.INSECT}, {"aimed_at": BodyPart.HEAD}, "", 8, ()),
    ],
)
def test_the_core_table_is_read_on_each_body_plan(anatomy, dice, place, damage, effects):
    impact = hit(beast(anatomy=anatomy), **dice)
    assert (impact.location, impact.harm.damage, impact.effects) == (place, damage, effects)


@pytest.mark.parametrize(
    ("anatomy", "location", "detail", "damage", "effects"),
    [
        ({}, 4, 3, 4, ("fractured left fore ankle",)),
        ({}, 9, 5, 8, ("fractured right shoulder",)),
        ({"plan": Plan.WINGED}, 5, 4, 6, ("torn left wing",)),
        (SNAKE, 5, 5, 8, ("wounded body",)),
        (FISH, 7, 3, 8, ("fractured tail fin",)),
    ],
)
def test_the_two_steps_are_read_on_each_body_plan(anatomy, location, detail, damage, effects):
    impact = hit(beast(table="expanded", anatomy=anatomy), location=location, location_detail=detail)
    assert (impact.harm.damage, impact.effects) == (damage, effects)


@pytest.mark.parametrize("table", ["off", "core", "expanded"])
def test_any_species_can_be_hit_anywhere(table):
    roller = Roller(rng=random.Random(2))
    for species in COMPENDIUM:
        body = beast(species.block.name, table).exposed
        for aimed_at in (None, None, *BodyPart):
            assert land(Blow(Damage(5, DamageType.MELEE, 4), aimed_at=aimed_at), body, roller).harm.damage


@pytest.mark.parametrize(("name", "anatomy", "walk"), [("Stone Lion", SNAKE, 11), ("Plasco Walking Tree", None, 4)])
def test_standard_damage_to_a_limbless_body_costs_a_metre(name, anatomy, walk):
    sound = beast(name, anatomy=anatomy)
    assert beast(name, anatomy=anatomy, injuries=hit(sound, location=7).injuries).movement[Gait.WALK] == walk
    assert not hit(sound, flags="D", location=7).injuries


def test_each_torn_wing_costs_a_level_of_flight_until_it_falls():
    torn = hit(beast("Snow Raven"), 1, location=5).injuries
    ravens = [beast("Snow Raven", stance=Stance(elevation_m=9), injuries=torn * times) for times in range(3)]
    assert [(each.movement[Gait.FLY], must_fall(each)) for each in ravens] == [(50, False), (25, False), (0, True)]


def test_a_wing_mends_with_the_last_of_the_damage():
    hurt = hit(beast("Jade Falcon"), 2, location=5).harm.after
    healed = recover(hurt.now(dressed=True), 30, Roller(), under_care=True).after
    speeds = [beast("Jade Falcon", injuries=each.injuries).movement[Gait.FLY] for each in (hurt, healed)]
    assert speeds == [0, 80]


def test_a_leg_wound_slows_a_flier_only_on_the_ground_and_does_not_knock_it_down():
    impact = hit(beast("Kladnistan Gryphid", stance=Stance(elevation_m=9)), location=7, knockdown=2)
    movement = beast("Kladnistan Gryphid", injuries=impact.injuries).movement
    assert (movement[Gait.WALK], movement[Gait.FLY], impact.knocked_down) == (3, 110, False)


def test_an_aimed_attack_goes_by_the_targets_own_parts():
    assert terms(attack(fighter(), beast("Jade Falcon"), aimed_at=BodyPart.ARM).check)["Aimed at the wing"] == -3
    assert beast("Randall's Rose").body.shape.parts == {}


def test_a_swarm_loses_one_insect_to_a_hit_and_bd_of_them_to_a_blast():
    swarm = beast("Leech Locust", swarm_count=300)
    assert (swarm.health.damage_capacity, beast("Leech Locust", swarm_count=31).health.damage_capacity) == (50, 16)
    hits = (hit(swarm), hit(swarm, flags="D"), hit(swarm, flags="S"), hit(swarm, 50, "A"))
    assert [(each.harm.after.insects_left, each.harm.after.states) for each in hits] == [
        (299, ()),
        (299, ()),
        (292, ()),
        (250, ("Dispersed",)),
    ]
    assert not any(each.harm.checks or each.harm.after.penalties for each in hits)
    assert hit(beast("Leech Locust", swarm_count=31), 50, "A").harm.damage == 31
