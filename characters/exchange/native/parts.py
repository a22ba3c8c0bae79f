"""Our own file format, part by part. Users keep these files for years, so a name in it never changes.

A new part, or a new field that has a default, needs no new version: older files simply lack it. Raise the version all
the same when a release writes what the last one cannot read, so that the older program can say why it refuses.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from characters.abilities.models import Ability
from characters.abilities.rules.book import PILOT_ABILITIES
from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from characters.building.rules.templates import TEMPLATES
from characters.exchange.native.schema import Part
from characters.exchange.rules.intake import MOST_STAT_XP
from characters.experience.models import Lesson, XpAward
from characters.gear.models import Gear
from characters.gear.rules.book import ITEMS
from characters.gear.services import MOST_LINES
from characters.health.models import Vitals
from characters.identity.models import Character
from characters.stats.models import Stat, XpLine
from characters.stats.rules.book import ATTRIBUTES, PHENOTYPES, SKILLS, TRAITS
from characters.stats.rules.refs import StatKind
from characters.stats.services import MOST_STATS
from core.errors import Invalid
from core.ledger.models import Line
from core.records import searchable

FORMAT = "musterbook-character"
VERSION = 1
BOOKS = {StatKind.ATTRIBUTE: ATTRIBUTES, StatKind.SKILL: SKILLS, StatKind.TRAIT: TRAITS}


def _check_stats(stats: Sequence[Stat]) -> None:
    for stat in stats:
        stat.key = BOOKS[StatKind(stat.kind)].find(stat.key).key
        stat.ref.about(stat.about)
    attributes = [each.key for each in stats if each.kind == StatKind.ATTRIBUTE]
    if len(set(attributes)) < len(attributes):
        raise Invalid("An attribute is listed twice.")


def _check_xp(lines: Sequence[XpLine]) -> None:
    totals: Counter[Stat] = Counter()
    for line in lines:
        if line.stat:
            totals[line.stat] += line.xp
    for stat, xp in totals.items():
        if abs(xp) > MOST_STAT_XP:
            raise Invalid(f"{stat} may hold at most {MOST_STAT_XP:,} XP.")


def _check_ledger(lines: Sequence[Line]) -> None:
    balances = accumulate(line.amount for line in lines)
    for number, (line, balance) in enumerate(zip(lines, balances, strict=True), 1):
        if (line.number, line.balance) != (number, balance):
            raise Invalid(f"Entry {number} must have the number {number} and the balance {balance}.")


SEARCH_NAME = {"search_name": lambda row: searchable(str(row))}

CHARACTER = Part(
    "character",
    Character,
    "name kind in_play method template phenotype affiliation birth_affiliation sub_affiliation caste starting_age born "
    "gender concept appearance biography notes gm_notes",
    keys={
        "template": TEMPLATES,
        "phenotype": PHENOTYPES,
        "affiliation": AFFILIATIONS,
        "birth_affiliation": AFFILIATIONS,
        "sub_affiliation": SUB_AFFILIATIONS,
        "caste": CASTES,
    },
    derived=SEARCH_NAME,
    # These say where it stood at one table. The portrait is written beside the parts.
    left_out="campaign owner revealed extra archived created_at status gm_comment portrait",
    most=1,
)

# Each comes after those that it points to.
PARTS = (
    Part(
        "stats",
        Stat,
        "kind key subject=about specialty secret note",
        derived=SEARCH_NAME,
        check=_check_stats,
        most=MOST_STATS,
    ),
    Part("xp_spent", XpLine, "stat source slot xp date at", check=_check_xp),
    Part("xp_earned", XpAward, "xp reason date at"),
    Part("purse", Line, "number date reason hundredths=amount balance_hundredths=balance", check=_check_ledger),
    Part(
        "gear",
        Gear,
        "item=item_key quantity equipped stowed loaded spare melee_wear ballistic_wear energy_wear explosive_wear "
        "paid_hundredths=paid acquired_at",
        keys={"item_key": ITEMS},
        derived={"name": lambda gear: gear.item.name, **SEARCH_NAME},
        left_out="archived",
        most=MOST_LINES,
    ),
    Part("condition", Vitals, "damage fatigue stunned bleeding unconscious dead edge_burned", most=1),
    Part("abilities", Ability, "key subject=about paid at", keys={"key": PILOT_ABILITIES}, derived=SEARCH_NAME),
    Part("lessons", Lesson, "skill=key subject=about level teacher margin xp date at", keys={"key": SKILLS}),
)
