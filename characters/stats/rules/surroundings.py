"""What the place and the distance do to a check."""

from core.dice.modifiers import Modifier, Modifiers, nonzero

CONDITIONS = {"good": 1, "ordinary": 0, "poor": -1, "bad": -2}
SIGHT = {"under 1 m": 1, "up to 300 m": 0, "up to 600 m": -2, "up to 900 m": -4, "beyond 900 m": -6}
BY_EYE = "By eye"


def terms(conditions: str, sight: str) -> Modifiers:
    """Either may be empty."""
    return nonzero(
        Modifier(f"{conditions.capitalize()} conditions", CONDITIONS.get(conditions, 0)),
        Modifier(f"Distance: {sight}", SIGHT.get(sight, 0)),
    )
