from combat.beasts.models import Dose
from combat.encounters.selectors import Scene, Seat


def doses_left(scene: Scene, seat: Seat) -> int | None:
    """None where there is no limit. What it spent in the day's other fights counts."""
    block = seat.fighter.nature
    if not (block and block.poison) or block.poison.doses is None:
        return None
    spent = Dose.objects.filter(combatant__character=seat.combatant.character_id, date=scene.encounter.campaign.date)
    return max(0, block.poison.doses - spent.count())
