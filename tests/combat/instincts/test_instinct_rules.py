from dataclasses import replace
from fractions import Fraction
from uuid import uuid4

import pytest

from characters.health.rules import wounds
from combat.fighters.rules.beasts import as_creature
from combat.fighters.rules.stance import Spot, Stance
from combat.instincts.rules import cold, mimicry, orders, packs, rage
from combat.instincts.rules.nerve import CIRCUMSTANCES, Outcome, Threat, is_called_for, nerve
from combat.instincts.rules.orders import Command, Response
from combat.instincts.rules.packs import Place
from combat.instincts.rules.shaping import shape
from core.dice.roller import Roller
from creatures.blocks.rules.block import Trait
from creatures.blocks.rules.book import SIZES
from creatures.species.rules import COMPENDIUM
from tests.combat.fighters import fighter, terms

PERSON = fighter()


def beast(*traits, statuses=(), size="medium", condition=(), spot=None, **scores):
    """A wolf's figures (STR 10, BOD 9, RFL 6, INT 6, WIL 5, AniMelee 5) with only these traits."""
    wolf = COMPENDIUM.find("Strana Mechty Wolf").block
    block = replace(wolf, size=SIZES[size], traits=tuple(map(Trait, traits)), attributes={**wolf.attributes, **scores})
    bare = fighter(stance=Stance(statuses=statuses, spot=spot), condition=condition, **block.attributes)
    return shape(as_creature(bare, block))


def nerve_of(creature, *ticked, opponents=(PERSON,), **more):
    return nerve(creature, creature.nature, Threat(opponents, circumstances=[CIRCUMSTANCES[k] for k in ticked], **more))


def test_the_hungry_jaguar_fails_only_on_a_natural_two():
    check = nerve_of(beast("aggressive"), "hungry", opponents=[PERSON] * 2, provoked=2).check
    result = check.roll(Roller({"check": 4}), "check")
    assert (result.total, check.tn, result.success, check.chance) == (16, 12, True, Fraction(35, 36))


def test_what_is_known_fills_in_the_check():
    hurt = beast("skittish", statuses=(Place.MEMBER.status,), size="very-large", condition={"damage": 5})
    assert terms(nerve_of(hurt, "sated", "defending-young", opponents=[PERSON] * 3).check) == {
        "WIL": 7,
        "Skittish": -2,
        "In a pack": 3,
        "More than two opponents": -2,
        "Larger than its opponent": 2,
        "Sated": -2,
        "Defending young": 5,
        "Injury": -2,
    }
    small = nerve_of(beast(size="small"), opponents=[PERSON, beast(size="large")])
    assert terms(small.check) == {"WIL": 5, "Smaller than its opponent": -2}


def test_some_need_no_roll():
    assert nerve_of(beast("combat-paralysis")).settled is Outcome.FLEES
    assert nerve_of(beast("combat-paralysis"), "cornered").settled is Outcome.ATTACKS
    assert not is_called_for(beast("domesticated"), [PERSON])
    assert is_called_for(beast("domesticated"), [beast()])


@pytest.mark.parametrize(("degrees", "reflexes"), [(9, 7), (10, 4), (29, 2), (30, 0), (80, 0)])
def test_cold_takes_a_third_of_reflexes_for_each_ten_degrees(degrees, reflexes):
    assert beast("cold-blooded", RFL=7, statuses=(cold.status(degrees, secret=True),)).reflexes == reflexes


def test_cold_changes_temper_and_all_that_rests_on_reflexes():
    chill = (cold.status(20, secret=True),)
    calmed, timid = beast("cold-blooded", "aggressive", statuses=chill), beast("cold-blooded", statuses=chill)
    assert (terms(nerve_of(calmed).check), terms(nerve_of(timid).check)) == ({"WIL": 5}, {"WIL": 5, "Skittish": -2})
    assert (terms(timid.arms[0].check)["Cold"], terms(timid.body.balance.check)["Cold"]) == (-1, -4)
    assert beast(statuses=chill).reflexes == 6


def test_a_pack_gains_and_a_leaderless_one_loses():
    member, lost = (beast("pack-hunter", statuses=(place.status,)) for place in (Place.MEMBER, Place.LEADERLESS))
    assert (member.health.will, terms(member.arms[0].check)) == (7, {"AniMelee": 5, "Pack": 2})
    assert (lost.health.will, lost.nature.attributes["INT"], terms(lost.arms[0].check)) == (4, 5, {"AniMelee": 5})
    assert packs.places([beast(), beast(STR=11)]) == [Place.MEMBER, Place.ALPHA]
    assert packs.places([member]) == [None]


def test_a_rage_ignores_wounds_until_it_ends():
    status = rage.begun(beast(), die=3, turn=2)
    raging = beast("blood-rage", statuses=(status,), condition={"damage": 12, "fatigue": 1})
    harm = wounds.suffer(raging.health, 6, Roller({"bleeding": 11}))
    assert (status.last_turn, rage.threshold(raging), raging.penalties, raging.initiative.modifier) == (9, 2, (), 6)
    assert (harm.after.condition.damage, harm.fatigue, harm.after.states) == (18, 0, ())

    after = rage.aftermath(replace(raging, body=replace(raging.body, health=harm.after)), rage.turns_raged(status, 4))
    assert (after.fatigue, after.after.states) == (3, ("Dying",))


def test_a_rage_goes_for_the_nearest_of_another_species():
    mate, near, far = (beast(spot=Spot(x, 0)) for x in (1, 5, 9))
    raging = beast(spot=Spot(0, 0))
    assert rage.quarry(raging, [(mate, True), (far, False), (near, False)]) == [near]
    assert rage.quarry(raging, [(mate, True)]) == [mate]


@pytest.mark.parametrize(
    ("roll", "suicidal", "answer"),
    [
        (2, False, "turns"),
        (3, False, "fails"),
        (4, False, "obeys"),
        (3, True, "fails"),
        (7, True, "balks"),
        (8, True, "obeys"),
    ],
)
def test_how_an_order_is_taken(roll, suicidal, answer):
    dog = beast()
    result = orders.obedience(dog, dog.nature, 2, suicidal=suicidal).roll(Roller({"check": roll}), "check")
    assert orders.response(result, suicidal=suicidal) == answer


def test_whom_an_order_lets_it_attack():
    named, other = uuid4(), uuid4()
    given = (orders.status_after(Response.OBEYS, command, named, uuid4(), 1) for command in Command)
    allowed = [(orders.allows_attack(each, named), orders.allows_attack(each, other)) for each in given]
    assert allowed == [(True, False), (False, True), (False, False), (False, False)]


def test_a_listener_must_beat_the_mimic():
    assert (mimicry.is_convinced(2, 2), mimicry.is_convinced(3, 2)) == (True, False)
    assert [mimicry.reasons(each) for each in (PERSON, beast("animal-cognition"), beast())] == [True, True, False]
