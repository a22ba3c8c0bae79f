from characters.gear.rules.book import ITEMS
from characters.suits.rules.house import CRITICALS
from characters.suits.rules.patterns import FITTINGS
from core.rulebook.columns import (
    Column,
    amount,
    in_words,
    names_in,
    plus,
    prose,
    runs,
    spelled,
    text,
    tick,
    words,
)
from core.rulebook.shown import Tables, Topic
from core.rulebook.tables import Row

TABLES = Tables(Topic.MACHINES, __file__)


def _slots(row: Row) -> str:
    return ", ".join(
        f"{places} {in_words(system).lower()}" for places, system in runs(enumerate(row.split("slots"), 1))
    )


TABLES.filed(
    "suit-patterns",
    "Suits to start from",
    "patterns",
    text("name", "Suit"),
    words("weight"),
    text("armor_points", "Armor"),
    text("bar", "BAR"),
    text("stealth"),
    Column("MP: walk/run/jets", lambda row: "{walk_mp}/{run_mp}/{jet_mp}".format_map(row)),
    Column("Punch", lambda row: "{punch_ap}M/{punch_bd}".format_map(row)),
    names_in(FITTINGS, "fittings"),
    note="Starting points to correct from a suit's record sheet. Only the Grenadier's slots are the book's.",
)
TABLES.filed(
    "suit-fittings",
    "Suit fittings",
    "fittings",
    text("name", "Fitting"),
    text("slots"),
    text("damage"),
    text("hexes"),
    text("shots"),
    text("burst"),
)
TABLES.filed(
    "suit-outfits",
    "Standard equipment of suits",
    "outfits",
    spelled(lambda key: in_words(key).replace(" clan", ", Clan").replace(" open", ", open"))("key", "Suit"),
    text("sensors"),
    text("radio"),
    text("air_hours", "Hours of air"),
    text("extended_air_hours", "Extended"),
    names_in(ITEMS, "medipack"),
    tick("harjel", "HarJel"),
)
TABLES.filed(
    "suit-slots",
    "Critical slots of a suit",
    "slots",
    words("area"),
    words("body"),
    Column("Slots", _slots),
    option=CRITICALS,
)
TABLES.filed(
    "suit-repairs",
    "Repairing a suit",
    "repairs",
    words("component"),
    words("method"),
    plus("tn", "TN"),
    amount("minutes"),
    text("skill", "Technician"),
    text("partial_up_to", "Partial if missed by"),
    prose("partial", "And then"),
)
