"""The special abilities of others that bear on a shot."""

from characters.abilities.rules import effects
from characters.abilities.selectors import held_by
from characters.stats.selectors import profile_of
from combat.encounters.rules import InitiativeBy, leader_of, squad_name
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Arm
from combat.personal.rules.attacks import TERRAIN_MASTERS, URBAN_GUERRILLA, Situation
from core.dice.modifiers import Modifiers, total
from core.rulebook.names import fold


def earned_cover(scene: Scene, target: Seat) -> list[Situation]:
    """What its abilities could give a target, if the table says that the ground is right."""
    steers = target.fighter.is_enclosed and not target.health.down
    own = [each for each in TERRAIN_MASTERS if steers and each.key in target.fighter.abilities]
    return [URBAN_GUERRILLA, *own] if _follows_a_guerrilla(scene, target) else own


def _follows_a_guerrilla(scene: Scene, target: Seat) -> bool:
    squad = [each for each in scene.seats if _squad(each) == _squad(target)] or [target]
    leader = squad[leader_of([(each.fighter, each.combatant.leads) for each in squad])]
    return URBAN_GUERRILLA.key in leader.fighter.abilities and not leader.health.down


def spotting(scene: Scene, gunner: Seat, arm: Arm) -> Modifiers:
    """For indirect artillery, whose spotter is taken to be the best that the side has standing."""
    if not (arm.item and arm.item.weapon and arm.item.weapon.skill.key == "artillery"):
        return ()
    friends = (each for each in scene.seats if each.id != gunner.id and each.combatant.side == gunner.combatant.side)
    able = (each.combatant.character for each in friends if each.fighter.abilities and _is_about(each))
    offers = (effects.spotting(held_by(each), profile_of(each), adjusting=False) for each in able)
    return max(offers, key=total, default=())


def _squad(seat: Seat) -> object:
    """Whether or not it rolls initiative together."""
    own = seat.combatant
    name = squad_name(InitiativeBy.SQUAD, own.side, own.squad, own.name)
    return (fold(own.side), fold(name)) if name else own.pk


def _is_about(seat: Seat) -> bool:
    """The hidden count for nothing, or a modifier would give them away."""
    return not (seat.combatant.hidden or seat.health.down)
