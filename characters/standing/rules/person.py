"""A character as those who meet them can place them. Comparisons and social checks see nothing else."""

from dataclasses import dataclass

from characters.affiliations.rules import Module
from characters.standing.rules.background import CITIZENSHIP, Background
from characters.standing.rules.factions import ORDERS, THE_CLANS, Clan, Faction
from characters.standing.rules.rank import Rank, rank_of
from characters.standing.rules.title import Title, title_of
from core.rulebook.names import fold


@dataclass(frozen=True, slots=True)
class Clanship:
    clan: Clan | None
    civilian_caste: Module | None
    trueborn: bool
    elemental: bool
    in_honored_role: bool
    kindraa: str


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    gender: str
    year: int
    home: Faction
    allegiance: Faction  # whom they serve, or else their home
    province: Module
    clanship: Clanship | None
    rank: Rank | None
    title: Title | None

    @property
    def is_officer(self) -> bool:
        return self.rank is not None and self.rank.grade.is_officer

    @property
    def is_clan_warrior(self) -> bool:
        return self.clanship is not None and not self.clanship.civilian_caste

    @property
    def title_is_dormant(self) -> bool:
        return self.title is not None and self.allegiance in ORDERS

    @property
    def style(self) -> str:
        """Such as "Hauptmann, Baroness"."""
        rank = self.rank.full_name if self.rank else ""
        title = self.title.name if self.title and not self.title_is_dormant else ""
        return ", ".join(dict.fromkeys(filter(None, (rank, title))))


def person_of(who: Background, *, secrets: bool = False) -> Person:
    """Without `secrets`, a secret trait is as good as absent."""
    rank = rank_of(who, secrets=secrets)
    allegiance = rank.service.faction if rank else who.home
    clanship = None
    if allegiance is THE_CLANS:
        clanship = Clanship(
            clan=who.clan,
            civilian_caste=who.civilian_caste,
            trueborn=CITIZENSHIP in (who.profile.in_force if secrets else who.open_traits),
            elemental=who.profile.phenotype.key == "elemental",
            in_honored_role=who.choices.clan_role,
            kindraa=fold(who.choices.kindraa),
        )
    title = title_of(who, secrets=secrets)
    return Person(who.name, who.gender, who.year, who.home, allegiance, who.province, clanship, rank, title)
