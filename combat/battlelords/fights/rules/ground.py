"""Fighters stand along one line, so a single figure each gives the range between any two."""

USUAL_GAP_M = 20
FARTHEST_M = 100_000
ARMS_LENGTH_M = 1


def moved(position: int, other: int | None, metres: int, *, away: bool) -> int:
    """Closing in stops at arm's length. With nobody to go by, forward is up the line."""
    forward = 1 if other is None or other >= position else -1
    if other is not None and not away:
        metres = min(metres, max(0, abs(other - position) - ARMS_LENGTH_M))
    return max(-FARTHEST_M, min(FARTHEST_M, position + forward * (-metres if away else metres)))


def stride(sprint: int, declared: int | None, segments_gone: int, *, last: bool) -> int:
    """The metres of this segment. The last takes all that is left, as a GM may have allowed more."""
    if declared is None:
        return sprint
    left = max(0, declared - sprint * segments_gone)
    return left if last else min(sprint, left)
