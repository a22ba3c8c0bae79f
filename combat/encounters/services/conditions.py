"""The GM's timed conditions."""

from uuid import UUID

from combat.encounters.models import Mark
from combat.encounters.rules import last_turn_of
from combat.encounters.selectors import COMBATANTS, MARKS
from combat.encounters.services.log import log
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import named
from core.rulebook import names
from core.users.models import User

MOST_CONDITIONS = 30


def add_condition(
    *,
    actor: User,
    combatant_id: UUID,
    name: str,
    turns: int | None = None,
    modifier: int = 0,
    damage: int = 0,
    secret: bool = False,
) -> Done[Mark]:
    """As GM, put a condition on a combatant. It replaces an earlier one of the same name."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        earlier = list(combatant.marks.filter(key=""))
        replaced = [each for each in earlier if names.fold(each.name) == names.fold(name)]
        if len(earlier) - len(replaced) >= MOST_CONDITIONS:
            raise Invalid(f"A combatant can have at most {MOST_CONDITIONS} conditions.", field="name")
        change.delete_all(replaced)
        last_turn = last_turn_of(turns, combatant.encounter.turn)
        mark = change.create(
            Mark(
                combatant=combatant, modifier=modifier, damage=damage, last_turn=last_turn, secret=secret, **named(name)
            )
        )
        lasting = f" for {turns} turn{'s' if turns > 1 else ''}" if turns else ""
        _tell(change, mark, f"{combatant}: {name}{lasting}")
    return change.done(mark)


def remove_condition(*, actor: User, condition_id: UUID) -> Done[Mark]:
    """As GM, end a condition early, or a status that a rule put there."""
    with editing(actor, MARKS, condition_id, Right.RUN) as (change, mark):
        change.delete_all([mark])
        _tell(change, mark, f"Over for {mark.combatant}: {mark}")
    return change.done(mark)


def _tell(change: Change, mark: Mark, text: str) -> None:
    log(change, mark.combatant.encounter, text, text if mark.claim().public else "")
