from characters.building.rules import house as settings
from characters.building.rules.templates import TEMPLATES
from characters.experience.rules import STARTING_XP
from core.rulebook.columns import prose, text
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.CHARACTERS, __file__)


@TABLES.built("creation", "Limits on new characters", "Rule", "Value")
def _creation(house: HouseRules) -> Rows:
    return ruled_rows(
        house,
        STARTING_XP,
        settings.MAX_STARTING_AGE,
        settings.ATTRIBUTE_MINIMUM,
        settings.MAX_TRAIT_TP,
        settings.MAX_NEGATIVE_TP,
        settings.TRAIT_CAPS,
    )


@TABLES.built(
    "templates",
    "Character templates",
    "Template",
    "Attributes",
    "Traits",
    "Skills",
    files=["templates", "template_skills", "template_traits"],
)
def _templates(house: HouseRules) -> Rows:
    for each in TEMPLATES:
        levels = (
            ", ".join(f"{held.ref.name} {signed(held.level)}" for held in part) for part in (each.traits, each.skills)
        )
        yield each.name, ", ".join(f"{key} {score}" for key, score in each.attributes.items()), *levels


TABLES.filed(
    "campaign-types",
    "Campaign types",
    "campaign_types",
    text("name", "Type"),
    prose("summary"),
    prose("opposition"),
    text("skills"),
    text("traits"),
    topic=Topic.STORY,
)
