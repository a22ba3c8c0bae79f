"""Founding, editing and deleting a unit, and what every change to one shares."""

from contextlib import AbstractContextManager
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.units.models import ReputationLine, Unit
from campaigns.units.selectors import FULL_UNITS, Outfit
from campaigns.units.services.oversight import flag, review
from campaigns.units.services.recruits import find_character, recruit
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from core import limits
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Forbidden
from core.journal.change import Change, adding_to, editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Account, Category
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.spelling import listing
from core.users.models import User

FIELD_NAMES = {"open_books": "openness of the books"}


def editing_unit(actor: User, unit_id: UUID, need: Right = Right.PLAY) -> AbstractContextManager[tuple[Change, Unit]]:
    return editing(actor, FULL_UNITS, unit_id, need)


def tell(change: Change, unit: Unit, report: Report | str, topic: str = "") -> None:
    """Journal a change for whoever may see the unit."""
    change.describe(report, public=report if unit.open_books else "", reader_id=unit.owner_id, topic=topic)


def add_reputation(change: Change, unit: Unit, xp: int, reason: str) -> None:
    if xp:
        number = ReputationLine.objects.filter(unit=unit).count() + 1
        line = ReputationLine(unit=unit, number=number, date=change.today, xp=xp, reason=reason[: limits.LINE_LENGTH])
        change.create(line)


def found(
    *,
    actor: User,
    campaign_id: UUID,
    name: str,
    leader_id: UUID | None = None,
    treasury: int = 0,
    reputation_xp: int = 0,
    enlist_party: bool = False,
    **details: Any,
) -> Done[Unit]:
    """Found a unit. A player's is led by their own character. Opening money and reputation are a GM's to give."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        campaign = change.viewer.campaign(campaign_id)
        leader = find_character(change, leader_id, "leader") if leader_id else None
        if not change.by_gm and not (leader and change.viewer.acts_as(leader.owner_id)):
            raise Forbidden("Only a GM can found a unit that your own character does not lead.", field="leader")
        if not change.by_gm and (treasury or reputation_xp or details.get("gm_notes")):
            raise Forbidden("Only a GM can give a unit its opening money, its reputation or the GM's notes.")
        account = change.create(Account())
        unit = Unit(campaign=campaign, leader=leader, founded=change.today, account=account, **named(name), **details)
        change.create(unit)
        ledger.post(change, account.pk, treasury, "Opening balance", Category.OPENING)
        add_reputation(change, unit, reputation_xp, "At its founding")
        lines = _enlist_party(change, unit) if enlist_party else ()
        flag(change, unit, breach("Unit", f"Founding {unit}, a {unit.size}, takes the GM's word."))
        tell(change, unit, Report(f"Founded the unit {unit}", lines=lines))
    return change.done(unit)


def _enlist_party(change: Change, unit: Unit) -> tuple[str, ...]:
    before = Outfit(FULL_UNITS.get(pk=unit.pk))
    wanted = Q(kind=Character.Kind.PC) | Q(pk=unit.leader_id)
    party = CHARACTERS.filter(wanted, campaign=unit.campaign, archived=False, vitals__dead=False)
    change.rely_on(*party)
    change.create_all([recruit(unit, character=each, officer=each == unit.leader) for each in party])
    return review(change, before)


def edit(*, actor: User, unit_id: UUID, reputation_xp: int | None = None, **values: Any) -> Done[Unit]:
    """Change a unit. Its leader, its reputation and the GM's notes are a GM's to change."""
    with editing_unit(actor, unit_id) as (change, unit):
        outfit = Outfit(unit)
        gain = 0 if reputation_xp is None else reputation_xp - outfit.reputation_xp
        if "gm_notes" in values or gain or values.get("leader_id", unit.leader_id) != unit.leader_id:
            change.viewer.require(unit, Right.RUN)
        values = differing(unit, values)
        if "leader_id" in values:
            leader_id = values.pop("leader_id")
            values["leader"] = find_character(change, leader_id, "leader") if leader_id else None
        change.update(unit, **with_search_name(values))
        add_reputation(change, unit, gain, "Set by the GM")
        if "force_type" in values or ("size" in values and unit.size != outfit.suggested_size):
            claimed = f"{unit} now offers itself as a {unit.size} of {unit.force_type}, which changes its offers."
            flag(change, unit, breach("Unit", claimed))
        changed = [FIELD_NAMES.get(name, name.replace("_", " ")) for name in values if name != "gm_notes"]
        if changed or gain:
            tell(change, unit, f"Changed the {listing(changed + ['reputation'] * bool(gain))} of {unit}")
        elif values:
            change.describe(f"Changed the GM's notes on {unit}")
    return change.done(unit)


def archive(*, actor: User, unit_id: UUID) -> Done[Unit]:
    """As GM, delete a unit. Its debts and contracts stand still with it, until it is restored."""
    with editing_unit(actor, unit_id, Right.RUN) as (change, unit):
        change.update(unit, archived=True)
        tell(change, unit, f"Deleted the unit {unit}")
    return change.done(unit)


def restore(*, actor: User, unit_id: UUID) -> Done[Unit]:
    """As GM, bring back a deleted unit. Nobody is paid for the time between."""
    with editing(actor, FULL_UNITS, unit_id, Right.RUN, archived=True) as (change, unit):
        change.viewer.require(unit.campaign, Right.RUN)
        if not unit.archived:
            raise Conflict(f"{unit} is not deleted.")
        change.rely_on(unit.campaign)
        change.update(unit, archived=False)
        tell(change, unit, f"Restored the unit {unit}")
    return change.done(unit)
