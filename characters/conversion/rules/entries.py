"""An old sheet as a plain list of what it says, whether it was typed, pasted or sent."""

from dataclasses import dataclass
from enum import StrEnum

from core.rulebook.catalogue import Catalogue
from core.spelling import number

MOST_ENTRIES = 250
TOP_VALUE = 30


class Part(StrEnum):
    ATTRIBUTE = "attribute"
    TRAIT = "trait"
    SKILL = "skill"
    DETAIL = "detail"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    value: int | None = None
    part: Part | None = None  # where the sheet lists it, which is only a hint
    times: int = 1
    words: str = ""  # the value of a detail that is not a number
    written: str = ""
    unused: tuple[str, ...] = ()  # further numbers beside it

    def __str__(self) -> str:
        if self.written:
            return self.written
        if self.words:
            return f"{self.name}: {self.words}"
        value = "" if self.value is None else f" {number(self.value)}"
        return self.name + value + (f" ×{self.times}" if self.times > 1 else "")


@dataclass(frozen=True, slots=True)
class Detail:
    """Something that a sheet says once about the whole character."""

    key: str
    name: str
    aliases: tuple[str, ...] = ()
    counted: bool = False


NAME = Detail("name", "Name", ("Character name", "Character"))
EDITION = Detail("edition", "Edition")
GENDER = Detail("gender", "Gender", ("Sex",))
AFFILIATION = Detail("affiliation", "Affiliation", ("Faction", "House", "Allegiance"))
PHENOTYPE = Detail("phenotype", "Phenotype", ("Race",))
AGE = Detail("age", "Age", counted=True)
XP = Detail("xp", "XP", ("XPs", "Exp", "Experience", "Experience points", "Unspent XP", "XP available"), counted=True)
AP = Detail("ap", "AP", ("APs", "Adventure points", "Unspent AP"), counted=True)
SP = Detail("sp", "SP", ("SPs", "Skill points", "Unspent SP"), counted=True)
CBILLS = Detail("cbills", "C-bills", ("Cbills", "Money", "Cash"), counted=True)

_details = (NAME, EDITION, GENDER, AFFILIATION, PHENOTYPE, AGE, XP, AP, SP, CBILLS)
DETAILS = Catalogue("detail", _details, {alias: detail.key for detail in _details for alias in detail.aliases})
