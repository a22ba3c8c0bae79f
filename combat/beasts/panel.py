"""What the forms of the special attacks offer."""

from combat.beasts import inputs
from combat.beasts.rules import charges, poison
from combat.beasts.rules.contests import Struggle
from combat.beasts.rules.repertoire import RUN_UP_M, Feat, feats_of, nature_of
from combat.beasts.selectors import doses_left
from combat.beasts.services.lining_up import captors, line_up, line_up_escape
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.stance import HOLDING
from combat.personal.panel import Panel
from core.web.inputs import Input


def has(feat: Feat, scene: Scene, seat: Seat) -> bool:
    return feat in feats_of(seat.fighter)


def may_ram_vehicle(scene: Scene, seat: Seat) -> bool:
    return scene.by_gm and has(Feat.RAM, scene, seat)


def may_expose(scene: Scene, seat: Seat) -> bool:
    block = seat.fighter.nature
    return bool(scene.by_gm and block and (block.poison or poison.toxin_of(block)))


def patients(scene: Scene) -> list[Seat]:
    return [each for each in scene.seats if not each.is_foe and poison.effects_on(each.fighter)]


def may_treat(scene: Scene, seat: Seat) -> bool:
    return seat.fighter.nature is None and bool(patients(scene))


def prepare_attack(feat: Feat, takes: type[Input], panel: Panel) -> None:
    if (held := panel.seat.fighter.stance.status(HOLDING)) and "target" not in panel.chosen:
        panel.chosen["target"] = str(held.other_id)
    panel.offer_targets()
    panel.offer_arms((), melee=feat is not Feat.SPRAY)
    panel.shown |= {"feat": feat, "doses": doses_left(panel.scene, panel.seat)}
    if panel.target:
        with panel.showing_problems():
            panel.aimed = line_up(feat, panel.scene, panel.seat, **panel.read(takes))
            panel.shown["struggle"] = isinstance(panel.aimed.attack, Struggle)


def prepare_escape(panel: Panel) -> None:
    """A holder who is hidden is not named."""
    panel.offer_targets(each for each in captors(panel.scene, panel.seat) if each in panel.scene.seats)
    with panel.showing_problems():
        panel.aimed = line_up_escape(panel.scene, panel.seat, **panel.read(inputs.BreakFreeInput))


def prepare_collision(panel: Panel) -> None:
    for name, usual in (("metres", RUN_UP_M), ("bar", 6), ("tons", 5)):
        panel.chosen[name] = panel.chosen.get(name) or str(usual)
    with panel.showing_problems():
        collision = charges.Collision(panel.seat.fighter, **panel.read(inputs.RamVehicleInput))
        advice = list(charges.bad_run(collision.rammer, collision.metres, Feat.RAM))
        panel.shown |= {"collision": collision, "damage": collision.damage(0), "advice": advice}


def prepare_exposure(panel: Panel) -> None:
    panel.offer_targets()
    block = nature_of(panel.seat.fighter)
    if panel.target and (dose := block.poison or poison.toxin_of(block)):
        check = poison.resistance_check(panel.target.fighter, dose.damage)
        panel.shown |= {"check": check, "doses": doses_left(panel.scene, panel.seat)}


def prepare_treatment(panel: Panel) -> None:
    panel.offer_targets(patients(panel.scene))
    panel.shown["check"] = poison.treatment_check(panel.seat.fighter)
