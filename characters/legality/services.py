"""Permits, and the local laws that change what takes one."""

import datetime
from typing import Any
from uuid import UUID

from characters.gear.rules.book import ITEMS
from characters.gear.rules.laws import calls, labels_of
from characters.identity.services import advise, editing_character, tell
from characters.legality.models import LocalLaw, Permit
from characters.legality.rules.vehicles import UNITS
from characters.legality.selectors import LAWS, PERMITS
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import named, with_search_name
from core.rulebook import names
from core.spelling import listing
from core.users.models import User

MOST_PERMITS, MOST_LAWS = 50, 200


def grant(
    *,
    actor: User,
    character_id: UUID,
    name: str,
    legality: str,
    covers: str = "",
    expires_on: datetime.date | None = None,
) -> Done[Permit]:
    """Record a permit. One that a player records waits for the GM's approval."""
    with editing_character(actor, character_id) as (change, character):
        if character.permits.filter(archived=False).count() >= MOST_PERMITS:
            raise Invalid(f"A character can hold at most {MOST_PERMITS} permits.")
        covers = _as_listed(change, covers)
        permit = Permit(character=character, **named(name), legality=legality, covers=covers, expires_on=expires_on)
        change.create(permit)
        if permit.expired:
            change.warn(note("Permit", "It has already expired."))
        if character.campaign_id and not change.by_gm:
            advise(change, character, breach("Permit", f"One from {name} for {permit.scope} takes the GM's word."))
        tell(change, character, f"{character} holds a permit from {name} for {permit.scope}")
    return change.done(permit)


def withdraw(*, actor: User, permit_id: UUID) -> Done[Permit]:
    """Revoke or give up a permit."""
    with editing(actor, PERMITS, permit_id, Right.PLAY) as (change, permit):
        change.update(permit, archived=True)
        tell(change, permit.character, f"{permit.character} no longer holds the permit from {permit}")
    return change.done(permit)


def enact(*, actor: User, campaign_id: UUID, name: str, covers: str, **values: Any) -> Done[LocalLaw]:
    """As GM, give an item, a machine or a whole sort another Legality while the law is in force."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        if LAWS.filter(campaign=campaign_id, archived=False).count() >= MOST_LAWS:
            raise Invalid(f"A campaign can have at most {MOST_LAWS} local laws.")
        law = LocalLaw(campaign=change.campaign, **named(name), covers=_as_listed(change, covers), **values)
        _publish(change, change.create(law))
    return change.done(law)


def amend(*, actor: User, law_id: UUID, **values: Any) -> Done[LocalLaw]:
    """As GM, change a local law, or set it aside while the party is elsewhere."""
    with editing(actor, LAWS, law_id, Right.RUN) as (change, law):
        if "covers" in values:
            values["covers"] = _as_listed(change, values["covers"])
        change.update(law, **with_search_name(values))
        if change.wrote:
            _publish(change, law)
    return change.done(law)


def repeal(*, actor: User, law_id: UUID) -> Done[LocalLaw]:
    """As GM, remove a local law."""
    with editing(actor, LAWS, law_id, Right.RUN) as (change, law):
        change.update(law, archived=True)
        text = f"The law of {law} on {law.covers} is repealed"
        change.describe(text, public=text if law.in_force else "")
    return change.done(law)


def _publish(change: Change, law: LocalLaw) -> None:
    text = f"The law of {law} rates {law.covers} at Legality {law.legality}"
    if law.in_force:
        change.announce(text)
    else:
        change.describe(f"{text}, but is not in force")


def _as_listed(change: Change, covers: str) -> str:
    """In the catalogue's own words. Any others may still name a character's machine, so they only earn a note."""
    items = change.house.catalogue(ITEMS)
    known = dict.fromkeys((*(label for item in items for label in labels_of(item)), *(unit.name for unit in UNITS)))
    if not covers or any(calls(covers, label) for label in known):
        return covers
    if item := items.get(covers):
        return item.name
    nearest = listing([f"“{each}”" for each in names.nearest(covers, known)], "or")
    change.warn(note("Legality", f"This covers only a machine named “{covers}”. The catalogue's nearest: {nearest}."))
    return covers
