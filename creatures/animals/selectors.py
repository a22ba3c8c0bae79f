from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.sheet.rules import Sheet
from characters.sheet.selectors import sheet_of, sheet_parts
from core.access.check import Viewer
from core.spelling import signed
from creatures.animals.rules.dog import DOG
from creatures.animals.rules.handling import Pupil
from creatures.animals.rules.programs import PROGRAMS
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS
from creatures.blocks.services import block_parts

# An animal is known by the id of its `Character` row, which is also what fights and treatments take.
PUPILS = (
    BEINGS.filter(kind=Character.Kind.CREATURE)
    .select_related("animal__block", "master")
    .prefetch_related(*block_parts("animal__block"), "schoolings")
)
CREATURES = PUPILS.select_related("vitals").prefetch_related(*sheet_parts())


def playable(viewer: Viewer, rows: QuerySet[Character] = CREATURES) -> QuerySet[Character]:
    """Those that the viewer owns or runs, without the nameless ones that were made for a fight."""
    return rows.filter(viewer.visible(owner="owner"), archived=False, extra=False)


def pupil_of(creature: Character) -> Pupil:
    animal, rows = creature.animal, creature.schoolings.all()
    xp, finished = {row.program: row.xp for row in rows}, frozenset(row.program for row in rows if row.finished)
    return Pupil(animal.block.value, creature.master_id, animal.tamable, animal.wild, xp, finished)


def pupils(creature_ids: Collection[UUID]) -> dict[UUID, Pupil]:
    return {each.pk: pupil_of(each) for each in PUPILS.filter(pk__in=creature_ids)}


@dataclass(frozen=True)
class Companion:
    """Everything about an animal that page, PDF and API show. It is for a row of `CREATURES`."""

    creature: Character

    @cached_property
    def pupil(self) -> Pupil:
        return pupil_of(self.creature)

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.creature)

    @property
    def block(self) -> Block:
        return self.pupil.block

    @property
    def health(self) -> Health:
        return self.sheet.health

    @property
    def house_species(self) -> bool:
        return self.creature.animal.species_id == DOG.id

    @property
    def programs(self) -> list[str]:
        return [each.name for each in PROGRAMS if each.key in self.pupil.finished]

    @property
    def standing(self) -> str:
        species = self.block.name + " (house species)" * self.house_species
        return ", ".join([species, "tame" if self.pupil.tame else "untamed", *self.programs])

    @property
    def skills(self) -> list[str]:
        names = {kind.key: kind.name for kind in SKILLS}
        return [f"{names.get(key, key)} {signed(n)}" for key, n in self.block.skills.items()]


def companions_of(master_id: UUID) -> list[Companion]:
    return [Companion(each) for each in CREATURES.filter(master=master_id, archived=False)]
