"""The kinds of file that hold people."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from characters.exchange.native import reading
from characters.exchange.rules import btcc, foundry, mekhq
from characters.exchange.rules.intake import Person
from core.files.uploads import Format, Upload
from core.rulebook.house import HouseRules

MOST_PEOPLE = 5000

Reader = Callable[[Upload, HouseRules], Iterator[Person]]

# The loosest test comes last.
FORMATS: tuple[Format[Reader], ...] = (
    Format("Musterbook", reading.recognises, reading.read),
    Format("Foundry VTT", foundry.recognises, foundry.read),
    Format("MekHQ", mekhq.recognises, mekhq.read),
    Format("BattleTech Character Creator", btcc.recognises, btcc.read),
)


@dataclass(frozen=True, slots=True)
class Contents:
    file_name: str
    format: str
    people: tuple[Person, ...]


def contents_of(upload: Upload, found: Format[Reader], house: HouseRules) -> Contents:
    people = tuple(islice(found.read(upload, house), MOST_PEOPLE + 1))
    if not people:
        raise upload.problem(f"It is a {found.name} file, but it holds no people.")
    if len(people) > MOST_PEOPLE:
        raise upload.problem(f"A file may hold at most {MOST_PEOPLE:,} people.")
    return Contents(upload.name, found.name, people)
