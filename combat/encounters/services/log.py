"""Writing an encounter's log so that nothing hidden reaches the players' side of it."""

from collections.abc import Callable, Sequence

from combat.encounters.models import Combatant, Encounter
from core.journal.change import Change
from core.journal.reports import Report

# Such entries can be undone, but would drown the log.
PASSING_TOPIC = "passing"


def log(change: Change, encounter: Encounter, report: Report | str, public: Report | str = "") -> None:
    change.rely_on(encounter)
    change.describe(report, public="" if encounter.hidden else public)


def log_openly(change: Change, encounter: Encounter, text: str) -> None:
    log(change, encounter, text, text)


def log_about(
    change: Change,
    encounter: Encounter,
    combatants: Sequence[Combatant],
    say: Callable[[Sequence[Combatant]], str],
) -> None:
    """The players' line is built from the visible combatants alone, and is left out if there are none."""
    shown = [each for each in combatants if not each.hidden]
    log(change, encounter, say(combatants), say(shown) if shown else "")
