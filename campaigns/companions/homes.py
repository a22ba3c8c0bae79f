"""Whether an animal is on the world that it comes from."""

from collections.abc import Mapping
from uuid import UUID

from core.places.models import Place
from core.rulebook.names import fold
from creatures.animals.models import Animal


def is_at_home(animal: Animal, homeworlds: Mapping[UUID, Place]) -> bool | None:
    """By the world that its species is placed on, or else by the name in its block. None where nobody can tell."""
    world, named = animal.character.world, animal.block.homeworld
    if world is None:
        return None
    if home := homeworlds.get(animal.species_id):
        return home == world
    return fold(named) == fold(world.name) if named else None
