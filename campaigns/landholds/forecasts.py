"""The odds of a landhold's checks, as far as one viewer may know them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.landholds.estate import Estate, estate_of
from campaigns.landholds.models import Landhold
from campaigns.landholds.rules import administration, budget
from campaigns.landholds.rules.administration import ADMINISTRATION, Forecast
from campaigns.landholds.rules.budget import Figures, Policy
from characters.sheet import services as sheet
from characters.sheet.selectors import sheet_of
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.modifiers import Modifier
from core.errors import Forbidden


@dataclass(frozen=True, slots=True)
class Outlook:
    """A year under a plan."""

    figures: Figures
    forecast: Forecast


def plan_check(
    viewer: Viewer, estate: Estate, *, secrets: bool, modifiers: Sequence[Modifier] = (), **approach: Any
) -> sheet.Plan:
    """The check for the first unsettled year, as it would be made today."""
    land, who, year = estate.landhold, estate.administrator, estate.unsettled[0]
    if modifiers and not viewer.runs(land.campaign_id):
        raise Forbidden("Only a GM can add a modifier to a landhold's check.")
    own = viewer.right(who) >= Right.PLAY
    if any(approach.values()) and not own:
        raise Forbidden("Only the administrator's player or a GM can bring their Edge or their specialty to bear.")
    planned = sheet.plan(viewer, who, sheet_of(who), skill=ADMINISTRATION.name, **approach)
    check = estate.check(planned.check, profile_of(land.holder), year.policy, estate.events(year, secrets=secrets))
    return replace(planned, check=check.plus(*modifiers), advice=planned.advice if own else ())


def coming_check(viewer: Viewer, estate: Estate, **approach: Any) -> Forecast:
    """A player's odds leave out the GM's secret events."""
    planned = plan_check(viewer, estate, secrets=viewer.runs(estate.landhold.campaign_id), **approach)
    return Forecast(planned.check, estate.unsettled[0].income)


def with_coming_checks(viewer: Viewer, lands: Iterable[Landhold]) -> list[tuple[Estate, Forecast]]:
    return [(estate, coming_check(viewer, estate)) for estate in map(estate_of, lands)]


def outlook(estate: Estate, policy: Policy) -> Outlook:
    """The first year on which a plan would bear, if nothing befalls it."""
    figures = budget.following(estate.planned_from, policy)
    skill = administration.skill_check(profile_of(estate.administrator))
    check = estate.check(skill, profile_of(estate.landhold.holder), policy, events=[])
    return Outlook(figures, Forecast(check, figures.income))
