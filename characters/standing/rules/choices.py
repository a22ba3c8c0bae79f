"""What a player decides about a rank or a title. Whatever is left empty follows from the character."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class Corps(StrEnum):
    ENLISTED = "enlisted"
    OFFICER = "officer"


class Branch(StrEnum):
    GENERAL = "general"
    MECHWARRIOR = "mechwarrior"
    AEROSPACE = "aerospace"
    INFANTRY = "infantry"
    NAVAL = "naval"
    TECHNICIAN = "technician"
    HOME_GUARD = "home-guard"
    WARRIOR_HOUSE = "warrior-house"
    DEATH_COMMANDOS = "death-commandos"

    @property
    def label(self) -> str:
        return "MechWarrior" if self is Branch.MECHWARRIOR else self.replace("-", " ").title()


class Tenure(StrEnum):
    HEREDITARY = "hereditary"
    APPOINTED = "appointed"
    HEIR = "heir"


class Peerage(StrEnum):
    SHENG = "sheng"
    BARDUC = "barduc"
    FRONESS = "froness"
    DURACHI = "durachi"
    GIRIN = "girin"
    PATRICIAN = "patrician"
    PLEBEIAN = "plebeian"


@dataclass(frozen=True, slots=True)
class Choices:
    corps: str = ""
    service: str = ""
    era: str = ""
    branch: str = ""
    province: str = ""
    clan: str = ""
    clan_role: bool = False
    kindraa: str = ""
    designation: str = ""
    commission_bought: bool = False

    # The next three hold only at this grade, so that a promotion leaves them behind.
    at_grade: str = ""
    rank_name: str = ""
    years_in_grade: int = 0
    years_counted_on: date | None = None

    nobility: str = ""
    tenure: str = ""
    peerage: str = ""
    kept_title: bool = False  # against the will of the Word of Blake
    at_title_rank: int | None = None
    title_name: str = ""
