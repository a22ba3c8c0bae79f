from characters.building.rules.templates import TEMPLATES
from characters.stats.rules.book import ATTRIBUTES
from core.rulebook.columns import (
    amount,
    names_in,
    plus,
    text,
)
from core.rulebook.shown import Tables, Topic

TABLES = Tables(Topic.STORY, __file__)

SCORES = "/".join(each.key for each in ATTRIBUTES)

TABLES.filed(
    "stock-npcs", "Stock NPCs", "stock", text("name", "NPC"), text("attributes", SCORES), text("skills"), text("gear")
)
TABLES.filed(
    "npc-qualities",
    "Quality of NPCs",
    "qualities",
    text("name", "Quality"),
    plus("skills"),
    plus("attributes", SCORES),
    text("reloads"),
    amount("cbills", "C-bills"),
)
TABLES.filed("npc-kits", "Gear of template NPCs", "kits", names_in(TEMPLATES, "template"), text("gear"))
