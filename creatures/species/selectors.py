from uuid import UUID

from django.db.models import Q, QuerySet

from core.access.check import Viewer
from core.errors import Invalid
from core.places.models import Place
from creatures.blocks.services import block_parts
from creatures.species.models import Homeworld, Species
from creatures.species.rules import BY_ID, COMPENDIUM, Known

SPECIES = Species.objects.select_related("block").prefetch_related(*block_parts("block")).order_by("search_name")


def visible(viewer: Viewer) -> QuerySet[Species]:
    return SPECIES.filter(viewer.visible(public=Q(revealed=True)), archived=False)


def known_in(viewer: Viewer, campaign_id: UUID | None) -> list[Known]:
    """The campaign's own that the viewer may see, and then the book's."""
    return [*(row.known for row in visible(viewer).filter(campaign=campaign_id)), *COMPENDIUM]


def read(viewer: Viewer, species_id: UUID) -> Known:
    return BY_ID.get(species_id) or viewer.fetch(SPECIES, species_id).known


def chosen(viewer: Viewer, campaign_id: UUID | None, species_id: UUID, field: str = "species") -> Known:
    """For a service's argument: one of the book's, or of this campaign's."""
    if species_id in BY_ID:
        return BY_ID[species_id]
    if row := visible(viewer).filter(campaign=campaign_id, pk=species_id).first():
        return row.known
    raise Invalid("There is no such species in the book or in this campaign.", field=field)


def homeworlds(campaign_id: UUID | None) -> dict[UUID, Place]:
    """By species."""
    rows = Homeworld.objects.filter(campaign=campaign_id).select_related("place")
    return {row.species_id: row.world for row in rows if row.world}
