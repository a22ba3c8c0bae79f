from collections.abc import Mapping, Sequence
from itertools import groupby

from core.dice.roller import Roller


def from_the_loser(
    sides: Sequence[str], roller: Roller, dice: int, bonuses: Mapping[str, int] | None = None
) -> list[str]:
    """Each side rolls under its own name, and those that tie roll again among themselves."""
    totals = {side: roller.several(side, dice).total + (bonuses or {}).get(side, 0) for side in sides}
    tiers = (list(tied) for _, tied in groupby(sorted(sides, key=totals.__getitem__), totals.__getitem__))
    return [side for tied in tiers for side in (from_the_loser(tied, roller, dice, bonuses) if len(tied) > 1 else tied)]
