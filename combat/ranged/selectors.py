"""Who stands where. Positions come from the combatants' rows, so only those who matter have their sheets loaded."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from combat.encounters.selectors import COMBATANTS, Scene, Seat
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Spot
from combat.personal.rules.attacks import Situation
from combat.ranged.rules import surroundings
from core.rulebook import names

Placed = tuple[Seat, Decimal]


def around(seats: Iterable[Seat], centre: Spot | None, elevation_m: int = 0) -> list[Placed]:
    """Those on the sketch, each with their metres from `centre`."""
    return [
        (seat, centre.distance(spot, seat.combatant.elevation_m - elevation_m))
        for seat in seats
        if centre and (spot := seat.combatant.spot)
    ]


def nearest_first(placed: Iterable[Placed]) -> list[Placed]:
    """Without the dead."""
    living = (each for each in placed if not each[0].combatant.character.vitals.dead)
    return sorted(living, key=lambda each: (each[1], each[0].combatant.number))


def everyone(scene: Scene) -> list[Seat]:
    """With the hidden whom a player's scene lacks. Nothing that is said to the player may depend on them."""
    hidden = COMBATANTS.filter(encounter=scene.encounter, hidden=True, archived=False, character__archived=False)
    unseen = () if scene.by_gm else hidden.exclude(pk__in=[seat.id for seat in scene.seats])
    return [*scene.seats, *(Seat(combatant, controlled=False) for combatant in unseen)]


def named(scene: Scene, metres: Mapping[str, Decimal]) -> list[Placed]:
    known = {names.fold(key): seat for seat in scene.seats for key in (seat.name, str(seat.id))}
    for key in metres:
        if names.fold(key) not in known:
            raise names.unknown("combatant", key, (seat.name for seat in scene.seats), f"caught.{key}")
    return [(known[names.fold(key)], distance) for key, distance in metres.items()]


def evident_situations(scene: Scene, seat: Seat, target: Fighter) -> tuple[Situation, ...]:
    """The hidden count for nothing here, or a modifier would give them away."""
    in_sight = [each for each in scene.seats if each is not seat and not each.combatant.hidden]
    placed = (each for at in (seat.fighter.stance, target.stance) for each in around(in_sight, at.spot, at.elevation_m))
    close = {each.id for each, metres in placed if metres <= surroundings.ARMS_LENGTH_M}
    tied = {target.id, *(status.other_id for status in target.stance.statuses if status.key in surroundings.GRAPPLES)}
    near = [each for each in in_sight if each.id in close | tied]
    friends = (each.fighter for each in near if each.combatant.side == seat.combatant.side)
    foes = (each.fighter for each in near if each.combatant.side != seat.combatant.side)
    return surroundings.evident(seat.fighter, target, friends, foes)
