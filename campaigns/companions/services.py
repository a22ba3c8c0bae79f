"""Where a character's animal comes from."""

from uuid import UUID

from campaigns.companions.selectors import strays
from characters.identity.models import Character
from characters.identity.services import editing_character
from core.errors import Invalid
from core.outcome import Done
from core.records import named
from core.users.models import User
from creatures.animals import keeping
from creatures.animals.services import set_master


def acquire(
    *, actor: User, master_id: UUID, species_id: UUID | None = None, combatant_id: UUID | None = None, name: str = ""
) -> Done[Character]:
    """Give a character an animal, from the bestiary or from a fight. A player's doing so goes before the GM."""
    if species_id and not combatant_id:
        return keeping.gain(actor=actor, master_id=master_id, species_id=species_id, name=name)
    if species_id or not combatant_id:
        raise Invalid("Choose either a species or a creature from a fight.", field="species")
    with editing_character(actor, master_id) as (change, master):
        place = strays(change.viewer, master.campaign_id).filter(pk=combatant_id).first()
        if place is None:
            raise Invalid("That is no living, masterless creature that you could keep from a fight.", field="combatant")
        creature = place.character
        change.update(creature, **named(name or creature.name))
        set_master(change, creature, master)
        keeping.report_gain(change, master, creature)
    return change.done(creature)
