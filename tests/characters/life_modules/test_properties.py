from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.affiliations.rules import CASTES, SUB_AFFILIATIONS, Origin, Realm
from characters.life_builder.rules import filling, finishing, fixes
from characters.life_builder.rules.archetypes import ARCHETYPES, suggestions
from characters.life_modules.rules import closing, review, steps
from characters.life_modules.rules.book import MODULES
from characters.life_modules.rules.life import Source
from tests.characters.lives import born, complaints, live, rolled

COP = [ARCHETYPES["cop"]]
ORIGINS = st.sampled_from([part.key for part in SUB_AFFILIATIONS])


def some_stage(life, number):
    return life.stages[number % len(life.stages)]


def enrol(life, number):
    stage = some_stage(life, number)
    return steps.enrol(life, stage, [course.field for course in stage.module.courses[number % 3 :: 4][:3]])


MOVES = {
    "take": lambda life, n: steps.take(life, list(MODULES)[n % len(MODULES)]),
    "leave": lambda life, n: steps.leave(life, some_stage(life, n)),
    "enrol": enrol,
    "roll": lambda life, n: rolled(life, some_stage(life, n).key, 2 + n % 11),
    "fill": lambda life, n: filling.fill(life, COP, [some_stage(life, n).key]),
    "move": lambda life, n: steps.settled(replace(life, origin=born(list(SUB_AFFILIATIONS)[n % 68].key).origin)),
    "close": lambda life, n: closing.close(life),
    "fix": lambda life, n: fixes.fix_all(life)[0],
}


@settings(max_examples=40)
@given(
    ORIGINS,
    st.lists(st.tuples(st.sampled_from([*MOVES, "take", "take"]), st.integers(0, 999)), min_size=4, max_size=10),
)
def test_whatever_the_steps_each_module_holds_exactly_its_price(origin, moves):
    life = born(origin)
    for name, number in moves:
        life = closing.close_again(life, MOVES[name if life.stages else "take"](life, number))
    life = filling.fill(life, COP)

    for chapter in life.chapters:
        lines = [line for line in life.lines if line.slot.partition(":")[0].partition("/")[0] == chapter.stage.key]
        assert sum(line.xp for line in lines if line.source != Source.EVENT) == chapter.price.value
        assert sum(line.xp for line in lines if line.source == Source.EVENT) == (
            chapter.event.pool.xp if chapter.event else 0
        )
    paid = sum(chapter.price.value for chapter in life.chapters) + sum(award.xp for award in life.origin.awards)
    own = sum(line.xp for line in life.lines if line.source in (Source.CLOSING, Source.BOUGHT))
    assert life.unspent == 5000 - paid - own
    assert steps.settled(life) == life


@settings(max_examples=15)
@given(ORIGINS, st.sampled_from([c.key for c in CASTES]), st.sampled_from(list(ARCHETYPES)), st.integers(2, 12))
def test_finishing_gives_a_legal_character_who_has_spent_nearly_all(origin, caste, archetype, roll):
    clan = born(origin).origin.realm is Realm.CLAN
    start = born(origin, caste if clan else "", life_events="required")
    life = finishing.finish(start, [archetype], lambda place: roll)
    assert [str(advice) for advice in review.review(life)] == []
    assert (fixes.outstanding(life), life.origin) == ([], start.origin)
    assert 0 <= life.unspent < 60


def test_finishing_keeps_what_was_chosen_and_fits_earlier_stages_to_later_ones():
    life = finishing.finish(live(born(), "adolescent-warfare", "agitator"), [ARCHETYPES["noble"]], lambda place: 7)
    keys = [stage.key for stage in life.stages]
    assert {"adolescent-warfare", "agitator"} < set(keys)
    assert (complaints(life), "nobility" in keys) == ([], False)


@pytest.mark.parametrize(
    ("module", "found"),
    [
        ("born-mercenary-brat", "Mercenary"),
        ("comstar-service", "ComStar"),
        ("trueborn-sibko-elemental", "Elemental"),
        ("protomech-pilot-training", "Hell's Horses"),
        ("combat-correspondent", "Journalist"),
        ("officer-candidate-school", "Basic Training"),
    ],
)
def test_finishing_finds_the_origin_and_the_school_that_a_chosen_module_needs(module, found):
    start = live(steps.settled(replace(born(), origin=Origin())), module)
    life = finishing.finish(start, [ARCHETYPES["mechwarrior"]], lambda place: 7)
    names = [*(part.name for part in life.origin.modules), *(f.name for stage in life.stages for f in stage.fields)]
    assert (complaints(life), found in names, life.unspent >= 0) == ([], True, True)


@pytest.mark.parametrize(("caste", "phenotype"), [("MechWarrior", "mechwarrior"), ("Elemental", "elemental")])
def test_a_clan_warrior_is_finished_in_the_sibko_of_their_caste(caste, phenotype):
    life = finishing.finish(born("Wolf", caste), [ARCHETYPES["mechwarrior"]], lambda place: 7)
    assert (life.phenotype.key, life.stages[1].key) == (phenotype, f"trueborn-sibko-{phenotype}")


def test_two_archetypes_put_their_shared_modules_first():
    both = suggestions([ARCHETYPES["noble"], ARCHETYPES["pilot"]], 3, clan_born=False)
    assert list(both) == ["family-training", "military-academy", "officer-candidate-school", "university"]
    assert len(ARCHETYPES) == 14
