"""The GM's changes to the list of hiring halls."""

from typing import Any
from uuid import UUID

from campaigns.hiring.halls import OWN_HALLS, key_of, listed
from campaigns.hiring.models import Hall
from campaigns.hiring.rules.book import HALLS, NO_HALL, Appeal
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import named, searchable
from core.spelling import signed
from core.users.models import User

MOST_HALLS = 100


def set_hall(*, actor: User, campaign_id: UUID, name: str, **values: Any) -> Done[Hall]:
    """As GM, add a hiring hall, or change or hide the one of this name. Figures left out stay as they are."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        if not key_of(name):
            raise Invalid("A hall's name needs a letter or a digit.", field="name")
        halls = listed(campaign_id)
        known = halls.get(key_of(name))
        if not known and len(halls) >= MOST_HALLS:
            raise Invalid(f"A campaign can have {MOST_HALLS} hiring halls.", field="name")
        start = known.appeal if known else Appeal("", name, 0, 0, 0)
        figures = {"offers": start.offers, "employers": start.employers, "missions": start.missions}
        # Or else undoing an earlier removal could bring back a second row of this name.
        change.rely_on(*OWN_HALLS.filter(campaign=campaign_id, search_name=searchable(start.name)))
        hall = (known and known.own) or change.create(Hall(campaign_id=campaign_id, **named(start.name), **figures))
        _store(change, hall, values)
    return change.done(hall)


def edit_hall(*, actor: User, hall_id: UUID, **values: Any) -> Done[Hall]:
    """As GM, change a hall's figures, or hide it."""
    with editing(actor, OWN_HALLS, hall_id, Right.RUN) as (change, hall):
        _store(change, hall, values)
    return change.done(hall)


def drop_hall(*, actor: User, hall_id: UUID) -> Done[Hall]:
    """As GM, remove a hall of your own, or give one of the book's its printed figures back."""
    with editing(actor, OWN_HALLS, hall_id, Right.RUN) as (change, hall):
        change.update(hall, archived=True)
        change.describe(f"Hiring hall {hall}: {'as in the book again' if HALLS.get(hall.name) else 'removed'}")
    return change.done(hall)


def _store(change: Change, hall: Hall, values: dict[str, Any]) -> None:
    if values.get("hidden") and hall.name == NO_HALL.name:
        raise Invalid("A unit can always look for work away from any hall.", field="hidden")
    change.update(hall, **values)
    if change.wrote:
        figures = f"offers {signed(hall.offers)}, employers {signed(hall.employers)}, missions {signed(hall.missions)}"
        change.describe(f"Hiring hall {hall}: {'hidden' if hall.hidden else figures}")
