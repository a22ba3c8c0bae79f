from core.rulebook.columns import (
    Column,
    amount,
    plus,
    prose,
    span,
    text,
    times,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from creatures.blocks.rules.book import TRAITS
from creatures.blocks.rules.figures import CAMOUFLAGE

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


@TABLES.built("creature-traits", "Creature traits", "Trait", "Top level", "Effect", files=["traits"])
def _traits(house: HouseRules) -> Rows:
    return [(each.name, each.top_level, each.summary.format(level="(level)", double="(2 × level)")) for each in TRAITS]


@TABLES.built("natural-camouflage", "Natural camouflage", "Level", "Ratings, E/I/C")
def _camouflage(house: HouseRules) -> Rows:
    return [(level, "/".join(map(str, ratings))) for level, ratings in enumerate(CAMOUFLAGE) if level]
