from campaigns.adventures.rules.seeds import SEEDS
from core.rulebook.columns import (
    span,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic

TABLES = Tables(Topic.STORY, __file__)


@TABLES.built(
    "adventure-seeds",
    "Adventure seeds",
    "Seed",
    "Campaign",
    "Characters",
    "Levels",
    "Key skills",
    "Hook",
    files=["seeds"],
    gm_only=True,
)
def _seeds(house: HouseRules) -> Rows:
    for seed in SEEDS:
        skills = ", ".join(skill.name for skill in seed.skills)
        yield (
            seed.name,
            seed.type.name,
            span(seed.fewest, seed.most),
            span(seed.lowest, seed.highest),
            skills,
            seed.hook,
        )
