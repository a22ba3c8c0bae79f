"""What levels cost in XP, and the levels that XP buys."""

from bisect import bisect_right
from collections.abc import Container
from functools import lru_cache

from characters.stats.rules.book import SKILLS, TRAITS, SkillType
from characters.stats.rules.house import LEARNER_PERCENT
from characters.stats.rules.refs import Ref
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.house import HouseRules

POINT_XP = 100
ZERO_GRADE_XP = 50  # Rank alone has a level below its first point: O0 or E0
SKILL_XP = (20, 30, 50, 80, 120, 170, 230, 300, 380, 470, 570)
MOST_STATS = 300
TOP_SKILL_LEVEL = len(SKILL_XP) - 1


def skill_price(kind: SkillType, traits: Container[str], house: HouseRules) -> Explained:
    """A skill's price in percent, given the keys of the traits in force."""
    technical = kind.key == "technician"
    # Language ends Illiterate. If Illiterate also priced it, each would depend on the other.
    bookish = ("INT" in kind.basic.links or kind.basic.is_advanced) and kind.key != "language"
    effects = {
        "fast-learner": -house[LEARNER_PERCENT],
        "slow-learner": house[LEARNER_PERCENT],
        "tech-empathy": -10 * technical,
        "gremlins": 10 * technical,
        "illiterate": 10 * bookish,
    }
    held = (Modifier(TRAITS[key].name, value) for key, value in effects.items() if key in traits)
    return explained(Modifier("Standard price", 100), *held)


def skill_xp(level: int, percent: int) -> int:
    """Rounded up."""
    return -(-SKILL_XP[level] * percent // 100)


@lru_cache(maxsize=2048)
def skill_level(xp: int, percent: int) -> int | None:
    """None for a skill that is untrained."""
    reached = bisect_right(range(len(SKILL_XP)), xp, key=lambda level: skill_xp(level, percent))
    return reached - 1 if reached else None


def repriced(xp: int, old_percent: int, new_percent: int) -> int:
    """The XP that gives the same level at another price, with as much of any surplus as fits."""
    level = skill_level(xp, old_percent)
    if level is None:
        return xp
    xp += skill_xp(level, new_percent) - skill_xp(level, old_percent)
    return xp if level == TOP_SKILL_LEVEL else min(xp, skill_xp(level + 1, new_percent) - 1)


def whole_points(xp: int) -> int:
    """Rounded towards zero, so that a part-paid flaw is no worse than what was paid for it."""
    return abs(xp) // POINT_XP * (1 if xp >= 0 else -1)


def tp_range(trait: Ref) -> tuple[int, int]:
    """A Natural Aptitude has one price, which its skill decides. For a homebrew skill, the table picks it."""
    kind = trait.as_trait
    if trait.key == "natural-aptitude" and (skill := SKILLS.get(trait.subject.partition("/")[0])):
        price = kind.max_tp if skill.advanced or skill.basic.is_advanced else kind.min_tp
        return price, price
    return kind.min_tp, kind.max_tp


def tp_in_force(trait: Ref, points: int) -> int:
    """Nothing until the minimum is paid, and no more than the maximum."""
    low, high = tp_range(trait)
    if points > 0:
        return min(points, high) if points >= low and high > 0 else 0
    return max(points, low) if points <= high and low < 0 else 0


def is_zero_grade(trait: Ref, xp: int) -> bool:
    """A cadet or a recruit has paid for a Rank that is worth no points."""
    return trait.key == "rank" and ZERO_GRADE_XP <= xp < POINT_XP


def first_tp(trait: Ref) -> int:
    """The level at which a trait is usually first taken."""
    low, high = tp_range(trait)
    return high if high < 0 else max(low, 1)


def link_modifier(score: int) -> int:
    if score > 10:
        return min(score // 3, 5)
    return (-4, -2, -1, -1, 0, 0, 0, 1, 1, 1, 2)[score]
