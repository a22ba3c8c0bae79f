from characters.stats.rules import checks, costs, skill_bundles
from characters.stats.rules import house as settings
from characters.stats.rules.book import ATTRIBUTES, PHENOTYPES, SKILLS, TRAITS, Tier
from characters.stats.rules.implant_book import FEATURES, IMPLANTS, ImplantType
from characters.stats.rules.implant_effects import STIGMA
from characters.stats.rules.implant_motion import gliding, under_thrust
from characters.stats.rules.means import MEANS, WEIGHT_CLASSES, vehicle_needs
from characters.stats.rules.refs import FIELDS
from characters.stats.rules.surroundings import CONDITIONS, SIGHT
from core.rulebook.columns import (
    in_words,
    names_in,
    plus,
    runs,
    spelled,
    text,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, entry_name
from core.spelling import money, number, signed, signed_money

TABLES = Tables(Topic.CHARACTERS, __file__)

SCORES = tuple(each.key for each in ATTRIBUTES)
HIGHEST_SCORE = 20
SHARES_OF_TP = {"tp": "Its TP", "half tp": "Half its TP"}
CHECKS_TAGGED = {
    "social": "Social checks",
    "complex": "Complex actions",
    "in combat": "Attacks",
    "out of combat": "Checks outside combat",
}


@TABLES.built(
    "target-numbers",
    "Target numbers",
    "Check",
    "TN",
    topic=Topic.CHECKS,
    note=f"An untrained skill is an attribute check on its links, at {signed(checks.UNTRAINED)}.",
)
def _target_numbers(house: HouseRules) -> Rows:
    tiers = {(skill.basic.tn, skill.basic.is_advanced, skill.basic.is_complex) for skill in SKILLS}
    for tn, is_advanced, is_complex in sorted(tiers):
        yield f"{'Complex' if is_complex else 'Simple'} {'advanced' if is_advanced else 'basic'} skill", tn
    yield "Skill bundle", skill_bundles.TN
    yield "Skill bundle of a field", skill_bundles.FIELD_TN
    yield "One attribute", checks.ATTRIBUTE_TNS[1]
    yield "Two attributes", checks.ATTRIBUTE_TNS[2]


@TABLES.built("conditions", "Conditions and distance", "Circumstance", "Modifier", topic=Topic.CHECKS)
def _conditions(house: HouseRules) -> Rows:
    yield from ((f"{name.capitalize()} conditions", signed(value)) for name, value in CONDITIONS.items())
    yield from ((f"Seeing {name}", signed(value)) for name, value in SIGHT.items())


@TABLES.built("link-modifiers", "Attribute link modifiers", "Score", "Link", topic=Topic.CHECKS)
def _links(house: HouseRules) -> Rows:
    return runs((score, signed(costs.link_modifier(score))) for score in range(HIGHEST_SCORE + 1))


def _tier(tier: Tier | None) -> str:
    return f"{'+'.join(tier.links)}, TN {tier.tn}, {tier.complexity}" if tier else ""


@TABLES.built(
    "skills",
    "Skills",
    "Skill",
    "Check",
    f"From level {checks.ADVANCED_TIER_AT}",
    "Subskills",
    files=["skills"],
    topic=Topic.CHECKS,
    note="S is a Simple action and C a Complex one. B is basic training and A advanced.",
)
def _skills(house: HouseRules) -> Rows:
    for skill in house.catalogue(SKILLS):
        advanced = (
            Cell(_tier(skill.advanced))
            if house[settings.TIERED_SKILLS] or not skill.advanced
            else Cell("No change", settings.TIERED_SKILLS)
        )
        yield entry_name(skill), _tier(skill.basic), advanced, ", ".join(skill.subskills)


def _checks(tag: str) -> str:
    kind, _, key = tag.rpartition(":")
    if kind == "skill":
        return SKILLS[key].name
    return {"link": f"Checks that use {key}", "attribute": f"{key} checks"}.get(kind) or CHECKS_TAGGED.get(
        key, in_words(key)
    )


TABLES.filed(
    "trait-modifiers",
    "Traits on checks",
    "trait_effects",
    names_in(TRAITS, "trait"),
    spelled(_checks)("applies_to", "On"),
    text("when"),
    spelled(lambda value: SHARES_OF_TP.get(value) or signed(int(value)))("value", "Modifier"),
    spelled("Up to {}".format)("fumbles_on", "Fumbles"),
    topic=Topic.CHECKS,
)


@TABLES.built("traits", "Traits", "Trait", "TP", "Effect", files=["traits"])
def _traits(house: HouseRules) -> Rows:
    for trait in house.catalogue(TRAITS):
        points = " to ".join(map(signed, dict.fromkeys((trait.min_tp, trait.max_tp))))
        yield entry_name(trait), points, " ".join([trait.summary, *trait.effects.splitlines()])


@TABLES.built(
    "skill-xp",
    "XP for skills",
    "Level",
    "XP in all",
    "Fast Learner",
    "Slow Learner",
    note=f"A point of an attribute or a trait costs {costs.POINT_XP} XP.",
)
def _skill_xp(house: HouseRules) -> Rows:
    rule = settings.LEARNER_PERCENT
    for level, xp in enumerate(costs.SKILL_XP):
        yield (
            signed(level),
            xp,
            *(Cell(number(costs.skill_xp(level, 100 + way * house[rule])), rule) for way in (-1, 1)),
        )


@TABLES.built(
    "phenotypes",
    "Phenotypes",
    "Phenotype",
    *SCORES,
    "Traits",
    files=["phenotypes"],
    note="Each attribute's maximum, and then its modifier.",
)
def _phenotypes(house: HouseRules) -> Rows:
    for kind in PHENOTYPES:
        scores = (
            f"{kind.maxima[key]}, {signed(kind.modifiers[key])}" if kind.modifiers[key] else kind.maxima[key]
            for key in SCORES
        )
        yield kind.name, *scores, ", ".join(trait.name for trait in kind.traits)


TABLES.filed(
    "aging",
    "Aging",
    "aging",
    text("age"),
    *map(plus, SCORES),
    names_in(TRAITS, "trait"),
    note="XP gained or lost on each of these birthdays.",
    option=settings.AGING,
)


@TABLES.built("fields", "Fields of study", "Field", "Kind", "Skills", files=["fields"], topic=Topic.LIFE)
def _fields(house: HouseRules) -> Rows:
    for field in FIELDS:
        yield (
            field.name,
            in_words(field.category),
            ", ".join(" or ".join(ref.name for ref in lesson) for lesson in field.lessons),
        )


@TABLES.built(
    "means",
    "Wealth, Equipped and Extra Income",
    "TP",
    "Starting C-bills",
    "Gear up to",
    "C-bills a month",
    files=["means"],
    topic=Topic.WEALTH,
    note="Gear is rated by Tech, Availability and Legality.",
)
def _means(house: HouseRules) -> Rows:
    for tp, means in MEANS.items():
        yield signed(tp), money(means.starting_money), "/".join(means.equipped), signed_money(means.monthly_money)


@TABLES.built(
    "vehicle-trait", "Vehicle trait by weight class", "Class", "BattleMech", "Combat vehicle", topic=Topic.MACHINES
)
def _vehicles(house: HouseRules) -> Rows:
    mechs, vehicles = vehicle_needs(house, as_mech=True), vehicle_needs(house, as_mech=False)
    mech_rules = {"light": settings.LIGHT_MECH, "medium": settings.MEDIUM_MECH, "heavy": settings.HEAVY_MECH}
    vehicle_rules = {"light": settings.LIGHT_VEHICLE, "medium": settings.MEDIUM_VEHICLE}
    for name in WEIGHT_CLASSES:
        yield (
            name.capitalize(),
            Cell(f"{mechs[name]} TP", mech_rules.get(name)),
            Cell(f"{vehicles[name]} TP", vehicle_rules.get(name)),
        )


def _implant(kind: ImplantType) -> tuple[str, ...]:
    price = "" if kind.cost is None else money(kind.cost)
    return kind.name, in_words(kind.group), kind.type, signed(kind.tp), price, kind.rating, kind.note


@TABLES.built(
    "implants",
    "Implants and prosthetics",
    "Implant",
    "Group",
    "Type",
    "TP",
    "C-bills",
    "Rating",
    "Notes",
    files=["implants"],
    topic=Topic.GEAR,
)
def _implants(house: HouseRules) -> Rows:
    return map(_implant, {kind.key: kind for kind in (*IMPLANTS, *FEATURES)}.values())


@TABLES.built(
    "implant-stigma", "Visible implants", "Group", "Disguise", "CHA, with those who distrust them", topic=Topic.GEAR
)
def _stigma(house: HouseRules) -> Rows:
    return [(in_words(group), *map(signed, penalties)) for group, penalties in STIGMA.items()]


@TABLES.built(
    "implant-flight",
    "Flight on implanted wings",
    "Air",
    "Gliding",
    "Powered",
    topic=Topic.GEAR,
    note="Metres in a turn. Cosmetic wings glide at half the rate.",
)
def _flight(house: HouseRules) -> Rows:
    return [(name, gliding(air).value, under_thrust(air).value) for air, name in settings.AIR_PRESSURE.options.items()]
