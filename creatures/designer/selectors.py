from uuid import UUID

from core.access.check import Viewer
from core.access.claims import Right
from creatures.designer.rules import design
from creatures.designer.rules.design import Design
from creatures.species.models import Species
from creatures.species.rules import BY_ID, Locomotion
from creatures.species.selectors import SPECIES


def design_of(species: Species) -> Design:
    return design.stored(species.block.value, Locomotion(species.locomotion), species.by_hand)


def pattern(viewer: Viewer, species_id: UUID) -> tuple[Design, Species | None]:
    """One to start from: the book's, which has no row, or one of a campaign that the viewer runs."""
    if printed := BY_ID.get(species_id):
        return design.as_printed(printed.block), None
    species = viewer.fetch(SPECIES, species_id, Right.RUN)
    return design_of(species), species
