"""Each realm's titles, their masculine and feminine forms, and the classes of its nobility."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from characters.standing.rules.choices import Peerage
from characters.standing.rules.factions import (
    CANOPUS,
    DATA,
    FACTIONS,
    LIAO,
    MARIAN,
    MINOR_POWERS,
    STAR_LEAGUE,
    Faction,
    years_of,
)
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import read_table

FEMALE, MALE = "female", "male"
TP_OVER_RANK = 2
SOVEREIGN, FIRST_LORD = 11, 12
PATRICIAN_FROM = 4
# Highest first.
PEERAGES = {
    LIAO: (Peerage.SHENG, Peerage.BARDUC),
    CANOPUS: (Peerage.FRONESS, Peerage.DURACHI, Peerage.GIRIN),
    MARIAN: (Peerage.PATRICIAN, Peerage.PLEBEIAN),
}


@dataclass(frozen=True, slots=True)
class Form:
    masculine: str
    feminine: str
    address_masculine: str
    address_feminine: str


_FORMS = read_table(DATA / "forms.csv", lambda row: Form(**row))
_PATTERNS = [(re.compile(rf"\b(?:{form.masculine}|{form.feminine})\b(?!')"), form) for form in _FORMS]


def _form_in(name: str) -> tuple[str, Form] | None:
    return next(((found[0], form) for pattern, form in _PATTERNS if (found := pattern.search(name))), None)


def styled(name: str, gender: str) -> str:
    """A title in the holder's gender. With neither, it stays as the table has it."""
    if gender not in (FEMALE, MALE) or not (found := _form_in(name)):
        return name
    word, form = found
    return name.replace(word, form.feminine if gender == FEMALE else form.masculine)


def address(name: str, gender: str) -> str:
    """Empty for a title that is its own form of address."""
    if not (found := _form_in(name)):
        return ""
    forms = {MALE: found[1].address_masculine, FEMALE: found[1].address_feminine}
    return forms.get(gender) or " or ".join(dict.fromkeys(forms.values()))


@dataclass(frozen=True, slots=True)
class TitleName:
    faction: Faction
    rank: int
    name: str
    years: range

    @property
    def tp(self) -> int:
        return self.rank + TP_OVER_RANK

    @property
    def forms(self) -> Form:
        return Form(*(shape(self.name, gender) for shape in (styled, address) for gender in (MALE, FEMALE)))


@dataclass(frozen=True, slots=True)
class Nobility:
    key: str
    name: str
    titles: tuple[TitleName, ...]

    def at(self, rank: int, year: int) -> list[str]:
        return [title.name for title in self.titles if title.rank == rank and year in title.years]


_titles = read_table(
    DATA / "titles.csv",
    lambda row: TitleName(FACTIONS[row["faction"]], row.integer("rank"), row["name"], years_of(row)),
)
NOBILITIES = Catalogue(
    "title table",
    (
        Nobility(faction.key, faction.name, titles)
        for faction in FACTIONS
        if (titles := tuple(title for title in _titles if title.faction is faction))
    ),
)
GENERIC = NOBILITIES[MINOR_POWERS.key]


def own_titles(faction: Faction, rank: int, year: int) -> list[str]:
    return (NOBILITIES.get(faction.key) or GENERIC).at(rank, year)


def title_names(faction: Faction, rank: int, year: int) -> list[str]:
    """The realm's names for this rank. Where it has none, those of the next lower rank, and then the generic one."""
    if own := own_titles(faction, rank, year):
        return own
    generic = GENERIC.at(rank, year)
    if rank == FIRST_LORD or faction is STAR_LEAGUE:
        return generic
    lower = next(filter(None, (own_titles(faction, each, year) for each in range(rank - 1, 0, -1))), [])
    return list(dict.fromkeys([*lower, *generic]))


def qualifies(peerage: Peerage, rank: int, traits: Mapping[str, int]) -> bool:
    match peerage:
        case Peerage.SHENG:
            return max(traits.get("property", 0), traits.get("reputation", 0)) >= 3
        case Peerage.FRONESS:
            return min(traits.get("connections", 0), traits.get("reputation", 0)) >= 4
        case Peerage.DURACHI:
            return min(traits.get("wealth", 0), traits.get("extra-income", 0)) >= 3
        case Peerage.PATRICIAN:
            return rank >= PATRICIAN_FROM
    return True


def highest_peerage(faction: Faction, rank: int, traits: Mapping[str, int]) -> Peerage | None:
    return next((each for each in PEERAGES.get(faction, ()) if qualifies(each, rank, traits)), None)
