from typing import Any
from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.personal.services.acting import Acted, acting
from combat.personal.services.attacks import Aimed, commit, find_arm, use_up
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from combat.ranged.rules.shots import Shot, ShotSetup
from core.dice.roller import TypedDice
from core.outcome import Done
from core.users.models import User


def line_up(scene: Scene, seat: Seat, *, target_id: UUID, weapon: str = "", **options: Any) -> Aimed[Shot]:
    target = scene.seat(target_id, "target")
    return Aimed(
        scene,
        seat,
        target,
        Shot(seat.fighter, find_arm(seat, weapon, melee=False), target.fighter, ShotSetup(**options)),
    )


def shoot(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Fire one shot."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        aimed = line_up(scene, seat, **options)
        shot, roller, story = aimed.attack, commit(change, aimed, dice), Story(attacker=seat, target=aimed.target)
        rolled = story.roll(seat, shot.check.roll(roller, "attack"))
        if blow := shot.blow(rolled):
            story.hit(strike(change, scene, blow, aimed.target, seat, roller))
        if rolled.fumble and "jams on fumble" in shot.arm.tags:
            story.aside(seat, f"{shot.arm.name} jams.")
        use_up(change, seat, shot.arm)
        change.update(seat.combatant, last_range_m=shot.setup.range_m, last_cover=shot.setup.cover)
        headline = "{attacker} hits {target}" if blow else "{attacker} misses {target}"
        acted = story.tell(change, scene, headline, rolled, success=rolled.success)
    return change.done(acted)
