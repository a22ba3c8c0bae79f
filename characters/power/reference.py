from characters.affiliations.rules import AFFILIATIONS
from characters.power.rules.book import ABILITIES_ABOVE, POWER_TEMPLATES, PowerTemplate
from characters.power.rules.samples import SAMPLES
from characters.stats.rules.book import TRAITS
from core.rulebook.columns import (
    names_in,
    plus,
    prose,
    text,
    tick,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import listing, signed

TABLES = Tables(Topic.STORY, __file__)


def _least_score(template: PowerTemplate) -> str:
    return f"{template.minimum}, but for {listing(template.exempt)}" if template.exempt else str(template.minimum)


@TABLES.built(
    "power-templates",
    "Power NPC templates",
    "Template",
    "Attribute points",
    "Favored",
    "Lowest score",
    "TP a level",
    "Free traits",
    "Kinds of trait needed",
    "Worst flaw",
    "Other skills",
    files=["templates"],
    note=f"Each level above {ABILITIES_ABOVE} allows a special pilot ability.",
)
def _templates(house: HouseRules) -> Rows:
    for each in POWER_TEMPLATES:
        free = listing([TRAITS[key].name for key in each.free_traits], "or" if each.only_one_free else "and")
        worst = "" if each.worst_flaw is None else signed(each.worst_flaw)
        yield (
            each.name,
            f"{each.attribute_base} + level",
            ", ".join(each.favoured),
            _least_score(each),
            each.points_per_level,
            free,
            ", ".join(each.needs).capitalize(),
            worst,
            each.other_skills.name,
        )


@TABLES.built("power-training", "Training of power NPCs", "Template", "Fields", files=["slots"])
def _training(house: HouseRules) -> Rows:
    for each in POWER_TEMPLATES:
        yield each.name, "; ".join(f"{slot.name}: {slot.bound} {slot.rating.name}" for slot in each.slots)


TABLES.filed(
    "skill-ratings",
    "Skill ratings of power NPCs",
    "ratings",
    text("name", "Rating"),
    plus("primary", "Primary skill"),
    plus("related", "Related skills"),
)
TABLES.filed(
    "trait-kinds",
    "Kinds of trait for power NPCs",
    "trait_kinds",
    words("kind"),
    names_in(TRAITS, "traits"),
    note="The book gives only examples, so these lists are our own.",
)
TABLES.filed(
    "power-xp",
    "Extra XP for power NPCs",
    "xp_modifiers",
    prose("name", "Distinction"),
    text("group"),
    plus("xp", "XP"),
    tick("non_combat", "Not for combat"),
    note="Only the best of each group counts.",
)


@TABLES.built(
    "power-samples",
    "Sample power NPCs",
    "NPC",
    "Template",
    "Attributes",
    "Traits",
    "Skills",
    files=["samples"],
    gm_only=True,
)
def _samples(house: HouseRules) -> Rows:
    for sample in SAMPLES:
        figure = sample.figure
        scores = ", ".join(f"{key} {score}" for key, score in figure.attributes.items())
        levels = (
            ", ".join(f"{held.ref.name} {signed(held.level)}" for held in part)
            for part in (figure.traits, figure.skills)
        )
        yield sample.name, f"{figure.charter.template.name} {figure.charter.level}", scores, *levels


TABLES.filed(
    "underworld",
    "Underworld organizations",
    "organizations",
    text("name", "Organization"),
    names_in(AFFILIATIONS, "affiliations", "Found in"),
    words("tiers", "Contacts as"),
    gm_only=True,
)
TABLES.filed(
    "underworld-contacts",
    "Underworld contacts",
    "tiers",
    words("tiers", "Organization"),
    words("tier"),
    text("roles"),
    prose("offers"),
    prose("price"),
    gm_only=True,
)
