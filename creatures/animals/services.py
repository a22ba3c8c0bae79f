"""Bringing creatures into being, and changing what they are."""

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
from creatures.animals.models import Animal, Schooling
from creatures.animals.rules.handling import Pupil
from creatures.animals.rules.physique import holdings
from creatures.animals.rules.programs import DOMESTICATED, is_tamable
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
        swarm_count=species.block.swarm_count,
        **details,
    )
    animal = Animal(
        character=first,
        block=store(change, species.block),
        species_id=species.id,
        tamable=is_tamable(species),
        wild=not species.block.has(DOMESTICATED),
    )
    pattern = Bundle(first, (first.purse, Vitals(character=first), animal, *_physique(first, species.block)))
    litter = [pattern.copy(**named(name)) for name in names]
    bundles.save(change, litter)
    return [each.character for each in litter]


def revise(change: Change, animal: Animal, block: Block) -> None:
    """The one way to change an animal's block, since its `Stat` rows must follow. The caller describes the change."""
    before, creature = animal.block.value, animal.character
    if block == before:
        return
    change.update(animal, block=store(change, block))
    if holdings(block) != holdings(before):
        rows = _physique(creature, block)
        change.delete_all(list(XpLine.objects.filter(character=creature)))
        change.delete_all(list(Stat.objects.filter(character=creature)))
        for model in (Stat, XpLine):
            change.create_all([row for row in rows if isinstance(row, model)])


def store_pupil(change: Change, creature: Character, pupil: Pupil) -> None:
    revise(change, creature.animal, pupil.block)
    rows = {row.program: row for row in creature.schoolings.all()}
    for key in sorted({*pupil.xp, *pupil.finished}):
        values = {"xp": pupil.xp.get(key, 0), "finished": key in pupil.finished}
        if key in rows:
            change.update(rows[key], **values)
        else:
            change.create(Schooling(character=creature, program=key, **values))


def set_master(change: Change, creature: Character, master: Character) -> None:
    """Whoever plays the master plays the animal, and one that is kept outlasts the fight that it was made for."""
    change.update(creature, master=master, extra=False, owner=master.owner, revealed=not master.is_npc)
    change.rely_on(master)


def _physique(character: Character, block: Block) -> list[Record]:
    rows: list[Record] = []
    for held in holdings(block):
        ref = held.ref
        stat = Stat(
            character=character, kind=ref.kind, key=ref.key, about=ref.subject, search_name=searchable(ref.name)
        )
        rows += stat, XpLine(character=character, stat=stat, source=XpLine.Source.TEMPLATE, xp=held.xp)
    return rows
