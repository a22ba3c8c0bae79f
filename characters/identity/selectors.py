from django.db.models import Q, QuerySet

from characters.identity.models import Character
from core.access.check import Viewer

# A creature is wounded, healed and seated in a fight like anyone else, but has no sheet to build, equip or export.
BEINGS = Character.objects.select_related("campaign", "owner").order_by("search_name")
CHARACTERS = BEINGS.exclude(kind=Character.Kind.CREATURE)


def visible(viewer: Viewer, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    """Those whose public card, at least, the viewer may see."""
    public = Q(kind=Character.Kind.PC) | Q(revealed=True)
    return rows.filter(viewer.visible(owner="owner", public=public), archived=False)


def playable_parts(viewer: Viewer) -> Q:
    """A filter for the parts of characters whose sheets the viewer may see."""
    return viewer.visible(campaign="character__campaign", owner="character__owner") & Q(character__archived=False)
