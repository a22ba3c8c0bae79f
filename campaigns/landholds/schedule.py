"""The landholds' part in the calendar: each year ends, the next begins on the plan, and the check falls due."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django.db.models import prefetch_related_objects
from django.urls import reverse

from campaigns.landholds.estate import Estate, estate_of
from campaigns.landholds.models import LandholdEvent, LandholdYear
from campaigns.landholds.rules import administration
from campaigns.landholds.rules.administration import REPUTATION, Forecast
from campaigns.landholds.rules.tenure import ENTAILMENT
from campaigns.landholds.selectors import ESTATE_PARTS, LANDHOLDS
from campaigns.landholds.services.years import reputation_news, shift_reputation
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.assets.services.traits import strongest
from characters.identity.models import Character
from characters.identity.rules import age_on
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.costs import POINT_XP
from characters.stats.rules.profile import Holding, Profile, derive
from characters.stats.selectors import holdings_of
from core import limits
from core.dice.checks import Check
from core.dice.roller import Roller
from core.journal.change import Change
from core.ledger.models import Category
from core.spelling import money, percent

ROLL = "check"


class Landholds(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = LANDHOLDS.filter(campaign=passage.campaign, archived=False).prefetch_related("years")
        self._estates = [estate_of(landhold) for landhold in rows]
        self._prepared = False
        self._holdings: dict[UUID, list[Holding]] = {}
        self._foretold: set[UUID] = set()
        self._settlements: list[tuple[LandholdYear, dict[str, Any]]] = []
        self._shifts: list[tuple[Character, LandholdEvent]] = []

    def next_day(self) -> date | None:
        return min((estate.running.ends for estate in self._estates), default=None)

    def reach(self, days: int) -> None:
        for estate in self._estates:
            estate.today = self.passage.today
            if estate.running.ends == estate.today:
                ended = estate.running
                estate.open_next_year()
                if estate.landhold.rolls_itself and not estate.vacancy:
                    self._make_checks(estate)
                if ended in self._waiting_years(estate):
                    self.passage.tell(self._decision(estate, ended))

    def waiting(self) -> Iterator[Event]:
        for estate in self._estates:
            if due := self._waiting_years(estate):
                yield self._decision(estate, due[0], after=len(due) - 1)
            elif estate.vacancy:
                yield self._decision(estate, estate.running)

    def save(self, change: Change) -> None:
        change.rely_on(*(estate.landhold for estate in self._estates))
        change.update_all(self._settlements)
        change.create_all([year for estate in self._estates for year in estate.years if year._state.adding])
        for character, event in self._shifts:
            shift_reputation(change, character, event)

    def _waiting_years(self, estate: Estate) -> list[LandholdYear]:
        return [year for year in estate.due if year.pk not in self._foretold]

    def _decision(self, estate: Estate, year: LandholdYear, after: int = 0) -> Event:
        url, day = reverse("landhold", args=[estate.landhold.pk]), min(year.ends, estate.today)
        text = f"The check of {estate.landhold} for {year} is due" + (f", with {after} more behind it" if after else "")
        decision = Decision("Hand over", url) if estate.vacancy else Decision("Roll", f"{url}?_check")
        return Event(day, Topic.LANDHOLD, estate.vacancy or text, estate.landhold.claim(), decision=decision)

    def _make_checks(self, estate: Estate) -> None:
        self._prepare()
        for year in self._waiting_years(estate):
            # A step must reach its date, so a year that might overflow the purse is left for a person to settle.
            best = administration.payout(year.income, max(self._check(estate, year, secrets=True).margins()))
            if self.passage.books.balance(estate.landhold.holder.purse_id) + best > limits.CBILLS * 100:
                return
            if self.passage.roller:
                self._settle(estate, year, self.passage.roller)
            else:
                self._foretell(estate, year)

    def _prepare(self) -> None:
        """Load what a check needs, which most steps and every overview can do without."""
        if not self._prepared:
            self._prepared = True
            landholds = [estate.landhold for estate in self._estates if estate.landhold.rolls_itself]
            prefetch_related_objects(landholds, *ESTATE_PARTS)
            self.passage.books.open(landhold.holder.purse_id for landhold in landholds)

    def _foretell(self, estate: Estate, year: LandholdYear) -> None:
        self._foretold.add(year.pk)
        self.passage.leave_unrolled(estate.landhold.name, ROLL)
        forecast = Forecast(self._check(estate, year, secrets=False), year.income)
        odds = f"{percent(forecast.check.chance)} to succeed, for about {money(forecast.expected_payout)} C-bills"
        self._tell(estate, f"The check of {estate.landhold} for {year} is rolled: {odds}")

    def _settle(self, estate: Estate, year: LandholdYear, roller: Roller) -> None:
        with roller.about(estate.landhold.name):
            result = self._check(estate, year, secrets=True).roll(roller, ROLL)
        values = estate.settlement(year, result.margin, result)
        if not year._state.adding:  # the journal reads what it was before from the row itself
            self._settlements.append((copy(year), values))
        for name, value in values.items():
            setattr(year, name, value)
        self.passage.post(estate.landhold.holder.purse_id, values["payout"], year.receipt, Category.INCOME)
        self._tell(estate, year.receipt, amount=values["payout"], checks=(result,))
        for character, event in estate.involved(year):
            self._shift(character, event)
            self._tell(estate, reputation_news(character, event))
        for risk in estate.risks:
            if risk.rule == ENTAILMENT:
                self._tell(estate, f"{estate.landhold}: {risk.text}")

    def _check(self, estate: Estate, year: LandholdYear, *, secrets: bool) -> Check:
        skill, holder = administration.skill_check(self._profile(estate.administrator)), estate.landhold.holder
        return estate.check(skill, self._profile(holder), year.policy, estate.events(year, secrets=secrets))

    def _profile(self, character: Character) -> Profile:
        """As of today in the passage: older, better taught, and with the Reputation that earlier years have left."""
        if character.pk not in self._holdings:
            self._holdings[character.pk] = holdings_of(character)
        age = age_on(character.born, self.passage.today) if character.born else character.starting_age
        studied = self.passage.studied[character.pk]
        holdings = [*(each for each in self._holdings[character.pk] if each.ref not in studied), *studied.values()]
        return derive(holdings, self.passage.house, PHENOTYPES[character.phenotype], age)

    def _shift(self, character: Character, event: LandholdEvent) -> None:
        old = strongest(self._profile(character), REPUTATION)
        new = replace(old, id=old.id or uuid4(), xp=administration.reputation_after(old, event.type) * POINT_XP)
        self._holdings[character.pk] = [*(each for each in self._holdings[character.pk] if each.id != old.id), new]
        self._shifts.append((character, event))

    def _tell(self, estate: Estate, text: str, **details: Any) -> None:
        self.passage.tell(Event(self.passage.today, Topic.LANDHOLD, text, estate.landhold.claim(), **details))
