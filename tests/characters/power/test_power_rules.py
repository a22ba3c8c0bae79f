from dataclasses import replace
from datetime import date
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.affiliations.rules import AFFILIATIONS
from characters.building.rules.review import Build, review
from characters.building.rules.templates import Level
from characters.experience.rules import Budget, starting_budget
from characters.power.rules import full_build
from characters.power.rules.book import POWER_TEMPLATES
from characters.power.rules.full_build import DISTINCTIONS
from characters.power.rules.generator import Wishes, generate
from characters.power.rules.legality import WAIVED, check, tallies
from characters.power.rules.samples import SAMPLES
from characters.standing.rules.background import Background
from characters.standing.rules.standing import Standing
from characters.stats.rules import refs
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.profile import Holding, derive
from characters.stats.rules.refs import FIELDS
from core.advice import Kind
from core.dice.modifiers import Explained
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.characters.homebrew.support import house_of

HOUSE = HouseRules()


def made(template, seed=1, training=(), primaries=(), **wishes):
    fields = {slot: name and FIELDS.find(name) for slot, name in dict(training).items()}
    wished = Wishes(POWER_TEMPLATES.find(template), training=fields, primaries=[*map(refs.skill, primaries)], **wishes)
    return generate(seed, wished, HOUSE)


def advice(figure):
    return [str(each) for each in check(figure.charter, figure.profile(HOUSE), figure.abilities)]


def ordinary_breaches(figure):
    profile, nothing = figure.profile(HOUSE), Explained(())
    standing = Standing(Background("", profile, figure.origin, age=figure.age, today=date(3067, 3, 1))).advice
    build = Build(profile, Budget(nothing, nothing), figure.origin, (), {}, (), None, 0, 40, False, False, standing)
    return [str(each) for each in review(build) if each.kind is Kind.BREACH and each.rule not in WAIVED]


def levels(figure):
    return {each.ref.name: each.level for each in figure.skills}


def having(figure, traits=None, skills=None, **scores):
    def changed(held, find, changes):
        merged = {each.ref: each.level for each in held} | {find(name): n for name, n in (changes or {}).items()}
        return tuple(Level(ref, level) for ref, level in merged.items() if level is not None)

    return replace(
        figure,
        attributes={**figure.attributes, **scores},
        traits=changed(figure.traits, refs.trait, traits),
        skills=changed(figure.skills, refs.skill, skills),
    )


def assert_legal(figure):
    assert [each for each in advice(figure) if not each.startswith("Level")] == []
    assert ordinary_breaches(figure) == []
    assert not any(each.ref.is_open for each in (*figure.skills, *figure.traits))


@pytest.mark.parametrize("template", [each.key for each in POWER_TEMPLATES])
def test_every_seed_gives_a_legal_npc_at_every_level(template):
    for seed, level in product(range(3), range(1, 11)):
        assert_legal(made(template, 100 * level + seed, level=level))


@settings(max_examples=100)
@given(st.data(), st.integers(0, 10**6), st.sampled_from(list(POWER_TEMPLATES)), st.integers(1, 10))
def test_any_steering_within_the_template_gives_a_legal_npc(data, seed, template, level):
    slot = data.draw(st.sampled_from(template.slots))
    reserved = [each.options[0] for each in template.slots if len(each.options) == 1 and each is not slot]
    wishes = Wishes(
        template,
        level,
        affiliation=data.draw(st.sampled_from(list(AFFILIATIONS))),
        training={slot.key: data.draw(st.sampled_from([each for each in slot.options if each not in reserved]))},
        primaries=[*map(refs.skill, data.draw(st.lists(st.sampled_from(refs.skill_names()), max_size=3)))],
        legendary=bool(template.legendary_tp) and data.draw(st.booleans()),
        streetwise=template.may_exchange and data.draw(st.booleans()),
        abilities=data.draw(st.booleans()),
    )
    assert_legal(generate(seed, wishes, HOUSE))


@pytest.mark.parametrize("phenotype", ["aerospace", "elemental", "mechwarrior"])
def test_a_clan_phenotype_is_legal_on_every_template(phenotype):
    for seed, (template, level) in enumerate(product(POWER_TEMPLATES, (1, 8, 10))):
        assert_legal(made(template.key, seed, level=level, phenotype=PHENOTYPES[phenotype]))


def test_an_elemental_is_a_trueborn_of_that_caste_and_field_whose_bonuses_come_on_top():
    figure = made("Heroic Officer", phenotype=PHENOTYPES["elemental"])
    profile = figure.profile(HOUSE)
    assert (figure.origin.caste.key, figure.charter.training["main"].key) == ("elemental-caste", "clan-elemental")
    assert (sum(figure.attributes.values()), profile.score("STR") - figure.attributes["STR"]) == (46, 2)
    assert [each.bought for each in profile.traits if each.kind.key in ("citizenship-trueborn", "toughness")] == [2, 0]
    abroad = made("Heroic Officer", phenotype=PHENOTYPES["elemental"], affiliation=AFFILIATIONS["terran"])
    assert [each.rule for each in abroad.remarks] == ["Phenotype"]


@pytest.mark.parametrize(("template", "words"), [("Heroic Officer", 1), ("Heroic Noble", 2)])
def test_in_the_clans_only_the_bloodnamed_have_a_surname(template, words):
    assert len(made(template, affiliation=AFFILIATIONS["invading-clan"]).called.name.split()) == words


def test_a_merchant_knows_their_own_peoples_protocol_best_as_the_robber_baron_does():
    mogul = made("Corporate Mogul", training={"main": "Merchant"}, affiliation=AFFILIATIONS["lyran-alliance"])
    assert levels(mogul)["Protocol/Lyran"] >= 7


def test_a_seed_repeats_an_npc_and_steering_one_part_leaves_the_others():
    first = generate(7, Wishes(), HOUSE)
    assert generate(7, Wishes(), HOUSE) == first != generate(8, Wishes(), HOUSE)
    abroad = generate(7, Wishes(affiliation=AFFILIATIONS["terran"]), HOUSE)
    assert (abroad.called, abroad.attributes, abroad.charter) == (first.called, first.attributes, first.charter)


@pytest.mark.parametrize(
    ("name", "attributes", "paid", "cap", "abilities"),
    [
        ("MechWarrior Scion", 43, 16, 16, 1),
        ("Hero of the Realm", 47, 18, 18, 1),  # and one from another book
        ("Machiavellian", 39, 9, 9, 0),
        ("Robber Baron", 39, 9, 9, 0),
        ("His Highness", 50, 20, 20, 2),
        ("Number One", 48, 17, 20, 0),
        ("Godfather", 44, 10, 8, 0),
    ],
)
def test_the_samples_add_up_as_printed_and_only_the_godfather_is_over(name, attributes, paid, cap, abilities):
    figure = SAMPLES.find(name).figure
    points, traits, special = tallies(figure.charter, figure.profile(HOUSE), figure.abilities)
    assert (points.spent, points.limit) == (attributes, attributes)
    assert (traits.spent, traits.limit, special.spent) == (paid, cap, abilities)
    assert advice(figure) == ["Template traits: They come to 10 TP, and the template allows 8."] * (paid > cap)
    assert ordinary_breaches(figure) == []


@pytest.mark.parametrize(("level", "count"), [(3, 0), (7, 0), (8, 1), (10, 3)])
def test_each_level_above_seven_gives_a_special_ability(level, count):
    assert len(made("Heroic Noble", level=level).abilities) == count
    assert made("Heroic Noble", level=level, abilities=False).abilities == ()
    assert any(each.startswith("Level") for each in advice(made("Heroic Noble", level=level))) == (level < 8)


@pytest.mark.parametrize("home", ["capellan-confederation", "federated-suns", "invading-clan", "comstar"])
def test_an_officer_holds_a_high_grade_that_their_service_uses(home):
    today = date(3067, 3, 1)
    figure = generate(1, Wishes(POWER_TEMPLATES["heroic-officer"], 9, AFFILIATIONS[home]), HOUSE, today)
    rank = Standing(Background("", figure.profile(HOUSE), figure.origin, today=today)).person.rank
    assert (rank.grade.is_officer, rank.grade.level >= 7, rank.spare_xp) == (True, True, 0)


def test_a_field_has_one_primary_skill_and_overlaps_take_the_higher():
    fields = {"main": "Merchant", "second": "Manager"}
    skills = levels(made("Corporate Mogul", training=fields, primaries=["Negotiation", "Leadership", "Swimming"]))
    wanted = {"Negotiation": 8, "Administration": 7, "Appraisal": 7, "Leadership": 5, "Training": 4, "Swimming": 4}
    assert {name: skills[name] for name in wanted} == wanted


def test_a_nobles_social_skills_outside_any_field_are_veteran():
    skills = levels(made("Heroic Noble", training={"main": "MechWarrior"}))
    assert (skills["Language/English"], skills["Perception"]) == (4, 3)


def test_an_officer_pays_five_points_to_be_legendary():
    figure = made("Heroic Officer", level=9, legendary=True, training={"main": "MechWarrior"}, primaries=["Tactics"])
    assert (levels(figure)["Tactics/Land"], levels(figure)["Gunnery/'Mech"], figure.charter.trait_points) == (8, 7, 13)
    with pytest.raises(Invalid, match="Only a Heroic Officer"):
        made("Spymaster", legendary=True)


def test_a_made_man_exchanges_only_one_of_several_protocols():
    figure = made("Made Man", streetwise=True, training={"main": "Lawyer"}, primaries=["Protocol/ComStar"])
    assert (levels(figure)["Streetwise/ComStar"], "Protocol/ComStar" in levels(figure)) == (8, False)
    lone = made("Made Man", streetwise=True, training={"main": "Manager", "second": "Detective", "third": "Scientist"})
    assert (lone.charter.exchanged, [each.rule for each in lone.remarks]) == ("", ["Streetwise"])


def test_a_high_lord_may_do_without_military_fields_but_not_without_officer_among_them():
    assert list(made("High Lord", training={"officer": None}).charter.training) == ["main", "second"]
    assert "must be Officer" in advice(made("High Lord", training={"officer": None, "third": "MechWarrior"}))[0]


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("MechWarrior Scion", {"STR": 6}, "add up to 44, and must make exactly 43"),
        ("MechWarrior Scion", {"STR": 2, "INT": 8}, "STR must be at least 3"),
        ("Machiavellian", {"INT": 9, "CHA": 5}, "above the Normal Human limit"),
        ("Machiavellian", {"traits": {"Poison Resistance": 1}}, "has no level of +1"),
        ("MechWarrior Scion", {"traits": {"Fit": None}}, "should have a combat trait"),
        ("MechWarrior Scion", {"traits": {"Poor Vision": -4}}, "Poor Vision is worse than −3"),
        ("MechWarrior Scion", {"traits": {"Poor Vision": -4, "Implant": 2}}, None),
        ("Hero of the Realm", {"traits": {"Toughness": None}}, "should have 2 combat traits"),
        ("Hero of the Realm", {"traits": {"Rank": 5}}, "at least O7 or T7"),
        ("Hero of the Realm", {"CHA": 3, "INT": 6}, None),
        ("Machiavellian", {"traits": {"Introvert": -1}}, "mind or manner"),
        ("Machiavellian", {"traits": {"Rank": 2}}, "come to 11 TP"),
        ("Number One", {"EDG": 5, "STR": 6}, "BOD must be at least 4, unless EDG is 6"),
        ("Number One", {"traits": {"In For Life/The service": None}}, "is In For Life"),
        ("Number One", {"traits": {"Dark Secret/An atrocity ordered": -3}}, "a flaw of −4 TP or worse"),
        ("Godfather", {"traits": {"Bloodmark": -5, "Patient": None}}, None),
        ("Godfather", {"traits": {"Lost Limb/Arm": -5}}, "Lost Limb/Arm is worse than −4"),
    ],
)
def test_the_check_follows_later_changes(name, changes, expected):
    found = advice(having(SAMPLES.find(name).figure, **changes))
    assert [expected in each for each in found] == ([True] if expected else [])


@pytest.mark.parametrize(
    ("skills", "expected"),
    [
        ({"Piloting/'Mech": 4}, "Elite MechWarrior needs Piloting/'Mech at +5"),
        ({"Gunnery/'Mech": 5}, "needs one skill at +6"),
        ({"Piloting/'Mech": 6}, "A field has one primary skill"),
        ({"Swimming": 5}, "Swimming +5 is more than any field"),
        ({"Swimming": 4, "Leadership": 8}, None),  # Officer is only a least rating
    ],
)
def test_skills_are_checked_against_the_fields(skills, expected):
    noble = made("Heroic Noble", training={"main": "MechWarrior"}, primaries=["Gunnery/'Mech"])
    assert [expected in each for each in advice(having(noble, skills=skills))] == ([True] if expected else [])


def test_a_field_that_the_template_does_not_offer_and_too_many_abilities_are_breaches():
    figure = made("Corporate Mogul", training={"main": "Scientist"})
    figure = replace(figure, abilities=(Held(PILOT_ABILITIES["sniper"]), Held(PILOT_ABILITIES["dodge"])))
    assert advice(figure)[:3] == [
        "Template fields: Scientist is not a Corporate Mogul's main field.",
        "Template abilities: This level allows 1, and they have 2.",
        "Template abilities: Sniper has nothing to do with their training.",
    ]


def test_the_best_modifier_of_each_group_counts():
    claimed = map(DISTINCTIONS.find, ("commander", "senior-commander", "major-personality", "famous-force"))
    assert [each.value for each in full_build.extra_xp(claimed)] == [2000, 2000, 1000]


@pytest.mark.parametrize(
    ("bought", "over"),
    [
        ({"STR": 4600, "Small Arms": 400, "Reputation": 500, "Negotiation": 500}, 0),
        ({"STR": 4600, "Small Arms": 570}, 170),
        ({"STR": 4800, "Toughness": 300}, 100),
        ({"STR": 4800, "Toughness": 300, "Bloodmark": -100}, 0),
        ({"STR": 4800, "Natural Aptitude/Small Arms": 300}, 100),
    ],
)
def test_a_civilian_leaders_xp_buys_neither_attributes_nor_combat(bought, over):
    claimed = [DISTINCTIONS["national-leader"]]
    profile = derive([Holding(refs.anything(name), xp) for name, xp in bought.items()], HOUSE)
    budget = Budget(Explained((*starting_budget(21, False, HOUSE), *full_build.extra_xp(claimed))), Explained(()))
    found = [each.text for each in full_build.check(claimed, profile, budget)]
    assert [f"and {over} of it" in each for each in found] == [True] * bool(over)


def test_what_a_campaign_bans_is_neither_given_nor_missed():
    banned = [("trait", "Toughness"), ("trait", "Combat Sense"), ("skill", "Martial Arts")]
    house = house_of(*((kind, name, {"banned": True}) for kind, name in banned))
    for seed in range(5):
        figure = generate(seed, Wishes(POWER_TEMPLATES["heroic-officer"]), house)
        assert not {each.ref.name for each in (*figure.traits, *figure.skills)} & {name for _, name in banned}
        assert check(figure.charter, figure.profile(house), figure.abilities) == []
