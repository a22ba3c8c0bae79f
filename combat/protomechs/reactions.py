"""What follows by itself for a ProtoMech: lost armor, a wreck, and spent shots."""

from characters.health.rules.blows import Impact
from characters.protomechs.selectors import protomech_of
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.selectors import Seat
from combat.encounters.services import marks
from combat.fighters.rules.fighter import Arm
from combat.protomechs.rules import piloting
from core.journal.change import Change


def _after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    protomech = protomech_of(victim.combatant.character) if impact.dent and victim.fighter.piloted else None
    if not (protomech and impact.dent):
        return
    moment.change.update(protomech, damage=min(protomech.armor, protomech.damage + impact.dent.points))
    victim.refresh()
    if not protomech.armor_left:
        text = f"The ProtoMech is wrecked, and shields {victim.name} no longer."
        moment.sequel.say(victim, text, text)
        marks.lift(moment.change, victim, *piloting.ENDS_OUTSIDE)


def _after_use(change: Change, seat: Seat, arm: Arm, shots: int) -> None:
    if seat.fighter.piloted and (protomech := protomech_of(seat.combatant.character)):
        for weapon in protomech.weapons.filter(name=arm.name):
            change.update(weapon, spent=min(weapon.shots, weapon.spent + shots))


PILOTS = Reactions(
    shape=piloting.embodied,
    advise_attack=lambda scene, seat, target: piloting.hands_full(seat.fighter),
    after_hit=_after_hit,
    after_use=_after_use,
)
