from collections.abc import Iterator

from characters.sheet.rules import Gait
from combat.elements.rules import gravity
from combat.fighters.rules.fighter import Fighter
from combat.movement import inputs, services
from combat.movement.rules import heights
from combat.movement.rules.gaits import cost_of, creep_cm, rate_of
from combat.movement.rules.moves import Leap, Terrain
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers, Panel
from combat.personal.services.acting import objections
from core.spelling import number

WAYS = {"": "Anywhere", "towards": "Towards", "away": "Away from", "spot": "To a spot"}


def _prepare(panel: Panel) -> None:
    scene, seat, chosen = panel.scene, panel.seat, panel.chosen
    others = [each for each in scene.seats if each.combatant not in seat.combatant.team and each.combatant.spot]
    ways = WAYS if seat.combatant.spot and others else {}
    way = chosen["_way"] = chosen.get("_way", "") if chosen.get("_way") in ways else ""
    # What was chosen for another way must not linger.
    for name in ("away", *(() if way == "spot" else ("x_m", "y_m")), *(("target",) if way in ("", "spot") else ())):
        chosen.pop(name, None)
    if way in ("towards", "away"):
        panel.offer_targets(others)
        chosen["away"] = str(way == "away")
    fighter = seat.fighter.carrier
    speeds = {gait: number(pace.metres) for gait, pace in fighter.paces.items()} if fighter.nature else fighter.movement
    gaits = [(gait, metres, cost_of(fighter, gait)) for gait, metres in speeds.items()]
    panel.shown |= {"heights": list(_heights(fighter))}
    panel.shown |= {"way": way, "ways": ways, "gaits": gaits, "terrains": list(Terrain), "leaps": list(Leap)}
    with panel.showing_problems():
        course = {name: value for name, value in panel.read(inputs.MoveInput).items() if name != "cover"}
        move = services.plan(scene, seat, **course)
        advice = [*objections(scene, seat, move.cost), *services.steering(scene, seat), *move.advice]
        advice += gravity(fighter.stance.world, [fighter], fighter.health.house)
        panel.shown |= {"move": move, "advice": advice}
        if gait := move.gait:
            panel.shown |= {
                "rate": rate_of(fighter, gait),
                "pace": fighter.paces.get(gait),
                "cm": creep_cm(fighter, gait),
            }


def _heights(fighter: Fighter) -> Iterator[tuple[str, str, int, heights.Limits]]:
    """A field for each that it can change: its name, its label, its value now, and by how much."""
    now = fighter.stance.elevation_m
    if Gait.FLY in fighter.paces:
        yield "altitude_m", "Altitude", max(0, now), heights.in_air(fighter)
    if now < 0 or fighter.paces.keys() & heights.SWIMMING:
        yield "depth_m", "Depth", max(0, -now), heights.in_water(fighter)


MOVEMENT = Offers(
    actions=(ActionType("move", services.move, inputs.MoveInput),),
    modes=(Mode("move", "Move", "v", "combat/movement/_move.html", _prepare, everyday=True),),
)
