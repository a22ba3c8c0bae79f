"""What a magnetic pulse does to the electronics of a suit or a machine."""

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers

DISRUPTED = "disrupted"
TURNS = 2
SKILLS = ("Gunnery", "Sensor Operations")


def disruption(victim: Fighter, turn: int) -> Status:
    """The turn of the hit counts as the first only if the victim has yet to act in it."""
    return Status("Electronics disrupted", DISRUPTED, last_turn=turn + TURNS - (not victim.stance.simple_spent))


def interference(fighter: Fighter, check: Check) -> Modifiers:
    status = fighter.stance.status(DISRUPTED)
    return (Modifier(status.name, -1),) if status and check.label.startswith(SKILLS) else ()
