"""Founding a unit, and what every change to one shares."""

from contextlib import AbstractContextManager
from typing import Any
from uuid import UUID

from campaigns.units.models import ReputationLine, Unit
from campaigns.units.selectors import FULL_UNITS
from characters.identity.selectors import CHARACTERS
from core import limits
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Account
from core.outcome import Done
from core.records import named
from core.users.models import User


def editing_unit(actor: User, unit_id: UUID, need: Right = Right.PLAY) -> AbstractContextManager[tuple[Change, Unit]]:
    return editing(actor, FULL_UNITS, unit_id, need)


def tell(change: Change, unit: Unit, report: Report | str, topic: str = "") -> None:
    """Journal a change for whoever may see the unit."""
    change.describe(report, public=report if unit.open_books else "", reader_id=unit.owner_id, topic=topic)


def add_reputation(change: Change, unit: Unit, xp: int, reason: str) -> None:
    if xp:
        number = ReputationLine.objects.filter(unit=unit).count() + 1
        line = ReputationLine(
            unit=unit, number=number, date=unit.campaign.date, xp=xp, reason=reason[: limits.LINE_LENGTH]
        )
        change.create(line)


def found(
    *,
    actor: User,
    campaign_id: UUID,
    name: str,
    leader_id: UUID | None = None,
    treasury: int = 0,
    reputation_xp: int = 0,
    **details: Any,
) -> Done[Unit]:
    """As GM, found a unit, with its opening money and reputation."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        campaign = change.viewer.campaign(campaign_id)
        leader = CHARACTERS.filter(pk=leader_id, campaign=campaign, archived=False).first() if leader_id else None
        if leader_id and not leader:
            raise Invalid("There is no such character in this campaign.", field="leader")
        change.rely_on(campaign)
        account = change.create(Account())
        unit = Unit(campaign=campaign, leader=leader, founded=campaign.date, account=account, **named(name), **details)
        change.create(unit)
        ledger.post(change, account.pk, treasury, "Opening balance")
        add_reputation(change, unit, reputation_xp, "At its founding")
        tell(change, unit, f"Founded the unit {unit}")
    return change.done(unit)
