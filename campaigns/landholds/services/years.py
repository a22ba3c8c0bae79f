"""Settling a year with its Administration check."""

from typing import Any
from uuid import UUID

from campaigns.landholds import forecasts
from campaigns.landholds.estate import Estate, estate_of
from campaigns.landholds.models import LandholdEvent, LandholdYear
from campaigns.landholds.rules import administration
from campaigns.landholds.rules.administration import REPUTATION, Forecast
from campaigns.landholds.selectors import ESTATES, public_name
from campaigns.landholds.services.steps import editing_estate, tell
from characters.assets.services.traits import bestow, strongest
from characters.health import services as vitals
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.advice import note
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import long_date, money, signed
from core.users.models import User


def odds(*, actor: User, landhold_id: UUID, **approach: Any) -> Done[Forecast]:
    """The terms, the exact chance and the expected payout of the coming check. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    return Done(forecasts.coming_check(viewer, estate_of(viewer.fetch(ESTATES, landhold_id)), **approach))


def settle(
    *,
    actor: User,
    landhold_id: UUID,
    year: int | None = None,
    margin: int | None = None,
    dice: TypedDice = None,
    **approach: Any,
) -> Done[LandholdYear]:
    """Make the check for the oldest unsettled year, and pay the holder.

    A GM may give its `margin` in place of a roll, and may settle the running year before it ends.
    """
    with editing_estate(actor, landhold_id) as (change, estate):
        land, row, result = estate.landhold, _year_to_settle(change, estate, year), None
        if margin is None:
            result = _roll(change, estate, dice, approach)
            margin = result.margin
        elif not change.by_gm:
            raise Forbidden("Only a GM can give the margin.", field="margin")
        elif dice or any(approach.values()):
            raise Invalid("A given margin takes no dice, Edge or modifiers.", field="margin")
        change.rely_on(land.holder)
        change.update(row, **estate.settlement(row, margin, result))
        ledger.post(change, land.holder.purse_id, row.payout or 0, row.receipt, Category.INCOME)
        lines = [administration.why_paid(row.income, margin)]
        for character, event in estate.involved(row):
            shift_reputation(change, character, event)
            lines.append(reputation_news(character, event))
        if row is estate.running:
            change.create(estate.open_next_year())
        change.warn(*estate.risks)
        lines += map(str, estate.risks)
        text = f"{land} pays {land.holder} {money(row.payout or 0)} C-bills for {row}"
        tell(change, land, Report(text, (result,) if result else (), tuple(lines)))
    return change.done(row)


def shift_reputation(change: Change, character: Character, event: LandholdEvent) -> None:
    character = CHARACTERS.get(pk=character.pk)  # with nothing prefetched, so that it sees an earlier shift
    holding = strongest(profile_of(character), REPUTATION)
    bestow(change, character, holding, administration.reputation_after(holding, event.type), event.type.name)


def reputation_news(character: Character, event: LandholdEvent) -> str:
    return f"{event}: Reputation {signed(event.type.reputation)} for {public_name(character)}."


def _year_to_settle(change: Change, estate: Estate, number: int | None) -> LandholdYear:
    year = estate.unsettled[0]
    if number and number < year.number:
        raise Conflict("That year is already settled.", field="year")
    if number and number > year.number:
        raise Conflict(f"Years are settled in order, and {year} comes first.", field="year")
    if estate.vacancy:
        raise Conflict(estate.vacancy)
    if year.starts > estate.today:
        raise Conflict(f"This year is already settled. The next begins on {long_date(year.starts)}.")
    if year.ends > estate.today:
        due = f"The check is not due until {long_date(year.ends)}"
        if not change.by_gm:
            raise Forbidden(f"{due}. Only a GM can settle a year early.")
        # Or a repeated request would settle both the year that was due and the one that has just begun.
        if number is None and estate.settled and estate.settled[-1].settled_on == estate.today:
            raise Conflict(f"{due}. To settle it early, give `year` as {year.number}.")
        change.warn(note("Landhold", f"{due}. The year is settled now, and pays nothing more then."))
    return year


def _roll(change: Change, estate: Estate, dice: TypedDice, approach: dict[str, Any]) -> Result:
    planned = forecasts.plan_check(change.viewer, estate, secrets=True, **approach)
    change.warn(*planned.advice)
    change.rely_on(estate.administrator)
    if planned.edge:
        vitals.store(change, estate.administrator, planned.health_after)
    return planned.check.roll(change.roller(dice), "check")
