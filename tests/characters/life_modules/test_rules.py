from dataclasses import replace

import pytest

from characters.affiliations.rules import Origin
from characters.life_builder.rules import fixes
from characters.life_modules.rules import closing, events, steps
from characters.life_modules.rules.book import MODULES, UNIVERSAL, WHOLE_LIFE
from characters.life_modules.rules.life import Source
from characters.stats.rules import refs
from characters.stats.rules.book import PHENOTYPES
from core.errors import Invalid
from tests.characters.homebrew.support import house_of
from tests.characters.lives import born, chapter, complaints, live, rolled, xp

ACADEMY = ("military-academy", "Basic Training", "MechWarrior")
TOUR = "tour-of-duty-inner-sphere"


def bought(life, amounts):
    return life.adding(*(life.line(Source.BOUGHT, "", refs.anything(name), n) for name, n in amounts.items()))


def test_every_module_gives_what_it_costs_but_the_two_known_to_give_more():
    def surplus(module):
        awards = sum(offer.xp for offer in module.offers if not (offer.when or offer.paired_with))
        return awards + (module.pool.xp if module.pool else 0) - module.cost

    found = {module.key: surplus(module) for module in (UNIVERSAL, *MODULES) if surplus(module)}
    assert found == {"covert-operations-free-worlds-league": 50, "organized-crime-clan-dark-caste": 50}


def test_a_school_costs_its_price_and_24_for_each_skill_of_its_fields():
    before = live(born(), "blue-collar", "military-school")
    after = live(before, ACADEMY)
    assert before.unspent - after.unspent == 830 + 10 * 24
    assert xp(after, "Gunnery/'Mech") == 30
    assert after.age == 18
    assert live(born(field_cost=30), ACADEMY).chapters[-1].price.value == 830 + 300


def test_the_academy_asks_more_of_those_whom_no_school_prepared():
    prepared, unprepared = (live(born(), "blue-collar", school, ACADEMY) for school in ("military-school", "farm-2"))
    assert [xp(life, "EDG") for life in (prepared, unprepared)] == [50, -50]


def test_own_language_and_protocol_follow_the_origin():
    life = live(born("Skye Province"), "nobility")
    assert (xp(life, "Language/German"), xp(life, "Protocol/Lyran")) == (30, 10)
    moved = steps.settled(replace(life, origin=born("Marian Hegemony").origin))
    assert (xp(moved, "Language/German"), xp(moved, "Language/Latin") >= 30) == (0, True)


def test_a_free_native_language_is_chosen_once():
    life = steps.place(live(born("Pirate"), "nobility"), {"universal:9": refs.skill("Language/Swahili")})
    assert xp(life, "Language/Swahili") == 30


def test_a_repeated_career_costs_the_same_and_gives_only_skills_and_free_xp():
    once = live(born(), "agitator")
    twice = live(once, "agitator")
    assert once.unspent - twice.unspent == 900
    assert (xp(twice, "Negotiation"), xp(twice, "Toughness")) == (160, 80)
    assert twice.chapters[-1].pool.xp == 125
    assert xp(steps.leave(twice, twice.stages[0]), "Toughness") == 80


def test_some_careers_change_on_a_repeat():
    assert live(born(), "neer-do-well", "neer-do-well").chapters[-1].pool is None
    assert xp(live(born(), "solaris-insider", "solaris-insider"), "In For Life") == -100
    assert "Postgraduate Studies can be taken only once." in complaints(live(born(), *["postgraduate-studies"] * 2))


def test_a_paired_award_brings_its_flaw_and_takes_it_away_again():
    life = live(born(), "to-serve-and-protect")
    slot = next(offer.slot for offer in life.chapters[-1].offers if offer.paired_with)
    fit = steps.place(life, {slot: refs.trait("Fit")})
    handsome = steps.place(fit, {slot: refs.trait("Attractive")})
    assert [(xp(each, "Dependent"), xp(each, "Handicap")) for each in (fit, handsome)] == [(-50, 0), (0, -50)]
    assert life.unspent == fit.unspent == handsome.unspent


@pytest.mark.parametrize(
    ("module", "target", "room"),
    [
        ("high-school", "Small Arms", 35),
        ("freeborn-sibko-aerospace", "STR", 200),
        ("preparatory-school", "Wealth", 80),
        ("spacer-family", "STR", 75),
        ("agitator", "STR", 50),
        ("goliath-scorpion-seeker", "Small Arms", 60),
        ("postgraduate-studies", "Small Arms", 75),
        ("postgraduate-studies", "Leadership", 175),
        ("military-school", "STR", 0),
    ],
)
def test_pools_have_their_limits(module, target, room):
    life = live(born(), ("university", "Manager"), module)
    assert life.room_in(chapter(life, module).pool, refs.anything(target)) == room


def test_passing_a_pools_limit_is_advice_and_passing_its_size_is_refused():
    life = live(born(), "high-school")
    pool, arms = chapter(life, "high-school").pool, refs.skill("Small Arms")
    assert "High School: the free XP go at most 35 to a skill." in complaints(steps.allot(life, pool, arms, 36))
    with pytest.raises(Invalid, match="Only 185"):
        steps.allot(life, pool, arms, 186)


@pytest.mark.parametrize(
    ("modules", "complaint"),
    [
        ([("military-academy", "MechWarrior")], "Military Academy gives exactly one basic field."),
        (
            [("military-academy", "Basic Training", "Doctor")],
            "Military Academy: a special field needs an advanced one.",
        ),
        ([("military-academy", "Basic Training (Naval)", "Scout")], "The Scout field needs the Basic Training field."),
        ([ACADEMY, ("family-training", "Basic Training")], "The Basic Training field is taken twice."),
        (["nobility", "adolescent-warfare"], "Adolescent Warfare needs no Nobility before it."),
        (["born-mercenary-brat"], "Born Mercenary Brat needs Mercenary origin."),
        (["postgraduate-studies"], "Postgraduate Studies needs University first."),
        ([TOUR], "Tour of Duty: Inner Sphere needs any military field or any Clan field."),
    ],
)
def test_a_path_that_the_book_rules_out_is_a_breach(modules, complaint):
    assert complaint in complaints(live(born(), *modules))


def test_solaris_waives_the_basic_training_and_a_washout_changes_caste():
    solaris = live(born(), ("solaris-internship", "Manager", "MechWarrior"))
    assert not [text for text in complaints(solaris) if "Basic Training" in text]
    sibko = live(born("Wolf", "MechWarrior"), "freeborn-sibko-mechwarrior")
    needs_caste = "Scientist Caste Service needs Scientist caste origin."
    assert needs_caste in complaints(live(sibko, "scientist-caste-service"))
    assert needs_caste not in complaints(live(sibko, "clan-warrior-washout-scientist-caste", "scientist-caste-service"))


def test_picks_stay_within_the_fields_and_go_to_different_skills():
    life = live(born(), ACADEMY, TOUR)
    first, second, *_ = (offer.slot for offer in life.chapters[-1].offers if offer.from_fields)
    life = steps.place(life, dict.fromkeys((first, second), refs.skill("Archery")))
    assert [text.partition(": ")[2].partition(": ")[2] for text in complaints(life) if text.startswith("Tour")] == [
        "Archery and Archery should be among the skills of your fields.",
        "its 7 picks of 25 XP go to different stats.",
    ]


def test_an_event_of_5_at_the_academy_takes_100_xp_outside_the_budget():
    life = live(born(life_event_modifiers=False), ACADEMY)
    unlucky = rolled(life, "military-academy", 5)
    event = unlucky.chapters[-1].event
    placed = steps.allot(unlucky, event.pool, refs.attribute("STR"))
    assert (event.name, event.pool.xp) == ("Bad", -100)
    assert (xp(life, "STR") - xp(placed, "STR"), placed.unspent) == (100, life.unspent)


def test_a_points_only_event_of_4_takes_500_xp():
    event = events.event_for(4, events.modifiers_for(WHOLE_LIFE, Origin(), 0, 5000), 0, 5000, "")
    assert (event.pool.xp, event.pool.caps) == (-500, ())


@pytest.mark.parametrize(
    ("roll", "stage", "to_skills"), [(2, 1, 50), (3, 2, 100), (11, 1, 50), (30, 4, 250), (4, 1, 50)]
)
def test_great_events_must_go_partly_to_attributes_or_traits(roll, stage, to_skills):
    assert events.event_for(roll, (), stage, 5000, "").pool.room(refs.skill("Running"), [], []) == to_skills


@pytest.mark.parametrize(
    ("part", "module", "earlier", "budget", "modifier"),
    [
        ("Crucis March", "nobility", 0, 5000, 2),
        ("Mica Majority", "street-1", 0, 6999, -3),
        ("Coyote", "farm-2", 0, 7000, -3),
        ("Wolf", "trueborn-sibko-elemental", 0, 7001, 1),
        ("Spacer", "university", 2, 5000, -1),
        ("Spacer", "travel", 1, 5000, -1),
        ("Spacer", "travel", 3, 5000, -2),
    ],
)
def test_event_modifiers(part, module, earlier, budget, modifier):
    assert sum(m.value for m in events.modifiers_for(MODULES[module], born(part).origin, earlier, budget)) == modifier


def test_a_new_childhood_keeps_the_roll_and_drops_event_xp_of_the_wrong_sign():
    life = rolled(live(born(), "nobility"), "nobility", 7)
    life = steps.allot(life, life.chapters[-1].event.pool, refs.skill("Archery"))
    assert xp(life, "Archery") == 25
    life = live(life, "street-1")
    assert (life.chapters[-1].event.pool.xp, xp(life, "Archery")) == (-10, 0)


def test_closing_nets_opposites_and_returns_what_lies_between_levels():
    amounts = {"Fast Learner": 350, "Slow Learner": -50, "Gunnery/'Mech": 45, "STR": 1075, "Enemy": -140, "Fit": 150}
    life = bought(born(), amounts)
    closed = closing.close(life)
    assert [xp(closed, name) for name in amounts] == [300, 0, 40, 800, -100, 0]
    assert (closing.is_whole(life), closing.is_whole(closed)) == (False, True)


def test_closing_returns_what_the_phenotype_gives_or_the_clan_bars():
    life = replace(born("Wolf", "Elemental"), phenotype=PHENOTYPES["elemental"])
    closed = closing.close(bought(life, {"Toughness": 300, "Property": 200, "STR": 800}))
    assert [xp(closed, name) for name in ("Toughness", "Property", "STR")] == [0, 0, 700]


def test_closing_takes_a_campaigns_own_traits():
    own = refs.trait("Ash Born", house=house_of(("trait", "Ash Born", {"min_tp": "1"})))
    before = closing.close(born())
    after = closing.close_again(before, before.adding(before.line(Source.MODULE, "", own, 130)))
    assert [each.xp for each in after.holdings if each.ref == own] == [100]


def test_a_closed_path_stays_closed_and_keeps_later_purchases():
    closed = closing.close(live(born(), "blue-collar", "military-school"))
    closed = bought(closed, {"Strategy": 20})
    changed = closing.close_again(closed, live(closed, "farm-1"))
    assert (xp(changed, "Strategy"), xp(changed, "STR"), closing.is_whole(changed)) == (20, 200, True)


def test_fixes_meet_every_prerequisite_that_xp_can():
    life = closing.close(live(born("Wolf", "Elemental"), "trueborn-creche", "trueborn-sibko-elemental"))
    fixed, _ = fixes.fix_all(life)
    assert (fixed.phenotype.key, fixed.profile.score("DEX"), fixes.outstanding(fixed)) == ("elemental", 4, [])


def test_the_creche_offers_the_phenotype_of_the_caste():
    assert fixes.fix_all(live(born("Wolf", "Aerospace"), "trueborn-creche"))[0].phenotype.key == "aerospace"


def test_levels_from_modules_cannot_be_sold_and_flaws_bring_a_tenth_at_most():
    life = live(born(), "farm-1", "farm-2")
    assert "What the modules gave cannot be sold back: STR." in complaints(bought(life, {"STR": -100}))
    assert not [text for text in complaints(bought(life, {"Enemy": -500})) if "flaws" in text]
    assert [text for text in complaints(bought(life, {"Enemy": -600})) if "flaws bring in 600" in text]
