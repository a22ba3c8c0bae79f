from collections.abc import Iterator

from combat.encounters.selectors import Scene, Seat
from combat.instincts import inputs, selectors
from combat.instincts.rules.cold import COLD, feels_cold
from combat.instincts.rules.mimicry import learning, performance
from combat.instincts.rules.nerve import CIRCUMSTANCES, MOST_PROVOKED, is_at_ease
from combat.instincts.rules.orders import Command
from combat.instincts.rules.packs import FEWEST, Place, place_of
from combat.instincts.rules.rage import can_begin, is_raging
from combat.instincts.services import cold, mimicry, nerve, orders, packs, rage
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import objections
from combat.personal.services.prospects import prospect_of
from creatures.blocks.rules.block import Form


def _prepare_nerve(panel: Panel) -> None:
    scene, seat, ticked = panel.scene, panel.seat, panel.chosen.getlist("circumstances")
    threat, block = selectors.threat_to(scene.seats, seat), selectors.nature_of(seat)
    felt = (each for each in CIRCUMSTANCES if each.value or block.has("combat-paralysis"))
    panel.targets = selectors.foes_of(scene.seats, seat)
    panel.shown |= {
        "circumstances": [(each, each.key in ticked) for each in felt],
        "kin": sum(not each.health.down for each in selectors.kin_of(scene.seats, seat)),
        "opponents": len(threat.opponents),
        "at_ease": is_at_ease(block, threat.opponents),
        "most_provoked": MOST_PROVOKED,
    }
    with panel.showing_problems():
        options = panel.read(inputs.FleeOrFightInput)
        options.pop("outcome", None)
        panel.shown["nerve"] = nerve.plan(scene, seat, **options)[0][1]


def _prepare_cold(panel: Panel) -> None:
    status = panel.seat.fighter.stance.status(COLD)
    panel.chosen.setdefault("degrees", str(status.value if status else 0))


def _prepare_learning(panel: Panel) -> None:
    panel.shown["check"] = learning(panel.seat.fighter, selectors.nature_of(panel.seat))


def _prepare_mimicry(panel: Panel) -> None:
    seat = panel.seat
    panel.targets = selectors.foes_of(panel.scene.seats, seat)
    panel.shown |= {"sounds": selectors.sounds_of(seat), "check": performance(seat.fighter, selectors.nature_of(seat))}


def _animals(scene: Scene, seat: Seat) -> list[Seat]:
    """Its own, and for a GM any tame one on its side that has no master here."""
    if selectors.is_creature(seat):
        return []
    standing = (each for each in scene.seats if each.fighter.nature and not each.health.down)
    return [
        each
        for each in standing
        if each.combatant.master is seat.combatant
        or (
            each.controlled
            and not each.combatant.master
            and selectors.side_of(each) == selectors.side_of(seat)
            and selectors.nature_of(each).has("domesticated")
        )
    ]


def _prepare_order(panel: Panel) -> None:
    scene, seat, chosen = panel.scene, panel.seat, panel.chosen
    panel.shown |= {"animals": (animals := _animals(scene, seat)), "commands": list(Command)}
    panel.settle("animal", [str(each.id) for each in animals])
    panel.settle("command", list(Command))
    others = [each for each in scene.seats if str(each.id) != chosen["animal"]]
    if chosen["command"] == Command.ATTACK:
        panel.offer_targets(each for each in others if each is not seat)
    elif chosen["command"] != Command.STAY:
        chosen.setdefault("target", str(seat.id))
        panel.offer_targets(others)
    with panel.showing_problems():
        planned = orders.plan(scene, seat, **panel.read(inputs.OrderInput))
        advice = [*objections(scene, seat, Cost.SIMPLE), *planned.advice]
        panel.shown |= {"check": planned.check if planned.animal.controlled else None, "advice": advice}


def _mimics(scene: Scene, seat: Seat) -> bool:
    """Any animal may try, untrained."""
    return seat.fighter.nature is not None and seat.fighter.nature.form is Form.ANIMAL


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if not (scene.by_gm and fighter.nature):
        return
    if place_of(fighter) is not Place.ALPHA and len(packs.members(scene.seats, seat)) >= FEWEST:
        yield Quick("alpha", "Make it the alpha")
    if is_raging(fighter) or can_begin(fighter):
        yield Quick("blood_rage", "End its rage" if is_raging(fighter) else "Enrage it")


INSTINCTS = Offers(
    actions=(
        ActionType("flee_or_fight", nerve.flee_or_fight, inputs.FleeOrFightInput, prospect=prospect_of(nerve.foresee)),
        ActionType("alpha", packs.make_alpha, ActorInput),
        ActionType("blood_rage", rage.blood_rage, inputs.RageInput),
        ActionType("cold", cold.set_cold, inputs.ColdInput),
        ActionType(
            "learn_sound", mimicry.learn_sound, inputs.LearnSoundInput, prospect=prospect_of(mimicry.foresee_learning)
        ),
        ActionType("mimic", mimicry.mimic, inputs.MimicInput, prospect=prospect_of(mimicry.foresee)),
        ActionType("order", orders.order, inputs.OrderInput, prospect=prospect_of(orders.foresee)),
    ),
    modes=(
        Mode(
            "flee_or_fight",
            "Flee or fight",
            "",
            "combat/instincts/_nerve.html",
            _prepare_nerve,
            lambda scene, seat: scene.by_gm and selectors.is_creature(seat),
            everyday=True,
        ),
        Mode(
            "order",
            "Order",
            "",
            "combat/instincts/_order.html",
            _prepare_order,
            lambda scene, seat: bool(_animals(scene, seat)),
            everyday=True,
        ),
        Mode("mimic", "Mimic a sound", "", "combat/instincts/_mimic.html", _prepare_mimicry, _mimics),
        Mode("learn_sound", "Learn a sound", "", "combat/instincts/_learn.html", _prepare_learning, _mimics),
        Mode(
            "cold",
            "Cold",
            "",
            "combat/instincts/_cold.html",
            _prepare_cold,
            lambda scene, seat: scene.by_gm and feels_cold(seat.fighter.nature),
        ),
    ),
    quick=_quick,
)
