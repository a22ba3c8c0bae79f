"""Who can spot for a character's artillery, and what it is worth."""

from uuid import UUID

from django.db.models import QuerySet

from characters.abilities.rules import effects
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.stats.rules.checks import Attempt
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.dice.modifiers import Modifiers
from core.errors import Invalid

SPOTTING = [effect.ability for effect in effects.EFFECTS if effect.twist is effects.Twist.SPOTTING]


def spotter_options(viewer: Viewer, gunner: Character, attempt: Attempt) -> list[tuple[UUID, str]]:
    return list(_spotters(viewer, gunner).values_list("pk", "name")) if _is_artillery(attempt) else []


def spotter_terms(viewer: Viewer, gunner: Character, attempt: Attempt, spotter_id: UUID) -> Modifiers:
    if not _is_artillery(attempt):
        raise Invalid("Only an Artillery check has a spotter.", field="spotter")
    if (spotter := _spotters(viewer, gunner).filter(pk=spotter_id).first()) is None:
        raise Invalid(f"No such Forward Observer can spot for {gunner}.", field="spotter")
    held = [row.held for row in spotter.abilities.all()]
    return effects.spotting(held, profile_of(spotter), adjusting=effects.ADJUSTING in attempt.circumstances)


def _is_artillery(attempt: Attempt) -> bool:
    return attempt.skill is not None and attempt.skill.kind.key == "artillery"


def _spotters(viewer: Viewer, gunner: Character) -> QuerySet[Character]:
    """An NPC's abilities are the GM's to know, so a player is offered only player characters."""
    if gunner.campaign_id is None:
        return CHARACTERS.none()
    found = CHARACTERS.filter(campaign=gunner.campaign_id, archived=False, abilities__key__in=SPOTTING)
    found = found.exclude(pk=gunner.pk).distinct()
    return found if viewer.runs(gunner.campaign_id) else found.filter(kind=Character.Kind.PC)
