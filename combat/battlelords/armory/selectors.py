from uuid import UUID

from django.db.models import QuerySet

from combat.battlelords.armory.models import BattlelordListing
from combat.battlelords.armory.racks import Entry, Figures, Rack
from core.rulebook.catalogue import Catalogue


def rows(rack: Rack) -> QuerySet[BattlelordListing]:
    return rack.model._default_manager.select_related("campaign")


def entries(rack: Rack, campaign_id: UUID) -> Catalogue[Entry]:
    """The primer's entries as the campaign has corrected them, and then its own. One query."""
    own = list(rack.model._default_manager.filter(campaign=campaign_id, archived=False))
    return rack.primer.amended([Entry(row.corrects or str(row.pk), rack.figures_of(row), row) for row in own])


def find(rack: Rack, campaign_id: UUID, name: str, field: str | None = None) -> Figures:
    """The figures to copy onto a fighter, by an entry's name or key."""
    return dict(entries(rack, campaign_id).find(name, field).figures)
