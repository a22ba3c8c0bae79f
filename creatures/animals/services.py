"""Bringing creatures into being."""

from collections.abc import Sequence
from typing import Any

from characters.health.models import Vitals
from characters.identity import bundles
from characters.identity.bundles import Bundle
from characters.identity.models import Character
from characters.stats.models import Stat, XpLine
from core.journal.change import Change
from core.ledger.models import Account
from core.records import Record, named, searchable
from creatures.animals import rules
from creatures.animals.models import Animal
from creatures.blocks.rules.block import Block
from creatures.blocks.services import store
from creatures.species.rules import Known


def spawn(change: Change, species: Known, names: Sequence[str], **details: Any) -> list[Character]:
    """One for each name, alike but independent. `details` are columns of `Character`, such as `extra` or `owner`."""
    first = Character(
        campaign=change.campaign,
        kind=Character.Kind.CREATURE,
        status=Character.Status.APPROVED,
        in_play=True,
        purse=Account(),
        **details,
    )
    animal = Animal(character=first, block=store(change, species.block), species_id=species.id)
    pattern = Bundle(first, (first.purse, Vitals(character=first), animal, *_physique(first, species.block)))
    litter = [pattern.copy(**named(name)) for name in names]
    bundles.save(change, litter)
    return [each.character for each in litter]


def _physique(character: Character, block: Block) -> list[Record]:
    rows: list[Record] = []
    for held in rules.holdings(block):
        ref = held.ref
        stat = Stat(
            character=character, kind=ref.kind, key=ref.key, about=ref.subject, search_name=searchable(ref.name)
        )
        rows += stat, XpLine(character=character, stat=stat, source=XpLine.Source.TEMPLATE, xp=held.xp)
    return rows
