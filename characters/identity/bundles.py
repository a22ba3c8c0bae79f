"""A character with every row that belongs to it: what is copied, exported and saved as one."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Any, TypeVar, cast

from django.db.models import Q

from characters.identity.models import Character, CharacterPart
from core.journal.change import Change
from core.records import Record

R = TypeVar("R", bound=Record)


@dataclass(frozen=True, slots=True)
class Bundle:
    character: Character
    rows: tuple[Record, ...]  # its purse, the purse's lines, its portrait and its parts

    def of(self, model: type[R]) -> list[R]:
        return [row for row in self.rows if isinstance(row, model)]

    def adding(self, *rows: Record) -> "Bundle":
        return Bundle(self.character, (*self.rows, *rows))

    def without(self, *models: type[Record]) -> "Bundle":
        return Bundle(self.character, tuple(row for row in self.rows if not isinstance(row, models)))

    def copy(self, **changes: Any) -> "Bundle":
        """Unsaved rows that point at each other as the originals do. `changes` are made to the new character."""
        originals = sorted((self.character, *self.rows), key=lambda row: row.pk)
        twins = {row.pk: _twin(row, pk) for row, pk in zip(originals, ascending_ids(len(originals)), strict=True)}
        for twin in twins.values():
            for link in _links(type(twin)):
                if target := twins.get(getattr(twin, link.attname)):
                    setattr(twin, link.name, target)
        character = cast(Character, twins[self.character.pk])
        for name, value in changes.items():
            setattr(character, name, value)
        return Bundle(character, tuple(twins[row.pk] for row in self.rows))


def part_models() -> list[type[CharacterPart]]:
    related = (link.related_model for link in Character._meta.get_fields(include_hidden=True))
    return [model for model in dict.fromkeys(related) if isinstance(model, type) and issubclass(model, CharacterPart)]


def bundle_of(character: Character) -> Bundle:
    """Archived parts are left behind, unless another part points to them."""
    rows: list[Record] = [character.purse, *character.purse.lines.order_by("number")]
    if character.portrait:
        rows.append(character.portrait)
    for model in part_models():
        rows += model._default_manager.filter(Q(character=character)).order_by(*model._meta.ordering or (), "pk")
    needed = {getattr(row, link.attname) for row in rows for link in _links(type(row))}
    return Bundle(character, tuple(row for row in rows if row.pk in needed or not getattr(row, "archived", False)))


def save(change: Change, bundles: Iterable[Bundle]) -> None:
    """One bulk insert for each model, after those that it points to."""
    batches: dict[type[Record], list[Record]] = defaultdict(list)
    for bundle in bundles:
        for row in (bundle.character, *bundle.rows):
            batches[type(row)].append(row)
    needs = {model: {link.related_model for link in _links(model)} & batches.keys() - {model} for model in batches}
    for model in TopologicalSorter(needs).static_order():
        change.create_all(batches[model])


def ascending_ids(count: int) -> Iterator[uuid.UUID]:
    """Rows that tie are listed by id, so handing ids out in order keeps a copy in the order of its original."""
    return iter(sorted(uuid.uuid4() for _ in range(count)))


def _links(model: type[Record]) -> Sequence[Any]:
    return [field for field in model._meta.concrete_fields if field.is_relation]


def _twin(row: Record, pk: uuid.UUID) -> Record:
    return type(row)(**{field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields} | {"id": pk})
