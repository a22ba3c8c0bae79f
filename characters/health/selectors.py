from characters.health.rules import vitality
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.stats.rules.profile import Profile

HEALTH_PARTS = ("injuries",)


def health_from(character: Character, profile: Profile) -> Health:
    """Reads the database unless `HEALTH_PARTS` were prefetched."""
    injuries = tuple(row.value for row in character.injuries.all())
    one = vitality.health_of(
        profile, character.vitals.condition, npc=character.is_npc, creature=character.is_creature, injuries=injuries
    )
    return one.in_a_swarm(character.swarm_count)
