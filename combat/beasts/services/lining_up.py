"""From what was asked for to a special attack that is ready to roll."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from combat.beasts.rules import charges, contests, lunges, poison
from combat.beasts.rules.exceptional import Spray, spray_arm
from combat.beasts.rules.repertoire import Feat, nature_of
from combat.beasts.selectors import doses_left
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.stance import HELD
from combat.melee.rules.exchange import MeleeSetup
from combat.melee.rules.holds import Hold, hold_on, is_clamped
from combat.melee.selectors import brawler, grapplers
from combat.personal.rules.attacks import Setup
from combat.personal.services.attacks import Aimed
from combat.ranged.rules.shots import ShotSetup
from combat.ranged.services.lining_up import Lined, Point
from core.errors import Conflict

LUNGES = {
    each.feat: each
    for each in (
        lunges.BloodSuck,
        lunges.BiteGrip,
        lunges.Constrict,
        lunges.ExceptionalStrike,
        lunges.Ram,
        lunges.Trample,
    )
}
KEPT_UP = {(Feat.BITE_GRIP, Hold.JAWS): contests.Worrying, (Feat.CONSTRICT, Hold.COILS): contests.Squeezing}


def line_up(feat: Feat, scene: Scene, seat: Seat, *, target_id: UUID, **options: Any) -> Aimed[Any]:
    """A hold that the creature already has needs no new attack roll."""
    nature_of(seat.fighter)
    target = scene.seat(target_id, "target")
    options["veiled"] = not target.shows_states
    if feat is Feat.SPRAY:
        return _spray(scene, seat, target, ShotSetup(**options))
    attacker, defender = brawler(scene, seat), brawler(scene, target)
    arm = charges.trampling_arm(attacker) if feat is Feat.TRAMPLE else attacker.arms[0]
    kept_up = KEPT_UP.get((feat, hold_on(attacker, defender) or Hold.PLAIN))
    if struggle := contests.Snaring if feat is Feat.TRAP else kept_up:
        return Aimed(scene, seat, target, struggle(attacker, arm, defender, Setup(**options)))
    return Aimed(scene, seat, target, LUNGES[feat](attacker, arm, defender, MeleeSetup(**options)))


def captors(scene: Scene, seat: Seat) -> list[Seat]:
    """Those whose hold only STR can break."""
    return [each for each in grapplers(scene, seat, HELD) if is_clamped(seat.fighter, each.fighter)]


def line_up_escape(scene: Scene, seat: Seat, *, target_id: UUID | None = None, **options: Any) -> Aimed[Any]:
    captor = next((each for each in captors(scene, seat) if target_id in (None, each.id)), None)
    if captor is None:
        raise Conflict(f"No such coils or trap hold {seat.name}. Other holds are broken by a melee attack.")
    fighter = seat.fighter
    return Aimed(scene, seat, captor, contests.Struggle(fighter, fighter.arms[-1], captor.fighter, Setup(**options)))


def draws_on_store(seat: Seat) -> bool:
    return poison.draws_on_store(nature_of(seat.fighter))


def _spray(scene: Scene, seat: Seat, target: Seat, setup: ShotSetup) -> Lined[Spray]:
    arm = replace(spray_arm(seat.fighter), shots_left=doses_left(scene, seat) if draws_on_store(seat) else None)
    spray = Spray(seat.fighter, arm, target.fighter, setup)
    return Lined(scene, seat, target, spray, points=[Point(target, target.fighter)])
