"""What the journal says of steps."""

from collections.abc import Iterable, Mapping

from campaigns.worlds.rules.steps import Reading, Value
from core.dice.roller import plain_name
from core.errors import Invalid
from core.spelling import listing

Readings = Mapping[str, Reading]


def readings_in_words(readings: Readings, keys: Iterable[str]) -> str:
    found = (readings[key] for key in dict.fromkeys(map(plain_name, keys)) if key in readings)
    return "; ".join(f"{reading.step.label}, {reading.text}" for reading in found)


def changes_in_words(readings: Readings, keys: Iterable[str]) -> str:
    words = readings_in_words(readings, keys)
    return f": {words}" if words else ""


def locks_for(readings: Readings, keys: Iterable[str], *, locked: bool) -> tuple[dict[str, Value], str]:
    """The values to hold, and the start of a sentence that says so."""
    values = {}
    for key in keys:
        if key not in readings or (locked and readings[key].value is None):
            raise Invalid(f"There is no {key.replace('_', ' ')} here to lock or unlock.", field="steps")
        values[key] = readings[key].value if locked else None
    labels = listing([f"“{readings[key].step.label}”" for key in values])
    return values, f"{'Locked' if locked else 'Unlocked'} {labels}"
