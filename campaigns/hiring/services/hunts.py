"""Looking for work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, Employer, Mission
from campaigns.contracts.rules.terms import ROLLS as TERM_ROLLS
from campaigns.contracts.services.offers import draft
from campaigns.hiring import speakers
from campaigns.hiring.hunting import HuntPlan, plan_hunt
from campaigns.hiring.models import Hunt, Lead, packed_steps
from campaigns.hiring.rules.book import Column
from campaigns.hiring.rules.leads import SUFFIXES, Job, Trail
from campaigns.hiring.rules.market import Search
from campaigns.units.selectors import read_outfit
from campaigns.units.services.oversight import caution
from campaigns.units.services.units import editing_unit
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.roller import TypedDice, plain_name
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.months import first_of_next_month
from core.outcome import Done
from core.records import searchable
from core.users.models import User

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Given:
    """What is not left to the server's dice."""

    dice: TypedDice
    margins: Mapping[str, int]
    employer: Employer | None
    mission: Mission | None


def hunt_odds(*, actor: User, unit_id: UUID, **choices: Any) -> Done[HuntPlan]:
    """The three checks of a search, and the chance of each number of offers. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    plan = plan_hunt(viewer, read_outfit(viewer, unit_id, Right.PLAY).unit, **choices)
    return Done(plan, warnings=(*plan.breaches, *plan.leader.advice_for(viewer)))


def look_for_work(
    *,
    actor: User,
    unit_id: UUID,
    dice: TypedDice = None,
    margin: int | None = None,
    margins: Mapping[str, int] | None = None,
    offers: int | None = None,
    employer: Employer | None = None,
    mission: Mission | None = None,
    **choices: Any,
) -> Done[Hunt]:
    """Make the month's Protocol check, and roll each offer that it brings. They stand until the month ends."""
    with editing_unit(actor, unit_id) as (change, unit):
        if not change.by_gm:
            _refuse_picks(dice, margin=margin, margins=margins, offers=offers, employer=employer, mission=mission)
        plan = plan_hunt(change.viewer, unit, **choices)
        caution(change, unit, *plan.breaches)
        speakers.flag_own_bonus(change, unit, choices.get("modifiers", ()))
        trail = Trail(change.roller(dice), {} if margin is None else {"offers": margin})
        count = trail.offers(plan.search.offers) if offers is None else offers
        rolled = tuple(step.result for step in trail.steps if step.result)
        plan.leader.act(change, rolled=bool(rolled))
        hunt = Hunt(
            unit=unit,
            number=unit.hunts.count() + 1,
            date=change.today,
            hall=plan.hall.name,
            search_name=searchable(plan.hall.name),
            leader=plan.leader.character,
            steps=packed_steps(trail.steps),
        )
        change.create(hunt)
        given = _Given(dice, margins or {}, employer, mission)
        leads = [_follow_lead(change, hunt, plan.search, given, suffix) for suffix in SUFFIXES[:count]]
        change.create_all(leads)
        text = f"{unit} looks for work ({hunt.hall}): {count or 'no'} offer{'s' * (count != 1)}"
        speakers.tell_rolls(change, unit, hunt.leader, Report(text, rolled, tuple(f"{lead}." for lead in leads)))
    return change.done(hunt)


def _refuse_picks(dice: TypedDice, **picks: object) -> None:
    for name, value in picks.items():
        if value is not None:
            raise Forbidden("Only a GM can pick a result or give a margin.", field=name)
    for name in dice or ():
        if plain_name(name) in TERM_ROLLS:
            raise Forbidden("Only a GM rolls an offer's terms.", field=f"dice.{name}")


def _follow_lead(change: Change, hunt: Hunt, search: Search, given: _Given, suffix: str) -> Lead:
    trail = Trail(change.roller(_ending_in(suffix, given.dice or {})), _ending_in(suffix, given.margins))
    try:
        employer = given.employer or EMPLOYERS.find(trail.employer(search.employer))
        if given.mission:
            job = Job((given.mission.name,), given.mission.always_covert)
        else:
            job = trail.job(search.mission, Column(employer.mission_column))
        missions = [MISSIONS.find(name) for name in job.missions]
        contract = draft(
            change,
            hunt.unit,
            mission=missions[0],
            employer=employer,
            roller=trail.roller,
            covert=job.covert,
            follow_on=job.leads_to_assault,
            expires=first_of_next_month(hunt.date),
        )
    except Invalid as error:
        raise Invalid(error.message, field=error.field and error.field + suffix) from None
    return Lead(hunt=hunt, contract=contract, steps=packed_steps(trail.steps), missions=[each.key for each in missions])


def _ending_in(suffix: str, values: Mapping[str, T]) -> dict[str, T]:
    """One offer's part of what was typed: `mission_2` is the second offer's, whatever the first one rolled."""
    return {plain_name(name): value for name, value in values.items() if name == plain_name(name) + suffix}
