from combat.battles.models import Battle
from combat.elements import rules
from core.advice import Advice


def world_reminders(battle: Battle) -> list[Advice]:
    """The three-dice rules know nothing of air, gravity or climate, so what they do is for the table to rule."""
    if battle.ended or battle.world is None:
        return []
    world, house = battle.world.conditions, battle.campaign.house
    return [*rules.air(world, ()), *rules.gravity(world, (), house), *rules.climate(world, (), house)]
