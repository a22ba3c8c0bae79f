from dataclasses import dataclass

from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from core.advice import Advice

ABILITIES_PARTS: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Abilities:
    advice: tuple[Advice, ...] = ()
    printed: tuple[tuple[str, str], ...] = ()  # labels and texts for the PDF


def abilities_of(character: Character, profile: Profile) -> Abilities:
    return Abilities()
