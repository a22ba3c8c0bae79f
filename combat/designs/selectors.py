from uuid import UUID

from django.db.models import Q, QuerySet

from combat.designs.models import Design
from combat.designs.rules.stock import STOCK, StockDesign
from core.access.check import Viewer
from core.records import name_search, searchable

DESIGNS = Design.objects.select_related("campaign").order_by("search_name", "pk")
# For lists, which show neither armor nor equipment.
HEADLINES = Design.objects.defer("armor", "fittings", "bin_slots").order_by("search_name", "pk")


def seen(viewer: Viewer, *, archived: bool = False) -> Q:
    """Only GMs see what has been deleted."""
    return Q(archived=archived) & (viewer.visible() if archived else viewer.visible(public=Q(secret=False)))


def visible(viewer: Viewer) -> QuerySet[Design]:
    return HEADLINES.filter(seen(viewer))


def called(words: str) -> Q:
    """By the words of its name, or by the second name of a Clan chassis."""
    return name_search(words) | Q(clan_name__icontains=searchable(words))


def unused_stock(viewer: Viewer, campaign_id: UUID, words: str = "") -> list[StockDesign]:
    """Our own designs, less those that the campaign already holds."""
    found = {searchable(each.name): each for each in (STOCK.search(words) if words.strip() else STOCK)}
    held = visible(viewer).filter(campaign=campaign_id, search_name__in=found).values_list("search_name", flat=True)
    return [each for name, each in found.items() if name not in held]


def suggestions(viewer: Viewer, campaign_id: UUID, words: str, most: int = 20) -> list[Design | StockDesign]:
    stored = visible(viewer).filter(called(words), campaign=campaign_id)[:most]
    return [*stored, *unused_stock(viewer, campaign_id, words)]
