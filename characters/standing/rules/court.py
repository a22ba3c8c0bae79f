"""Who outranks whom in society: by title, and by what an officer's grade is worth among nobles."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from characters.standing.rules.choices import Branch, Peerage
from characters.standing.rules.factions import (
    CANOPUS,
    DATA,
    DAVION,
    FACTIONS,
    MARIK,
    OUTWORLDS,
    TAURUS,
    THE_CLANS,
    Faction,
    Place,
)
from characters.standing.rules.ladders import GRADES
from characters.standing.rules.measures import Basis, Contest, Measure, away_from_province, measure
from characters.standing.rules.peerage import FEMALE, MALE
from characters.standing.rules.person import Person
from characters.standing.rules.title import Honor, Title
from core.dice.modifiers import Modifier
from core.rulebook.tables import Row, read_table

DAVION_SERGEANTS = {"E9": GRADES["O4"], "E10": GRADES["O5"]}
CAPELLAN_ELITE = (Branch.WARRIOR_HOUSE, Branch.DEATH_COMMANDOS)
ONE_ABOVE: dict[tuple[Peerage | None, Peerage | None], str] = {
    (Peerage.FRONESS, Peerage.DURACHI): "A Froness, towards a Durachi",
    (Peerage.DURACHI, Peerage.GIRIN): "A Durachi, towards a Girin",
}
OUTWORLDS_DISCOUNT = -2


class Audience(StrEnum):
    HOME = "home"
    ABROAD = "abroad"
    CLANS = "clans"

    @property
    def label(self) -> str:
        return {"home": "at home", "abroad": "abroad", "clans": "among the Clans"}[self]


@dataclass(frozen=True, slots=True)
class Regard:
    """How far an audience raises or lowers a faction's officers."""

    factions: tuple[Faction, ...]
    audience: Audience
    grades: range
    modifier: int
    only_if: str


def _regard(row: Row) -> Regard:
    factions = tuple(FACTIONS[key] for key in row.split("factions"))
    grades = range(row.integer("lowest"), row.integer("highest") + 1)
    return Regard(factions, Audience(row["audience"]), grades, row.integer("modifier"), row["only_if"])


_REGARDS = read_table(DATA / "court.csv", _regard)


def rank_at_court(person: Person, audience: Audience, host: Faction | None = None) -> Measure | None:
    """The Title Rank that a grade is worth, if any."""
    if person.rank is None:
        return None
    held, service = person.rank.grade, person.rank.service
    grade = DAVION_SERGEANTS.get(str(held), held) if service.faction is DAVION else held
    if grade.title_rank is None:
        return None
    facts = {"", person.gender, host.key if host else "", "elite" if service.branch in CAPELLAN_ELITE else ""}
    regards = (each for each in _REGARDS if service.faction in each.factions and each.audience is audience)
    shift = sum(each.modifier for each in regards if grade.level in each.grades and each.only_if in facts)
    counted = held if grade is held else f"{held} counting as {grade}"
    label = f"{person.rank.name}, {counted}, at court"
    return measure("T", label, grade.title_rank).plus(Modifier(f"{service.faction.name}, {audience.label}", shift))


def title_weight(person: Person, other: Person, place: Place) -> Measure:
    title = person.title
    if title is None or title.honor is Honor.BLOODNAME:
        return measure("T", "No title", 0)
    own = measure("T", f"{title.name}, {title.code}", title.rank)
    if reason := _disregarded(person, title, other, place):
        return own.plus(Modifier(reason, -title.rank))
    return own.plus(*_title_shifts(person, title, other, place))


def weight(person: Person, other: Person, place: Place) -> Measure:
    """The better of a title and a grade's worth at court."""
    title, rank = title_weight(person, other, place), _rank_weight(person, other, place)
    return rank if rank and (rank.value > title.value or not person.title) else title


def by_title(first: Person, second: Person, place: Place) -> Contest | None:
    if not any(each.title and each.title.honor is not Honor.BLOODNAME for each in (first, second)):
        return None
    return _contest(Basis.TITLE, first, second, title_weight(first, second, place), title_weight(second, first, place))


def across(first: Person, second: Person, place: Place) -> Contest | None:
    """Rank and title on one scale: the nobles', or in the Outworlds the officers'."""
    officials = any(each.allegiance is OUTWORLDS and (each.is_officer or each.title) for each in (first, second))
    if (officials or place.faction is OUTWORLDS) and by_title(first, second, place):
        mine, theirs = _in_the_outworlds(first, second, place), _in_the_outworlds(second, first, place)
        return Contest(Basis.ACROSS, mine, theirs, max(mine.value, -1) - max(theirs.value, -1))
    if not (_rank_weight(first, second, place) or _rank_weight(second, first, place)):
        return None
    return _contest(Basis.ACROSS, first, second, weight(first, second, place), weight(second, first, place))


def _rank_weight(person: Person, other: Person, place: Place) -> Measure | None:
    if person.clanship and other.clanship:
        return None
    host = place.faction or other.allegiance
    audience = Audience.HOME if host is person.allegiance else Audience.CLANS if host is THE_CLANS else Audience.ABROAD
    return rank_at_court(person, audience, host)


def _in_the_outworlds(person: Person, other: Person, place: Place) -> Measure:
    title = title_weight(person, other, place).plus(Modifier("The Outworlds see it as a grade", OUTWORLDS_DISCOUNT))
    if person.rank and person.is_officer and person.rank.grade.level >= title.value:
        return measure("O", f"{person.rank.name}, {person.rank.grade}", person.rank.grade.level)
    return Measure("O", title.why) if person.title else measure("O", "Neither officer nor noble", -1)


def _disregarded(person: Person, title: Title, other: Person, place: Place) -> str:
    if person.title_is_dormant:
        return f"Laid aside in {person.allegiance.name}"
    if title.honor is Honor.CASTE_RANK:
        castes = {each.clanship and each.clanship.civilian_caste for each in (person, other)}
        return "" if len(castes) == 1 else "It counts only inside the caste"
    among_clans = (place.faction or other.allegiance) is THE_CLANS
    return "The Clans ignore titles" if person.clanship or among_clans else ""


def _title_shifts(person: Person, title: Title, other: Person, place: Place) -> Iterator[Modifier]:
    peer = other.title if other.title and other.title.nobility is title.nobility else None
    if title.nobility is MARIK and peer and title.rank > 1 and away_from_province(person, other, place):
        yield Modifier("Among League nobles, outside the home province", -1)
    if title.nobility is CANOPUS and peer:
        if label := ONE_ABOVE.get((title.peerage, peer.peerage)):
            yield Modifier(label, 1)
        if (person.gender, other.gender) == (MALE, FEMALE):
            yield Modifier("A man, towards a Canopian noblewoman", -1)
    if title.nobility is TAURUS and (place.faction not in (None, TAURUS) or not (peer or other.home is TAURUS)):
        yield Modifier("A Taurian title, among foreigners", -1)


def _contest(basis: Basis, first: Person, second: Person, mine: Measure, theirs: Measure) -> Contest:
    lead = max(mine.value, 0) - max(theirs.value, 0)
    if first.title and second.title and min(mine.value, theirs.value) > 0:
        classes = first.title.peerage, second.title.peerage
        for sign, pair in ((1, classes), (-1, classes[::-1])):
            if pair == (Peerage.FRONESS, Peerage.GIRIN):
                return Contest(basis, mine, theirs, sign * max(1, sign * lead), "A Froness always outranks a Girin.")
            if pair == (Peerage.SHENG, Peerage.BARDUC) and not lead:
                return Contest(basis, mine, theirs, sign, "A Sheng outranks a Barduc of the same Title Rank.")
    return Contest(basis, mine, theirs, lead)
