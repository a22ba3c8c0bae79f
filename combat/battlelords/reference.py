from combat.battlelords.basics.rules.house import BATTLELORDS
from combat.battlelords.basics.rules.values import HOUSE_VALUES
from combat.battlelords.charts.rules.layouts import CALLED_SHOTS
from combat.battlelords.fighters.rules import chances
from combat.battlelords.fighters.rules.power import GALACTIC_HOURS, HIGHEST_BRACKET
from combat.battlelords.wounds.rules.injections import ADDICTION_PER_MBRI, REVIVAL_PER_LEVEL, REVIVAL_PER_MBRI
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import number

TABLES = Tables(Topic.BATTLELORDS, __file__, needs=BATTLELORDS)


@TABLES.built("battlelords-checks", "Battlelords checks", "Check", "Chance", note="A d100 at or under it succeeds.")
def _checks(house: HouseRules) -> Rows:
    return [
        ("Skill", f"{chances.SKILL_BASE} + {chances.SKILL_STEP} a level"),
        ("Shot", f"The weapon's figure for the range + {chances.COMBAT_STEP} a level + attribute bonus"),
        ("Blow", "The weapon's figure + hand attack bonus"),
        ("Unarmed blow", f"{chances.UNARMED_BASE} + hand attack bonus"),
        ("Parried blow", "Less the defender's parry bonus and their weapon's Parry"),
        ("Called shot", f"{number(CALLED_SHOTS.most)} to {number(CALLED_SHOTS.least)}"),
        ("Survival roll", "The fighter's or the armor's figure"),
    ]


@TABLES.built("battlelords-brackets", "Battlelords range brackets", "Bracket", "Metres")
def _brackets(house: HouseRules) -> Rows:
    starts = (0, *(end + 1 for end in chances.BRACKET_ENDS[:-1]))
    spans = zip(starts, chances.BRACKET_ENDS, strict=True)
    return [(bracket, f"{start}–{number(end)}") for bracket, (start, end) in enumerate(spans, 1)]


@TABLES.built(
    "battlelords-round",
    "Battlelords actions",
    "Action",
    "Segments",
    "Effect",
    note="The highest initiative on a d10 declares first, and the lowest acts first.",
)
def _round(house: HouseRules) -> Rows:
    return [
        ("Aim", "1 or 2", "Without it, or at a new target, a shot takes −40"),
        ("Single shot", "1 or 2", "One round"),
        ("Burst", "1 and 2", "The rate of fire in each. A die of that size says how many land"),
        ("Automatic fire", "All", "As a burst, at the full penalty"),
        ("Short move", "1 or 2", "Sprint in metres"),
        ("Full move", "All", "Three times Sprint"),
        ("Hand attack", "By the chart", "Bare hands do temporary damage, of which a tenth is real"),
        ("Matrix", "Generation time + 1", "No roll. A hit before its release may void it"),
    ]


@TABLES.built("battlelords-hits", "Battlelords hits", "Step", "Rule")
def _hits(house: HouseRules) -> Rows:
    return [
        ("Threshold", "Comes off the damage. A hit that it stops wears nothing"),
        ("Integrity", "Falls by the weapon's type. At 0 the armor there is useless"),
        ("Absorption", "Is used up point for point"),
        ("Body Points", "Take the rest"),
        ("Critical hit", "Over a quarter of those left, or another hit there that round. Roll System Shock"),
    ]


@TABLES.built("battlelords-injections", "Battlelords injections", "Injection", "Heals", "Also")
def _injections(house: HouseRules) -> Rows:
    return [
        ("BRI", "d8", f"More than one in {GALACTIC_HOURS} hours may addict. It mends no critical wound"),
        (
            "MBRI",
            "3d6",
            f"Addicts on {ADDICTION_PER_MBRI}% a dose. Revives on {REVIVAL_PER_MBRI}% a dose "
            f"+ {REVIVAL_PER_LEVEL}% a Paramedic level, for a tenth of Constitution",
        ),
    ]


@TABLES.built("battlelords-power", "Battlelords Power Points", "Rule", "Value")
def _power(house: HouseRules) -> Rows:
    return [
        ("Each day, at first", "1 + IQ modifier"),
        ("Energy brackets", HIGHEST_BRACKET),
        ("A matrix one bracket too high", "Twice the cost"),
    ]


@TABLES.built("battlelords-values", "Battlelords house values", "Rule", "Value", note="The Charts page has the others.")
def _values(house: HouseRules) -> Rows:
    return ruled_rows(house, *HOUSE_VALUES.settings)
