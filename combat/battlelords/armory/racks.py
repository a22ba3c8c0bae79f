"""The three lists of an armory, and what the primer puts in each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from django.db import models

from combat.battlelords.armory.figures import BRACKETS
from combat.battlelords.armory.models import (
    BattlelordListedArmor,
    BattlelordListedMatrix,
    BattlelordListedWeapon,
    BattlelordListing,
)
from combat.battlelords.basics.rules.kinds import Location, WeaponType
from core.errors import Invalid
from core.records import NamedRecord, named
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent / "data"

Figures = dict[str, Any]
"""Values for a name and for the columns of `figures.py`, from which any model with those columns can be made."""


@dataclass(frozen=True)
class Entry:
    key: str  # the primer's key, or the id of the campaign's row
    figures: Mapping[str, Any]
    row: BattlelordListing | None = None

    @property
    def name(self) -> str:
        return str(self.figures["name"])

    @property
    def origin(self) -> str:
        return "primer" if self.row is None else "corrected" if self.row.corrects else "campaign"


@dataclass(frozen=True)
class Rack:
    noun: str
    plural: str
    model: type[BattlelordListing]
    blank: Mapping[str, Any]  # what a new entry has, where its column has no default
    needs_one_of: tuple[str, ...] = ()
    without_any: str = ""

    @cached_property
    def columns(self) -> tuple[str, ...]:
        common = {field.name for field in BattlelordListing._meta.fields}
        return tuple(field.name for field in self.model._meta.fields if field.name not in common)

    @cached_property
    def primer(self) -> Catalogue[Entry]:
        return Catalogue(self.noun, read_table(DATA / f"{self.plural}.csv", self._entry))

    def figures_of(self, record: NamedRecord) -> Figures:
        return {**named(record.name), **{column: getattr(record, column) for column in self.columns}}

    @property
    def defaults(self) -> Figures:
        fields = [field for field in self.model._meta.fields if field.name in self.columns]
        optional = [field for field in fields if field.has_default() or field.null or field.blank]
        return {field.name: field.get_default() for field in optional} | dict(self.blank)

    def complete(self, typed: Figures) -> Figures:
        """With defaults for what was left out. Refused if that does not make a usable entry."""
        figures = self.defaults | typed
        for column in ("name", *self.columns):
            if column not in figures:
                raise Invalid("This field is required.", field=column)
        if self.needs_one_of and not any(figures[column] for column in self.needs_one_of):
            raise Invalid(self.without_any, field=self.needs_one_of[0])
        return figures

    def _entry(self, row: Row) -> Entry:
        return Entry(row["key"], {**named(row["name"]), **{each: self._cell(row, each) for each in self.columns}})

    def _cell(self, row: Row, column: str) -> str | int | None:
        if isinstance(self.model._meta.get_field(column), models.IntegerField):
            return row.integer(column) if row[column] else None
        return row[column]


WEAPONS = Rack(
    "weapon",
    "weapons",
    BattlelordListedWeapon,
    blank={"type": WeaponType.PROJECTILE, "system_shock": 100},
    needs_one_of=tuple(f"bracket_{number}" for number in BRACKETS),
    without_any="Give it a chance in at least one range bracket.",
)
ARMOR = Rack(
    "armor",
    "armor",
    BattlelordListedArmor,
    blank={},
    needs_one_of=tuple(f"{location.part}_integrity" for location in Location),
    without_any="Give it Integrity on at least one part.",
)
MATRICES = Rack("matrix", "matrices", BattlelordListedMatrix, blank={"generation_time": 1, "range_m": 0})
RACKS = (WEAPONS, ARMOR, MATRICES)
