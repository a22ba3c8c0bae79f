from collections.abc import Iterator

from characters.care.rules.remedies import BY_ITEM
from characters.care.selectors import Supply, chart_of
from characters.gear.rules.power import has_switch
from characters.gear.rules.specials import OFF
from characters.munitions.selectors import sources_of
from characters.sheet.docks import with_room
from characters.sheet.rules import edge_before
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.house import SKILL_BUNDLES
from combat.conduct import inputs, rules
from combat.conduct.services import checks, hazards, planning, readiness, supplies
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules import beast_checks
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.senses import KEEN, Sense, hum
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick

USUAL_CHECK = "Perception"
MOST_TO_DRAW = 2


def _patients(scene: Scene) -> list[Seat]:
    bleeding = (each for each in scene.seats if each.shows_states and each.combatant.character.vitals.bleeding)
    return [each for each in bleeding if rules.needs_first_aid(each.fighter)]


def _prepare_aid(panel: Panel) -> None:
    panel.offer_targets(_patients(panel.scene))
    if patient := panel.target:
        with panel.showing_problems():
            options = panel.read(inputs.FirstAidInput)
            check = rules.first_aid(panel.seat.fighter, patient.fighter)
            panel.shown["check"] = check.plus(*options.get("modifiers", ()), edge_before(options.get("edge", 0)))


def _prepare_check(panel: Panel) -> None:
    nature = panel.seat.fighter.nature
    panel.shown |= {
        "skill_names": beast_checks.skill_names(nature)
        if nature
        else refs.skill_choices(panel.seat.fighter.health.house),
        "attributes": [each for each in ATTRIBUTES if not nature or each.key in nature.attributes],
        "ticked": panel.chosen.getlist("attributes.ticked"),
    }
    if "skill" not in panel.chosen:
        panel.chosen["skill"] = USUAL_CHECK
    steps = panel.chosen.getlist("bundle")
    if panel.scene.encounter.campaign.house[SKILL_BUNDLES] and not nature:
        panel.shown["steps"] = with_room(steps or [""])
    if panel.shown["ticked"] or any(steps):
        panel.chosen["skill"] = ""
    if planning.is_perception(str(panel.chosen["skill"])):
        _offer_senses(panel)
    with panel.showing_problems():
        options = panel.read(inputs.FightCheckInput)
        edge = edge_before(options.pop("edge", 0))
        planned = planning.plan(panel.scene, panel.seat, **options)
        panel.shown |= {"check": planned.check.plus(edge), "cost": planned.cost, "advice": planned.advice}


def _offer_senses(panel: Panel) -> None:
    """Every creature is listed, or the list would tell players which are camouflaged."""
    senses = list(KEEN if panel.seat.fighter.nature else Sense)
    panel.settle("sense", senses)
    others = (each for each in panel.scene.seats if each is not panel.seat)
    creatures = [each for each in others if each.fighter.nature or each.fighter.stealth or hum(each.fighter)]
    panel.settle("looking_for", ["", *(str(each.id) for each in creatures)])
    panel.shown |= {"senses": senses, "sought": creatures}


def _supplies(seat: Seat) -> list[Supply]:
    """Every drawing of the panel asks, so the sheet is worked out only for someone who owns a remedy."""
    character = seat.combatant.character
    if not any(gear.item.key in BY_ITEM for gear in character.gear.all()):
        return []
    return [each for each in chart_of(character).supplies if each.doses]


def _prepare_dose(panel: Panel) -> None:
    panel.chosen.setdefault("target", str(panel.seat.id))
    panel.offer_targets(each for each in panel.scene.seats if not each.is_foe)
    panel.shown["supplies"] = remedies = _supplies(panel.seat)
    panel.settle("gear", [str(each.held.id) for each in remedies])


def _anyone(panel: Panel) -> None:
    panel.offer_targets(panel.scene.seats)


def _for_gm(scene: Scene, seat: Seat) -> bool:
    return scene.by_gm


def _loading(arm: Arm) -> Iterator[Quick]:
    if arm.can_reload:
        yield Quick("reload", f"Reload {arm.name}", {"weapon": arm.id})
    for other in arm.held.reserves if arm.held else ():
        yield Quick("reload", f"{arm.name}: load {other.name}", {"weapon": arm.id, "munition": other.key})


def _powering(seat: Seat, arm: Arm) -> Iterator[Quick]:
    """A pack is offered once the fitted one is half spent."""
    if not (arm.held and (pack := arm.held.power) and pack.pack):
        return
    if has_switch(arm.held.item) and not pack.flat:
        on = OFF in arm.tags
        yield Quick("switch", f"Switch {arm.name} {'on' if on else 'off'}", {"gear": arm.id, "on": on})
    if pack.flat or 2 * pack.left <= pack.full:
        spares = (each for each in sources_of(seat.combatant.character) if each.movable and not each.gear.stowed)
        if (best := next(spares, None)) and best.power.left >= pack.left + max(1, pack.per_shot):
            yield Quick("swap_pack", f"{arm.name}: fit {best.gear.name}", {"gear": arm.id, "pack": best.gear.pk})


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if fighter.health.condition.stunned:
        yield Quick("shake_off", "Shake off the stun")
        return
    for arm in fighter.arms:
        if arm.in_hand:
            yield from _loading(arm)
            yield from _powering(seat, arm)
    for arm in [each for each in fighter.arms if not (each.in_hand or each.empty)][:MOST_TO_DRAW]:
        yield Quick("draw", f"Draw {arm.name}", {"weapon": arm.id})
    if fighter.health.condition.fatigue:
        yield Quick("recover", "Recover fatigue")


CONDUCT = Offers(
    actions=(
        ActionType("shake_off", readiness.shake_off, ActorInput),
        ActionType("recover", readiness.recover, ActorInput),
        ActionType("reload", readiness.reload, inputs.ReloadInput),
        ActionType("swap_pack", supplies.swap_pack, inputs.SwapPackInput),
        ActionType("switch", supplies.switch, inputs.SwitchGearInput),
        ActionType("draw", readiness.draw, inputs.ReadyWeaponInput),
        ActionType("use_item", readiness.use_item, inputs.DoseInput),
        ActionType("check", checks.check, inputs.FightCheckInput),
        ActionType("first_aid", checks.first_aid, inputs.FirstAidInput),
        ActionType("damage", hazards.direct_damage, inputs.DamageInput),
        ActionType("fall", hazards.fall, inputs.FallInput),
    ),
    modes=(
        Mode("check", "Check", "c", "combat/conduct/_check.html", _prepare_check, everyday=True),
        Mode(
            "first_aid",
            "First aid",
            "f",
            "combat/conduct/_first_aid.html",
            _prepare_aid,
            lambda scene, seat: not (seat.fighter.nature or seat.fighter.piloted) and bool(_patients(scene)),
            everyday=True,
        ),
        Mode(
            "use_item",
            "Medicine",
            "h",
            "combat/conduct/_dose.html",
            _prepare_dose,
            lambda scene, seat: bool(_supplies(seat)),
        ),
        Mode("damage", "Damage", "x", "combat/conduct/_damage.html", _anyone, _for_gm, acts_for_seat=False),
        Mode("fall", "Fall", "z", "combat/conduct/_fall.html", _anyone, _for_gm, acts_for_seat=False),
    ),
    quick=_quick,
)
