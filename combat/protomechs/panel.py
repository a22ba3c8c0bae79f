"""What the forms of a ProtoMech's actions offer."""

from collections.abc import Callable, Iterator

from combat.encounters.selectors import Scene, Seat
from combat.personal.panel import Panel, Quick
from combat.protomechs import inputs
from combat.protomechs.rules import blows, piloting
from combat.protomechs.rules.blows import Limb
from combat.protomechs.services.handling import foresee_climb
from combat.protomechs.services.lining_up import Onset, line_up_charge, line_up_sweep
from core.web.inputs import Input


def is_aboard(scene: Scene, seat: Seat) -> bool:
    return seat.fighter.piloted is not None


def has_hands(scene: Scene, seat: Seat) -> bool:
    cockpit = seat.fighter.piloted
    return bool(cockpit and cockpit.frame.hands)


def prepare_sweep(panel: Panel) -> None:
    cockpit, chosen = piloting.at_the_controls(panel.seat.fighter), panel.chosen
    limbs = blows.limbs_of(cockpit.frame)
    panel.settle("limb", [limb.value for limb in limbs])
    panel.shown["limbs"] = {limb: blows.arm_of(cockpit, limb) for limb in limbs}
    panel.shown["edp"] = cockpit.frame.edp_armor and chosen["limb"] != Limb.WEAPON
    if not panel.shown["edp"]:
        chosen.pop("edp", None)
    _prepare_onset(panel, line_up_sweep, inputs.SweepInput)


def prepare_charge(panel: Panel) -> None:
    _prepare_onset(panel, line_up_charge, inputs.StampedeInput)


def _prepare_onset(panel: Panel, line_up: Callable[..., Onset], takes: type[Input]) -> None:
    panel.offer_targets()
    panel.offer_arms((), melee=True)
    if not (target := panel.target):
        return
    placed = panel.seat.combatant.spot and target.combatant.spot
    unplaced = (each for each in panel.targets if each is not target and not (placed and each.combatant.spot))
    panel.shown["others"] = [(each, str(each.id) in panel.chosen.getlist("also")) for each in unplaced]
    with panel.showing_problems():
        panel.aimed = onset = line_up(panel.scene, panel.seat, **panel.read(takes))
        panel.shown["caught"] = onset.caught(panel.scene.seats)


def prepare_climb(panel: Panel) -> None:
    fighter = panel.seat.fighter
    highest = max(0, fighter.stance.elevation_m) + piloting.at_the_controls(fighter).climb.value
    panel.chosen["altitude_m"] = panel.chosen.get("altitude_m") or str(highest)
    with panel.showing_problems():
        panel.shown["prospect"] = foresee_climb(panel.scene, panel.seat, **panel.read(inputs.ClimbInput))


def prepare_leap(panel: Panel) -> None:
    others = (each for each in panel.scene.seats if each is not panel.seat and each.combatant.spot)
    panel.offer_targets(others if panel.seat.combatant.spot else ())


def prepare_feralize(panel: Panel) -> None:
    panel.shown["feral"] = panel.seat.fighter.stance.status(piloting.FERAL) is not None


def quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if not fighter.cockpit or fighter.health.condition.stunned:
        return
    frame, status = fighter.cockpit.frame, fighter.stance.status
    if not fighter.piloted:
        if frame.armor_left and piloting.is_free_to_board(fighter):
            yield Quick("board_protomech", f"Board {frame.name}")
        return
    if status(piloting.LADEN):
        yield Quick("protomech_lift", "Put the load down", {"kg": 0})
    if frame.myomer_booster:
        on = not status(piloting.BOOSTED)
        yield Quick("myomer_booster", f"Booster {'on' if on else 'off'}", {"on": on})
    yield Quick("leave_protomech", "Get out")
