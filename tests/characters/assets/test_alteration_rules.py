import uuid

import pytest

from characters.assets.rules import implants, mutations
from characters.assets.rules.book import MUTATIONS
from characters.assets.rules.implants import Wearer
from characters.stats.rules import agreed, checks, refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.implant_book import IMPLANTS
from characters.stats.rules.implants import implant_of
from characters.stats.rules.profile import Holding, derive
from core.rulebook.house import HouseRules
from tests.characters.support import check, sheet_for


def altered(name, tp, effects="", xp=None, **house):
    held = {attribute.key: 400 for attribute in ATTRIBUTES} | (xp or {})
    holdings = [Holding(refs.anything(each), amount) for each, amount in held.items()]
    return derive([*holdings, Holding(refs.trait(name), 100 * tp, uuid.uuid4(), effects=effects)], HouseRules(house))


def mutant(key, xp=None):
    example = MUTATIONS[key]
    return altered(f"Mutation/{example.name}", example.tp, example.effects, xp)


def terms(made):
    return {term.label: term.value for term in made.modifiers}


def advice_on(name, tp, effects="", xp=None, **wearer):
    person = altered(f"Implant/{name}", tp, effects, xp)
    (trait,) = person.instances(agreed.IMPLANT)
    return {each.rule: each for each in implants.advice(implant_of(trait), Wearer(person, **wearer))}


def test_freakish_strength_adds_two_up_to_a_raised_maximum():
    person, giant = mutant("freakish-strength"), mutant("freakish-strength", {"STR": 800})

    assert person.attributes["STR"].why.terms[-1].label == "Mutation/Freakish strength"
    assert (person.score("STR"), giant.score("STR"), person.has("unattractive")) == (6, 9, True)


def test_a_vestigial_head():
    person = mutant("vestigial-head", {"CHA": 300, "Perception": 20})

    assert person.score("CHA") == 0
    assert terms(check(person, "Perception"))["Mutation/Vestigial head"] == 1


def test_a_tail_counts_only_when_it_is_seen():
    person = mutant("working-tail-and-ears")

    assert checks.circumstances(person, checks.Attempt(attributes=("CHA",))) == agreed.CIRCUMSTANCES[:2]
    assert [check(person, "", "CHA", circumstances=seen).modifier for seen in ([], ["Mutation in view"])] == [4, 1]


@pytest.mark.parametrize("example", list(MUTATIONS), ids=lambda example: example.key)
def test_the_books_examples_are_balanced_and_fully_read(example):
    (trait,) = mutant(example.key).instances(agreed.MUTATION)
    assert [*mutations.imbalance(trait), *mutations.unread(agreed.MUTATION, example.effects)] == []


@pytest.mark.parametrize(
    ("line", "skill", "bonus"),
    [
        ("+2 to swimming.", "Swimming", 2),
        ("Piloting/Mech −1", "Piloting/'Mech", -1),
        ("Piloting/Mech −1", "Piloting/Aerospace", 0),
        ("piloting checks -1", "Piloting/Aerospace", -1),
        ("Social checks +1", "Negotiation", 1),
        ("Swimming +2, on Tuesdays", "Swimming", 0),
        ("Swimming +200", "Swimming", 0),
    ],
)
def test_lines_are_read_as_people_write_them(line, skill, bonus):
    assert terms(check(altered("Mutation/Odd", 2, line), skill)).get("Mutation/Odd", 0) == bonus


def test_only_a_mutation_in_force_or_an_implant_has_its_effects_applied():
    assert altered("Fit", 2, "STR +2").score("STR") == 4
    assert altered("Poor Vision", -2, "STR +2").score("STR") == 4


def test_too_much_for_the_points_and_lines_that_miss_are_pointed_out():
    (trait,) = altered("Mutation/Odd", -1, "Grants Toughness").instances(agreed.MUTATION)

    assert "about 3 TP" in next(mutations.imbalance(trait)).text
    assert len(list(mutations.unread(agreed.MUTATION, "Percepshun +1\nGrants Wealth\nSmells odd"))) == 2


@pytest.mark.parametrize(("line", "left"), [("Offsets Poor Vision", 0), ("Partly offsets Poor Vision", -2), ("", -4)])
def test_an_implant_offsets_the_flaws_penalties(line, left):
    person = altered("Implant/Eye", 4, line, {"Poor Vision": -700, "Perception": 20})

    assert check(person, "Perception", circumstances=["By eye"]).modifier == left
    assert sheet_for(person).initiative.modifier == left


def test_how_far_an_aid_helps_is_a_house_rule():
    made = [checks.initiative(altered("Poor Vision", -4, "Partly offset by Glasses", aid_points=n)) for n in (2, 9)]
    assert [terms(each) for each in made] == [{"Poor Vision": -2, "Glasses": n} for n in (1, 2)]


def test_levels_and_types():
    cloned = IMPLANTS.find("Cloned Limb/Organ Replacement")

    assert [implants.price_tp(cloned, Wearer(None, clan)) for clan in (False, True)] == [6, 5]
    assert {each.tp for each in IMPLANTS} == set(range(11))
    assert min(each for each in implants.TYPES if len(each) > 1) == "4E"
    assert "takes 4 TP, not 3" in advice_on("Bionic Eye, left", 3)["Implants"].text
    assert "at least 10 TP" in advice_on("Wings", 1, "Type 6X")["Implants"].text
    assert "at least 6 TP" in advice_on("Radio", 5, "Type 5E")["Implants"].text
    assert "Implants" not in advice_on("Radio", 6, "Type 5E")
    assert "Clan characters only" in advice_on("EI Neural Implant", 2)["Implants"].text
    assert advice_on("EI Neural Implant", 2, clan=True).keys() == {"Stigma"}


def test_an_agency_asks_for_a_life_and_two_sevens():
    person = altered("Implant/Pain Shunt", 6, "Agency issue\nSelf-destruct", {"WIL": 700})
    found = list(implants.advice(implant_of(person.instances(agreed.IMPLANT)[0]), Wearer(person)))

    assert found[0].text.endswith("with In For Life and BOD 7.")
    assert "Class A" in found[2].text


@pytest.mark.parametrize(
    ("name", "effects", "words"),
    [
        ("Bionic Eye", "", "a Reputation of −2 or −3"),
        ("Pain Shunt", "Concealed", "a Dark Secret, a Reputation or both of −4 or −5"),
        ("Gills", "Type 5S", "−4 or −5"),
        ("Basic Genetic Enhancement", "", "Bloodmark"),
    ],
)
def test_stigma(name, effects, words):
    assert words in advice_on(name, 10, effects)["Stigma"].text


@pytest.mark.parametrize(
    ("name", "caste", "xp", "words"),
    [
        ("Cloned Limb/Organ Replacement", "mechwarrior-caste", {}, "Cloning is for"),
        ("Cloned Limb/Organ Replacement", "mechwarrior-caste", {"Trueborn": 200}, ""),
        ("Cloned Limb/Organ Replacement", "mechwarrior-caste", {"Rank": 800}, ""),
        ("Cloned Limb/Organ Replacement", "scientist-caste", {}, "trueborn scientist"),
        ("Crude Prosthetics", "laborer-caste", {}, "seldom"),
        ("Pain Shunt", "mechwarrior-caste", {"Trueborn": 200}, "no augmentation"),
    ],
)
def test_clan_access_goes_by_caste_and_status(name, caste, xp, words):
    found = advice_on(name, 6, xp=xp, clan=True, caste=caste).get("Clan implants")
    assert words in found.text if words else found is None
