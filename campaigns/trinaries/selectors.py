from django.db.models import Prefetch, Q, QuerySet

from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Avatar, Element, Trinary
from campaigns.trinaries.warchest import HUNDREDTHS, may_see
from core.access.check import EVERYTHING, Viewer
from core.ledger.services import balance_of

TRINARIES = Trinary.objects.select_related("campaign", "player").order_by("search_name", "pk")


def force_parts(path: str = "") -> list["str | Prefetch[str]"]:
    """What to prefetch for `force_of`, from rows that lead to a Trinary by a `path` such as "trinary__"."""
    elements = Prefetch(f"{path}elements", Element.objects.filter(archived=False))
    return [elements, *(f"{path}{part}" for part in ("avatars__abilities", "points", "rolls", "swaps"))]


FORCES = TRINARIES.prefetch_related(*force_parts())
FUNDED = FORCES.annotate(hundredths=balance_of("account"))


def seen(viewer: Viewer, *, archived: bool = False) -> Q:
    """A deleted force is listed only for its player and the GMs."""
    return Q(archived=archived) & (viewer.visible(owner="player") if archived else viewer.visible(public=EVERYTHING))


def visible(viewer: Viewer, rows: QuerySet[Trinary] = TRINARIES) -> QuerySet[Trinary]:
    return rows.filter(seen(viewer))


def known_warchest(viewer: Viewer, trinary: Trinary) -> int | None:
    """For a row of `FUNDED`, at no query."""
    return vars(trinary)["hundredths"] // HUNDREDTHS if may_see(viewer, trinary) else None


def force_of(trinary: Trinary) -> Force:
    """Costs no query for one of `FORCES`."""
    return Force(
        trinary,
        avatars=tuple(sorted(trinary.avatars.all(), key=_succession)),
        points=tuple(trinary.points.all()),
        elements=tuple(each for each in trinary.elements.all() if not each.archived),
    )


def reread(trinary: Trinary) -> Force:
    """As it stands after a write."""
    return force_of(FORCES.get(pk=trinary.pk))


def _succession(avatar: Avatar) -> tuple[bool, int]:
    return not avatar.archived, avatar.died_at_game or 0
