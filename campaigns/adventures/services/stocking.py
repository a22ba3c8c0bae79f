"""An adventure's NPCs, places and encounters: those that exist, and new ones."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from campaigns.adventures import selectors
from campaigns.adventures.models import Adventure, Attachment
from campaigns.adventures.services.common import editing_adventure, scope_of
from campaigns.links.selectors import chosen
from campaigns.worlds.selectors import PLANETS
from campaigns.worlds.services.systems import roll_system
from characters.building.rules.campaign_types import FRONTIER
from characters.npcs.rules import numbered
from characters.npcs.services import create_npcs, roll_call
from characters.power.services.npcs import generate
from combat.encounters.models import Encounter
from combat.muster.services import create_encounter, seat_with_animals
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User

MOST_ATTACHED = 500


def attach(*, actor: User, adventure_id: UUID, target: str) -> Done[Adventure]:
    """As GM, keep an NPC, a world, a pin, an encounter or anything else at hand. A first world becomes its own."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        found = chosen(scope_of(change), target)
        if not adventure.attachments.filter(target=found.address).exists():
            _attach(change, adventure, [found.address])
            if found.kind.key == "planet" and not adventure.world:
                change.update(adventure, place=PLANETS.get(pk=found.id).place)
            change.describe(f"Attached {found.name} to {adventure}")
    return change.done(adventure)


def detach(*, actor: User, adventure_id: UUID, target: str) -> Done[Adventure]:
    """As GM, take something off an adventure. The thing itself stays."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        rows = list(adventure.attachments.filter(target=target))
        if not rows:
            raise Conflict(f"That is not attached to {adventure}.")
        name = chosen(scope_of(change), target).name
        change.delete_all(rows)
        change.describe(f"Took {name} off {adventure}")
    return change.done(adventure)


def add_npcs(*, actor: User, adventure_id: UUID, **options: Any) -> Done[Adventure]:
    """As GM, make stock NPCs for an adventure, such as “3 veteran snipers”."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        made = create_npcs(actor=actor, campaign_id=adventure.campaign_id, **options).value
        _attach(change, adventure, (f"character:{each.pk}" for each in made))
        change.describe(f"Made {roll_call([each.name for each in made])} for {adventure}")
    return change.done(adventure)


def add_power_npc(*, actor: User, adventure_id: UUID, **options: Any) -> Done[Adventure]:
    """As GM, generate a power NPC for an adventure. Whatever is left out is drawn."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        made = generate(actor=actor, campaign_id=adventure.campaign_id, **options).value
        _attach(change, adventure, [f"character:{made.character_id}"])
        change.describe(f"Made {made.character} ({made}) for {adventure}")
    return change.done(adventure)


def add_world(*, actor: User, adventure_id: UUID, name: str = "") -> Done[Adventure]:
    """As GM, roll a secret star system, and set the adventure on its habitable world."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        system = roll_system(actor=actor, campaign_id=adventure.campaign_id, name=name, habitable=True).value
        planet = PLANETS.get(system=system, name=system.name)  # a main world is called after its system
        if planet.place and adventure.type is FRONTIER:
            change.update(planet.place, frontier=True)
        change.update(adventure, place=planet.place)
        _attach(change, adventure, [f"planet:{planet.pk}"])
        change.describe(f"Rolled the world {planet} for {adventure}")
    return change.done(adventure)


def add_encounter(
    *,
    actor: User,
    adventure_id: UUID,
    name: str = "",
    hidden: bool = True,
    party: bool = True,
    npc_ids: Collection[UUID] | None = None,
) -> Done[Encounter]:
    """As GM, set up an encounter on the adventure's world, with its party and its NPCs."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        campaign_id = adventure.campaign_id
        npcs = selectors.npcs_among(campaign_id, selectors.attached(scope_of(change), adventure))
        if npc_ids is not None and len(npcs := npcs.filter(pk__in=npc_ids)) < len(set(npc_ids)):
            raise Invalid("One of those is not a living NPC of this adventure.", field="npcs")
        # Players will read the name, so the adventure's is used only if they know it.
        usual = "Encounter" if adventure.secret else adventure.name
        name = name or numbered(usual, 1, adventure.campaign.encounters.values_list("name", flat=True))[0]
        where: dict[str, Any] = {"place_id": adventure.place_id} if adventure.world else {}
        # It speaks for this change, in words that name no adventure.
        encounter = create_encounter(actor=actor, campaign_id=campaign_id, name=name, hidden=hidden, **where).value
        going = list(selectors.party_of(adventure)) if party else []
        if party and not going:
            change.warn(note("Party", "Nobody is in the adventure's party, so no player character starts in it."))
        seat_with_animals(change, encounter, [*going, *npcs])
        _attach(change, adventure, [f"encounter:{encounter.pk}"])
    return change.done(encounter)


def _attach(change: Change, adventure: Adventure, addresses: Iterable[str]) -> None:
    rows = [Attachment(adventure=adventure, target=address) for address in addresses]
    if adventure.attachments.count() + len(rows) > MOST_ATTACHED:
        raise Invalid(f"An adventure can have at most {MOST_ATTACHED} things attached.")
    change.create_all(rows)
