from django.db.models import Q, QuerySet

from core.access.check import Viewer
from creatures.blocks.services import block_parts
from creatures.mounts.models import Platoon

PLATOONS = (
    Platoon.objects.select_related("block", "campaign").prefetch_related(*block_parts("block")).order_by("search_name")
)


def visible(viewer: Viewer) -> QuerySet[Platoon]:
    return PLATOONS.filter(viewer.visible(owner="owner", public=Q(revealed=True)), archived=False)
