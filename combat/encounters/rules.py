"""The order of a turn."""

from core.rulebook.house import Basis, HouseRules, Switch

HIGHEST_ACTS_FIRST = Switch(
    "highest_acts_first",
    "Highest initiative acts first",
    "Off, the lowest acts first. Either way, a tie counts the higher RFL as the higher initiative.",
    True,
    Basis.UNCONFIRMED,
)


def place_in_order(initiative: int | None, reflexes: int, number: int, house: HouseRules) -> tuple[bool, int, int, int]:
    """A sort key. Full ties keep the order of joining, so the order never shifts between two looks."""
    if initiative is None:
        return True, 0, 0, number
    sign = -1 if house[HIGHEST_ACTS_FIRST] else 1
    return False, sign * initiative, sign * reflexes, number
