from django.db.models import Prefetch

from campaigns.refits.rules.state import COLUMNS, State
from campaigns.trinaries.models import Element, Trinary
from campaigns.trinaries.rules.kinds import Arm

ELEMENTS = Element.objects.filter(archived=False).select_related("point", "machine__design")
YARDS = Trinary.objects.select_related("campaign").prefetch_related(Prefetch("elements", ELEMENTS), "avatars")


def state_of(element: Element) -> State:
    return State(**{column: getattr(element, column) for column in COLUMNS})


def place_of(element: Element) -> str:
    """Star and Point, and its number where a Point has several."""
    point = element.point
    return point.label + ("" if point.arm == Arm.MECH else f".{element.number}")


def title_of(element: Element) -> str:
    return f"{element} ({place_of(element)})"


def games_begun(trinary: Trinary) -> int:
    """Counts one whose result is not in yet, which must not pass for the game that a loss makes the force wait."""
    waiting = trinary.seats.filter(logistics=None, match__winner__isnull=False, match__mission__archived=False)
    return trinary.games + waiting.exists()
