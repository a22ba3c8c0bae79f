from typing import Any
from uuid import UUID

from core.access.check import Viewer
from creatures.bestiary.rules.sieve import Sieve
from creatures.species.rules import COMPENDIUM, Known
from creatures.species.selectors import visible


def listed(viewer: Viewer, campaign: UUID | None = None, **filters: Any) -> list[Known]:
    """The book's species, with those of one campaign or of all the viewer's."""
    rows = visible(viewer).filter(campaign=campaign) if campaign else visible(viewer)
    return Sieve(**filters).sift([*(row.known for row in rows), *COMPENDIUM])
