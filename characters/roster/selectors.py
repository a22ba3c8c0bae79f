from dataclasses import dataclass
from uuid import UUID

from characters.affiliations.selectors import origin_of
from characters.identity.models import Character
from characters.sheet.selectors import Dossier, dossier_of
from characters.standing.selectors import styled_name
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.access.claims import Right


@dataclass(frozen=True, slots=True)
class Card:
    """What every player in the campaign may know of a character."""

    id: UUID
    campaign_id: UUID | None
    name: str
    styled_name: str
    kind: str
    player: str
    concept: str
    affiliation: str
    appearance: str
    portrait_id: UUID | None
    traits: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Listed:
    card: Card
    dossier: Dossier | None  # only for the owner and the GMs


def listed(viewer: Viewer, character: Character) -> Listed:
    """For a row of `DOSSIERS`."""
    dossier = dossier_of(character) if viewer.right(character) >= Right.PLAY else None
    profile = dossier.profile if dossier else profile_of(character)
    card = Card(
        id=character.pk,
        campaign_id=character.campaign_id,
        name=character.name,
        styled_name=styled_name(character, profile),
        kind=character.kind,
        player=character.owner.username if character.owner else "",
        concept=character.concept,
        affiliation=origin_of(character).name,
        appearance=character.appearance,
        portrait_id=character.portrait_id,
        traits=tuple(trait.name for trait in profile.traits if trait.tp and not trait.holding.secret),
    )
    return Listed(card, dossier)
