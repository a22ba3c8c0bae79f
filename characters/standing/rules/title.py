"""From the points of the Title/Bloodname trait to a Title Rank, its name and its form of address."""

from dataclasses import dataclass
from enum import StrEnum

from characters.standing.rules import peerage
from characters.standing.rules.background import TITLE, Background
from characters.standing.rules.choices import Peerage, Tenure
from characters.standing.rules.factions import FACTIONS, OUTWORLDS, RASALHAGUE, STEINER, THE_CLANS, Faction
from characters.standing.rules.peerage import FIRST_LORD, GENERIC, PEERAGES, TP_OVER_RANK
from core.dice.modifiers import Explained, Modifier, explained

ELECTIVE = (RASALHAGUE, OUTWORLDS)


class Honor(StrEnum):
    TITLE = "title"
    BLOODNAME = "bloodname"
    CASTE_RANK = "caste rank"


@dataclass(frozen=True, slots=True)
class Title:
    nobility: Faction
    honor: Honor
    rank: int
    name: str
    options: tuple[str, ...]
    address: str
    tenure: Tenure
    peerage: Peerage | None
    secret: bool

    @property
    def tp(self) -> int:
        return self.rank + TP_OVER_RANK

    @property
    def code(self) -> str:
        return f"{self.tp} TP" if self.honor is Honor.BLOODNAME else f"T{self.rank}"

    @property
    def why(self) -> Explained:
        return explained(Modifier("Trait points", self.tp), Modifier("A Title Rank is 2 less", -TP_OVER_RANK))

    @property
    def bloodname_bonus(self) -> int:
        """Rounded down."""
        return self.tp // 2 if self.honor is Honor.BLOODNAME else 0


def nobility_of(who: Background) -> Faction:
    return FACTIONS.get(who.choices.nobility) or who.birthplace


def lowest_rank(nobility: Faction) -> int:
    """Only a Lyran knight's heir has T0."""
    return 0 if nobility is STEINER else 1


def title_of(who: Background, *, secrets: bool = True) -> Title | None:
    trait = who.trait(TITLE, secrets=secrets)
    if trait is None or trait.bought - TP_OVER_RANK < lowest_rank(nobility_of(who)):
        return None
    return title_at(who, min(trait.bought - TP_OVER_RANK, FIRST_LORD), secret=trait.holding.secret)


def title_at(who: Background, rank: int, *, secret: bool = False) -> Title:
    """The title that they have, or would have, at this Title Rank."""
    chosen, nobility = who.choices, nobility_of(who)
    usual = Tenure.APPOINTED if nobility in ELECTIVE else Tenure.HEREDITARY
    tenure = Tenure(chosen.tenure or usual) if rank else Tenure.HEIR
    if nobility is THE_CLANS:
        caste = who.civilian_caste
        honor, options = (Honor.CASTE_RANK, [f"Senior {caste.name}"]) if caste else (Honor.BLOODNAME, ["Bloodnamed"])
    elif tenure is Tenure.HEIR:
        honor, options = Honor.TITLE, [f"Heir to the {name}" for name in _inheritance(nobility, rank, who.year)]
    else:
        names = peerage.title_names(nobility, rank, who.year)
        honor, options = Honor.TITLE, [peerage.styled(name, who.gender) for name in names]
    name = (chosen.title_name if chosen.at_title_rank == rank else "") or options[0]
    if (restyled := peerage.styled(name, who.gender)) in options:  # it was picked before the gender changed
        name = restyled
    address = "" if tenure is Tenure.HEIR else peerage.address(name, who.gender)
    # Unless a class is declared it follows from open traits alone, or it would betray the secret ones.
    declared = Peerage(chosen.peerage) if chosen.peerage in PEERAGES.get(nobility, ()) else None
    born_to = declared or peerage.highest_peerage(nobility, rank, who.open_traits)
    return Title(nobility, honor, rank, name, tuple(options), address, tenure, born_to, secret)


def _inheritance(nobility: Faction, rank: int, year: int) -> list[str]:
    """An heir stands one rank below the title to come."""
    above = min(rank + 1, FIRST_LORD)
    return peerage.own_titles(nobility, above, year) or GENERIC.at(above, year)
