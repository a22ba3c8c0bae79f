from dataclasses import replace
from decimal import Decimal

import pytest

from creatures.bestiary.rules.habitats import habitats_in
from creatures.bestiary.rules.scale import beside_person
from creatures.bestiary.rules.sieve import Sieve, choices_among
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.book import SIZES, TRAITS
from creatures.blocks.rules.card import block_card
from creatures.blocks.rules.words import Wording
from creatures.species.rules import COMPENDIUM


def words(name):
    return Wording(COMPENDIUM.find(name).block)


@pytest.mark.parametrize(
    ("sieve", "names"),
    [
        (Sieve(search="HELL’S"), ["Hell's Horse"]),
        (Sieve(search="brain eater"), ["Trachazoi"]),
        (Sieve(habitat="tundra"), ["Ghost Bear", "Kountze Arctic Terror", "Snow Raven"]),
        (Sieve(habitat="Urban"), ["Crana", "'Mech Marten", "Toorima"]),
        (Sieve(homeworld="antallos", size=SIZES["tiny"]), ["Clamp Leech"]),
        (Sieve(trait=TRAITS["blood-rage"], ordering="-size"), ["Diamond Shark", "Ki-rian", "Isesakian Kodama"]),
        (Sieve(form=Form.PLANT), ["Plasco Walking Tree", "Randall's Rose"]),
    ],
)
def test_filters_find_what_a_gm_means(sieve, names):
    assert [each.name for each in sieve.sift(COMPENDIUM)] == names


def test_the_books_habitats_are_all_filed_and_a_gms_own_stands_alone():
    assert len(choices_among(COMPENDIUM)["habitat"]) == 10
    assert habitats_in("Ice plains, marshes and lava tubes") == {"Arctic", "Swamp", "Lava tubes"}


def test_attacks_speeds_and_traits_are_put_in_words():
    assert [(str(each), each.note) for each in words("Crana").attacks] == [
        ("Bite 1M/2", "Wounds"),
        ("Poison 1S/4", "Injected; wounds; lasts 12 turns; paralyses"),
    ]
    assert list(map(str, words("Denkaika").attacks)) == ["Shock 0E/8"]
    assert words("Jade Falcon").paces == ["walk 0.5 m", "fly 80 m"]
    traits = {str(each): each.note for each in words("Hell's Horse").traits}
    assert traits["Good Smell +2"] == "+4 on Perception by scent."
    assert {"Poor Vision −2", "Pack Hunter (5 to 15)"} <= traits.keys()


def test_a_card_has_the_tracks_of_a_fight():
    assert block_card(words("Black Reaper").block)["tracks"] == [["Damage", 0, 10], ["Fatigue", 0, 10]]
    assert block_card(words("Randall's Rose").block)["tracks"] == [["Damage", 0, 24]]
    assert block_card(words("Leech Locust").block)["tracks"][0] == ["Damage", 0, 50]


def test_the_picture_follows_measurements_before_mass():
    bear = words("Ghost Bear").block
    drawn = (bear, replace(bear, height_cm=None), replace(bear, height_cm=None, mass_kg=Decimal(0)))
    figures = [beside_person(block).creature for block in drawn]
    assert [(each.length, each.height) for each in figures] == [(414, 230), (360, 200), (1, 1)]
