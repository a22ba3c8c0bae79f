"""Giving a species its world."""

from uuid import UUID

from core.access.claims import Right
from core.journal.change import adding_to
from core.outcome import Done
from core.places.services import move
from core.users.models import User
from creatures.species.models import Homeworld, Species
from creatures.species.selectors import chosen


def set_homeworld(*, actor: User, species_id: UUID, campaign_id: UUID, **where: UUID | None) -> Done[Homeworld]:
    """As GM, say which of a campaign's worlds a species lives on, be it the campaign's own or the book's."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        species = chosen(change.viewer, campaign_id, species_id)
        change.rely_on(*Species.objects.filter(pk=species_id))
        keys = {"campaign_id": campaign_id, "species_id": species_id}
        home = Homeworld.objects.filter(**keys).first() or change.create(Homeworld(**keys))
        move(change, home, where)
        if change.wrote:
            change.describe(f"The species {species.name} lives on {home.place or 'no world of the campaign'}")
    return change.done(home)
