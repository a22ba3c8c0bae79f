from collections.abc import Iterable
from itertools import groupby

from characters.health.rules import blows, edge_saves, hero, locations
from characters.health.rules import house as settings
from characters.health.rules.ailments import AILMENTS, KINDS, Ailment
from characters.health.rules.anatomy import USES
from characters.health.rules.falls import fall
from characters.health.rules.vitality import BODY_TN, RESILIENCE, Condition, Health
from characters.health.rules.wounds import CONSCIOUSNESS_TN, SHOCK
from characters.stats.rules.book import SKILLS, TRAITS
from core.rulebook.columns import (
    in_words,
    runs,
    span,
    spans_from,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, ruled, ruled_rows
from core.spelling import listing, signed

TABLES = Tables(Topic.WOUNDS, __file__)

FALLS_M = (2, 5, 10, 15, 20, 30, 50, 100)


@TABLES.built(
    "injury-modifier",
    "Injury modifier",
    "Damage, % of capacity",
    "Modifier",
    note="In standard play, each point of fatigue above WIL is a further −1.",
)
def _injury(house: HouseRules) -> Rows:
    # With a capacity of 100, each point of damage is one percent.
    hurt = (Health(50, 1, 0, 0, house, Condition(damage=damage)) for damage in range(1, 101))
    return runs((each.condition.damage, Cell(signed(each.injury_modifier), settings.INJURY_ROUNDS_UP)) for each in hurt)


@TABLES.built(
    "after-a-hit", "After a hit", "Rule", "Value", note="Armor takes its BAR less the attack's AP off the damage."
)
def _after_a_hit(house: HouseRules) -> Rows:
    yield "Pierced armor wears at", f"{blows.WEARS_ARMOR_AT} damage"
    yield "Staying conscious", f"TN {CONSCIOUSNESS_TN}"
    yield "BOD checks", f"TN {BODY_TN}"
    yield SHOCK.label, signed(SHOCK.value)
    yield from ((each.name, f"Damage ×{each.damage}, fatigue ×{each.fatigue}") for each in RESILIENCE.values())
    yield from ruled_rows(house, settings.CONSCIOUSNESS, settings.DEATH)


@TABLES.built(
    "hit-locations",
    "Hit locations",
    "2D6",
    "Core table",
    "Expanded table",
    files=["hit_areas"],
    option=settings.HIT_LOCATIONS,
    note=f"A core torso hit is in the chest on a D6 of {span(1, locations.CHEST_UP_TO)}, or else the abdomen.",
)
def _areas(house: HouseRules) -> Rows:
    for roll, area in locations.AREAS.items():
        yield roll, *(f"{area.side or ''} {name}".strip().capitalize() for name in (area.core, area.expanded))


def _spots(table: dict[str, dict[int, locations.Spot]]) -> Rows:
    for area, spots in table.items():
        for rolls, spot in runs(spots.items()):
            effects = (in_words(", ".join(each)) for each in (spot.wound, spot.fatigue))
            yield (
                in_words(area),
                rolls if len(spots) > 1 else "",
                in_words(spot.site.name),
                f"×{float(spot.multiplier):g}",
                *effects,
            )


SPOT_HEADINGS = ("Area", "D6", "Site", "Damage", "Wound", "If only fatigue")


@TABLES.built(
    "core-locations",
    "Effects by location, core",
    *SPOT_HEADINGS,
    files=["core_locations"],
    option=settings.HIT_LOCATIONS,
)
def _core(house: HouseRules) -> Rows:
    return _spots(locations.CORE)


@TABLES.built(
    "expanded-locations",
    "Effects by location, expanded",
    *SPOT_HEADINGS,
    files=["expanded_locations"],
    option=settings.HIT_LOCATIONS,
    note=f"On the D6: {signed(blows.PIERCING)} for a blade, an explosive or AP {blows.PIERCES_AT} and up, "
    f"{signed(blows.BURNING)} for energy, and {signed(blows.WELL_ARMORED)} if BAR beats AP. "
    f"On a {locations.MULTIPLE}, roll twice more for several injuries.",
)
def _expanded(house: HouseRules) -> Rows:
    return _spots(locations.EXPANDED)


def _penalty(ailment: Ailment) -> str:
    size = signed(-ailment.penalty) if ailment.penalty else f"−{ailment.per_point} a point" if ailment.per_point else ""
    return f"{size} on {listing([*['the limb'] * ailment.limb, *ailment.links])}" if size else ""


def _hindrances(ailment: Ailment) -> Iterable[str]:
    if ailment.speed != 1:
        yield f"speed ×{float(ailment.speed):g}"
    if ailment.metres:
        yield f"{ailment.metres} m slower"
    if ailment.forbids:
        yield f"cannot {listing(ailment.forbids, 'or')}"
    if ailment.recovery != 1:
        yield f"fatigue recovery ×{ailment.recovery}"
    if ailment.kind.flaw:
        yield f"{TRAITS[ailment.kind.flaw].name} {signed(ailment.kind.tp)}"
    yield from sorted(mark.replace("-", " ") for mark in ailment.marks)


@TABLES.built(
    "injuries", "Injuries", "Injury", "Penalty", "Other effects", files=["injuries"], option=settings.HIT_LOCATIONS
)
def _injuries(house: HouseRules) -> Rows:
    return [(each.name, _penalty(each), in_words("; ".join(_hindrances(each)))) for each in AILMENTS if each.site]


@TABLES.built(
    "injury-times",
    "How long injuries last",
    "Injury",
    "Kind",
    "For each point",
    "At least",
    files=["injury_kinds"],
    option=settings.HIT_LOCATIONS,
)
def _times(house: HouseRules) -> Rows:
    for kind in KINDS.values():
        if kind.lasts_per_point:
            lengths = (
                f"{length} {kind.unit}" if length else "" for length in (kind.lasts_per_point, kind.lasts_at_least)
            )
            yield in_words(kind.key), in_words(kind.sort), *lengths


def _check_name(key: str) -> str:
    skill, _, subskill = key.partition("/")
    return f"{SKILLS[skill].name}/{in_words(subskill)}".rstrip("/") if SKILLS.holds(skill) else key


@TABLES.built(
    "limbs-used", "Limbs that a check uses", "Limbs", "Checks", files=["limbs"], option=settings.HIT_LOCATIONS
)
def _limbs(house: HouseRules) -> Rows:
    for limbs, keys in groupby(sorted(USES, key=USES.__getitem__), key=USES.__getitem__):
        yield listing(limbs).capitalize(), ", ".join(map(_check_name, keys))


@TABLES.built("falls", "Falls", "Metres", "Hard ground", "Soft ground")
def _falls(house: HouseRules) -> Rows:
    return [(metres, *(str(fall(metres, soft_ground=soft).damage) for soft in (False, True))) for metres in FALLS_M]


@TABLES.built(
    "edge-saves",
    "Edge saves",
    "Margin",
    "Outcome",
    "Effect",
    topic=Topic.CHECKS,
    option=settings.EDGE_SAVES,
    note=f"2D6 + EDG against TN {edge_saves.SAVE_TN}.",
)
def _saves(house: HouseRules) -> Rows:
    margins = ("Fumble", "Failure", *spans_from(list(edge_saves.BY_MARGIN)))
    outcomes = (edge_saves.DEVASTATING, edge_saves.FAILURE, *edge_saves.BY_MARGIN.values())
    return [(margin, each.name, each.meaning) for margin, each in zip(margins, outcomes, strict=True)]


@TABLES.built("hero-mode", "Hero Mode", "Option", "Players", "NPCs", "Levels", files=["hero_mode"])
def _hero(house: HouseRules) -> Rows:
    return [(ours.name, ruled(house, ours), ruled(house, theirs), ours.help) for ours, theirs in hero.LEVELS.values()]
