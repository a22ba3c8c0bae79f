"""What the rules have to say against a melee attack."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from characters.health.rules.anatomy import BodyPart
from combat.fighters.rules.stance import HELD, HOLDING
from combat.melee.rules import arms, distance, gates
from combat.melee.rules.holds import Grapple, Grip, is_clamped
from combat.melee.rules.house import FLURRIES
from combat.melee.rules.maneuvers import Effect
from core.advice import Advice, breach, note

if TYPE_CHECKING:
    from combat.melee.rules.exchange import Melee


def objections_to(melee: "Melee") -> Iterator[Advice]:
    attacker, target, setup = melee.attacker, melee.target, melee.setup
    for maneuver in dict.fromkeys(setup.maneuvers):
        yield from gates.misfits(maneuver, attacker, melee.arm, target, melee.grip)
    if setup.defence and melee.parry:
        for maneuver in setup.defence.maneuvers:
            yield from gates.misfits(maneuver, target, melee.parry, attacker, melee.grip.opposite, defending=True)
    if setup.flurry and not attacker.health.house[FLURRIES]:
        yield breach("Flurries", "They are switched off in this campaign.")
    if arms.is_lodged(attacker, melee.arm):
        yield breach("Actions", f"{melee.arm.name} is stuck fast: pulling it free is a Simple action.")
    if melee.target_is_spent:
        yield note("Actions", f"{target.name} has no Incidental action left to defend with.")
    if melee.maneuver.effect is Effect.ANCHOR:
        yield from _anchoring(melee)
    yield from _distance(melee)
    yield from _grappling(melee)
    if melee.seizes and target.piloted and not attacker.nature:
        yield breach("Grappling", "No person can hold a ProtoMech.")


def _distance(melee: "Melee") -> Iterator[Advice]:
    if melee.maneuver.run_up_m:
        moved = melee.setup.target_has_acted or melee.target.stance.gait is not None
        yield from distance.bad_charge(melee.maneuver, melee.attacker, melee.charged_m, target_moved=moved)
    elif melee.grip is Grip.APART:
        yield from distance.out_of_reach(melee.attacker, melee.arm, melee.target)


def _grappling(melee: "Melee") -> Iterator[Advice]:
    attacker = melee.attacker
    if melee.grip is Grip.PINNED and melee.setup.grapple is not Grapple.ESCAPE:
        yield breach("Grappling", f"{attacker.name} is pinned, and can only try to break free.")
    if melee.setup.grapple and is_clamped(attacker, melee.target):
        yield breach("Grappling", "Only an opposed STR check gets out of this hold: use Break free.")
    if melee.grip is Grip.APART and attacker.stance.status(HELD):
        yield breach("Grappling", f"{attacker.name} must break free before turning on someone else.")
    if melee.grip is Grip.APART and attacker.stance.status(HOLDING):
        yield breach("Grappling", f"{attacker.name} must let go before turning on someone else.")


def _anchoring(melee: "Melee") -> Iterator[Advice]:
    ap, backing = melee.arm.damage.ap, melee.setup.backing_bar
    if backing is None or backing > ap:
        say = note if backing is None else breach
        yield say("Maneuvers", f"Anchoring needs a wall, a tree or the like beside the target, of BAR {ap} or less.")
    if melee.setup.aimed_at in (BodyPart.CHEST, BodyPart.ABDOMEN):
        yield breach("Maneuvers", "Anchoring is aimed at a limb or the head.")
