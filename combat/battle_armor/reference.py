from characters.suits.rules.house import CRITICALS
from combat.battle_armor.rules import exertion
from combat.battle_armor.rules.criticals import ONE_AT, TWO_AT, WORST_AT
from core.dice.checks import FUMBLE
from core.rulebook.columns import (
    spans_from,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import signed

TABLES = Tables(Topic.MACHINES, __file__)


@TABLES.built("suit-criticals", "Critical hits on battle armor", "2D6 + armor lost", "Result", option=CRITICALS)
def _criticals(house: HouseRules) -> Rows:
    results = ("Nothing", "One slot", "Two slots", "The head or limb is lost, or three slots of the body")
    return zip(spans_from((FUMBLE, ONE_AT, TWO_AT, WORST_AT)), results, strict=True)


@TABLES.built("suit-exertion", "Exertion in battle armor", "In this turn", "Modifier")
def _exertion(house: HouseRules) -> Rows:
    yield from (
        (term.label, signed(term.value)) for term in dict.fromkeys((*exertion.BY_GAIT.values(), exertion.ON_JETS))
    )
    yield from ((status.name, signed(status.value)) for status in (exertion.GRAPPLED, exertion.JOLTED))
