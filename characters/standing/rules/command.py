"""Who outranks whom in uniform: formally, and in the respect that they command."""

from collections.abc import Iterator

from characters.standing.rules.choices import Branch
from characters.standing.rules.factions import (
    BLOOD_SPIRIT,
    CANOPUS,
    FIRE_MANDRILL,
    FIRST_LEAGUE,
    HELLS_HORSES,
    LIAO,
    MARIK,
    ORDERS,
    OUTWORLDS,
    SECOND_LEAGUE,
    SNOW_RAVEN,
    STAR_LEAGUE,
    THE_CLANS,
    Faction,
    Place,
)
from characters.standing.rules.ladders import Grade
from characters.standing.rules.measures import Basis, Contest, Measure, away_from_province, measure
from characters.standing.rules.peerage import FEMALE, MALE
from characters.standing.rules.person import Person
from characters.standing.rules.rank import Rank
from core.dice.modifiers import Modifier

ENLISTED_AT_O0 = 8
LONG_SERVICE_YEARS = 10
LONG_SERVICE_RESPECT = {1: 5, 2: 5, 3: 5, 4: 5, 5: 7, 6: 7}
FWLM_UNIFIED = 3046
RIVAL_PROVINCES = ("marik-commonwealth", "duchy-of-oriente", "duchy-of-andurien")
CANOPIAN_JUNIOR_OFFICER = 5
CAPELLAN_STRATA = {Branch.HOME_GUARD: -1, Branch.DEATH_COMMANDOS: 1}


def enlisted_respect(grade: Grade, faction: Faction, year: int) -> Measure | None:
    """The officer's grade that an enlisted one ranks with, if any."""
    if faction is THE_CLANS:
        return measure("O", "Every Clan rank counts as an officer's", 0)
    honor = Modifier(f"{faction.name} honors its sergeants", int(grade.level in faction.honored_enlisted))
    if year < faction.enlisted_respect_from or (grade.ranks_with is None and not honor.value):
        return None
    if grade.ranks_with is None:
        return measure("O", f"{grade} falls short of O0", grade.level - ENLISTED_AT_O0).plus(honor)
    return measure("O", f"{grade} ranks with O{grade.ranks_with}", grade.ranks_with).plus(honor)


def respect(rank: Rank, year: int) -> Measure | None:
    """On the officers' scale, before anything that depends on the other party."""
    grade = rank.grade
    if not grade.is_officer:
        return enlisted_respect(grade, rank.service.faction, year)
    own = _own_grade(rank)
    if rank.service.faction in ORDERS and rank.years_in_grade > LONG_SERVICE_YEARS:
        more = LONG_SERVICE_RESPECT.get(grade.level, grade.level) - grade.level
        return own.plus(Modifier(f"Over {LONG_SERVICE_YEARS} years in this grade", more))
    return own


def by_rank(first: Person, second: Person, place: Place) -> Contest | None:
    mine, theirs = _formal(first, second, place), _formal(second, first, place)
    if not (mine and theirs):
        return None
    if mine.scale != theirs.scale:
        officer, soldier = (mine, theirs) if mine.scale == "O" else (theirs, mine)
        gap = max(1, officer.value + max(1, ENLISTED_AT_O0 - soldier.value))
        lead = gap if officer is mine else -gap
        return Contest(Basis.RANK, mine, theirs, lead, "Any officer formally outranks the enlisted.")
    if mine.value == theirs.value:
        for lead, winner, loser in ((1, first, second), (-1, second, first)):
            if remark := _wins_ties(winner, loser):
                return Contest(Basis.RANK, mine, theirs, lead, remark)
    return Contest(Basis.RANK, mine, theirs, mine.value - theirs.value)


def by_respect(first: Person, second: Person, place: Place) -> Contest | None:
    """Only where a senior sergeant or a long-serving adept counts for more than the bare grade."""
    if not (first.rank and second.rank):
        return None
    mine, theirs = respect(first.rank, first.year), respect(second.rank, second.year)
    if not (mine and theirs) or (mine, theirs) == (_own_grade(first.rank), _own_grade(second.rank)):
        return None
    mine, theirs = mine.plus(*_shifts(first, second, place)), theirs.plus(*_shifts(second, first, place))
    return Contest(Basis.RESPECT, mine, theirs, mine.value - theirs.value)


def _own_grade(rank: Rank) -> Measure:
    return measure(rank.grade.letter, f"{rank.name}, {rank.grade}", rank.grade.level)


def _formal(person: Person, other: Person, place: Place) -> Measure | None:
    own = person.clanship
    if own and own.civilian_caste and own.clan is BLOOD_SPIRIT and _same_clan(person, other):
        return measure("E", "Blood Spirit civilians count as E0", 0)
    return _own_grade(person.rank).plus(*_shifts(person, other, place)) if person.rank else None


def _shifts(person: Person, other: Person, place: Place) -> Iterator[Modifier]:
    mine, theirs = person.rank, other.rank
    if not (mine and theirs):
        return
    faction, branch = mine.service.faction, mine.service.branch
    comrades = faction is theirs.service.faction
    if faction is LIAO and comrades and branch is not theirs.service.branch:
        yield Modifier(f"{branch.label}, towards the rest of the CCAF", CAPELLAN_STRATA.get(branch, 0))
    divided = faction is MARIK and comrades and person.year < FWLM_UNIFIED and person.province.key in RIVAL_PROVINCES
    if divided and person.is_officer and away_from_province(person, other, place):
        yield Modifier(f"Outside the {person.province.name}, before {FWLM_UNIFIED}", -1)
    if faction is CANOPUS and person.is_officer and other.is_officer:
        if not comrades and mine.grade.level <= CANOPIAN_JUNIOR_OFFICER:
            yield Modifier("Foreign officers look down on Canopian commissions", -1)
        if comrades and (person.gender, other.gender) == (FEMALE, MALE):
            yield Modifier("A woman, towards a male MAF officer", 1)
    yield from _inside_a_clan(person, other, branch)


def _same_clan(person: Person, other: Person) -> bool:
    return bool(person.clanship and other.clanship and person.clanship.clan is other.clanship.clan)


def _inside_a_clan(person: Person, other: Person, branch: Branch) -> Iterator[Modifier]:
    own, theirs = person.clanship, other.clanship
    if not (own and theirs and own.clan and own.clan is theirs.clan):
        return
    clan = own.clan
    shifts = {
        "Freeborn": 0 if own.trueborn else clan.freeborn or 0,
        f"{branch.label}, the favored field": branch is clan.favored_branch,
        clan.honored_role: bool(clan.honored_role) and own.in_honored_role,
        "Elemental": clan is HELLS_HORSES and own.elemental,
        "Naval officer": clan is SNOW_RAVEN and branch is Branch.NAVAL and person.is_officer,
        "Of another Kindraa": -(clan is FIRE_MANDRILL and own.kindraa != theirs.kindraa),
    }
    yield from (Modifier(f"{label}, in Clan {clan.name}", int(value)) for label, value in shifts.items())


def _wins_ties(person: Person, other: Person) -> str:
    if not (person.rank and other.rank and person.is_officer):
        return ""
    mine, theirs = person.rank.service, other.rank.service
    league_stands = person.year in FIRST_LEAGUE or person.year in SECOND_LEAGUE
    if mine.faction is STAR_LEAGUE and theirs.faction is not STAR_LEAGUE and league_stands:
        return "While the SLDF exists, its officers outrank others of the same grade."
    if mine.faction is theirs.faction is OUTWORLDS and mine.branch is Branch.AEROSPACE is not theirs.branch:
        return "In the Outworlds, an aerospace officer is senior to others of the same grade."
    return ""
