"""A character's rank and title as their own sheet shows them, secrets included."""

from dataclasses import dataclass
from functools import cached_property

from characters.standing.rules import command, court, prospects, requirements
from characters.standing.rules.background import Background
from characters.standing.rules.court import Audience
from characters.standing.rules.measures import Measure
from characters.standing.rules.person import Person, person_of
from characters.standing.rules.prospects import Step
from characters.standing.rules.title import Honor
from core.advice import Advice


@dataclass(frozen=True)
class Standing:
    """Each part is worked out when asked for, as a builder step wants only the advice."""

    who: Background

    @cached_property
    def person(self) -> Person:
        return person_of(self.who, secrets=True)

    @cached_property
    def advice(self) -> tuple[Advice, ...]:
        return requirements.review(self.who, self.person)

    @cached_property
    def respect(self) -> Measure | None:
        """The officer's grade that they rank with, where that is not simply their own."""
        rank = self.person.rank
        found = command.respect(rank, self.who.year) if rank else None
        return found if rank and str(found) != str(rank.grade) else None

    @cached_property
    def at_court(self) -> dict[Audience, Measure]:
        audiences = [Audience.ABROAD] if self.person.clanship else list(Audience)
        return {each: found for each in audiences if (found := court.rank_at_court(self.person, each))}

    @property
    def address(self) -> str:
        rank, title = self.person.rank, None if self.person.title_is_dormant else self.person.title
        by_title = title.address if title else ""
        return by_title or (rank.address if rank else title.name if title and title.honor is Honor.TITLE else "")

    @cached_property
    def rank_steps(self) -> list[Step]:
        return prospects.rank_steps(self.who, self.person.rank)

    @cached_property
    def title_steps(self) -> list[Step]:
        return prospects.title_steps(self.who, self.person.title)

    @property
    def next_rank(self) -> Step | None:
        return prospects.next_step(self.rank_steps)

    @property
    def next_title(self) -> Step | None:
        """A Bloodname never rises."""
        title = self.person.title
        return None if title and title.honor is Honor.BLOODNAME else prospects.next_step(self.title_steps)

    @property
    def printed(self) -> tuple[tuple[str, str], ...]:
        """Labels and texts for the PDF."""
        rank, title = self.person.rank, self.person.title
        dormant = ", dormant" * self.person.title_is_dormant
        lines = {
            "Rank": f"{rank.full_name} ({rank.grade}), {rank.service.faction.name}" if rank else "",
            "Respected as": str(self.respect or ""),
            "At court": ", ".join(f"{found} {audience.label}" for audience, found in self.at_court.items()),
            "Title": f"{title.name} ({title.code}), {title.nobility.name}{dormant}" if title else "",
            "Addressed as": self.address,
        }
        return tuple((label, text) for label, text in lines.items() if text)
