from combat.instincts.rules.nerve import CIRCUMSTANCES, IN_A_PACK, OUTNUMBERED, TEMPERS
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import signed

TABLES = Tables(Topic.CREATURES, __file__)


@TABLES.built("flee-or-fight", "Flee-or-Fight modifiers", "Circumstance", "Modifier", files=["circumstances"])
def _nerve(house: HouseRules) -> Rows:
    yield from ((term.label, signed(term.value)) for term in (*TEMPERS.values(), IN_A_PACK, OUTNUMBERED))
    yield from ((each.name, signed(each.value)) for each in CIRCUMSTANCES if each.value)
