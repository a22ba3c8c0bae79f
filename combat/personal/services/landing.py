"""The steps that put a blow, or a fall to the ground, on a combatant."""

from dataclasses import asdict, dataclass, field, replace

from characters.gear.rules.book import Damage, DamageType
from characters.health import services as vitals
from characters.health.rules import blows
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.blows import Blow, Impact
from characters.health.rules.locations import Location
from characters.health.rules.wounds import Harm
from characters.sheet.rules import Gait
from combat.encounters.reactions import REACTIONS, Moment, Sequel
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks, saddles
from combat.fighters.rules.stance import AIMING, HELD, HOLDING, MOUNTED, Status
from combat.personal.models import Hit
from combat.personal.rules.aftereffects import (
    arm_dropped,
    borne_aloft_m,
    fall_from_mount,
    fall_of,
    lasting_harm,
    must_fall,
)
from core.dice.modifiers import Modifier
from core.dice.roller import Roller, Typed, as_typed, plain_name
from core.journal.change import Change


@dataclass(frozen=True, slots=True)
class Landed:
    victim: Seat
    impact: Impact
    new_states: tuple[str, ...]
    lasting: Status | None = None  # the continuous damage that it began
    unseated: bool = False
    fell_m: int = 0  # out of the air
    fall: "Landed | None" = None  # from the mount, or from there
    hit: Hit | None = None  # a fall has none of its own, so that an Edge save against the blow covers both
    sequel: Sequel = field(default_factory=Sequel)

    @property
    def harms(self) -> list[Harm]:
        """Without that of a fall."""
        return [self.impact.harm, *self.sequel.wounds]


def strike(change: Change, scene: Scene, blow: Blow, victim: Seat, striker: Seat | None, roller: Roller) -> Landed:
    """Work out the harm and store it. The victim's `fighter` is current afterwards."""
    before, first_step, first_roll = victim.fighter, change.step_count, len(roller.rolls)
    landed = _land(change, scene, blow, victim, roller)
    impact = landed.impact
    if before.stance.status(MOUNTED) and (impact.knocked_down or impact.harm.after.down):
        landed = replace(landed, unseated=True, fall=_unseat(change, scene, victim, roller))
    if not before.body.tactical and must_fall(victim.fighter):
        landed = _dropped(change, scene, landed, roller)
    moment = Moment(change, scene, roller, landed.sequel)
    for reactions in REACTIONS:
        reactions.after_hit(moment, victim, striker, impact)
    # Only now is it known whether a machine still flies, and how much armor it has to fall on.
    if before.body.tactical and before.is_aloft and (must_fall(victim.fighter) or Gait.FLY not in victim.fighter.paces):
        landed = _dropped(change, scene, landed, roller)
    if landed.fall and landed.fall.impact.dent:
        for reactions in REACTIONS:
            reactions.after_hit(moment, victim, None, landed.fall.impact)
    harms = [harm for each in (landed, landed.fall) if each for harm in each.harms]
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
        damage=sum(harm.damage for harm in harms),
        fatigue=sum(harm.fatigue for harm in harms),
        armor_lost=impact.dent.points if impact.dent else 0,
    )
    return replace(landed, hit=change.create(hit))


def _dropped(change: Change, scene: Scene, landed: Landed, roller: Roller) -> Landed:
    flier = landed.victim
    metres = bring_down(change, flier)
    return replace(landed, fell_m=metres, fall=_land(change, scene, fall_of(flier.fighter, metres), flier, roller))


def bring_down(change: Change, flier: Seat) -> int:
    """Put it on the ground. Returns the metres that it fell, whose harm is the caller's to land."""
    metres = flier.combatant.altitude_m
    change.update(flier.combatant, elevation_m=0, prone=True)
    flier.restance()
    return metres


def land_within(change: Change, scene: Scene, blow: Blow, victim: Seat, roller: Roller, at: Location) -> Landed:
    """Harm under tactical armor, as a part of the hit that is being struck."""
    return _land(change, scene, blow, victim, roller, at)


def _land(
    change: Change, scene: Scene, blow: Blow, victim: Seat, roller: Roller, within: Location | None = None
) -> Landed:
    before = victim.fighter
    with roller.about(str(victim.id)):
        impact = blows.land(blow, replace(before.exposed, tactical=None) if within else before.exposed, roller, within)
    states = before.new_states(impact.harm.after)
    change.rely_on(victim.combatant.character)
    vitals.take_hit(change, victim.combatant.character, impact)
    if impact.knocked_down and not victim.combatant.prone:
        change.update(victim.combatant, prone=True)
        states.append("prone")
    if impact.loses_grip and (dropped := disarm(change, victim)):
        states.append(f"without the {dropped}")
    _interrupt(change, scene, victim, impact)
    if lasting := lasting_harm(blow, before) if impact.harm.damage else None:
        marks.put(change, victim, lasting)
    victim.refresh()
    return Landed(victim, impact, tuple(states), lasting)


def _unseat(change: Change, scene: Scene, rider: Seat, roller: Roller) -> Landed | None:
    blow = throw_off(change, rider)
    return _land(change, scene, blow, rider, roller) if blow else None


def throw_off(change: Change, rider: Seat) -> Blow | None:
    """Put a rider on the ground. Returns the fall, whose harm is the caller's to land."""
    fighter = rider.fighter
    change.update(rider.combatant, prone=True, elevation_m=rider.combatant.elevation_m - borne_aloft_m(fighter))
    saddles.leave(change, rider)
    return fall_from_mount(fighter)


def _interrupt(change: Change, scene: Scene, victim: Seat, impact: Impact) -> None:
    """Any hit spoils an aim. A lost grip lets go of whoever was held, and someone who is down is in no hold."""
    down, stance = impact.harm.after.down, victim.fighter.stance
    marks.lift(change, victim, AIMING)
    ended = (HOLDING, HELD) if down else (HOLDING,) if impact.loses_grip else ()
    if partners := {tie.other_id for tie in stance.every(*ended)}:
        if down:
            marks.end_holds(change, [victim.combatant])
        else:
            marks.end_own_hold(change, victim.combatant)
        for seat in scene.seats:
            if seat.id in partners:
                seat.refresh()


def disarm(change: Change, seat: Seat) -> str:
    """Drop the weapon last used, or else the first in hand. Returns its name, if there was one."""
    arm = arm_dropped(seat.fighter, seat.combatant.last_weapon)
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
