from dataclasses import replace
from decimal import Decimal

import pytest

from characters.gear.rules.book import Damage
from characters.health.rules.armor import mended
from characters.health.rules.blows import Blow, land
from characters.health.rules.vitality import Condition
from characters.sheet.rules import Gait
from combat.encounters.rules import leader_of, squad_initiative
from combat.fighters.rules import beast_checks
from combat.fighters.rules.senses import Sense, darkness
from combat.melee.rules.defence import defences_for
from combat.muster.rules import named_in_full, named_in_part
from core.dice.modifiers import total
from core.dice.roller import Roller
from core.errors import Invalid
from creatures.blocks.rules.block import Trait
from creatures.blocks.rules.book import SKILLS
from creatures.species.rules import COMPENDIUM, Known
from tests.combat.fighters import attack, fighter, shot, terms
from tests.combat.herd import creature, physique

NO_LOCATIONS = {"hit_locations": "off"}


def hit(beast, damage):
    return land(Blow(Damage.printed(damage)), beast.body, Roller({})).harm.after


def tried(beast, skill, sense=None):
    return beast_checks.own_skill(beast, beast.nature, physique(beast.nature), SKILLS[skill], sense)


@pytest.mark.parametrize("damage", ["0M/1", "0M/1D"])
def test_any_damage_kills_at_bod_0(damage):
    assert hit(creature("Clamp Leech", house=NO_LOCATIONS), damage).states == ("Dead",)


def test_a_body_without_will_is_wounded_but_never_tires_reels_or_bleeds():
    tree = creature("Plasco Walking Tree", scores={"BOD": 10, "WIL": 0}, bar=(0, 0, 0, 0), house=NO_LOCATIONS)
    assert hit(tree, "0M/15").condition == Condition(damage=15)
    assert hit(tree, "0M/15D").condition == Condition()


def test_hero_mode_leaves_creatures_as_printed():
    assert creature("Black Reaper", house={"npc_hero_hit_points": 3}).health.damage_capacity == 10


@pytest.mark.parametrize(("depth", "left"), [(1, 0), (3, -1)])
def test_night_vision_2_against_dim_and_very_dark(depth, left):
    assert total(darkness(creature("Denkaika", stance={"darkness": depth}))) == left


def test_darkness_hinders_attacks_unless_the_target_is_lit():
    cat = creature("Denkaika", stance={"darkness": 3})
    assert terms(attack(cat).check).items() >= {"Very dark": -3, "Night Vision": 2}.items()
    assert "Very dark" not in terms(attack(cat, situations=["lit"]).check)


def test_each_sense_has_its_trait():
    horse = creature("Hell's Horse")
    assert [tried(horse, "perception", sense).modifier for sense in list(Sense)[:3]] == [5 - 1, 5 + 2, 5 + 4]


def test_camouflage_hides_it_where_it_suits():
    assert terms(tried(creature("Black Reaper"), "stealth")) == {"Stealth": 6, "RFL link": 1, "Camouflage": 3}
    assert "Camouflage" not in terms(tried(creature("Black Reaper", stance={"stands_out": True}), "stealth"))


@pytest.mark.parametrize(("rating", "by_range"), [(6, [-1, -1, -2, -3]), (3, [0, 0, -1, -1])])
def test_camouflage_hinders_shots_by_range(rating, by_range):
    target = creature("Ghost Bear", camouflage=(0, rating, 0))
    shots = [shot(target, range_m=Decimal(metres)).check for metres in fighter("Auto-Pistol").arms[0].ranges]
    assert [terms(each).get("Target's camouflage", 0) for each in shots] == by_range
    assert terms(shots[0])["Target's size"] == 1


def test_poison_resistance_counts_twice_its_level():
    rat = creature("Crana", traits=(Trait("poison-resistance", 3),))
    assert terms(beast_checks.own_attributes(rat, rat.nature, ["BOD"], toxin=True)) == {
        "BOD": 1,
        "Poison Resistance": 6,
    }


def test_all_of_its_agility_counts_while_it_evades():
    nimble = creature("Brighton Gremlin", skills={"animal-agility": 6}, stance={"gait": Gait.EVADE})
    assert terms(shot(nimble).check)["Target evading"] == -6


def test_it_fights_untrained_if_it_must_and_knows_no_maneuvers():
    grinder = creature("Bithinian Dirt Grinder")
    assert (grinder.arms[0].check.tn, terms(grinder.arms[0].check)) == (12, {"RFL": 1, "Untrained": -4})
    assert defences_for(creature("Black Reaper")) == []


def test_animal_language_lets_it_lead_a_team():
    talker, brute = creature("Crana", skills={"animal-language": 2}), creature("Black Reaper")
    assert leader_of([(brute, False), (talker, False)]) == 1
    assert terms(squad_initiative(talker)) == {"Animal Language": 2}


def test_natural_armor_mends_in_step_with_wounds():
    assert [mended((3, 1), Condition(damage=9), Condition(damage=left)) for left in (12, 3, 0)] == [
        (3, 1),
        (1, 1),
        (0, 0),
    ]


def test_species_are_found_by_plurals_and_by_part_of_a_name():
    wolf = COMPENDIUM.find("Strana Mechty Wolf")
    ox, dire = (Known(wolf.id, replace(wolf.block, name=name)) for name in ("Ridge Ox", "Dire Wolf"))
    assert named_in_full("ridge oxen", [wolf, ox]) is ox
    assert named_in_part("wolves", list(COMPENDIUM)) is wolf
    with pytest.raises(Invalid, match="Dire Wolf"):
        named_in_part("wolves", [dire, wolf])
