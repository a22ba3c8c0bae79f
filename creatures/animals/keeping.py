"""A character's gaining an animal."""

from uuid import UUID

from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from core.advice import breach
from core.outcome import Done
from core.users.models import User
from creatures.animals.services import set_master, spawn
from creatures.species import selectors as bestiary


def gain(*, actor: User, master_id: UUID, species_id: UUID, name: str = "") -> Done[Character]:
    """Give a character an animal from the bestiary. A player's doing so goes before the GM."""
    with editing_character(actor, master_id) as (change, master):
        species = bestiary.chosen(change.viewer, master.campaign_id, species_id)
        (creature,) = spawn(change, species, [name or species.name], owner=master.owner)
        set_master(change, creature.animal, master)
        if not change.by_gm:
            advise(change, master, breach("Animal", f"{master} gains {creature}, which takes the GM's word."))
        tell(change, master, f"{master} gains {creature}")
    return change.done(creature)
