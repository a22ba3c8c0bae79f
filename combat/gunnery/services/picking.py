from collections.abc import Iterator
from uuid import UUID

from combat.battles.board import Board
from combat.battles.services.acting import editing_battle, log
from combat.designs.rules.parts import Part
from combat.gunnery.selectors import OpenCritical, open_criticals
from core.access.claims import Right
from core.errors import Conflict, Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.rulebook import names
from core.users.models import User


def pick(*, actor: User, battle_id: UUID, critical: UUID | None = None, part: str = "") -> Done[list[OpenCritical]]:
    """Spend a critical on a part, or on the one that suits its picker. With no critical, on all that are yours."""
    with editing_battle(actor, battle_id, Right.VIEW) as (change, board):
        if part and not critical:
            raise Invalid("Say which critical the part is for.", field="critical")
        lines = []
        for each in [_named(board, critical)] if critical else _all_mine(board):
            chosen = _part(each, part) if part else each.suggested
            change.update(each.row, part=chosen.key)
            lines.append(f"Critical on {each.target}'s {each.place}: {chosen.name}")
        if not lines:
            raise Conflict("No critical is waiting for you.")
        report = Report(f"{len(lines)} criticals are picked", lines=tuple(lines)) if lines[1:] else Report(lines[0])
        log(change, board.battle, report)
    return change.done(open_criticals(board))


def _named(board: Board, critical_id: UUID) -> OpenCritical:
    found = next((each for each in open_criticals(board) if each.row.pk == critical_id), None)
    if found is None:
        raise Conflict("That critical is not waiting to be picked.", field="critical")
    if not found.mine:
        raise Forbidden(f"That pick is for {found.chooser or 'the GM'} to make.")
    return found


def _all_mine(board: Board) -> Iterator[OpenCritical]:
    """Each is looked at afresh, since the last pick changes what is left."""
    while found := next((each for each in open_criticals(board) if each.mine), None):
        yield found


def _part(critical: OpenCritical, wanted: str) -> Part:
    for part in critical.parts:
        if wanted == part.key or names.fold(wanted) == names.fold(part.name):
            return part
    left = ", ".join(dict.fromkeys(part.name for part in critical.parts))
    raise Invalid(f"What is left in the {critical.place}: {left}.", field="part")
