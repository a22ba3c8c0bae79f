from combat.movement import inputs, services
from combat.movement.rules import Leap, Terrain, cost_of
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers, Panel
from combat.personal.services.acting import objections

WAYS = {"": "Anywhere", "towards": "Towards", "away": "Away from", "spot": "To a spot"}


def _prepare(panel: Panel) -> None:
    scene, seat, chosen = panel.scene, panel.seat, panel.chosen
    others = [each for each in scene.seats if each is not seat and each.combatant.spot]
    ways = WAYS if seat.combatant.spot and others else {}
    way = chosen["_way"] = chosen.get("_way", "") if chosen.get("_way") in ways else ""
    # What was chosen for another way must not linger.
    for name in ("away", *(() if way == "spot" else ("x_m", "y_m")), *(("target",) if way in ("", "spot") else ())):
        chosen.pop(name, None)
    if way in ("towards", "away"):
        panel.offer_targets(others)
        chosen["away"] = str(way == "away")
    gaits = [(gait, metres, cost_of(seat.fighter, gait)) for gait, metres in seat.fighter.movement.items()]
    panel.shown |= {"way": way, "ways": ways, "gaits": gaits, "terrains": list(Terrain), "leaps": list(Leap)}
    with panel.showing_problems():
        course = {name: value for name, value in panel.read(inputs.MoveInput).items() if name != "cover"}
        move = services.plan(scene, seat, **course)
        advice = [*objections(scene, seat, move.cost), *move.advice]
        panel.shown |= {"move": move, "rate": move.gait and seat.fighter.movement[move.gait], "advice": advice}


MOVEMENT = Offers(
    actions=(ActionType("move", services.move, inputs.MoveInput),),
    modes=(Mode("move", "Move", "v", "combat/movement/_move.html", _prepare, everyday=True),),
)
