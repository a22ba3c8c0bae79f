"""Django looks for an app's models here. Each is defined in its feature."""

from creatures.animals.models import Animal, Schooling
from creatures.blocks.models import StoredBlock, StoredSkill, StoredTrait
from creatures.mounts.models import Platoon
from creatures.species.models import Homeworld, Species

__all__ = [
    "Animal",
    "Homeworld",
    "Platoon",
    "Schooling",
    "Species",
    "StoredBlock",
    "StoredSkill",
    "StoredTrait",
]
