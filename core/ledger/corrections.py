"""A wrong line is never edited. Its opposite is added, once."""

from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from core.errors import Conflict, Invalid
from core.ledger.models import Category, Line
from core.ledger.services import lines

MOST_LINES = 10**9


def reversible_line(account_id: UUID, number: int) -> Line:
    wrong = lines(account_id).filter(number=number).first()
    if wrong is None:
        raise Invalid(f"The ledger has no line {number:,}.", field="number")
    if obstacle := _obstacle(wrong, is_reversed=lines(account_id).filter(reverses=number).exists()):
        raise Conflict(obstacle, field="number")
    return wrong


def reversible(listed: Iterable[Line]) -> list[Line]:
    """Among the lines that a `Statement` gave."""
    return [line for line in listed if not _obstacle(line, is_reversed=vars(line)["is_reversed"])]


def picked_line(account_id: UUID, typed: str) -> Line | None:
    """The one whose number is in a page's address."""
    with suppress(ValueError):
        return lines(account_id).filter(number=max(0, min(int(typed), MOST_LINES))).first()
    return None


def _obstacle(line: Line, *, is_reversed: bool) -> str:
    if is_reversed:
        return "That line has been reversed already."
    if line.reverses:
        return "That line is itself a reversal. Enter the right amount as a new line."
    if line.category == Category.TRANSFER:
        return "A transfer has two sides, so it is corrected by moving the money back."
    return ""
