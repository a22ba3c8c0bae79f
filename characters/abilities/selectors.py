from dataclasses import dataclass
from functools import cached_property

from characters.abilities.models import Ability
from characters.abilities.rules import total_warfare
from characters.abilities.rules.book import Held
from characters.abilities.rules.house import ADVANCED_NEED_LESSONS
from characters.abilities.rules.pilot import Pilot
from characters.abilities.rules.schooling import Schooling
from characters.abilities.rules.total_warfare import CrewHit, Rating
from characters.affiliations.rules import Realm
from characters.affiliations.selectors import realm_of
from characters.identity.models import Character
from characters.stats.models import XpLine
from characters.stats.rules.profile import Profile
from characters.stats.selectors import xp_by_stat
from core.advice import Advice
from core.rulebook.marks import marked

ABILITIES_PARTS: tuple[str, ...] = ("abilities", "lessons")
ABILITIES = Ability.objects.select_related("character__campaign")


@dataclass(frozen=True)
class Abilities:
    """Each part is worked out when it is first asked for, since a builder step needs only the advice."""

    rows: tuple[Ability, ...]
    pilot: Pilot
    schooling: Schooling | None

    @cached_property
    def ratings(self) -> tuple[Rating, ...]:
        return total_warfare.ratings(self.pilot.profile)

    @property
    def crew_hits(self) -> tuple[CrewHit, ...]:
        """Only for those who crew something."""
        return tuple(total_warfare.CREW_HITS) if any(each.unit.piloting for each in self.ratings) else ()

    @property
    def advice(self) -> tuple[Advice, ...]:
        return (*self.pilot.review(), *(self.schooling.review() if self.schooling else ()))

    @property
    def printed(self) -> tuple[tuple[str, str], ...]:
        """Labels and texts for the PDF, which spares the room for someone who can drive but fires nothing."""
        if not (self.rows or any(each.gunnery for each in self.ratings)):
            return ()
        return (
            *((each.unit.name, f"Total Warfare {each.legend.lower()} {each.pair}") for each in self.ratings),
            *(
                (marked(each.name, each.kind.homebrew), f"{each.kind.description} {each.kind.holder}")
                for each in self.pilot.held
            ),
        )


def held_by(character: Character) -> tuple[Held, ...]:
    return tuple(row.held for row in character.abilities.all())


def abilities_of(character: Character, profile: Profile) -> Abilities:
    rows = tuple(character.abilities.all())
    pilot = Pilot(profile, tuple(row.held for row in rows), realm_of(character) is Realm.CLAN, not character.in_play)
    return Abilities(rows, pilot, _schooling(character, profile))


def _schooling(character: Character, profile: Profile) -> Schooling | None:
    if character.is_npc or not profile.house[ADVANCED_NEED_LESSONS]:
        return None
    bought = xp_by_stat(line for line in character.xp_lines.all() if line.source == XpLine.Source.PLAY)
    return Schooling(profile, bought, [(each.ref, each.level) for each in character.lessons.all() if each.success])
