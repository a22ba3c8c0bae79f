"""The choices that matter to a character's own faction, for the page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from characters.standing.rules.background import Background
from characters.standing.rules.choices import Tenure
from characters.standing.rules.factions import CLANS, DESIGNATIONS, FACTIONS, MARIK, ORDERS, PROVINCES, THE_CLANS
from characters.standing.rules.ladders import ladders_of
from characters.standing.rules.peerage import PEERAGES
from characters.standing.rules.rank import branches_of, service_of
from characters.standing.rules.title import Honor, Title, nobility_of, title_at
from core.rulebook.catalogue import BookEntry


@dataclass(frozen=True, slots=True)
class Menu:
    name: str
    label: str
    usual: str  # what holds while nothing is chosen
    options: dict[str, str]
    chosen: str


def rank_menus(who: Background) -> Iterator[Menu]:
    service = service_of(who)
    faction = service.faction
    yield _menu(who, "service", "Service", who.home.name, _named(FACTIONS))
    if len(ladders := ladders_of(faction)) > 1:
        yield _menu(who, "era", "Era", service_of(_without(who, "era")).ladder.name, _named(ladders))
    if faction in ORDERS:
        usual = service_of(_without(who, "designation")).designation
        fields = {each.key: f"{each.name}: {each.duty}" for each in DESIGNATIONS}
        yield _menu(who, "designation", "Field of service", usual.name if usual else "None", fields)
    else:
        branches = {str(branch): branch.label for branch in branches_of(faction)}
        yield _menu(who, "branch", "Branch", service_of(_without(who, "branch")).branch.label, branches)
    if faction is MARIK:
        yield _province(who)
    if faction is THE_CLANS:
        clan = _without(who, "clan").clan
        yield _menu(who, "clan", "Clan", clan.name if clan else "None", _named(CLANS))


def title_menus(who: Background, title: Title | None) -> Iterator[Menu]:
    nobility = nobility_of(who)
    yield _menu(who, "nobility", "Nobility", who.birthplace.name, _named(FACTIONS))
    if title is None or title.honor is not Honor.TITLE:
        return
    if title.rank:
        usual = title_at(_without(who, "tenure"), title.rank).tenure
        yield _menu(who, "tenure", "Held as", usual.capitalize(), _words(Tenure))
    if born_to := title_at(_without(who, "peerage"), title.rank).peerage:
        yield _menu(who, "peerage", "Class", born_to.capitalize(), _words(PEERAGES[nobility]))
    if nobility is MARIK and service_of(who).faction is not MARIK:
        yield _province(who)


def _province(who: Background) -> Menu:
    return _menu(who, "province", "Province", _without(who, "province").province.name, _named(PROVINCES))


def _menu(who: Background, name: str, label: str, usual: str, options: dict[str, str]) -> Menu:
    return Menu(name, label, usual, options, getattr(who.choices, name))


def _without(who: Background, name: str) -> Background:
    return replace(who, choices=replace(who.choices, **{name: ""}))  # type: ignore[arg-type]


def _named(entries: Iterable[BookEntry]) -> dict[str, str]:
    return {entry.key: entry.name for entry in entries}


def _words(words: Iterable[str]) -> dict[str, str]:
    return {str(word): word.capitalize() for word in words}
