from core.rulebook.columns import plus, text
from core.rulebook.shown import Tables, Topic

TABLES = Tables(Topic.MACHINES, __file__)

TABLES.filed(
    "protomech-melee",
    "ProtoMech melee",
    "melee",
    text("name", "Attack"),
    text("ap", "AP"),
    text("bd", "BD"),
    plus("martial_arts", "Martial Arts"),
    plus("melee_weapons", "Melee Weapons"),
)
