from core.rulebook.columns import (
    names_in,
    spelled,
    text,
)
from core.rulebook.shown import Tables, Topic
from core.spelling import signed
from creatures.blocks.rules.book import SKILLS, TRAITS

TABLES = Tables(Topic.CREATURES, __file__)


def _level(cell: str) -> str:
    key, level = cell.split(":")
    return f"{SKILLS[key].name} {signed(int(level))}"


TABLES.filed(
    "animal-training",
    "Training programs",
    "programs",
    text("name", "Program"),
    spelled(_level)("skills"),
    names_in(TRAITS, "traits"),
)
