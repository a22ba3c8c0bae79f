"""Each service takes the `Rack` first, which `on` binds."""

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any
from uuid import UUID

from combat.battlelords.armory.models import BattlelordListing
from combat.battlelords.armory.racks import Rack
from combat.battlelords.armory.selectors import entries, rows
from combat.battlelords.basics.guard import adding_to_game, editing_in_game
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing, with_search_name
from core.rulebook.names import fold
from core.users.models import User

Listed = Done[BattlelordListing]


def on(rack: Rack, service: Callable[..., Listed]) -> Callable[..., Listed]:
    return update_wrapper(partial(service, rack), service)


def add(rack: Rack, *, actor: User, campaign_id: UUID, copy_of: str = "", corrects: str = "", **typed: Any) -> Listed:
    """As GM, add an entry to the armory: a new one, a copy, or a correction of the primer's."""
    with adding_to_game(actor, campaign_id, Right.RUN) as change:
        if copy_of and corrects:
            raise Invalid("Either copy an entry or correct one.", field="copy_of")
        figures: dict[str, Any] = {}
        if corrects:
            original = rack.primer.find(corrects, "corrects")
            corrects, figures = original.key, dict(original.figures)
        elif copy_of:
            figures = {**entries(rack, campaign_id).find(copy_of, "copy_of").figures}
            del figures["name"]
        figures = rack.complete(figures | with_search_name(typed))
        row = rack.model(campaign_id=campaign_id, corrects=corrects, **figures)
        _claim_name(change, rack, row, row.name)
        change.create(row)
        change.announce(f"Armory: {'corrected' if corrects else 'added'} {row}")
    return change.done(row)


def edit(rack: Rack, *, actor: User, listing_id: UUID, **typed: Any) -> Listed:
    """As GM, change an entry. Fighters who already have it keep their own figures."""
    with editing_in_game(actor, rows(rack), listing_id, Right.RUN) as (change, row):
        if values := differing(row, with_search_name(typed)):
            rack.complete(rack.figures_of(row) | values)
            if "name" in values:
                _claim_name(change, rack, row, values["name"])
            change.update(row, **values)
            change.announce(f"Armory: changed {row}")
    return change.done(row)


def delete(rack: Rack, *, actor: User, listing_id: UUID) -> Listed:
    """As GM, delete an entry. Deleting a correction brings the primer's figures back."""
    with editing_in_game(actor, rows(rack), listing_id, Right.RUN) as (change, row):
        change.update(row, archived=True)
        change.announce(f"Armory: {row} has the primer's figures again" if row.corrects else f"Armory: deleted {row}")
    return change.done(row)


def restore(rack: Rack, *, actor: User, listing_id: UUID) -> Listed:
    """As GM, bring back a deleted entry."""
    with editing_in_game(actor, rows(rack), listing_id, Right.RUN, archived=True) as (change, row):
        if row.archived:
            _claim_name(change, rack, row, row.name)
            change.update(row, archived=False)
            change.announce(f"Armory: restored {row}")
    return change.done(row)


def _claim_name(change: Change, rack: Rack, row: BattlelordListing, name: str) -> None:
    """Entries are asked for by name, so no two may share one."""
    if row.corrects and name != rack.primer[row.corrects].name:
        raise Invalid("A correction keeps the primer's name. Make a copy to give it another.", field="name")
    if not fold(name):
        raise Invalid("A name needs a letter or a digit.", field="name")
    others = rows(rack).filter(campaign=row.campaign_id).exclude(pk=row.pk)
    namesakes = [other for other in others if fold(other.name) == fold(name)]
    in_primer = not row.corrects and any(fold(entry.name) == fold(name) for entry in rack.primer)
    if in_primer or not all(other.archived for other in namesakes):
        taken = f"“{name}” is already corrected." if row.corrects else f"The armory already has “{name}”."
        raise Invalid(taken, field="name")
    change.rely_on(*namesakes)  # undoing their deletion would make two of them
