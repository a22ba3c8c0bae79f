from collections.abc import Iterator

from characters.implants.rules import neural
from characters.stats.rules.implant_book import Kind
from combat.encounters.selectors import Scene, Seat
from combat.implants import inputs, services
from combat.implants.rules import bodies, motion
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if not fighter.implants or seat.health.condition.stunned:
        return
    if fighter.is_enclosed:
        if fighter.implants.has(Kind.VDNI):
            plugged = fighter.is_plugged_in
            yield Quick("plug_in", "Unplug VDNI" if plugged else "Plug in VDNI", {"on": str(not plugged).lower()})
        return
    yield from _on_wings(seat)
    for each in bodies.to_reload(fighter):
        yield Quick("refill", f"Reload {each.part or each.name}", {"implant": each.id})
    if fighter.implants.has(Kind.MASC) and not fighter.stance.status(motion.MASC_COOLING):
        yield Quick("engage_masc", "Engage leg MASC")
    effusers = fighter.implants.working(Kind.PHEROMONES)
    if any(each.doses_left for each in effusers) and not any(each.fitting.scented for each in effusers):
        yield Quick("release_pheromones", "Release pheromones")


def _on_wings(seat: Seat) -> Iterator[Quick]:
    fighter, aloft = seat.fighter, seat.fighter.stance.status(motion.WINGED)
    powered = motion.is_powered(fighter)
    if aloft:
        yield Quick("touch_down", "Land")
        if seat.combatant.altitude_m:
            yield Quick("touch_down", "Land at this height", {"on_high": "true"})
    if (powered or not aloft) and motion.pace_of(fighter, powered=False).metres:
        yield Quick("take_wing", "Glide")
    thrusters = fighter.implants.first(Kind.THRUSTERS)
    if thrusters and thrusters.doses_left and not powered and motion.pace_of(fighter, powered=True).metres:
        yield Quick("take_wing", f"Fly under power · {thrusters.doses_left}", {"powered": "true"})


def _prepare_detaching(panel: Panel) -> None:
    panel.shown["parts"] = parts = [each for each in panel.seat.fighter.implants if each.is_external]
    panel.settle("implant", [str(each.id) for each in parts])


def _prepare_gas(panel: Panel) -> None:
    seat, named = panel.seat, panel.chosen.getlist("caught")
    others = [each for each in panel.scene.seats if each is not seat and not each.health.condition.dead]
    panel.shown |= {
        "effuser": seat.fighter.implants.first(Kind.TOXIN_EFFUSER),
        "near": [each for each in others if bodies.is_in_the_cloud(seat.fighter, each.fighter)],
        "unplaced": [
            (each, str(each.id) in named) for each in others if not (seat.combatant.spot and each.combatant.spot)
        ],
    }


def _prepare_feedback(panel: Panel) -> None:
    causes = neural.causes_for(panel.seat.fighter.implants.working(Kind.VDNI)[0])
    panel.settle("cause", causes)
    panel.shown |= {"causes": causes, "check": services.feedback_check(panel.seat)}


IMPLANTS = Offers(
    actions=(
        ActionType("take_wing", services.take_wing, inputs.TakeWingInput),
        ActionType("touch_down", services.touch_down, inputs.TouchDownInput),
        ActionType("engage_masc", services.engage_masc, ActorInput),
        ActionType("detach", services.detach, inputs.PartInput),
        ActionType("refill", services.refill, inputs.PartInput),
        ActionType("plug_in", services.plug_in, inputs.PlugInInput),
        ActionType("release_pheromones", services.release_pheromones, ActorInput),
        ActionType("effuse", services.effuse, inputs.EffuseInput),
        ActionType("feedback", services.feed_back, inputs.FeedBackInput),
    ),
    modes=(
        Mode(
            "effuse",
            "Toxin effuser",
            "",
            "combat/implants/_effuse.html",
            _prepare_gas,
            lambda scene, seat: seat.fighter.implants.has(Kind.TOXIN_EFFUSER) and not seat.fighter.is_enclosed,
            everyday=True,
        ),
        Mode(
            "feedback",
            "VDNI feedback",
            "",
            "combat/implants/_feedback.html",
            _prepare_feedback,
            lambda scene, seat: seat.fighter.implants.has(Kind.VDNI),
        ),
        Mode(
            "detach",
            "Detach or attach",
            "",
            "combat/implants/_detach.html",
            _prepare_detaching,
            lambda scene, seat: any(each.is_external for each in seat.fighter.implants),
        ),
    ),
    quick=_quick,
)
