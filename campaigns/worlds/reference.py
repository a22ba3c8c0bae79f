from campaigns.worlds.rules import book, surface
from campaigns.worlds.rules.stars import COLORS
from campaigns.worlds.rules.worlds import OUTER_SLOT, OUTER_SLOTS_FROM
from core.places.house import PLACES
from core.rulebook.columns import (
    Column,
    amount,
    in_words,
    names_in,
    plus,
    prose,
    runs,
    share,
    span,
    spelled,
    text,
    tick,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled
from core.spelling import signed

TABLES = Tables(Topic.WORLDS, __file__)

TABLES.filed(
    "star-types",
    "Star types",
    "star_rolls",
    text("roll", "2D6"),
    spelled(lambda key: f"{key}, {COLORS[key]}")("type"),
    Column("Subtype", lambda row: row["subtype"] or "Roll again"),
    note="Type and subtype are rolled separately.",
)
TABLES.filed(
    "stars",
    "Stars",
    "stars",
    text("key", "Star"),
    amount("recharge_hours", "Recharge, hours"),
    amount("transit_days", "Transit, days"),
    amount("jump_km", "Jump point, km"),
    plus("habitability"),
    Column("Life zone, AU", lambda row: "{inner_au}–{outer_au}".format_map(row)),
    Column("Life zone, K", lambda row: "{inner_kelvin}–{outer_kelvin}".format_map(row)),
    prose("note"),
)


@TABLES.built(
    "orbital-bodies",
    "Bodies in orbit",
    "2D6",
    "Body",
    files=["body_rolls"],
    note=f"From slot {OUTER_SLOTS_FROM} outwards, the roll takes {signed(OUTER_SLOT)}.",
)
def _bodies(house: HouseRules) -> Rows:
    return runs((roll, in_words(body)) for roll, body in book.BODIES.items())


@TABLES.built("planet-sizes", "Size of a terrestrial planet", "D6", "Diameter, km", "Gravity, G")
def _sizes(house: HouseRules) -> Rows:
    return [(roll, km := surface.diameter_for(roll), str(surface.gravity_of(km))) for roll in range(1, 7)]


@TABLES.built("moons", "Moons", "2D6", "Moons")
def _moons(house: HouseRules) -> Rows:
    return runs((roll, surface.moons_for(roll)) for roll in range(2, 13))


TABLES.filed(
    "planet-conditions",
    "Planetary conditions",
    "conditions",
    amount("roll", "2D6"),
    words("pressure"),
    words("composition"),
    amount("temperature_c", "Equator, °C"),
    share("water_percent", "Water"),
    words("life", "Highest life"),
    names_in(book.FEATURES, "feature", "Special feature"),
    note=f"Each column has a roll of its own. A world has a special feature on {surface.FEATURE_FROM} or more.",
)
TABLES.filed(
    "special-features",
    "Special features",
    "features",
    text("name", "Feature"),
    spelled(lambda most: span(1, int(most)) if int(most) else "")("occupied_up_to", "Occupied on a D6 of"),
    prose("reminder", "Meaning"),
)
TABLES.filed(
    "other-bodies",
    "Bodies that the book does not detail",
    "house_surfaces",
    words("body"),
    amount("diameter_km", "Diameter, km"),
    text("gravity", "Gravity, G"),
    words("pressure"),
    note="Our own starting figures, which a GM can change on each body.",
)


@TABLES.built("settlements", "Settlements", "Settlement", "Population", "HPG", files=["settlements"])
def _settlements(house: HouseRules) -> Rows:
    return [
        (each.name, f"{each.dice}D6 × {each.multiplier:,}", in_words(each.hpg))
        for each in book.SETTLEMENTS
        if each.dice
    ]


@TABLES.built("governments", "Governments", "2D6", "D6", "Form", files=["government_rolls"])
def _governments(house: HouseRules) -> Rows:
    for rolls, forms in runs(book.GOVERNMENTS.items()):
        yield from ((rolls, faces if len(forms) > 1 else "", form.name) for faces, form in runs(enumerate(forms, 1)))


TABLES.filed(
    "government-modifiers",
    "Government modifiers",
    "realms",
    text("name", "Realm"),
    plus("modifier"),
    tick("breakaways", "Breakaway states too"),
)
TABLES.filed(
    "government-forms",
    "Forms of government",
    "government_forms",
    text("name", "Form"),
    words("government", "Kind"),
    prose("summary", "Meaning"),
)


@TABLES.built("on-a-world", "Being on a world", "Rule", "Value", "Meaning")
def _places(house: HouseRules) -> Rows:
    return [(rule.name, ruled(house, rule), rule.help) for rule in PLACES.settings]
