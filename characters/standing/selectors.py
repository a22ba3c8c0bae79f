from dataclasses import dataclass
from uuid import UUID

from characters.identity.models import Character
from characters.stats.rules.checks import Attempt
from characters.stats.rules.profile import Profile
from core.access.check import Viewer
from core.advice import Advice
from core.dice.modifiers import Modifiers

STANDING_PARTS: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    advice: tuple[Advice, ...] = ()
    printed: tuple[tuple[str, str], ...] = ()  # labels and texts for the PDF


def standing_of(character: Character, profile: Profile) -> Standing:
    return Standing()


def toward_options(viewer: Viewer, character: Character, attempt: Attempt) -> list[tuple[UUID, str]]:
    return []


def toward_terms(
    viewer: Viewer, character: Character, profile: Profile, attempt: Attempt, toward_id: UUID
) -> Modifiers:
    return ()
