"""Experience and loot in one step."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any
from uuid import UUID

from characters.advancement.services.awards import award_group, share_out
from characters.experience.services import AWARD_TOPIC
from characters.gear import parcels
from characters.gear.selectors import GEAR
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from combat.aftermath.selectors import Summary, summary_of
from combat.encounters.selectors import ENCOUNTERS
from combat.encounters.services.log import log
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money
from core.users.models import User

AMOUNTS = ("xp", "cbills", "extra_xp", "extra_cbills")


def share_spoils(
    *,
    actor: User,
    encounter_id: UUID,
    reason: str = "",
    gear_to: UUID | None = None,
    gear: Mapping[UUID, UUID] | None = None,
    money_to: Collection[UUID] = (),
    **award: Any,
) -> Done[Report]:
    """As GM after the fight, give XP and C-bills and hand out what the fallen NPCs had, in one journal entry."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        if not encounter.ended:
            raise Conflict("End the encounter first.")
        summary, lines = summary_of(encounter), list[str]()
        reason = reason or ("A fight" if encounter.hidden else encounter.name)
        if any(award.get(name) for name in AMOUNTS):
            fought = [fate.character.pk for fate in summary.party if not fate.health.condition.dead]
            award = {"character_ids": fought} | award
            lines += map(str, award_group(actor=actor, campaign_id=encounter.campaign_id, reason=reason, **award).value)
        lines += _hand_out_gear(change, summary, gear or {}, gear_to)
        lines += _hand_out_money(change, summary, money_to, f"Loot: {reason}")
        if not lines:
            raise Invalid("There is nothing to hand out. Give some XP or C-bills, or say who takes the loot.")
        report = Report(f"Shared out the spoils of {encounter}", lines=tuple(lines))
        log(change, encounter, report, report.text)
        change.entry.topic = AWARD_TOPIC
    return change.done(report)


def _hand_out_gear(change: Change, summary: Summary, chosen: Mapping[UUID, UUID], rest: UUID | None) -> Iterator[str]:
    lying = {held.id: fate for fate in summary.lootable for held in fate.gear}
    if chosen.keys() - lying.keys():
        raise Invalid("One of those items is not on a fallen NPC of this fight.", field="gear")
    takers = _takers(change, summary, chosen.values(), "gear") | _takers(change, summary, [rest], "gear_to")
    for row in GEAR.filter(pk__in=lying if rest else chosen):
        if taker := takers.get(chosen.get(row.pk, rest)):
            # It arrives stowed, so that nobody is slowed by loot without having chosen to carry it.
            parcels.hand_over(change, row, taker, row.quantity, stowed=True)
            yield f"{parcels.counted(row.name, row.quantity)} from {lying[row.pk].combatant} for {taker}"


def _takers(change: Change, summary: Summary, ids: Collection[UUID | None], field: str) -> dict[UUID | None, Character]:
    wanted = {pk for pk in ids if pk}
    found = CHARACTERS.filter(campaign=change.campaign, archived=False, pk__in=wanted)
    if len(found) < len(wanted):
        raise Invalid("One of those characters is not in this campaign.", field=field)
    if wanted & {fate.character.pk for fate in summary.lootable}:
        raise Invalid("The fallen cannot take loot.", field=field)
    return {each.pk: each for each in found}


def _hand_out_money(change: Change, summary: Summary, ids: Collection[UUID], reason: str) -> Iterator[str]:
    if not (_takers(change, summary, ids, "money_to") and summary.money):
        return
    for fate in summary.lootable:
        ledger.post(change, fate.character.purse_id, -fate.money, reason, Category.SALVAGE)
        change.rely_on(fate.character)
    for share in share_out(summary.encounter.campaign_id, character_ids=ids, cbills=summary.money, split_cbills=True):
        ledger.post(change, share.character.purse_id, share.cbills, reason, Category.SALVAGE)
        change.rely_on(share.character)
        yield f"{money(share.cbills)} C-bills from the fallen for {share.character}"
