from core.rulebook.columns import (
    names_in,
    plus,
    text,
    words,
)
from core.rulebook.shown import Tables, Topic
from creatures.blocks.rules.book import SIZES

TABLES = Tables(Topic.CREATURES, __file__)

TABLES.filed(
    "random-creatures",
    "Random creature attributes",
    "random",
    text("roll", "2D6"),
    *(text(size) for size in ("small", "medium", "large", "very-large")),
    text("other", "Other scores"),
    note="STR and BOD are read under the creature's size.",
)
TABLES.filed(
    "random-creature-sizes",
    "Random STR and BOD by size",
    "random_sizes",
    names_in(SIZES, "size"),
    words("column", "Read under"),
    plus("add"),
)
