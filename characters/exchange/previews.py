"""What an import would do, worked out without writing anything."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from characters.arrivals.services import age_and_birth
from characters.exchange.formats import Contents
from characters.exchange.native.reading import Whole
from characters.exchange.rules.intake import Person, Unused
from characters.identity import selectors
from characters.identity.models import Character
from characters.stats.rules.profile import Profile, derive
from core.access.check import Viewer
from core.access.models import Campaign
from core.advice import Advice, note
from core.errors import Invalid
from core.records import searchable
from core.rulebook.house import HouseRules
from core.spelling import some_of


@dataclass(frozen=True)
class Candidate:
    number: int  # their place in the file, from 1
    person: Person
    kind: str
    age: int
    has_twin: bool  # someone of that name is already here
    house: HouseRules

    @cached_property
    def profile(self) -> Profile:
        return derive(self.person.newcomer.holdings, self.house, self.person.newcomer.phenotype, self.age)

    @property
    def is_draft(self) -> bool:
        return isinstance(self.person, Whole) and not self.person.bundle.character.in_play

    @property
    def unspent(self) -> int | None:
        """A draft's depends on the campaign's budget, and an NPC has none."""
        return None if self.is_draft or self.person.is_npc else self.person.newcomer.unspent


@dataclass(frozen=True, slots=True)
class Leftover:
    number: int
    name: str
    unused: Unused


@dataclass(frozen=True, slots=True)
class Preview:
    file_name: str
    format: str
    people: tuple[Candidate, ...]

    @property
    def unused(self) -> list[Leftover]:
        return [
            Leftover(each.number, each.person.newcomer.name, unused)
            for each in self.people
            for unused in each.person.unused
        ]

    @property
    def advice(self) -> tuple[Advice, ...]:
        twins = list(dict.fromkeys(each.person.newcomer.name for each in self.people if each.has_twin))
        if not twins:
            return ()
        text = f"{some_of(twins)} {'were' if len(twins) > 1 else 'was'} here already. A second is a separate character."
        return (note("Same name", text),)


def preview_of(
    viewer: Viewer, campaign: Campaign | None, contents: Contents, kind: str | None, only: Collection[int] | None
) -> Preview:
    if only and max(only) > len(contents.people):
        raise Invalid(f"The last person in {contents.file_name} is number {len(contents.people):,}.", field="only")
    by_gm = viewer.runs(campaign.pk if campaign else None)
    present = selectors.visible(viewer).filter(campaign=campaign).values_list("search_name", flat=True)
    taken, house = set(present), campaign.house if campaign else HouseRules()
    people = (
        Candidate(
            number=number,
            person=person if by_gm else _without_gm_notes(person),
            kind=kind or (Character.Kind.NPC if person.is_npc and campaign and by_gm else Character.Kind.PC),
            age=age_and_birth(person.newcomer, campaign.date if campaign else None)[0],
            has_twin=searchable(person.newcomer.name) in taken,
            house=house,
        )
        for number, person in _chosen(contents.people, only)
    )
    return Preview(contents.file_name, contents.format, tuple(people))


def _chosen(people: Sequence[Person], only: Collection[int] | None) -> Iterable[tuple[int, Person]]:
    return ((number, person) for number, person in enumerate(people, 1) if only is None or number in only)


def _without_gm_notes(person: Person) -> Person:
    if not (isinstance(person, Whole) and person.bundle.character.gm_notes):
        return person
    unused = (*person.unused, Unused("The GM's notes", "Only a GM can write those."))
    return replace(person, unused=unused, bundle=person.bundle.copy(gm_notes=""))
