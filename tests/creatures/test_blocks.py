from uuid import UUID

from characters.health.services import health_of
from core.journal.change import changing
from creatures.animals.models import Animal
from creatures.animals.services import spawn
from creatures.species.rules import COMPENDIUM


def test_every_book_species_comes_back_from_storage_with_a_body_to_match(gm, campaign):
    with changing(gm.user, UUID(campaign["id"])) as change:
        born = [spawn(change, species, [species.name])[0] for species in COMPENDIUM]
        change.describe("One of each")

    assert len(born) == 39
    for species, character in zip(COMPENDIUM, born, strict=True):
        assert Animal.objects.get(character=character).block.value == species.block
        health = health_of(character)
        assert (health.body, health.will) == (species.block.attributes["BOD"], species.block.attributes["WIL"])
