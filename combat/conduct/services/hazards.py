"""Harm that needs no attack roll."""

from uuid import UUID

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.anatomy import BodyPart
from characters.health.rules.blows import Blow
from combat.encounters.services import saddles
from combat.personal.rules.aftereffects import fall_of
from combat.personal.services.acting import Acted, fighting
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.access.claims import Right
from core.dice.roller import TypedDice
from core.outcome import Done
from core.users.models import User


def direct_damage(
    *,
    actor: User,
    encounter_id: UUID,
    target_id: UUID,
    bd: int,
    ap: int = 0,
    damage_type: DamageType = DamageType.MELEE,
    subduing: bool = False,
    ignore_armor: bool = False,
    aimed_at: BodyPart | None = None,
    ambient: bool = False,
    dice: TypedDice = None,
) -> Done[Acted]:
    """As GM, hurt someone with no attack roll: a mine, a collapsing wall, a fire."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        story = Story(target=(target := scene.seat(target_id, "target")))
        damage = Damage(ap, damage_type, bd, "D" if subduing else "")
        blow = Blow(damage, ignores_armor=ignore_armor, aimed_at=aimed_at, ambient=ambient)
        story.hit(strike(change, scene, blow, target, None, change.roller(dice)))
        acted = story.tell(change, scene, "{target} is hit")
    return change.done(acted)


def fall(
    *, actor: User, encounter_id: UUID, target_id: UUID, metres: int, soft_ground: bool = False, dice: TypedDice = None
) -> Done[Acted]:
    """As GM, let someone fall. They end up prone."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        story = Story(target=(target := scene.seat(target_id, "target")))
        left_m = target.combatant.elevation_m - min(metres, target.combatant.altitude_m)
        change.update(target.combatant, prone=True, elevation_m=left_m)
        saddles.leave(change, target)
        blow = fall_of(target.fighter, metres, soft_ground=soft_ground)
        story.hit(strike(change, scene, blow, target, None, change.roller(dice)))
        acted = story.tell(
            change,
            scene,
            f"{{target}} falls {metres} m and is hurt"
            if story.hits[0].impact.harm.damage
            else f"{{target}} falls {metres} m",
        )
    return change.done(acted)
