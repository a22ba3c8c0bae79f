from typing import Any
from uuid import UUID

from core import limits
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import differing, with_search_name
from core.spelling import listing
from core.users.models import User
from creatures.animals.selectors import playable
from creatures.blocks.rules.block import Block
from creatures.blocks.services import store
from creatures.mounts.models import Platoon
from creatures.mounts.rules.eligibility import Duty, likely_duty
from creatures.mounts.rules.platoons import full_strength
from creatures.mounts.selectors import PLATOONS
from creatures.species.selectors import chosen

WORDS = {"k9s_per_squad": "K9s", "trooper_kg": "troopers' weight", "scuba": "SCUBA gear", "revealed": "who sees it"}


def create(
    *, actor: User, campaign_id: UUID, species_id: UUID | None = None, animal_id: UUID | None = None, **values: Any
) -> Done[Platoon]:
    """Draw up a platoon at full strength, with a species or a trained animal as the pattern of its creatures."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        block = _pattern(change, campaign_id, species_id, animal_id)
        duty = values.get("duty") or likely_duty(block)
        kind = " riders" if duty is Duty.MOUNT else " K9 platoon"
        usual = {"name": block.name[: limits.NAME_LENGTH - len(kind)] + kind, "duty": duty} | full_strength(block, duty)
        platoon = Platoon(
            campaign_id=campaign_id,
            owner=None if change.by_gm else actor,
            block=store(change, block),
            **with_search_name(usual | values),
        )
        change.create(platoon)
        change.warn(*platoon.force.advice)
        _tell(change, platoon, f"Drew up {platoon}")
    return change.done(platoon)


def edit(*, actor: User, platoon_id: UUID, **values: Any) -> Done[Platoon]:
    """What breaks the book's limits is kept, with a warning."""
    with editing(actor, PLATOONS, platoon_id, Right.PLAY) as (change, platoon):
        if changed := differing(platoon, values):
            known = platoon.force.advice
            change.update(platoon, **with_search_name(changed))
            change.warn(*(each for each in platoon.force.advice if each not in known))
            what = listing([WORDS.get(name, name.replace("_", " ")) for name in changed])
            _tell(change, platoon, f"{platoon}: changed {what}")
    return change.done(platoon)


def archive(*, actor: User, platoon_id: UUID) -> Done[Platoon]:
    with editing(actor, PLATOONS, platoon_id, Right.PLAY) as (change, platoon):
        change.update(platoon, archived=True)
        _tell(change, platoon, f"Deleted {platoon}")
    return change.done(platoon)


def _pattern(change: Change, campaign_id: UUID, species_id: UUID | None, animal_id: UUID | None) -> Block:
    if species_id and not animal_id:
        return chosen(change.viewer, campaign_id, species_id).block
    if species_id or not animal_id:
        raise Invalid("Choose either a species or an animal as its pattern.", field="species")
    if creature := playable(change.viewer).filter(campaign=campaign_id, pk=animal_id).first():
        return creature.animal.block.value
    raise Invalid("You have no such animal in this campaign.", field="animal")


def _tell(change: Change, platoon: Platoon, text: str) -> None:
    change.describe(text, public=text if platoon.revealed else "", reader_id=platoon.owner_id)
