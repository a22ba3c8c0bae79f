"""Changing a landhold: the holder's plan, and what the GM sets."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from campaigns.landholds import forecasts
from campaigns.landholds.estate import Estate, estate_of
from campaigns.landholds.forecasts import Outlook
from campaigns.landholds.models import Landhold
from campaigns.landholds.rules import budget, tenure
from campaigns.landholds.rules.book import Site
from campaigns.landholds.rules.budget import POLICY_KEYS, POLICY_NAMES, Policy
from campaigns.landholds.selectors import ESTATES
from campaigns.landholds.services.grants import new_holder
from campaigns.landholds.services.steps import editing_estate, tell
from core.access.check import Viewer
from core.advice import note
from core.errors import Forbidden
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.places.services import move
from core.records import differing, with_search_name
from core.spelling import listing, money
from core.users.models import User

HOLDERS_OWN = (*POLICY_KEYS, "name", "notes", "rolls_itself")
SPELLED = {
    "known_here": "whether the holder's Reputation counts",
    "rolls_itself": "who makes the check",
    "gm_notes": "the GM's notes",
}


def edit(*, actor: User, landhold_id: UUID, **values: Any) -> Done[Landhold]:
    """Change a landhold. The tax rate and the budget lines are the plan, which `plan_starts` says the first day of.

    Its holder's player may change those, `name`, `notes` and `rolls_itself`. The rest takes a GM.
    """
    with editing_estate(actor, landhold_id) as (change, estate):
        land = estate.landhold
        if not change.by_gm and (barred := [key for key in values if key not in HOLDERS_OWN]):
            names = [key.removesuffix("_id") for key in barred]
            raise Forbidden(f"Only a GM can set {listing(names)}.", field=names[0])
        policy = replace(land.policy, **{key: values.pop(key) for key in POLICY_KEYS if key in values})
        lines = [
            *_replan(change, estate, policy, at_once=values.pop("at_once", False)),
            *_decree(change, estate, values.pop("income", estate.running.income)),
            *_hand_over(change, estate, values.pop("holder_id", land.holder_id)),
            *(f"It is {phrase}" for phrase in move(change, land, values)),
        ]
        details = _amend(change, estate, **values)
        only_secrets = not lines and details == ["gm_notes"]
        if told := [key for key in details if only_secrets or key != "gm_notes"]:
            lines.append(f"Changed {listing([SPELLED.get(key, 'the ' + key.replace('_', ' ')) for key in told])}")
        if change.wrote:
            tell(change, land, Report(f"{land}: {lines[0]}", lines=tuple(lines[1:])), secret=only_secrets)
    return change.done(land)


def preview(*, actor: User, landhold_id: UUID, **lines: int) -> Done[Outlook]:
    """The income, budget and odds that a plan would give, in the first year that it bears on. Nothing is changed."""
    estate = estate_of(Viewer(actor).fetch(ESTATES, landhold_id))
    policy = replace(estate.landhold.policy, **lines)
    budget.require_balance(policy)
    budget.require_possible(estate.planned_from, policy)
    return Done(forecasts.outlook(estate, policy))


def _replan(change: Change, estate: Estate, policy: Policy, *, at_once: bool) -> list[str]:
    land, year = estate.landhold, estate.running
    now = at_once or (estate.revisable and policy != land.policy)
    before = (year if now else land).policy
    if policy == before == land.policy:
        return []
    budget.require_balance(policy)
    if not now:
        budget.require_possible(year.figures, policy)
    elif year.decreed:
        change.update(year, **asdict(policy))
    else:
        basis = estate.years[-2].figures
        budget.require_possible(basis, policy)
        change.update(year, income=budget.following(basis, policy).income, **asdict(policy))
    change.update(land, **asdict(policy))
    moved = [f"{name.lower()} {policy[key]}%" for key, name in POLICY_NAMES.items() if policy[key] != before[key]]
    return [f"{'This' if now else 'Next'} year has {listing(moved) or 'the same budget'}"]


def _decree(change: Change, estate: Estate, income: int) -> list[str]:
    if income == estate.running.income:
        return []
    change.update(estate.running, income=income, decreed=True)
    return [f"This year's income is {money(income)} C-bills"]


def _hand_over(change: Change, estate: Estate, holder_id: UUID) -> list[str]:
    land = estate.landhold
    if holder_id == land.holder_id:
        return []
    change.update(land, holder=new_holder(change, land.campaign_id, holder_id))
    if estate.due:
        change.warn(note("Landhold", f"The years that wait for their check will now pay {land.holder}."))
    return [f"Handed over to {land.holder}"]


def _amend(change: Change, estate: Estate, site: Sequence[Site] | None = None, **values: Any) -> list[str]:
    """Returns the fields that changed."""
    risks = estate.risks
    changed = differing(estate.landhold, values if site is None else values | {"site": tenure.site_keys(site)})
    change.update(estate.landhold, **with_search_name(changed))
    change.warn(*(risk for risk in estate.risks if risk not in risks))
    return list(changed)
