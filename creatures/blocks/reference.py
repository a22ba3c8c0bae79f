from core.rulebook.columns import Column, amount, plus, prose, span, text, times, words
from core.rulebook.shown import Tables, Topic

TABLES = Tables(Topic.CREATURES, __file__)

TABLES.filed(
    "creature-sizes",
    "Creature sizes",
    "sizes",
    text("name", "Size"),
    plus("modifier"),
    Column("BOD", lambda row: span(row.integer("least_bod"), row.integer("most_bod") if row["most_bod"] else None)),
    times("mass_factor", "Mass"),
    amount("length_m", "Length, m"),
    amount("height_m", "Height, m"),
)
TABLES.filed(
    "natural-armor", "Natural armor", "armor", text("level"), words("example", "Such as"), text("bar", "BAR, M/B/E/X")
)
TABLES.filed(
    "natural-weapons", "Natural weapons", "adaptations", text("name", "Adaptation"), plus("ap", "AP"), plus("bd", "BD")
)
TABLES.filed(
    "creature-skills", "Creature skills", "skills", text("name", "Skill"), text("attribute"), prose("summary", "Use")
)
TABLES.filed(
    "creature-traits", "Creature traits", "traits", text("name", "Trait"), text("top_level"), prose("summary", "Effect")
)
