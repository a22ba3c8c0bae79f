"""Rules tables as people read them. A feature declares its own in `reference.py`, from its rules' own figures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import Any, TypedDict, Unpack

from core.rulebook.catalogue import BookEntry, mark_of
from core.rulebook.columns import Column
from core.rulebook.house import HouseRules, Setting, Switch
from core.rulebook.marks import Mark
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table
from core.spelling import number

SWITCHED_OFF = (False, "off")


class Topic(StrEnum):
    CHECKS = "Checks"
    COMBAT = "Combat"
    WOUNDS = "Wounds and healing"
    CHARACTERS = "Characters"
    LIFE = "Life modules"
    STANDING = "Ranks and titles"
    WEALTH = "Wealth"
    GEAR = "Gear"
    MACHINES = "Suits and machines"
    MECHS = "'Mech battles"
    CREATURES = "Creatures"
    CONTRACTS = "Units and contracts"
    LANDHOLDS = "Landholds"
    LEAGUE = "Clan league"
    WORLDS = "Worlds"
    STORY = "NPCs and adventures"
    CONVERSION = "Older editions"
    BATTLELORDS = "Battlelords"

    @property
    def key(self) -> str:
        return slug(self)


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    rule: Setting[Any] | None = None  # the house rule that gives it
    homebrew: Mark | None = None


Value = Cell | str | int | Decimal | None
Rows = Iterable[Sequence[Value]]
Builder = Callable[[HouseRules], Rows]


@dataclass(frozen=True, eq=False)
class ShownTable:
    key: str  # screens store it, so a released one must stay
    title: str
    topic: Topic
    headings: tuple[str, ...]
    build: Builder
    sources: tuple[Path, ...] = ()
    note: str = ""
    option: Setting[Any] | None = None  # the house rule that puts it in play
    gm_only: bool = False
    needs: Switch | None = None  # unlike with `option`, it is not there at all while this is off

    @property
    def name(self) -> str:
        return self.title

    def rows(self, house: HouseRules) -> list[tuple[Cell, ...]]:
        return [tuple(map(_cell, row)) for row in self.build(house)]

    def is_off(self, house: HouseRules) -> bool:
        return self.option is not None and house[self.option] in SWITCHED_OFF


class Extras(TypedDict, total=False):
    note: str
    option: Setting[Any]
    gm_only: bool


class Tables:
    """Those of one feature, in the order in which they are declared."""

    def __init__(self, topic: Topic, module_file: str, needs: Switch | None = None) -> None:
        self.topic, self.data = topic, Path(module_file).parent / "data"
        self.needs = needs
        self._declared: list[ShownTable] = []

    def __iter__(self) -> Iterator[ShownTable]:
        return iter(self._declared)

    def built(
        self,
        key: str,
        title: str,
        *headings: str,
        files: Sequence[str] = (),
        topic: Topic | None = None,
        **extras: Unpack[Extras],
    ) -> Callable[[Builder], Builder]:
        """Decorates a function that gives the rows. `files` are the data files that it shows."""

        def declare(build: Builder) -> Builder:
            sources = tuple(self.data / f"{name}.csv" for name in files)
            table = ShownTable(key, title, topic or self.topic, headings, build, sources, needs=self.needs, **extras)
            self._declared.append(table)
            return build

        return declare

    def filed(
        self, key: str, title: str, file: str, *columns: Column, topic: Topic | None = None, **extras: Unpack[Extras]
    ) -> None:
        """Some columns of a data file that no house rule or homebrew can change."""

        def build(house: HouseRules) -> Rows:
            return ([column.read(row) for column in columns] for row in self.read(file))

        self.built(key, title, *(column.heading for column in columns), files=[file], topic=topic, **extras)(build)

    def read(self, file: str) -> tuple[Row, ...]:
        return read_table(self.data / f"{file}.csv", Row)


def ruled(house: HouseRules, rule: Setting[Any], spell: Callable[[Any], str] | None = None) -> Cell:
    """A house value."""
    value = house[rule]
    return Cell(spell(value) if spell else number(value) if type(value) is int else rule.spell(value), rule)


def ruled_rows(house: HouseRules, *rules: Setting[Any]) -> Rows:
    return [(rule.name, ruled(house, rule)) for rule in rules]


def entry_name(entry: BookEntry) -> Cell:
    return Cell(entry.name, homebrew=mark_of(entry))


def _cell(value: Value) -> Cell:
    if isinstance(value, Cell):
        return value
    return Cell(number(value) if isinstance(value, int | Decimal) else str(value or ""))
