"""From rows to fighters. Working out a sheet is what makes a crowd slow, so pages remember each until it changes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from uuid import UUID

from django.db import connection
from django.db.models import prefetch_related_objects

from characters.sheet.selectors import sheet_of, sheet_parts
from characters.suits.selectors import SUIT_PARTS, wears_a_suit, worn_by
from combat.encounters.cockpits import cockpit_of
from combat.encounters.models import Combatant, Encounter, Mark
from combat.encounters.reactions import shaped
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.makings import Makings
from combat.fighters.rules.stance import MOUNTED
from creatures.blocks.services import block_parts

MOST_REMEMBERED = 300  # the largest fight, and half as many again


def combatants_of(encounter: Encounter) -> list[Combatant]:
    """In the order of joining. They share one encounter and one campaign."""
    present = encounter.combatants.filter(archived=False).select_related(
        "character__vitals", "character__animal", "character__protomech__vehicle"
    )
    rows: list[Combatant] = list(present.annotate(wears_a_suit=wears_a_suit("character")).order_by("number"))
    people = {each.character_id: each for each in rows if not each.character.archived}
    for each in rows:
        if master_id := each.character.master_id:
            each.master = people.get(master_id)
        if each.character.campaign_id == encounter.campaign_id:
            each.character.campaign = encounter.campaign
    _seat_riders([each for each in rows if not each.character.archived])
    return rows


def _seat_riders(present: Sequence[Combatant]) -> None:
    by_id = {each.pk: each for each in present}
    creatures = [each for each in present if each.character.is_creature]
    ties = Mark.objects.filter(key=MOUNTED, other__in=creatures).order_by("value").values_list("combatant", "other")
    for rider_id, mount_id in ties:
        if rider := by_id.get(rider_id):
            rider.mount = mount = by_id[mount_id]
            mount.riders += (rider,)


def find_mounts(combatants: Sequence[Combatant]) -> None:
    """For those who were read apart from the rest of their fight."""
    prefetch_related_objects(combatants, "marks")
    for rider in combatants:
        if tie := next((mark for mark in rider.marks.all() if mark.key == MOUNTED and mark.other_id), None):
            rider.mount = rider.mount or tie.other


def prefetch(combatants: Sequence[Combatant]) -> None:
    combatants = list(dict.fromkeys((*combatants, *(each.mount for each in combatants if each.mount))))
    prefetch_related_objects(combatants, "marks", *sheet_parts("character__"))
    prefetch_related_objects([each.character for each in combatants if each.suited], *SUIT_PARTS)
    creatures = [each.character for each in combatants if each.character.is_creature]
    prefetch_related_objects(creatures, *block_parts("animal__block"))


def fighter_of(combatant: Combatant) -> Fighter:
    fighter = shaped(_unshaped(combatant))
    return fighter.astride(fighter_of(combatant.mount)) if combatant.mount else fighter


def makings_of(combatant: Combatant) -> Makings:
    character = combatant.character
    sheet = sheet_of(character)
    suit = worn_by(character) if combatant.suited else None
    return Makings(
        sheet,
        cockpit=cockpit_of(character, sheet.profile),
        suit=suit.value if suit else None,
        block=character.animal.block.value if character.is_creature else None,
        wear=tuple(character.vitals.wear),
    )


def _unshaped(combatant: Combatant) -> Fighter:
    return makings_of(combatant).fighter(combatant.name, combatant.stance, combatant.pk)


def fighters_of(combatants: Sequence[Combatant]) -> Sequence[Fighter | None]:
    """Inside a transaction rows can be ahead of their version, so there it only prefetches and gives None for each."""
    if in_transaction():
        prefetch(combatants)
        return [None] * len(combatants)
    prefetch_related_objects(combatants, "marks")
    slots = [_slot(each.character_id, each.character.version, each.encounter.campaign.version) for each in combatants]
    unknown = [(each, slot) for each, slot in zip(combatants, slots, strict=True) if not slot]
    prefetch([each for each, _ in unknown])
    for each, slot in unknown:
        slot.append(_unshaped(each))
    made = {
        each: shaped(replace(slot[0], name=each.name, id=each.pk, stance=each.stance))
        for each, slot in zip(combatants, slots, strict=True)
    }
    return [
        fighter.astride(made.get(each.mount) or fighter_of(each.mount)) if each.mount else fighter
        for each, fighter in made.items()
    ]


def in_transaction() -> bool:
    return connection.in_atomic_block


@lru_cache(maxsize=MOST_REMEMBERED)
def _slot(character_id: UUID, version: UUID, campaign_version: UUID) -> list[Fighter]:
    """Empty until its fighter is worked out. A version never repeats, so it cannot go stale."""
    return []
