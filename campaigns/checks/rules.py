"""Who wins an opposed check."""

from dataclasses import dataclass

from core.dice.checks import beats


@dataclass(frozen=True, slots=True)
class Contest:
    winner: str | None
    net_margin: int

    def __str__(self) -> str:
        return f"{self.winner} wins by {self.net_margin}" if self.winner else "Nobody wins"


def contest(name: str, margin: int, other_name: str, other_margin: int) -> Contest:
    """The loser's failure adds to the winner's margin. A tie, or two failures, has no winner."""
    if beats(margin, other_margin):
        return Contest(name, margin - other_margin)
    if beats(other_margin, margin):
        return Contest(other_name, other_margin - margin)
    return Contest(None, 0)
