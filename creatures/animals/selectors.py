from django.db.models import QuerySet

from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from core.access.check import Viewer
from creatures.blocks.services import block_parts

# An animal is known by the id of its `Character` row, which is also what fights and treatments take.
CREATURES = (
    BEINGS.filter(kind=Character.Kind.CREATURE)
    .select_related("vitals", "animal__block", "animal__master")
    .prefetch_related(*block_parts("animal__block"), "stats", "xp_lines", "injuries")
)


def playable(viewer: Viewer, rows: QuerySet[Character] = CREATURES) -> QuerySet[Character]:
    """Those that the viewer owns or runs, without the nameless ones that were made for a fight."""
    return rows.filter(viewer.visible(owner="owner"), archived=False, extra=False)
