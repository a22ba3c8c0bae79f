"""A unit's name: the GM's adjustments, and the checks that lean on it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.units.models import Unit
from campaigns.units.rules import reputation
from campaigns.units.selectors import Outfit, read_outfit
from campaigns.units.services.units import add_reputation, editing_unit, tell
from characters.identity.models import Character
from characters.sheet import services as sheets
from characters.sheet.made import Made
from characters.stats.rules import refs
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.outcome import Done
from core.spelling import listing, signed
from core.users.models import User


def adjust(*, actor: User, unit_id: UUID, xp: int, reason: str = "Given by the GM") -> Done[Unit]:
    """As GM, add XP to the unit's reputation or take it away."""
    if not xp:
        raise Invalid("Give more or less than 0 XP.", field="xp")
    with editing_unit(actor, unit_id, Right.RUN) as (change, unit):
        add_reputation(change, unit, xp, reason)
        tell(change, unit, f"The reputation of {unit} changes by {signed(xp)} XP: {reason}")
    return change.done(unit)


def speakers(viewer: Viewer, outfit: Outfit) -> list[Character]:
    """The leader and the serving members for whom the viewer can roll."""
    return [each for each in _members(outfit) if viewer.right(each) >= Right.PLAY]


def odds(*, actor: User, unit_id: UUID, **options: Any) -> Done[Check]:
    """The terms and the exact chance of a check for the unit. Nothing is rolled or changed."""
    return sheets.odds(actor=actor, **for_unit(read_outfit(Viewer(actor), unit_id), **options))


def roll(*, actor: User, unit_id: UUID, **options: Any) -> Done[Made]:
    """A Negotiation, Protocol or Streetwise check for the unit, by its leader or the member named in `character`."""
    with editing_unit(actor, unit_id, Right.VIEW) as (change, unit):
        made = sheets.roll(actor=actor, **for_unit(Outfit(unit), **options)).value
    return change.done(made)


def for_unit(
    outfit: Outfit, *, skill: str, character_id: UUID | None = None, modifiers: Sequence[Modifier] = (), **options: Any
) -> dict[str, Any]:
    """The arguments of the sheet's own check, with the unit's term among them."""
    unit, character_id = outfit.unit, character_id or outfit.unit.leader_id
    if character_id not in {each.pk for each in _members(outfit)}:
        raise Invalid(f"Choose the leader of {unit}, or a character who serves in it.", field="character")
    if not refs.skill(skill, "skill").name.startswith(reputation.SKILLS):
        raise Invalid(f"A unit's reputation counts only for {listing(reputation.SKILLS)}.", field="skill")
    terms = (reputation.term(outfit.reputation), *modifiers)
    return options | {"character_id": character_id, "skill": skill, "modifiers": terms}


def _members(outfit: Outfit) -> list[Character]:
    serving = (row.character for row, wage in outfit.wages.items() if wage.status.paid)
    return list(dict.fromkeys(each for each in (outfit.unit.leader, *serving) if each and not each.archived))
