"""A simulated run, played again through the services, leaves the same wounds and breaks no rule."""

import pytest

from combat.encounters.reactions import REACTIONS, Reactions
from combat.fighters.rules.stance import Cover
from combat.forecast.rules.scenario import SHAPES
from tests.combat.forecast.replays import agrees, first_run, loaded
from tests.support import stored_rows

pytestmark = pytest.mark.one_database


def place(fight, *combatants, apart=8):
    for place, each in enumerate(combatants):
        fight.edit(each, x_m=place * apart, y_m=0)


@pytest.mark.parametrize("locations", ["off", "core", "expanded"])
def test_shots_and_blows(fight, hero, foe, house, locations):
    house(hit_locations=locations)
    fight.give(foe, "Sword", equipped=False, free=True)
    place(fight, hero, foe)
    agrees(fight, first_run(fight, "shakes off", "closes", "draws", wounded=2))


def test_a_poisonous_creature(fight, hero):
    (crana,) = fight.add("Crana")["added"]
    place(fight, hero, crana)
    agrees(fight, first_run(fight, "poison"))


def test_a_grenade_that_scatters(fight, hero, foe):
    (guard,) = fight.add("Guard", side=foe["side"])["added"]
    fight.give(hero, "Grenade", equipped=True, free=True)
    for each, x_m in ((hero, 0), (foe, 13), (guard, 15)):
        fight.edit(each, x_m=x_m, y_m=0)
    agrees(fight, first_run(fight, "off its mark", "from the impact", wounded=2))


def test_coils(fight, hero):
    (toorima,) = fight.add("Toorima")["added"]
    place(fight, hero, toorima, apart=1)
    agrees(fight, first_run(fight, "is constricted"))


def test_suits(gm, fight, hero, foe):
    for each in (hero, foe):
        gm.post("suits/", character=each["character"], pattern="Line suit", worn=True)
    place(fight, hero, foe)
    agrees(fight, first_run(fight, "critical hit: the wearer"))


def test_a_protomech(gm, fight, mara, hero, foe):
    vehicle = gm.post("vehicles/", character=mara["id"], name="Roc", type="ProtoMech", weight="heavy")
    gm.post("protomechs/", vehicle=vehicle["id"], tons=7, walk_mp=5, armor=20)
    fight.act("board_protomech", hero)
    place(fight, hero, foe)
    agrees(fight, first_run(fight, "hits Pirate"))


def test_a_half_played_fight_is_loaded_as_it_stands_and_left_alone(fight, hero, foe):
    assert loaded(fight).range_m == 30
    fight.line_up(hero, foe)
    fight.act("shoot", hero, foe, range_m=12, cover="light", dice={"attack": 3})
    fight.next()
    before = stored_rows()
    scenario = loaded(fight).with_hero_level(3)

    mara, pirate = scenario.entrants
    assert (scenario.turn, scenario.range_m) == (1, 12)
    assert (mara.acted, mara.is_pc, mara.fighter.arms[0].shots_left, mara.fighter.health.hero.armor) == (
        True,
        True,
        9,
        3,
    )
    assert (pirate.acted, pirate.stance.cover, pirate.fighter.health.hero.armor) == (False, Cover.LIGHT, 1)
    assert stored_rows() == before

    fight.act("melee", foe, hero, dice={"attack": 3, "defence": 3})
    assert loaded(fight).range_m == 1


def test_a_fighter_is_reshaped_as_on_the_screen():
    assert tuple(each.shape for each in REACTIONS if each.shape is not Reactions().shape) == SHAPES
