import pytest

from creatures.animals.rules.dog import DOG
from creatures.animals.rules.programs import PROGRAMS, is_tamable, tamed, trained
from creatures.species.rules import BY_ID, COMPENDIUM

REAPER = COMPENDIUM["black-reaper"].block


@pytest.mark.parametrize(("wild", "will"), [(True, 4), (False, 5)])
def test_taming_calms_only_a_wild_animal(wild, will):
    block = tamed(REAPER, wild=wild)
    assert (block.has("domesticated"), block.attributes["WIL"]) == (True, will)


def test_a_program_keeps_the_higher_level_and_does_not_stack():
    guard = trained(REAPER, PROGRAMS["guard"])
    assert (guard.skills["animelee"], guard.skills["perception"], guard.level("aggressive")) == (5, 3, 1)
    assert trained(guard, PROGRAMS["guard"]) == guard


def test_a_programs_trait_cancels_its_opposite():
    mount = trained(REAPER, PROGRAMS["mount"])
    assert (mount.has("aggressive"), mount.has("skittish")) == (False, False)
    assert trained(DOG.block, PROGRAMS["mount"]).has("skittish")


def test_plants_and_swarms_cannot_be_tamed():
    assert {each.block.form for each in COMPENDIUM if is_tamable(each)} == {"animal"}


def test_the_house_dog_is_fit_for_k9_duty_and_is_not_in_the_book():
    dog = DOG.block
    assert (dog.size.name, dog.has("domesticated"), dog.speeds.walk, dog.attack.bd) == ("Medium", True, 10, 3)
    assert DOG.id not in BY_ID
