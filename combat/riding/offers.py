from collections.abc import Iterator

from combat.encounters.selectors import Scene, Seat
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick
from combat.personal.services.acting import objections
from combat.riding import rules, services
from combat.riding.inputs import MountInput


def _steeds(scene: Scene, seat: Seat) -> list[Seat]:
    if seat.fighter.nature or seat.fighter.is_enclosed or seat.combatant.mount:
        return []
    known = (each for each in scene.seats if not each.is_foe and not each.health.down)
    return [each for each in known if each.fighter.nature and rules.saddles_on(each.fighter.nature)]


def _prepare(panel: Panel) -> None:
    scene, seat = panel.scene, panel.seat
    steeds = _steeds(scene, seat)
    allies = (str(each.id) for each in steeds if each.combatant.side == seat.combatant.side)
    panel.targets = steeds
    panel.settle("target", [str(each.id) for each in steeds], next(allies, ""))
    panel.shown["cost"] = cost = rules.cost_of_mounting(seat.fighter)
    with panel.showing_problems():
        steed = scene.seat(panel.read(MountInput)["target_id"], "target")
        panel.shown["advice"] = [*objections(scene, seat, cost), *services.weigh(scene, seat, steed)]


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    if seat.combatant.mount and not seat.health.condition.stunned:
        yield Quick("dismount", "Dismount")


RIDING = Offers(
    actions=(ActionType("mount", services.mount, MountInput), ActionType("dismount", services.dismount, ActorInput)),
    modes=(Mode("mount", "Mount", "", "combat/riding/_mount.html", _prepare, lambda *at: bool(_steeds(*at))),),
    quick=_quick,
)
