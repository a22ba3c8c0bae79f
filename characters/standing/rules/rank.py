"""From the XP in the Rank trait to a grade and its name."""

import re
from dataclasses import dataclass
from datetime import date

from characters.affiliations.rules import Module
from characters.identity.rules import age_on
from characters.standing.rules.background import RANK, Background
from characters.standing.rules.choices import Branch, Corps
from characters.standing.rules.factions import (
    DESIGNATIONS,
    FACTIONS,
    LIAO,
    ORDERS,
    THE_CLANS,
    Designation,
    Faction,
)
from characters.standing.rules.ladders import CORPS, TOP_GRADE, Grade, Ladder, ladder_in, ladders_of
from characters.standing.rules.peerage import styled
from characters.stats.rules import refs
from characters.stats.rules.costs import ZERO_GRADE_XP
from core.dice.modifiers import Explained, Modifier, explained

PROMOTED_AFTER_YEARS = 25
CAPELLAN_BRANCHES = (Branch.HOME_GUARD, Branch.WARRIOR_HOUSE, Branch.DEATH_COMMANDOS)
BRANCH_BY_CASTE = {
    "mechwarrior-caste": Branch.MECHWARRIOR,
    "elemental-caste": Branch.INFANTRY,
    "elemental-advanced-caste": Branch.INFANTRY,
    "aerospace-caste": Branch.AEROSPACE,
    "aerospace-naval-caste": Branch.NAVAL,
}
BRANCH_BY_SKILL = {
    refs.skill("Gunnery/'Mech"): Branch.MECHWARRIOR,
    refs.skill("Gunnery/Aerospace"): Branch.AEROSPACE,
    refs.skill("Gunnery/Battlesuit"): Branch.INFANTRY,
    refs.skill("Gunnery/Spacecraft"): Branch.NAVAL,
}


@dataclass(frozen=True, slots=True)
class Service:
    """The ladder that someone climbs."""

    faction: Faction
    ladder: Ladder
    corps: Corps
    branch: Branch
    province: Module
    designation: Designation | None

    def names(self, grade: Grade) -> list[str]:
        """The branch's or province's own come first. A step of seniority keeps the name of the grade below."""
        mine = {self.branch, self.province.key, self.designation.group if self.designation else ""}
        listed = sorted(self.ladder.names.get(grade, ()), key=lambda each: not each.only_for)
        names = [each.name for each in listed if not each.only_for or mine.intersection(each.only_for)]
        if not names and grade.level and grade.corps in self.ladder.seniority:
            return self.names(CORPS[grade.corps][grade.level - 1])
        return names

    def role(self, grade: Grade) -> str:
        """The usual command. The Clans have no such units."""
        return "" if self.faction is THE_CLANS else grade.role

    def settle(self, grade: Grade) -> Grade:
        """The nearest grade in use at or below this one. With none below, it stays."""
        return next((each for each in CORPS[grade.corps][grade.level :: -1] if self.names(each)), grade)


@dataclass(frozen=True, slots=True)
class Rank:
    service: Service
    paid_for: Grade
    grade: Grade
    why: Explained
    name: str
    options: tuple[str, ...]
    named_by_choice: bool
    spare_xp: int  # paid towards a grade that the service does not use
    years: int  # since the grade that was paid for
    secret: bool

    @property
    def full_name(self) -> str:
        return f"{self.name} {self.service.designation.name}" if self.service.designation else self.name

    @property
    def role(self) -> str:
        return self.service.role(self.grade)

    @property
    def address(self) -> str:
        """The Orders leave the size of a command unsaid."""
        return re.sub(r" Level [IV]+$| of a \w+$", "", self.name)

    @property
    def years_in_grade(self) -> int:
        return self.years % (PROMOTED_AFTER_YEARS + 1) if self.service.faction in ORDERS else self.years


def branches_of(faction: Faction) -> list[Branch]:
    return [branch for branch in Branch if faction is LIAO or branch not in CAPELLAN_BRANCHES]


def service_of(who: Background) -> Service:
    chosen = who.choices
    faction = FACTIONS.get(chosen.service) or who.home
    ladder = next((each for each in ladders_of(faction) if each.key == chosen.era), ladder_in(faction, who.year))
    corps = chosen.corps or (
        Corps.OFFICER if faction is THE_CLANS or not who.officer_skills_missing else Corps.ENLISTED
    )
    branch = Branch(chosen.branch) if chosen.branch in branches_of(faction) else _likely_branch(who)
    designation = None
    if faction in ORDERS:
        designation = DESIGNATIONS.get(chosen.designation) or next(
            (d for d in DESIGNATIONS if d.branch == branch), None
        )
    return Service(faction, ladder, Corps(corps), branch, who.province, designation)


def rank_of(who: Background, *, secrets: bool = True) -> Rank | None:
    trait = who.trait(RANK, secrets=secrets)
    if trait is None or trait.holding.xp < ZERO_GRADE_XP:
        return None
    service, chosen, xp = service_of(who), who.choices, trait.holding.xp
    grades = CORPS[service.corps]
    paid_for = grades[min(trait.bought, TOP_GRADE)]
    chosen_here = chosen.at_grade == str(paid_for)
    years = chosen.years_in_grade * chosen_here
    years += _years_since(chosen.years_counted_on if chosen_here else who.promoted_on, who.today)
    promotions = years // (PROMOTED_AFTER_YEARS + 1) if service.faction in ORDERS else 0
    earned = grades[min(paid_for.level + promotions, TOP_GRADE)]
    grade = service.settle(earned)
    why = explained(
        Modifier(f"Bought for {xp:,} XP", paid_for.level),
        Modifier(f"Over {PROMOTED_AFTER_YEARS} years in one grade", earned.level - paid_for.level),
        Modifier(f"{earned} is not in use", grade.level - earned.level),
    )
    options = tuple(styled(name, who.gender) for name in service.names(grade)) or (grade.role,)
    own_name = chosen.rank_name if chosen_here else ""
    spare = xp - grade.xp if grade.level < trait.bought else 0
    name = own_name or options[0]
    return Rank(service, paid_for, grade, why, name, options, bool(own_name), spare, years, trait.holding.secret)


def _likely_branch(who: Background) -> Branch:
    if who.origin.caste:
        return BRANCH_BY_CASTE.get(who.origin.caste.key, Branch.GENERAL)
    return next((branch for skill, branch in BRANCH_BY_SKILL.items() if who.knows(skill)), Branch.GENERAL)


def _years_since(day: date | None, today: date | None) -> int:
    return max(0, age_on(day, today)) if day and today else 0
