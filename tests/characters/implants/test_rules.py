from datetime import date

import pytest

from characters.assets.rules import implant_facts, implant_limits
from characters.assets.rules.implants import Wearer, price_tp
from characters.gear.rules.book import Damage
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.blows import Blow, land
from characters.implants.rules import neural
from characters.implants.rules.prices import Order, check_features
from characters.stats.rules.implant_book import FEATURES, IMPLANTS, Kind
from characters.stats.rules.implant_motion import flight_of
from core.dice.roller import Roller
from core.errors import Invalid
from tests.characters.implants.support import cyborg, part
from tests.characters.support import check, item, sheet_for

TSM, ARMOR, SKIN = "Triple-Strength Myomer", "Myomer Armor Implant", "Dermal Camouflage"
ARM, LEG = "Advanced Prosthetics, left arm", "Myomer Prosthetics, left leg"
EYES = ("Cybernetic Eye (IR)", "Cybernetic Eye (Laser Sight)")


def order(name, *features, visible=False):
    return Order(IMPLANTS.find(name), tuple(map(FEATURES.find, features)), visible)


def cbills(ordered, *owned):
    return ordered.price(cyborg(*owned)).value / 100


def gain(person, skill="", *attributes, when=()):
    """What its implants add to a check, leaving aside what they do to its scores."""
    made = check(person, skill, *attributes, circumstances=when)
    return sum(term.value for term in made.modifiers if term.label.startswith("Implant"))


def hit(person, code, part, angle=Angle.FRONT, **dice):
    blow = Blow(Damage.printed(code), aimed_at=part, angle=angle)
    return land(blow, sheet_for(person).body, Roller(dice))


def test_triple_strength_with_myomer_armor_costs_2_925_000_in_either_order():
    assert (
        cbills(order(TSM)) + cbills(order(ARMOR), TSM) == cbills(order(ARMOR)) + cbills(order(TSM), ARMOR) == 2_925_000
    )


@pytest.mark.parametrize(
    ("ordered", "price"),
    [
        (order(SKIN), 1_072_500),
        (order("Multi-Modal Cybernetic Eye", *EYES), 1_050_000),
        (order("Multi-Modal Cybernetic Eye", *EYES, visible=True), 840_000),
        (order("Filter Implant Type II", "Taint Filter", "Low Oxygen Filter"), 15_000),
        (order("Advanced Prosthetics", "Laser", "Lockpick"), 25_000 + 1_000 + 550),
        (order("Additional Enhanced Prosthetic Limb", "Blade"), 200_000 + 25_000 + 400),
        (order("Boosted Communications Unit"), 80_000),
    ],
)
def test_prices(ordered, price):
    assert cbills(ordered) == price


def test_what_only_the_core_book_prices_has_no_price():
    assert order("Bionic Eye").price(cyborg()) is None


def test_a_visible_implant_is_one_letter_easier_to_find():
    assert str(order("Cybernetic Eye (IR)", visible=True).ratings[0][1]) == "E/C-D-B/B"


@pytest.mark.parametrize(
    ("name", "features"),
    [("Multi-Modal Cybernetic Eye", EYES[:1]), ("Bionic Eye", EYES), ("Advanced Prosthetics", ("Blade", "Blade"))],
)
def test_features_must_suit_the_implant(name, features):
    with pytest.raises(Invalid):
        check_features(IMPLANTS.find(name), list(map(FEATURES.find, features)))


@pytest.mark.parametrize(
    ("features", "grade", "tp"),
    [
        ((), "4", 4),
        (("Laser",), "4E", 5),
        (("Laser", "Laser Sight"), "4E", 5),
        (("Laser", "Blade"), "5E", 6),
        (("Leg MASC",), "5E", 7),
    ],
)
def test_add_ons_raise_a_limbs_type_and_points(features, grade, tp):
    (limb,) = cyborg(part(ARM, *features)).implants
    assert (limb.type, price_tp(limb.entry, Wearer(None), list(map(FEATURES.find, features)))) == (grade, tp)


def test_two_dermal_implants_add_their_modifiers_and_share_their_traits_and_best_bar():
    person = cyborg(ARMOR, SKIN, xp={"STR": 800})

    assert [person.score(key) for key in ("STR", "BOD", "RFL", "CHA")] == [11, 7, 5, 2]
    assert person.implants.bar == (4, 4, 3, 4)
    assert [len(person.instances(key)) for key in ("unattractive", "pain-resistance", "compulsion")] == [1, 1, 1]


def test_a_power_supply_eases_the_need_for_medication():
    assert [cyborg(TSM, *more).tp("compulsion") for more in ((), ("Secondary Power Supply",))] == [-2, -1]


@pytest.mark.parametrize(
    ("parts", "disguise", "prejudice"),
    [
        (["Gill Implant"], -2, -2),
        (["Bone and Joint Reinforcement", "Pain Shunt", "Toxin Effuser", "Receiver Unit"], 0, 0),
        ([part("Receiver Unit", effects="Visible.")], -2, -3),
        ([TSM], -1, -3),
        ([TSM, "Glide Wings", "Gill Implant"], -2, -3),
        (["Cosmetic Tail Prosthetic"], 0, -1),
        ([part("Cosmetic Tail Prosthetic", detached=True)], 0, 0),
    ],
)
def test_only_the_worst_stigma_counts(parts, disguise, prejudice):
    person = cyborg(*parts)
    assert (gain(person, "Disguise"), gain(person, "", "CHA", when=["They distrust implants"])) == (disguise, prejudice)
    assert gain(person, "", "CHA") == 0


@pytest.mark.parametrize(
    ("parts", "skill", "when", "points"),
    [
        (["Humidifier Implant"], "Survival/Desert", [], 2),
        (["Triple-Core Processor"], "Computers", [], 5),
        (["Vehicular DNI Implant"], "Piloting/Mech", [], 0),
        (["Vehicular DNI Implant"], "Piloting/Mech", ["Plugged in"], 1),
        (["Flight Wings"], "Acrobatics/Free-Fall", ["In air"], 3),
        ([part("Flight Wings", damage=5)], "Acrobatics/Free-Fall", ["In air"], 0),
        (["Prosthetic Jaw/Fangs", "Cosmetic Horror Enhancement"], "Interrogation", [], 1),
        ([part(f"Advanced Prosthetics, {n}", "Climbing Claws") for n in "abc"], "Climbing", [], 2),
        ([part(ARM, "Lockpick"), part(LEG, "Lockpick")], "Security Systems/Mechanical", [], 1),
        ([part(ARM, "Lockpick", lapses=1)], "Security Systems/Mechanical", [], 0),
        (["Pheromone Effuser"], "Negotiation", ["Within scent"], 0),
        ([part(f"Pheromone Effuser, {n}", scented=True) for n in "ab"], "Negotiation", ["Within scent"], 2),
    ],
)
def test_roll_modifiers(parts, skill, when, points):
    assert gain(cyborg(*parts), skill, when=when) == points


def test_a_processor_helps_skills_but_not_bare_intelligence():
    assert gain(cyborg("Triple-Core Processor"), "", "INT") == 0


def test_a_liver_adds_one_to_poison_resistance_that_was_already_there():
    liver, when = "Filtration Liver Implant", ["Against a toxin"]
    people = cyborg(liver), cyborg(liver, xp={"Poison Resistance": 200})
    assert [check(each, "", "BOD", circumstances=when).modifier for each in people] == [6, 7]


def test_a_pain_shunt_halves_the_modifiers_and_costs_reflexes_for_a_year():
    person = cyborg(part("Pain Shunt", settling=True))
    health = sheet_for(person, damage=7, fatigue=7).health

    assert (health.injury_modifier, health.fatigue_modifier, health.painless) == (-1, -1, False)
    assert (person.score("RFL"), person.score("DEX")) == (3, 3)


@pytest.mark.parametrize("person", [cyborg("Pain Shunt", xp={"Pain Resistance": 300}), cyborg("Pain Shunt", ARMOR)])
def test_a_pain_shunt_on_top_of_pain_resistance_prevents_stun(person):
    assert not hit(person, "9B/7", BodyPart.CHEST).harm.after.condition.stunned


def test_neural_decay_counts_as_fatigue_that_never_goes():
    health = sheet_for(cyborg(part("Vehicular DNI Implant", decay=3)), fatigue=2).health
    assert (health.fatigue_capacity, health.fatigue_modifier) == (5, -1)


def test_feedback_deals_two_and_the_margin_to_the_head_through_any_armor():
    impact = land(neural.feedback(-3), sheet_for(cyborg(ARMOR)).body, Roller({}))
    assert (neural.feedback(0), impact.harm.damage, impact.location) == (None, 5, "head")


@pytest.mark.parametrize(
    ("today", "years", "due"),
    [
        (date(3070, 3, 1), 2, 3072),
        (date(3072, 2, 28), 2, 3072),
        (date(3072, 3, 1), 2, 3074),
        (date(3080, 1, 1), 3, 3082),
    ],
)
def test_anniversaries(today, years, due):
    assert neural.next_anniversary(date(3070, 3, 1), today, years) == date(due, 3, 1)


@pytest.mark.parametrize(
    ("parts", "av"),
    [([], 0), (["Taint Filter"], 1), (["Eye Covers"], 1), (["Eye Covers", "Filter Implant Type III"], 3)],
)
def test_gas_av(parts, av):
    assert cyborg(*parts).implants.gas_av == av


@pytest.mark.parametrize(
    ("air", "glide", "powered", "cosmetic"),
    [
        ("trace", 0, 0, 0),
        ("very_thin", 0, 20, 0),
        ("thin", 10, 22, 5),
        ("standard", 11, 24, 5),
        ("very_thick", 13, 28, 6),
    ],
)
def test_wings_go_by_the_air(air, glide, powered, cosmetic):
    people = (cyborg(name, air_pressure=air) for name in ("Flight Wings", "Cosmetic Wing Prosthetic"))
    real, show = (flight_of(each.implants, each.house) for each in people)
    assert (real.glide.value, real.powered.value, show.glide.value, show.powered.value) == (glide, powered, cosmetic, 0)


@pytest.mark.parametrize(
    ("kit", "rates"),
    [
        (part("Centaur Adaptation Kit"), [4, 9, 18, 1]),
        (part("Naga Adaptation Kit"), [2, 4, 0, 0]),
        (part("Mermaid Adaptation Kit"), [0, 0, 0, 2]),
        (part("Mermaid Adaptation Kit", detached=True), [8, 18, 36, 2]),
    ],
)
def test_kits_slow_their_wearer(kit, rates):
    movement = sheet_for(cyborg(kit)).movement
    assert [movement[gait].value for gait in ("walk", "run", "sprint", "crawl")] == rates


def test_dermal_armor_stops_damage_and_does_not_wear():
    assert hit(cyborg(ARMOR), "2B/5", BodyPart.LEG).harm.damage == 3
    assert not hit(cyborg(ARMOR), "6B/6", BodyPart.LEG).wears_armor


@pytest.mark.parametrize(
    ("skin", "gear", "ratings"),
    [
        (SKIN, [item("Knife")], (0, 0, 6)),
        (SKIN, [item("Flak Vest", equipped=True)], ()),
        (SKIN, [item("Grenade", quantity=20)], ()),
        (part(SKIN, damage=1), [], ()),
    ],
)
def test_dermal_camouflage_needs_bare_whole_skin(skin, gear, ratings):
    sheet = sheet_for(cyborg(skin), *gear)
    assert (sheet.dermal_camouflage, sheet.profile.implants.bar) == (ratings, (2, 3, 3, 2))


@pytest.mark.parametrize(
    ("name", "where", "angle", "dice", "place"),
    [
        ("Glide Wings", BodyPart.CHEST, Angle.BEHIND, {}, "wings"),
        ("Glide Wings", BodyPart.CHEST, Angle.FRONT, {}, "chest"),
        ("Glide Wings", BodyPart.LEG, Angle.BEHIND, {}, "leg"),
        ("Glide Wings", BodyPart.ARM, Angle.LEFT, {"location_limb": 4}, "wings"),
        ("Glide Wings", BodyPart.ARM, Angle.FRONT, {"location_limb": 5}, "arm"),
        ("Prosthetic Tail", BodyPart.ABDOMEN, Angle.BEHIND, {"location_tail": 4}, "abdomen"),
        ("Prosthetic Tail", BodyPart.ABDOMEN, Angle.BEHIND, {"location_tail": 5}, "tail"),
        ("Enhanced Prosthetic Tail", BodyPart.ABDOMEN, Angle.BEHIND, {"location_tail": 4}, "tail"),
    ],
)
def test_wings_and_tails_take_hits_at_a_point_each(name, where, angle, dice, place):
    impact = hit(cyborg(name), "4B/6", where, angle, **dice)
    taken = place in ("wings", "tail")
    assert (impact.location, impact.harm.damage, impact.graze and impact.graze.points) == (
        place,
        6 * (not taken),
        taken or None,
    )


def test_a_wings_own_bar_can_stop_a_hit():
    assert hit(cyborg("Flight Wings"), "1B/3", BodyPart.CHEST, Angle.BEHIND).graze.points == 0


@pytest.mark.parametrize(("die", "place"), [(3, "right arm"), (4, "extra right arm")])
def test_a_hit_on_an_arm_falls_on_either_of_that_side(die, place):
    person = cyborg("Additional Prosthetic Limb, right arm", hit_locations="core")
    assert hit(person, "4B/2", BodyPart.ARM, location_side=6, location_limb=die).location == place


def test_built_in_weapons_share_their_power_and_count_their_shots():
    limbs = part(ARM, "Laser", "Laser Sight", shots_spent=6), part(LEG, "Submachine Gun", shots_spent=4)
    lines = sheet_for(cyborg(*limbs, "Secondary Power Supply")).weapons

    assert [(each.held.name, each.held.shots_left, each.weapon.attack_modifier) for each in lines] == [
        ("Prosthetic Laser (left arm)", (15 + 80 - 6) // 3, 1),
        ("Prosthetic Submachine Gun (left leg)", 16, 0),
    ]
    assert not sheet_for(cyborg(part(ARM, "Laser", detached=True))).weapons


def test_triple_strength_sharpens_a_bite():
    bites = (sheet_for(cyborg("Prosthetic Jaw/Fangs", *more)).weapons[0].weapon for more in ((), (TSM,)))
    assert [(str(each.damage), each.attack_modifier) for each in bites] == [("2M/3", -1), ("3M/4", -1)]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([TSM, ARMOR, SKIN], "at most 2 dermal"),
        ([f"Pheromone Effuser, {n}" for n in range(5)], "at most 4 pheromone"),
        ([f"Additional Prosthetic Limb, {n}" for n in range(5)], "at most 4 extra"),
        (["Secondary Power Supply"], "limb of its own"),
        (["Triple-Core Processor", "Vehicular DNI Implant"], "Buffered VDNI"),
        ([part(ARM, "Laser", "Blade", "Lockpick")], "room for 2"),
        ([part(ARM, "Electromagnet", "Microcomputer")], "cannot share"),
        ([part(LEG, "Leg MASC")], "needs two"),
        ([TSM, part(LEG, "Leg MASC")], "Triple-Strength"),
        ([part(ARM, "Laser", "Laser Sight", "Blade"), "Secondary Power Supply"], ""),
        ([part(LEG, "Leg MASC"), "Crude Prosthetics, right leg"], ""),
    ],
)
def test_limits(parts, words):
    implants, (first,) = cyborg(*parts).implants, cyborg(parts[0]).implants
    found = " ".join(each.text for each in implant_limits.objections(first, implants))
    assert words in found if words else not found


@pytest.mark.parametrize("entry", list(IMPLANTS), ids=lambda entry: entry.key)
def test_every_implant_is_known_by_its_name_and_goes_on_a_sheet(entry):
    person = cyborg(f"{entry.name}, left")
    (implant,) = person.implants

    assert implant.entry is entry
    assert all((*implant_facts.facts(implant), *implant_facts.states(implant, person)))
    assert implant.is_a(Kind.MYOMER) == (
        "Myomer" in entry.name or entry.key in ("dermal-camouflage", "improved-enhanced-prosthetics")
    )
