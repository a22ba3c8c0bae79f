"""Gear and prosthetics run down, unless they are serviced."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property

from django.db.models import Q
from django.urls import reverse

from campaigns.calendar.schedules.people import living, private
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.gear.rules.lapses import MAINTENANCE
from characters.identity.models import Character
from characters.stats.rules import checks
from characters.stats.rules.checks import Attempt
from characters.stats.rules.profile import Holding, Profile
from characters.stats.selectors import holdings_of, profile_from
from characters.workshop.rules.house import ROUTINE_IS_ROLLED
from characters.workshop.rules.upkeep import Charge, Chore
from characters.workshop.selectors import KEEPERS, Upkeep, upkeep_of
from characters.workshop.services.hands import WITH_TOOLS
from characters.workshop.services.tending import store
from core.dice.checks import Check, Result
from core.journal.change import Change
from core.spelling import listing

FOLLOWED = Q(kind=Character.Kind.PC) | Q(owner__isnull=False) | Q(routine__isnull=False)


class Maintenance(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = KEEPERS.filter(FOLLOWED, pk__in=living(passage.campaign).order_by()).order_by("search_name", "pk")
        upkeeps = map(upkeep_of, rows) if passage.house[MAINTENANCE] else ()
        self._keepers = [_Keeper(each, passage) for each in upkeeps if each.is_counted]

    def next_day(self) -> date | None:
        return min((each.next_day for each in self._keepers if each.next_day), default=None)

    def reach(self, days: int) -> None:
        for keeper in self._keepers:
            if keeper.next_day == self.passage.today:
                keeper.reach()
            if self.passage.landed_on and not keeper.character.world:
                keeper.settle(keeper.upkeep.surroundings_at(self.passage.landed_on))

    def waiting(self) -> Iterator[Event]:
        for keeper in self._keepers:
            if names := [each.name for each in keeper.charges.values() if each.needs_repair and each.in_use]:
                decision = Decision("Repair", reverse("maintenance", args=[keeper.character.pk]))
                yield replace(
                    keeper.event(f"{keeper.character} has gear to repair: {listing(names)}"), decision=decision
                )

    def save(self, change: Change) -> None:
        store(change, [(each.character, each.changed) for each in self._keepers])
        change.rely_on(*(each.character for each in self._keepers if each.charges))


class _Keeper:
    """One character's part."""

    def __init__(self, upkeep: Upkeep, passage: Passage) -> None:
        self.upkeep, self.passage, self.character = upkeep, passage, upkeep.character
        self.charges = {each.id: each for each in upkeep.charges}
        self._never_fails = upkeep.routine.keeps_serviced and not passage.house[ROUTINE_IS_ROLLED]
        self._surroundings = ""
        self.settle(upkeep.surroundings)

    def settle(self, surroundings: str) -> None:
        """From today on, the gear is used in these."""
        if surroundings == self._surroundings:
            return
        self._surroundings = surroundings
        for each in self._running_down():
            self.charges[each.id] = replace(each, cycle_from=each.counted_from(self.passage.today, surroundings))
        self._plan()

    @property
    def changed(self) -> list[Charge]:
        return [self.charges[each.id] for each in self.upkeep.charges if self.charges[each.id] != each]

    def event(self, text: str, rolls: tuple[Result, ...] = (), *, recurring: bool = False) -> Event:
        return Event(self.passage.today, Topic.GEAR, text, private(self.character), recurring=recurring, checks=rolls)

    def reach(self) -> None:
        passage, who = self.passage, self.character
        routine = self.upkeep.routine.keeps_serviced
        due = [self.charges[pk] for pk, day in self._due.items() if day == passage.today]
        verb = "services" if routine else "misses the service of"
        passage.tell(self.event(f"{who} {verb} {listing([each.name for each in due])}", recurring=True))
        for charge in due:
            rolled = self._roll(charge) if routine else None
            success = rolled.success if rolled else routine
            after = self.charges[charge.id] = charge.after(Chore.SERVICE, success, passage.today, passage.house)
            if rolled and not success:
                passage.tell(self.event(f"{who} fails the service of {charge.name}", (rolled,), recurring=True))
            if after.is_spent:
                passage.tell(self.event(f"{who}'s {charge.name} is of no more use"))
        self._plan()

    def _running_down(self) -> list[Charge]:
        return (
            [] if self._never_fails else [each for each in self.charges.values() if each.in_use and not each.is_spent]
        )

    def _plan(self) -> None:
        self._due = {each.id: each.due(self.passage.today, self._surroundings) for each in self._running_down()}
        self.next_day = min(self._due.values(), default=None)

    def _roll(self, charge: Charge) -> Result | None:
        """A preview takes it to succeed."""
        whose, roller = f"{self.character}, {charge.name}", self.passage.roller
        if not roller:
            self.passage.leave_unrolled(whose, Chore.SERVICE)
            return None
        with roller.about(whose):
            return self._check(charge).roll(roller, Chore.SERVICE)

    def _check(self, charge: Charge) -> Check:
        """Service is done at leisure, so wounds play no part, and it uses nothing up. Lessons on the way count."""
        sheet, studied = self.upkeep.sheet, self.passage.studied[self.character.pk]
        holdings = [*(each for each in self._holdings if each.ref not in studied), *studied.values()]
        profile = replace(profile_from(self.character, holdings) if studied else self._profile, aids=sheet.profile.aids)
        attempts = (
            Attempt(profile.skill(ref), circumstances=WITH_TOOLS) for ref in charge.regimen.skills[Chore.SERVICE]
        )
        best = max((checks.check(profile, each) for each in attempts), key=lambda check: check.chance)
        return best.free.plus(*charge.terms(Chore.SERVICE, charge.has_kit(sheet.possessions), self.passage.house))

    @cached_property
    def _holdings(self) -> list[Holding]:
        return holdings_of(self.character)

    @cached_property
    def _profile(self) -> Profile:
        return profile_from(self.character, self._holdings)
