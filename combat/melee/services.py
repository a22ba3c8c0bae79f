from typing import Any
from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.melee.rules.exchange import Exchange, Melee, MeleeSetup, resolve
from combat.personal.services.acting import Acted, acting
from combat.personal.services.attacks import Aimed, commit, find_arm, use_up
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.dice.roller import TypedDice
from core.outcome import Done
from core.users.models import User


def line_up(scene: Scene, seat: Seat, *, target_id: UUID, weapon: str = "", **options: Any) -> Aimed[Melee]:
    target = scene.seat(target_id, "target")
    return Aimed(
        scene,
        seat,
        target,
        Melee(seat.fighter, find_arm(seat, weapon, melee=True), target.fighter, MeleeSetup(**options)),
    )


def melee(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Trade blows."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        aimed = line_up(scene, seat, **options)
        attack, target, roller = aimed.attack, aimed.target, commit(change, aimed, dice)
        exchange, story = resolve(attack, roller), Story(attacker=seat, target=target)
        story.roll(seat, exchange.attack)
        if exchange.defence:
            story.roll(target, exchange.defence)
        if exchange.blow:
            victim, striker = (seat, target) if exchange.countered else (target, seat)
            story.hit(strike(change, scene, exchange.blow, victim, striker, roller))
        use_up(change, seat, attack.arm)
        if exchange.countered and attack.parry:
            use_up(change, target, attack.parry)
        acted = story.tell(change, scene, _headline(exchange), exchange.attack, success=exchange.hit)
    return change.done(acted)


def _headline(exchange: Exchange) -> str:
    if exchange.countered:
        return "{target} turns the attack on {attacker}"
    if exchange.hit:
        return "{attacker} hits {target}"
    return "{target} blocks {attacker}" if exchange.attack.success else "{attacker} misses {target}"
