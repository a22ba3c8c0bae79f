"""Making an adventure, writing it up and putting it away."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from campaigns.adventures import selectors
from campaigns.adventures.models import Adventure, Participant
from campaigns.adventures.rules.seeds import Seed
from campaigns.adventures.services.common import editing_adventure, scope_of, tell
from campaigns.links import texts
from characters.building.rules.campaign_types import CampaignType, played
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.places.services import move
from core.records import named, with_search_name
from core.users.models import User

TEXTS = ("briefing", "gm_notes")


def create(
    *,
    actor: User,
    campaign_id: UUID,
    name: str = "",
    seed: Seed | None = None,
    party_ids: Collection[UUID] | None = None,
    **values: Any,
) -> Done[Adventure]:
    """As GM, plan an adventure. A seed gives it a name, a type, its hook as the briefing and its twists as notes."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        if seed:
            name = name or seed.name
            values = {"type": seed.type, "briefing": seed.hook, "gm_notes": seed.notes} | values
        elif not name:
            raise Invalid("Give it a name, or start from a seed.", field="name")
        elif len(types := played(change.house)) == 1:
            values.setdefault("type", types[0])
        adventure = change.create(Adventure(campaign_id=campaign_id, seed_key=seed.key if seed else "", **named(name)))
        _write(change, adventure, values)
        _muster(change, adventure, party_ids)
        tell(change, adventure, f"Planned the adventure {adventure}")
    return change.done(adventure)


def edit(
    *, actor: User, adventure_id: UUID, party_ids: Collection[UUID] | None = None, **values: Any
) -> Done[Adventure]:
    """As GM, change only the fields that are given."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        was_secret = adventure.secret
        _write(change, adventure, values)
        if party_ids is not None:
            _muster(change, adventure, party_ids)
        if adventure.secret != was_secret:
            tell(change, adventure, f"{'Hid' if adventure.secret else 'Shared'} the adventure {adventure}")
        elif change.wrote:
            change.describe(f"Edited the adventure {adventure}")
    return change.done(adventure)


def archive(*, actor: User, adventure_id: UUID) -> Done[Adventure]:
    """As GM, put an adventure away. Its NPCs, places and encounters stay, and it can be restored."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        change.update(adventure, archived=True)
        change.describe(f"Deleted the adventure {adventure}")
    return change.done(adventure)


def restore(*, actor: User, adventure_id: UUID) -> Done[Adventure]:
    """As GM, bring a deleted adventure back."""
    with editing(actor, selectors.ADVENTURES, adventure_id, Right.RUN, archived=True) as (change, adventure):
        change.viewer.require(adventure.campaign, Right.RUN)
        if not adventure.archived:
            raise Conflict(f"{adventure} is not deleted.")
        change.update(adventure, archived=False)
        change.describe(f"Restored the adventure {adventure}")
    return change.done(adventure)


def _write(change: Change, adventure: Adventure, values: dict[str, Any]) -> None:
    for name in values.keys() & TEXTS:
        values[name] = texts.to_store(scope_of(change), values[name], getattr(adventure, name))
    if "type" in values:
        kind: CampaignType | None = values.pop("type")
        values["type_key"] = kind.key if kind else ""
    move(change, adventure, values)
    search_text = texts.searchable_text(values.get("name", adventure.name), values.get("briefing", adventure.briefing))
    change.update(adventure, search_text=search_text, **with_search_name(values))


def _muster(change: Change, adventure: Adventure, party_ids: Collection[UUID] | None) -> None:
    wanted = selectors.chosen_party(adventure.campaign_id, party_ids)
    present = {row.character_id: row for row in Participant.objects.filter(adventure=adventure)}
    joining = [each for each in wanted if present.pop(each.pk, None) is None]
    change.delete_all(list(present.values()))
    change.create_all([Participant(adventure=adventure, character=each) for each in joining])
    change.rely_on(*joining)
