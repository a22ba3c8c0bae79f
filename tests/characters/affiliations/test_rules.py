import pytest

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS, Origin, Realm
from characters.experience.rules import starting_budget
from characters.identity.models import KEY_LENGTH
from core.dice.modifiers import total
from core.rulebook.house import HouseRules

AWARDS = [award for modules in (AFFILIATIONS, SUB_AFFILIATIONS, CASTES) for each in modules for award in each.awards]


@pytest.mark.parametrize("affiliation", list(AFFILIATIONS), ids=lambda module: module.key)
def test_awards_add_up_to_the_cost_with_any_sub_affiliation_and_caste(affiliation):
    totals = {
        sum(award.xp for award in Origin(affiliation, None, part, caste).awards)
        for part in Origin(affiliation).sub_affiliations or [None]
        for caste in (CASTES if affiliation.realm is Realm.CLAN else [None])
    }
    assert totals == {affiliation.cost}


def test_every_suggestion_can_be_chosen():
    offers = {award.offer: award for award in AWARDS if not award.fixed}
    for award in offers.values():
        assert [award.choose(name, "choice").name for name in award.suggestions] == award.suggestions


def test_slots_are_distinct_and_fit_their_column():
    assert len({award.slot for award in AWARDS if len(award.slot) <= KEY_LENGTH}) == len(AWARDS)


@pytest.mark.parametrize(
    ("age", "clan_born", "house", "xp"),
    [(18, False, {}, 5000), (25, False, {}, 5400), (25, True, {}, 5700), (25, False, {"seasoning": False}, 5000)],
)
def test_seasoning(age, clan_born, house, xp):
    assert total(starting_budget(age, clan_born, HouseRules(house))) == xp
