"""Searching, filtering and ordering species. It is done in memory, because the book's have no rows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from core.rulebook.names import fold, matches
from creatures.bestiary.rules.habitats import habitats_in
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.book import Size, TraitKind
from creatures.mounts.rules.eligibility import Duty, eligibility
from creatures.species.rules import Known

ORDERS: dict[str, Callable[[Known], Any]] = {
    "name": lambda each: fold(each.name),
    "size": lambda each: (each.block.size.steps, each.block.mass_kg),
    "mass_kg": lambda each: each.block.mass_kg,
    "damage": lambda each: (each.block.attack.bd, each.block.attack.ap),
    "homeworld": lambda each: fold(each.block.homeworld),
}


class Origin(StrEnum):
    BOOK = "book"
    CAMPAIGN = "campaign"


@dataclass(frozen=True, slots=True)
class Sieve:
    search: str = ""
    size: Size | None = None
    habitat: str = ""
    homeworld: str = ""
    trait: TraitKind | None = None
    form: Form | None = None
    duty: Duty | None = None
    origin: Origin | None = None
    ordering: str = "name"

    def sift(self, species: Iterable[Known]) -> list[Known]:
        # Ties keep this order, so that none repeats or goes missing between pages.
        found = sorted(filter(self._passes, species), key=lambda each: (fold(each.name), each.id))
        return sorted(found, key=ORDERS[self.ordering.removeprefix("-")], reverse=self.ordering.startswith("-"))

    def _passes(self, species: Known) -> bool:
        block = species.block
        return (
            any(matches(self.search, name) for name in (block.name, *species.aliases))
            and self.size in (None, block.size)
            and habitats_in(self.habitat) <= habitats_in(block.habitat)
            and fold(self.homeworld) in ("", fold(block.homeworld))
            and (self.trait is None or block.has(self.trait.key))
            and self.form in (None, block.form)
            and (self.duty is None or eligibility(block, self.duty).eligible)
            and self.origin in (None, Origin.CAMPAIGN if species.campaign_id else Origin.BOOK)
        )


def choices_among(species: Iterable[Known]) -> dict[str, list[str]]:
    """For each filter, the values that would find something."""
    blocks = [each.block for each in species]
    return {
        "size": [size.name for size in sorted({block.size for block in blocks}, key=lambda size: size.steps)],
        "habitat": sorted({habitat for block in blocks for habitat in habitats_in(block.habitat)}),
        "homeworld": sorted({block.homeworld for block in blocks if block.homeworld}, key=fold),
        "trait": sorted({trait.kind.name for block in blocks for trait in block.traits}),
        "kind": [form.capitalize() for form in Form],
        "duty": [duty.capitalize() for duty in Duty],
    }
