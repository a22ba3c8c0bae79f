"""The realms that make equipment, by the codes of the tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from characters.affiliations.rules import Origin
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class Territory:
    key: str
    name: str
    codes: frozenset[str]  # its own, and wider ones such as that of all the Clans
    modules: tuple[str, ...]  # the affiliations whose home it is

    def makes(self, affiliations: Iterable[str]) -> bool:
        return any(code.upper() in self.codes for code in affiliations)


def _territory(row: Row) -> Territory:
    return Territory(row["key"], row["name"], frozenset((row["key"], *row.split("also"))), row.split("modules"))


TERRITORIES = Catalogue("realm", read_table(Path(__file__).parent.parent / "data" / "realms.csv", _territory))
_BY_MODULE = {module: each for each in TERRITORIES for module in each.modules}


def home_of(origin: Origin) -> Territory | None:
    """A member of an order is supplied by it. Each major Periphery state is a realm of its own."""
    modules = (origin.affiliation,) if origin.joined_an_order else (origin.sub_affiliation, origin.affiliation)
    return next((_BY_MODULE[each.key] for each in modules if each and each.key in _BY_MODULE), None)
