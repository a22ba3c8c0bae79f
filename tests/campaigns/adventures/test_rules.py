from collections import Counter
from uuid import uuid4

import pytest

from campaigns.adventures.rules.house import PARTY_TYPE
from campaigns.adventures.rules.party import Member
from campaigns.adventures.rules.ranking import fit, rank
from campaigns.adventures.rules.seeds import SEEDS
from campaigns.adventures.rules.solo import mercies
from characters.building.rules import campaign_types
from characters.building.rules.campaign_types import CAMPAIGN_TYPES, bests_of
from characters.npcs.rules import counted, recipe_for
from characters.stats.rules import costs, refs
from characters.stats.rules.profile import Holding, derive
from core.rulebook.house import HouseRules

PLAIN = HouseRules()
TURF_WAR = SEEDS["turf-war"]


def member(name="Mara", skills=None):
    holdings = [Holding(refs.skill(skill), costs.skill_xp(level, 100)) for skill, level in (skills or {}).items()]
    return Member(uuid4(), name, bests_of(derive(holdings, PLAIN)))


def terms(found):
    return {term.label: term.value for term in found.score.terms}


def test_without_a_party_no_size_is_favored_and_only_the_style_of_play_counts():
    ranked = rank([], HouseRules({"campaign_types": ["frontier"]}))
    assert [(each.seed.type.key, each.score.value) for each in ranked[3:5]] == [("frontier", 4), ("renegades", 0)]


def test_there_are_nineteen_seeds_of_five_types():
    assert list(Counter(seed.type.key for seed in SEEDS).values()) == [4, 3, 4, 4, 4]


def test_every_seed_has_a_cast_that_can_be_made_and_as_many_key_skills_as_the_others():
    for seed in SEEDS:
        assert all(recipe_for(counted(who, 1)[1]) for who in seed.cast)
        assert (len(set(seed.skills)), set(seed.parties) - set(PARTY_TYPE.options)) == (5, set())


@pytest.mark.parametrize(("size", "points"), [(1, -6), (3, -2), (4, 3), (8, 3), (9, -2), (20, -6)])
def test_a_party_of_the_wrong_size_costs_more_the_further_off_it_is(size, points):
    assert fit(TURF_WAR, [member()] * size, PLAIN).score.terms[0].value == points


def test_a_key_skill_is_covered_by_whoever_has_the_best_of_its_subskills():
    mara = member("Mara", {"Streetwise/Lyran": 2, "Streetwise/Combine": 5, "Small Arms": 0})
    found = fit(TURF_WAR, [member("Ilya", {"Streetwise/Lyran": 4, "Negotiation": 3}), mara], PLAIN)
    holders = [(each.member.name, each.stat, each.level) for each in found.skills[0].holders]
    assert holders == [("Mara", "Streetwise/Combine", 5), ("Ilya", "Streetwise/Lyran", 4)]
    assert (found.lacking, found.weak) == (["Leadership", "Interrogation"], ["Negotiation", "Small Arms"])
    assert found.score.value == -4 + 1 - 2


def test_a_seed_is_too_easy_for_a_party_that_is_mostly_above_its_levels():
    experts = member(skills={"Negotiation": 7, "Leadership": 7, "Small Arms": 7})
    assert terms(fit(TURF_WAR, [experts], PLAIN))["Too easy: most key skills are above +6"] == -2


def test_the_campaigns_type_and_the_partys_move_the_rank():
    party = [member()] * 4
    assert {each.seed.type.key for each in rank(party, HouseRules({"campaign_types": ["frontier"]}))[:4]} == {
        "frontier"
    }
    scores = [fit(TURF_WAR, party, HouseRules({"party_type": key})).score.value for key in ("any", "police", "clan")]
    assert scores == [-2, -2, -4]


def test_a_lone_character_gets_the_solo_seeds_first():
    assert {each.seed.type.key for each in rank([member()], PLAIN)[:4]} == {"solo"}


def test_what_two_types_both_want_is_listed_once():
    both = [CAMPAIGN_TYPES["renegades"], CAMPAIGN_TYPES["solo"]]
    names = [ref.base_name for ref in campaign_types.helpful(both, PLAIN)]
    assert names == ["Negotiation", "Streetwise", "Alternate ID", "Connections"]


def test_solo_play_suggests_connections_to_those_without():
    solo = HouseRules({"campaign_types": ["solo"]})
    connected = derive([Holding(refs.trait("Connections"), 200)], solo)
    found = [len(list(campaign_types.review(each))) for each in (derive([], solo), connected, derive([], PLAIN))]
    assert found == [1, 0, 0]


def test_solo_play_offers_only_to_raise_the_player_characters_hero_levels():
    hero, gentler = mercies(HouseRules({"campaign_types": ["solo"], "hero_armor": 3}))
    assert (len(hero.house_rules), gentler.house_rules, mercies(PLAIN)) == (10, {"hero_lethal_resistance": 2}, [])
