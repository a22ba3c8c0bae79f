"""Staying upright."""

from combat.battles.rules.unit import Unit
from core.dice.checks import PlainCheck
from core.dice.modifiers import Modifier

UPRIGHT_TN = 7  # above 6
STAGGERING = 20  # points in one phase


def upright_check(unit: Unit, *penalties: Modifier, damage: int = 0, label: str = "Stay upright") -> PlainCheck:
    """The rules add their modifiers to the number to beat. A check adds them to the dice, so their signs turn round."""
    battered = Modifier(f"{damage} damage", max(0, damage // STAGGERING - 1))
    terms = (*unit.footing_terms, battered, *penalties)
    return PlainCheck(label, UPRIGHT_TN).plus(*(Modifier(term.label, -term.value) for term in terms))
