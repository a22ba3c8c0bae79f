"""A landhold with its years, as pages, services and the calendar all work with it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from campaigns.landholds.models import Landhold, LandholdEvent, LandholdYear, Retainer
from campaigns.landholds.rules import administration, budget, tenure
from campaigns.landholds.rules.budget import Figures, Policy
from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from core.advice import Advice
from core.dice.checks import Check, Result
from core.journal.reports import Report
from core.months import months_after


@dataclass
class Estate:
    """The last of its `years` is always unsettled. Any others that are unsettled have ended, and wait in order."""

    landhold: Landhold
    years: list[LandholdYear]
    today: date

    @property
    def running(self) -> LandholdYear:
        return self.years[-1]

    @property
    def settled(self) -> list[LandholdYear]:
        return [year for year in self.years if year.settled_on]

    @property
    def unsettled(self) -> list[LandholdYear]:
        return [year for year in self.years if not year.settled_on]

    @property
    def due(self) -> list[LandholdYear]:
        return self.unsettled[:-1]

    @property
    def this_year(self) -> Figures:
        return self.figures_of(self.running)

    @property
    def next_year(self) -> Figures:
        return budget.following(self.running.figures, self.landhold.policy)

    @property
    def revisable(self) -> bool:
        """Whether a change of plan still bears on the running year.

        The holder budgets after a check, so it does until time moves on from that check, or an event is known.
        """
        year = self.running
        if year.decreed or self.events(year, secrets=False):
            return False
        return self.today <= max(year.starts, self.years[-2].settled_on or date.max)

    @property
    def planned_from(self) -> Figures:
        """The figures to which a change of plan is applied."""
        return (self.years[-2] if self.revisable else self.running).figures

    @property
    def steward(self) -> Retainer | None:
        """Whoever makes the check in the holder's place."""
        chosen = (row for row in self.landhold.household.all() if row.administers)
        return next((row for row in chosen if row.character and not absence(row.character)), None)

    @property
    def administrator(self) -> Character:
        return (self.steward and self.steward.character) or self.landhold.holder

    @property
    def vacancy(self) -> str:
        """Why nobody can be paid, or nothing."""
        state = absence(self.landhold.holder)
        return f"The holder of {self.landhold} is {state}, so it needs a new one." if state else ""

    @property
    def risks(self) -> list[Advice]:
        settled, land = self.settled, self.landhold
        last = settled[-1].result if settled else None
        margins, fumbled = [year.margin or 0 for year in settled], bool(last and last.fumble)
        return list(tenure.risks(margins, fumbled=fumbled, area=land.area, original_area=land.original_area))

    def figures_of(self, year: LandholdYear) -> Figures:
        """With where its income comes from."""
        if year.decreed:
            return replace(year.figures, why_income=("As a GM set it.",))
        return budget.following(self.years[year.number - 2].figures, year.policy)

    def events(self, year: LandholdYear, *, secrets: bool) -> list[LandholdEvent]:
        if year._state.adding:
            return []
        return [event for event in year.events.all() if secrets or year.settled_on or not event.secret]

    def check(self, skill: Check, holder: Profile, policy: Policy, events: list[LandholdEvent]) -> Check:
        """The administrator's skill check, with all that the landhold adds."""
        land, kinds = self.landhold, [event.type for event in events]
        if (steward := self.steward) and steward.character_id != land.holder_id:
            skill = administration.summed(skill, f"{steward.post_name}'s Administration")
        return skill.plus(*administration.terms(holder, land.site_rows, policy, kinds, known_here=land.known_here))

    def open_next_year(self) -> LandholdYear:
        """Begin the next year on the plan. The row is not yet saved."""
        last = self.running
        self.years.append(new_year(self.landhold, last.number + 1, last.ends, self.next_year))
        return self.running

    def settlement(self, year: LandholdYear, margin: int, result: Result | None) -> dict[str, Any]:
        return {
            "settled_on": self.today,
            "paid_to": self.landhold.holder,
            "rolls": Report("", (result,)).details() if result else {},
            "margin": margin,
            "payout": administration.payout(year.income, margin),
        }

    def involved(self, year: LandholdYear) -> Iterator[tuple[Character, LandholdEvent]]:
        """Those whose Reputation changes once the year's check is made."""
        for event in self.events(year, secrets=True):
            yield from ((row.character, event) for row in event.involved.all() if not row.character.archived)


def estate_of(landhold: Landhold) -> Estate:
    """For a row of `ESTATES`."""
    return Estate(landhold, list(landhold.years.all()), landhold.campaign.date)


def new_year(landhold: Landhold, number: int, starts: date, figures: Figures) -> LandholdYear:
    dates = {"starts": starts, "ends": months_after(starts, 12)}
    return LandholdYear(
        landhold=landhold, number=number, income=figures.income, decreed=number == 1, **dates, **asdict(figures.policy)
    )


def absence(character: Character) -> str:
    return "archived" if character.archived else "dead" if character.vitals.dead else ""
