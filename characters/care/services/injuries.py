"""The GM's own word on an injury."""

from dataclasses import replace
from uuid import UUID

from characters.care.selectors import INJURIES
from characters.health import services as vitals
from characters.health.models import Injury, injury_values
from characters.health.rules.ailments import Ailment
from characters.health.rules.anatomy import Side
from characters.health.rules.injuries import inflict
from characters.health.rules.trauma import Trauma, complicated
from characters.health.rules.wounds import afflicted
from characters.identity.services import editing_being, tell
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import editing
from core.outcome import Done
from core.users.models import User

MOST_INJURIES = 200


def add(
    *,
    actor: User,
    character_id: UUID,
    ailment: Ailment,
    side: Side | None = None,
    points: int = 1,
    permanent: bool = False,
) -> Done[Injury]:
    """As GM, give a character an injury, with any bleeding that comes with it. It deals no damage itself."""
    with editing_being(actor, character_id, Right.RUN) as (change, character):
        health, injury = vitals.health_of(character), inflict(ailment, points, side)
        if ailment.site and ailment.site.paired and side is None:
            raise Invalid(f"Say which {ailment.site.name}: left or right.", field="side")
        if permanent and (injury.is_timed or injury.bleeds or not injury.treatment):
            raise Invalid("Only a wound that surgery could have mended can be permanent.", field="permanent")
        if len(health.injuries) >= MOST_INJURIES:
            raise Invalid(f"A character can be given at most {MOST_INJURIES} injuries.", field="injury")
        injuries = (replace(injury, permanent=True),) if permanent else tuple(complicated(injury, ()))
        rows = [Injury(character=character, **injury_values(each)) for each in injuries]
        change.create_all(rows)
        if not permanent:
            vitals.store(change, character, afflicted(health, Trauma(injuries)))
        tell(change, character, f"{character}: {injury.name.lower()}")
    return change.done(rows[0])


def remove(*, actor: User, injury_id: UUID) -> Done[None]:
    """As GM, take an injury away."""
    with editing(actor, INJURIES, injury_id, Right.RUN) as (change, injury):
        tell(change, injury.character, f"{injury.character} is rid of it: {str(injury).lower()}")
        change.delete_all([injury])
    return change.done(None)
