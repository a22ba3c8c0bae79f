from collections.abc import Iterator

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.rules.fighter import Fighter
from core.advice import Advice, note
from core.spelling import listing


def overlaps(fighter: Fighter) -> Iterator[Advice]:
    doubled = [each.label.lower() for each in Location if sum(each in piece.covers for piece in fighter.worn) > 1]
    if doubled:
        counts = "only the one with the highest Threshold counts, until its Integrity there is gone"
        yield note("Armor does not stack (house ruling)", f"Several pieces cover the {listing(doubled)}: {counts}.")
