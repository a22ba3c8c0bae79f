"""Granting a landhold, taking it away and giving it back."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from campaigns.landholds import selectors
from campaigns.landholds.estate import new_year
from campaigns.landholds.models import Landhold
from campaigns.landholds.rules import budget, tenure
from campaigns.landholds.rules.book import Grade, Site
from campaigns.landholds.rules.budget import POLICY_KEYS, STANDARD, Figures
from campaigns.landholds.services.steps import as_of_today, editing_estate, tell
from characters.identity.models import Character
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict
from core.journal.change import Change, adding_to, editing
from core.months import months_after
from core.outcome import Done
from core.places.services import destination
from core.records import named
from core.spelling import money
from core.users.models import User


def candidates(*, actor: User, campaign_id: UUID) -> Done[list[selectors.Candidate]]:
    """Those with the traits for a landhold who hold none, and what they would usually get. Nothing is changed."""
    viewer = Viewer(actor)
    return Done(selectors.candidates(viewer, viewer.campaign(campaign_id).pk))


def grant(
    *,
    actor: User,
    campaign_id: UUID,
    holder_id: UUID,
    name: str,
    grade: Grade | None = None,
    income: int | None = None,
    area: int | None = None,
    site: Sequence[Site] = (),
    **details: Any,
) -> Done[Landhold]:
    """As GM, grant a landhold. Its first year begins today. Area and income default to the usual for the title."""
    policy = replace(STANDARD, **{key: details.pop(key) for key in POLICY_KEYS if key in details})
    budget.require_balance(policy)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        campaign = change.viewer.campaign(campaign_id)
        holder = new_holder(change, campaign_id, holder_id)
        grade = grade or tenure.entitlement_of(profile_of(holder)).grade
        income, area = income or grade.income, area or grade.area
        details |= {"area": area, "original_area": area, "site": tenure.site_keys(site), **asdict(policy)}
        details["place"] = destination(change, details.pop("place_id", None))
        landhold = change.create(Landhold(campaign=campaign, holder=holder, **named(name), **details))
        change.create(new_year(landhold, 1, change.date or campaign.date, Figures(income, policy)))
        tell(change, landhold, f"Granted {landhold} to {holder}, worth {money(income)} C-bills a year")
    return change.done(landhold)


def new_holder(change: Change, campaign_id: UUID, holder_id: UUID) -> Character:
    holder = selectors.person(change.viewer, campaign_id, holder_id, "holder")
    change.rely_on(holder)
    change.warn(*tenure.entitlement_of(profile_of(holder)).objections(holder.name))
    if other := Landhold.objects.filter(holder=holder, archived=False).first():
        change.warn(note("Landhold", f"{holder} also holds {other}, and each pays its own income."))
    return holder


def archive(*, actor: User, landhold_id: UUID) -> Done[Landhold]:
    """As GM, put a landhold away. Its years stop, nothing is lost, and it can be restored."""
    with editing_estate(actor, landhold_id, Right.RUN) as (change, estate):
        change.update(estate.landhold, archived=True)
        tell(change, estate.landhold, f"Archived the landhold {estate.landhold}")
    return change.done(estate.landhold)


def restore(*, actor: User, landhold_id: UUID) -> Done[Landhold]:
    """As GM, bring a landhold back. If its year ran out meanwhile, that year begins again today."""
    with editing(actor, selectors.ESTATES, landhold_id, Right.RUN, archived=True) as (change, landhold):
        change.viewer.require(landhold.campaign, Right.RUN)
        if not landhold.archived:
            raise Conflict(f"{landhold} is not archived.")
        estate = as_of_today(change, landhold)
        change.update(landhold, archived=False)
        if estate.running.ends <= estate.today:
            change.update(estate.running, starts=estate.today, ends=months_after(estate.today, 12))
            change.warn(note("Landhold", "It earned nothing while it was archived, so its year begins again today."))
        tell(change, landhold, f"Restored the landhold {landhold}")
    return change.done(landhold)
