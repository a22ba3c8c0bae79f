"""'Mech-less play, as far as the rules alone decide it."""

import pytest

from characters.building.rules import mechless as review
from characters.life_builder.rules import finishing
from characters.life_builder.rules.archetypes import ARCHETYPES
from characters.life_modules.rules import steps
from characters.life_modules.rules.book import MODULES
from characters.stats.rules import mechless, refs
from characters.stats.rules.refs import FIELDS
from core.advice import Kind
from core.rulebook.house import HouseRules
from tests.characters.lives import born, complaints

ON = HouseRules({"mechless": True})


def cadet(**house):
    life = steps.take(born(**house), MODULES["military-academy"])
    return steps.enrol(life, life.stages[0], [FIELDS["basic-training"], FIELDS["mechwarrior"]])


def mech_skills(life):
    return [held.ref.name for held in life.holdings if mechless.bans(held.ref, ON)]


@pytest.mark.parametrize(
    ("skill", "kind"),
    [
        ("Gunnery/'Mech", Kind.BREACH),
        ("Piloting/'Mech", Kind.BREACH),
        ("Piloting/ProtoMech", Kind.BREACH),
        ("Gunnery/Ground Vehicle", Kind.NOTE),
        ("Gunnery/Aerospace", Kind.NOTE),
        ("Gunnery/Battlesuit", None),
        ("Piloting/Air Vehicle", None),
        ("Technician/Mechanical", None),
    ],
)
def test_mech_skills_are_banned_and_vehicle_gunnery_is_discouraged(skill, kind):
    advice = mechless.objection(refs.skill(skill), ON)
    assert (advice and advice.kind, mechless.objection(refs.skill(skill), HouseRules())) == (kind, None)


def test_a_field_teaches_substitutes_that_wait_for_the_gm():
    life = cadet(mechless=True)
    gunnery, piloting = (offer for offer in steps.offers_of(life).values() if offer.instead_of)
    assert (mech_skills(life), piloting.offer) == ([], "a skill in place of Piloting/'Mech")
    assert life.unspent == cadet().unspent
    life = steps.place(life, {gunnery.slot: gunnery.choose("Stealth", "choice")})
    assert [(each.kind, each.text) for each in review.schooling(life)] == [
        (Kind.NOTE, "The MechWarrior field is discouraged in this campaign."),
        (Kind.BREACH, "Stealth replaces Gunnery/'Mech, if the GM approves."),
    ]


@pytest.mark.parametrize("archetype", ["mechwarrior", "mercenary", "noble", "pilot", "tanker"])
def test_finishing_chooses_nothing_that_is_banned_and_no_discouraged_field(archetype):
    life = finishing.finish(born(mechless=True), [ARCHETYPES[archetype]], lambda place: 7)
    assert (mech_skills(life), list(review.schooling(life)), complaints(life)) == ([], [], [])


def test_finishing_picks_substitutes_for_a_field_or_a_sibko_that_was_chosen():
    for start in (cadet(mechless=True), born("Wolf", "MechWarrior", mechless=True)):
        life = finishing.finish(start, [ARCHETYPES["mechwarrior"]], lambda place: 7)
        assert (mech_skills(life), complaints(life)) == ([], [])
        assert sum(each.kind is Kind.BREACH for each in review.schooling(life)) == 2


def test_with_nothing_to_go_by_a_character_is_finished_as_infantry():
    assert finishing.likeliest(born(mechless=True)).key == "infantry"
