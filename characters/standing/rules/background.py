"""Everything about a character that a rank or a title depends on."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from characters.affiliations.rules import Module, Origin
from characters.experience.rules import STANDARD_AGE
from characters.standing.rules.choices import Choices
from characters.standing.rules.factions import (
    CLANS,
    MINOR_PROVINCE,
    PROVINCES,
    THE_CLANS,
    Clan,
    Faction,
    faction_of,
)
from characters.stats.rules.book import NORMAL_HUMAN
from characters.stats.rules.profile import Profile, Trait
from characters.stats.rules.refs import FIELDS, Ref

RANK, TITLE, CITIZENSHIP = "rank", "title-bloodname", "citizenship-trueborn"
# Outside a campaign there is no calendar, and the Companion's tables describe the 3070s.
USUAL_YEAR = 3075
CIVILIAN_CASTES = ("scientist-caste", "technician-caste", "merchant-caste", "laborer-caste")


@dataclass(frozen=True)
class Background:
    name: str
    profile: Profile
    origin: Origin = field(default_factory=Origin)
    choices: Choices = field(default_factory=Choices)
    gender: str = ""
    age: int = STANDARD_AGE
    today: date | None = None
    is_new: bool = False
    promoted_on: date | None = None
    title_changed_in_play: bool = False

    @property
    def year(self) -> int:
        return self.today.year if self.today else USUAL_YEAR

    @cached_property
    def birthplace(self) -> Faction:
        if not self.origin.homeland and self.profile.phenotype is not NORMAL_HUMAN:
            return THE_CLANS
        return faction_of(self.year, self.origin.sub_affiliation, self.origin.homeland)

    @property
    def home(self) -> Faction:
        return faction_of(self.year, self.origin.affiliation) if self.origin.joined_an_order else self.birthplace

    @property
    def province(self) -> Module:
        return PROVINCES.get(self.choices.province or self._region) or MINOR_PROVINCE

    @property
    def clan(self) -> Clan | None:
        return CLANS.get(self.choices.clan or self._region)

    @property
    def civilian_caste(self) -> Module | None:
        caste = self.origin.caste
        return caste if caste and caste.key in CIVILIAN_CASTES else None

    @property
    def open_traits(self) -> dict[str, int]:
        """The points in force of those that are not secret."""
        shown = (trait for trait in self.profile.traits if trait.tp and not trait.holding.secret)
        return {trait.kind.key: trait.tp for trait in sorted(shown, key=lambda trait: abs(trait.tp))}

    @property
    def officer_skills_missing(self) -> list[str]:
        return [ref.base_name for ref in FIELDS["officer"].skills if not self.knows(ref)]

    def knows(self, ref: Ref) -> bool:
        held = (skill.holding.ref for skill in self.profile.skills if skill.level is not None)
        return any(each.key == ref.key and (ref.is_open or each.same(ref)) for each in held)

    def trait(self, key: str, *, secrets: bool = True) -> Trait | None:
        """The instance that holds the most XP."""
        held = (t for t in self.profile.traits if t.kind.key == key and (secrets or not t.holding.secret))
        return max(held, key=lambda trait: trait.holding.xp, default=None)

    @property
    def _region(self) -> str:
        return self.origin.sub_affiliation.key if self.origin.sub_affiliation else ""
