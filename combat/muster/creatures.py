"""Creatures that are made for a fight, and the animals that follow someone into it."""

from collections.abc import Sequence
from uuid import UUID

from characters.identity.bundles import Bundle
from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.npcs.rules import Called
from combat.encounters.models import Combatant
from core import limits
from core.journal.change import Change
from creatures.animals import services as animals
from creatures.animals.models import Animal
from creatures.species.rules import Known


def breed(change: Change, species: Known, called: Sequence[Called], concept: str, *, named: bool) -> list[Character]:
    """A creature has no family name."""
    labels = [each.name.split()[0] if named else each.name for each in called]
    return animals.spawn(change, species, labels, extra=True, concept=concept[: limits.NAME_LENGTH])


def kind_of(creature: Character) -> Known:
    """As a pattern for more of it, with whatever it has learned."""
    return Known(creature.animal.species_id, creature.animal.block.value)


def with_nature(bundle: Bundle) -> Bundle:
    """Gives a copy of a creature its stat block."""
    if not bundle.character.is_creature:
        return bundle
    own = bundle.character.animal
    kept = {name: getattr(own, name) for name in ("character_id", "block_id", "species_id", "tamable", "wild")}
    return bundle.adding(Animal(**kept))


def animals_of(masters: Sequence[Character]) -> list[Character]:
    return list(BEINGS.filter(master__in=masters, archived=False, vitals__dead=False))


def masters_sides(characters: Sequence[Character], present: Sequence[Combatant]) -> dict[UUID, str]:
    """By the id of each animal whose master is in the fight."""
    sides = {row.character_id: row.side for row in present if not row.archived}
    return {each.pk: sides[each.master_id] for each in characters if each.master_id in sides}
