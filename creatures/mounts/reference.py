from core.rulebook.columns import (
    names_in,
    plus,
    text,
    tick,
    words,
)
from core.rulebook.shown import Tables, Topic
from creatures.blocks.rules.book import SIZES

TABLES = Tables(Topic.CREATURES, __file__)

TABLES.filed(
    "mounts",
    "Beast-mounted infantry",
    "mount_sizes",
    names_in(SIZES, "size"),
    text("riders"),
    text("per_platoon", "In a platoon"),
    plus("to_hit"),
    text("divisor", "Damage divisor"),
    text("support_weapons"),
    text("building_mp", "MP in buildings"),
    text("building_cf", "CF damage"),
    words("stacks_as"),
    tick("swarm_attack"),
    tick("leg_attack"),
)
