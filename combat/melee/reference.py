from characters.gear.rules.book import ITEMS
from combat.melee.rules.exchange import PRONE_IN_MELEE, STUNNED_IN_MELEE
from combat.melee.rules.holds import STARTING, Grip
from combat.melee.rules.house import DEFENDING, SPECIAL_MANEUVERS
from combat.melee.rules.outcome import MARGIN_FOR_A_POINT, STR_FOR_A_POINT
from core.rulebook.columns import (
    names_in,
    plus,
    prose,
    spelled,
    text,
    tick,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled
from core.spelling import signed

TABLES = Tables(Topic.COMBAT, __file__)


@TABLES.built("melee", "Melee", "Rule", "Value")
def _melee(house: HouseRules) -> Rows:
    yield "Damage from strength, rounded up", f"STR ÷ {STR_FOR_A_POINT}"
    yield "Damage from net margin, rounded up", f"Margin ÷ {MARGIN_FOR_A_POINT}"
    yield "Target prone", signed(PRONE_IN_MELEE)
    yield "Attacker stunned", signed(STUNNED_IN_MELEE)
    yield from (
        (term.label, signed(term.value)) for term in (STARTING, *(each for grip in Grip for each in grip.terms))
    )
    yield DEFENDING.name, ruled(house, DEFENDING, signed)


TABLES.filed(
    "maneuvers",
    "Melee maneuvers",
    "maneuvers",
    text("name", "Maneuver"),
    tick("armed"),
    plus("level"),
    plus("modifier"),
    prose("summary", "Effect"),
    option=SPECIAL_MANEUVERS,
)
TABLES.filed(
    "weapon-shapes",
    "Blades, shields and two-handed weapons",
    "shapes",
    names_in(ITEMS, "weapon"),
    spelled(str.capitalize)("shapes", "Counts as"),
)
