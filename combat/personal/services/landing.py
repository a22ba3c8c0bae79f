"""The steps that put a blow, or a fall to the ground, on a combatant."""

from dataclasses import asdict, dataclass

from characters.gear.rules.book import Damage, DamageType
from characters.health import services as vitals
from characters.health.rules import blows
from characters.health.rules.blows import Angle, Blow, BodyPart, Impact
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import AIMING, HELD, HOLDING, MOUNTED
from combat.personal.models import Hit
from core.dice.modifiers import Modifier
from core.dice.roller import Roller, Typed, as_typed, plain_name
from core.journal.change import Change


@dataclass(frozen=True, slots=True)
class Landed:
    victim: Seat
    impact: Impact
    new_states: tuple[str, ...]
    hit: Hit


def strike(change: Change, scene: Scene, blow: Blow, victim: Seat, striker: Seat | None, roller: Roller) -> Landed:
    """Work out the harm and store it. The victim's `fighter` is current afterwards."""
    before, first_step, first_roll = victim.fighter, change.step_count, len(roller.rolls)
    impact = blows.land(blow, before.body, roller)
    states = before.new_states(impact.harm.after)
    change.rely_on(victim.combatant.character)
    vitals.take_hit(change, victim.combatant.character, impact)
    if impact.knocked_down and not victim.combatant.prone:
        change.update(victim.combatant, prone=True)
        states.append("prone")
    if impact.loses_grip and (dropped := disarm(change, victim)):
        states.append(f"without the {dropped}")
    _interrupt(change, scene, victim, impact)
    victim.refresh()
    hit = Hit(
        encounter=scene.encounter,
        entry_id=change.entry.id,
        dealt_in=change.entry.id,
        attacker=striker.combatant if striker else None,
        target=victim.combatant,
        blow=asdict(blow),
        dice=_from_the_start(as_typed(roller.rolls[first_roll:])),
        first_step=first_step,
        last_step=change.step_count,
        location=impact.location,
        bar=impact.bar,
        damage_before=before.health.condition.damage,
        damage=impact.harm.damage,
        fatigue=impact.harm.fatigue,
    )
    return Landed(victim, impact, tuple(states), change.create(hit))


def _interrupt(change: Change, scene: Scene, victim: Seat, impact: Impact) -> None:
    """Any hit spoils an aim. Someone who goes down also loses their seat, and holds nobody."""
    down, stance = impact.harm.after.down, victim.fighter.stance
    marks.lift(change, victim, AIMING, *([MOUNTED] if down or impact.knocked_down else []))
    if down and (partners := {tie.other_id for key in (HOLDING, HELD) if (tie := stance.status(key))}):
        marks.end_holds(change, [victim.combatant])
        for seat in scene.seats:
            if seat.id in partners:
                seat.refresh()


def disarm(change: Change, seat: Seat) -> str:
    """Drop the weapon last used, or else the first in hand. Returns its name, if there was one."""
    held = [arm for arm in seat.fighter.arms if arm.id and arm.in_hand]
    arm = next((each for each in held if each.key == seat.combatant.last_weapon), held[0] if held else None)
    if arm is None or arm.id is None:
        return ""
    change.update(seat.combatant.character.gear.get(pk=arm.id), equipped=False)
    seat.refresh()
    return arm.name


def blow_of(hit: Hit) -> Blow:
    values = dict(hit.blow)
    damage, aimed_at = values["damage"], values["aimed_at"]
    values["damage"] = Damage(**damage | {"type": DamageType(damage["type"])})
    values["bonus"] = tuple(Modifier(**each) for each in values["bonus"])
    values["angle"], values["aimed_at"] = Angle(values["angle"]), BodyPart(aimed_at) if aimed_at else None
    return Blow(**values)


def _from_the_start(dice: dict[str, Typed]) -> dict[str, Typed]:
    """Under the names that a fresh roller would give them."""
    renamed: dict[str, Typed] = {}
    for name, faces in dice.items():
        count = sum(plain_name(other) == plain_name(name) for other in renamed)
        renamed[f"{plain_name(name)}_{count + 1}" if count else plain_name(name)] = faces
    return renamed
