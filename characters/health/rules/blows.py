"""From a blow that struck to the harm that it does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters.gear.rules.book import ARMORED_TYPES, Damage, DamageType
from characters.gear.rules.house import ARMOR_WEAR
from characters.health.rules import house as settings
from characters.health.rules import locations, prosthetics, readings
from characters.health.rules.ailments import Mark
from characters.health.rules.anatomy import Angle, BodyPart, effort
from characters.health.rules.armor import Plate, behind_shield, best_plate, facing
from characters.health.rules.bodies import Body
from characters.health.rules.injuries import Injuries
from characters.health.rules.locations import Location
from characters.health.rules.shapes import Build
from characters.health.rules.tactical import Dent, dent
from characters.health.rules.trauma import Trauma, trauma_at
from characters.health.rules.vitality import Health
from characters.health.rules.wounds import Harm, resisted, strain, take, toll_of, with_shock
from characters.stats.rules.implants import Implant
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, total
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

WEARS_ARMOR_AT = 5
PIERCES_AT = 5
PIERCING, BURNING, WELL_ARMORED = 2, 1, -2  # on the roll for the secondary location


@dataclass(frozen=True, slots=True)
class Blow:
    """Hits are stored as these, so a field that is added needs a default."""

    damage: Damage
    bonus: Modifiers = ()
    ignores_armor: bool = False
    angle: Angle = Angle.FRONT
    aimed_at: BodyPart | None = None
    bladed: bool = False
    ambient: bool = False  # fire, cold or poison: it has no location, and nothing resists it
    breaks_limbs: bool = False  # subduing, but standard damage to an arm or a leg
    spares_life: bool = False  # it stops one point short of death
    needs_skin: bool = False  # a spray or a sting: any melee BAR above its AP stops all of it
    catalyst: int = 0  # continuous damage that is added if any other gets through
    tag: str = ""  # tells the rules of a fight what follows from it


@dataclass(frozen=True, slots=True)
class Impact:
    blow: Blow
    plate: Plate | None
    bar: int
    wears_armor: bool
    why: Explained
    harm: Harm
    location: str = ""  # in words that follow "in the", such as "left thigh"
    effects: tuple[str, ...] = ()  # the injuries that it left, in words
    knocked_down: bool = False
    loses_grip: bool = False
    injuries: Injuries = ()  # the new ones
    place: Location | None = None
    dent: Dent | None = None  # if it met tactical armor
    graze: prosthetics.Graze | None = None


def land(blow: Blow, body: Body, roller: Roller, at: Location | None = None) -> Impact:
    """Tactical armor first, and then the body, with whatever is left. `at` is a place that is already known."""
    location, shell = at or _locate(blow, body, roller), body.tactical
    if body.implants and not (shell or blow.ambient or blow.ignores_armor):
        if implant := prosthetics.in_the_way(body.implants, location.part, blow.angle, roller):
            return _grazed(blow, body, implant)
        location = prosthetics.among_limbs(body.implants, location, roller)
    if not (shell and shell.points) or blow.ignores_armor:
        return replace(_on_body(blow, body, location, roller), place=location)
    dented = dent(shell, blow.damage, max(0, blow.damage.bd + total(blow.bonus)), body.health.house)
    inside = _on_body(replace(blow, bonus=(*blow.bonus, *dented.terms)), body, location, roller)
    return replace(inside, blow=blow, place=location, dent=dented)


def _grazed(blow: Blow, body: Body, implant: Implant) -> Impact:
    plate, bar = prosthetics.own_bar(implant, blow.damage.type)
    raw = explained(Modifier("Base damage", blow.damage.bd), *blow.bonus)
    why = _through(raw, blow, locations.unrolled(None), plate, bar, body.health)
    graze = prosthetics.Graze(implant, int(why.value > 0 and not blow.damage.subduing))
    why = explained(*why.terms, Modifier(f"Taken by the {graze.place}", -why.value))
    return Impact(blow, plate, bar, False, why, Harm(body.health), graze.place, graze=graze)


def _on_body(blow: Blow, body: Body, location: Location, roller: Roller) -> Impact:
    """Armor, the location's multiplier, traits and lethal resistance, and then every check that the hit calls for."""
    health, damage = body.health, blow.damage
    plate, bar = _armor_at(location.part, blow, body)
    if location.part.is_upper_limb and location.side not in (None, health.main_hand) and not blow.ignores_armor:
        plate, bar = behind_shield(body.armor, plate, bar, damage.type)
    cushioned = {1: False, 2: bar > damage.ap, 3: bar > 0}[health.hero.armor] and not damage.subduing
    base = Modifier("Base damage, turned to fatigue by armor" if cushioned else "Base damage", damage.bd)
    why = _through(explained(base, *blow.bonus), blow, location, plate, bar, health)
    wears = 0 < bar < damage.ap and damage.bd + total(blow.bonus) >= WEARS_ARMOR_AT and not (plate and plate.lasting)
    if why.value <= 0:
        return Impact(blow, plate, bar, wears, why, Harm(health), location.name)
    if blow.catalyst:
        why = explained(*why.terms, Modifier("Catalyst on myomer", blow.catalyst))
    if health.swarm:
        reached = min(damage.bd, health.insects_left or 0) if damage.spreads or blow.ambient else 1
        why = health.swarm.caught(why, max(1, reached))
        return Impact(blow, plate, bar, False, why, strain(health, damage=why.value))

    subduing = not location.part.is_limb if blow.breaks_limbs else damage.subduing
    toll = toll_of(health, why.value, subduing=subduing or cushioned)
    toll = toll if blow.ambient else resisted(toll, health, roller)
    trauma = trauma_at(location, health.injuries, toll.points, standard=toll.damage > 0)
    trauma = trauma.mechanical if health.mindless else replace(trauma, fatal=trauma.fatal and not blow.spares_life)
    harm = take(health, toll, trauma, roller, spares_life=blow.spares_life)
    why = explained(*why.terms, *harm.terms)
    impact = Impact(blow, plate, bar, wears, why, harm, location.name, trauma.words, injuries=trauma.injuries)
    return _staggered(impact, replace(body, health=harm.after), location, trauma, roller)


def wear_after(impact: Impact, wear: Sequence[int], house: HouseRules) -> tuple[int, ...]:
    """Of the plate that a hit wore."""
    struck = (house[ARMOR_WEAR] == "all" or kind is impact.blow.damage.type for kind in ARMORED_TYPES)
    return tuple(lost + more for lost, more in zip(wear, struck, strict=True))


def knockdown_check(body: Body, *modifiers: Modifier) -> Check:
    hurt = body.health.hindrances_on(body.balance.effort)
    return body.balance.check.plus(*hurt, *body.health.full_penalties, *modifiers)


def _locate(blow: Blow, body: Body, roller: Roller) -> Location:
    shape, aimed_at = body.shape, blow.aimed_at
    if blow.ambient or shape.build is Build.UNIFORM:
        return locations.unrolled(None)
    at_tail = aimed_at is BodyPart.TAIL and shape.tail
    if aimed_at is BodyPart.TAIL:
        blow = replace(blow, aimed_at=BodyPart.ABDOMEN)
    if body.health.house[settings.HIT_LOCATIONS] == "off":
        return replace(locations.unrolled(blow.aimed_at), name=shape.name_of(aimed_at) if aimed_at else "")
    if at_tail:
        return readings.TAIL
    return readings.read_on(shape, _by_table(blow, body, roller), roller, blow.angle, aimed=aimed_at is not None)


def _by_table(blow: Blow, body: Body, roller: Roller) -> Location:
    damage = blow.damage
    if body.health.house[settings.HIT_LOCATIONS] == "core":
        return locations.by_core_table(roller, blow.angle, blow.aimed_at)
    pierces = blow.bladed or damage.type is DamageType.EXPLOSIVE or damage.ap >= PIERCES_AT
    by_weapon = PIERCING * pierces + BURNING * (damage.type is DamageType.ENERGY)

    def modifier_at(part: BodyPart) -> int:
        return by_weapon + WELL_ARMORED * (_armor_at(part, blow, body)[1] > damage.ap)

    return locations.in_two_steps(roller, blow.angle, blow.aimed_at, modifier_at)


def _armor_at(part: BodyPart, blow: Blow, body: Body) -> tuple[Plate | None, int]:
    against = DamageType.MELEE if blow.needs_skin else blow.damage.type
    return best_plate(() if blow.ignores_armor else facing(body.armor, blow.angle), part, against)


def _through(
    raw: Explained, blow: Blow, location: Location, plate: Plate | None, bar: int, health: Health
) -> Explained:
    """Less armor and times the multiplier, in the order that the house prefers."""

    def armored(why: Explained) -> Explained:
        excess = max(0, bar - blow.damage.ap)
        stopped = why.value if excess and blow.needs_skin else min(why.value, excess)
        label = f"{plate.name if plate else 'Armor'}, BAR {bar} against AP {blow.damage.ap}"
        return explained(*why.terms, Modifier(label, -stopped))

    def multiplied(why: Explained) -> Explained:
        scaled = settings.ROUNDINGS[health.house[settings.MULTIPLIER_ROUNDING]](why.value * location.multiplier)
        label = f"{location.name.capitalize()}, × {float(location.multiplier):g}"
        return explained(*why.terms, Modifier(label, scaled - why.value))

    return multiplied(armored(raw)) if health.house[settings.MULTIPLY_AFTER_ARMOR] else armored(multiplied(raw))


def _staggered(impact: Impact, body: Body, location: Location, trauma: Trauma, roller: Roller) -> Impact:
    """Whether they keep their feet and their grip. Someone who is down rolls for neither."""
    health, checks = body.health, list(impact.harm.checks)
    holding = location.side in body.hands
    falls, drops = trauma.has(Mark.FELLS), holding and trauma.has(Mark.DROPS)
    if body.afloat:
        falls = False
    elif ("knockdown" in trauma.passing or trauma.has(Mark.SHOCK)) and not falls:
        if not health.down:
            checks.append(with_shock(knockdown_check(body), trauma).roll(roller, "knockdown"))
        falls = health.down or not checks[-1].success
    if "grip" in trauma.passing and location.side and holding and not drops:
        if not health.down:
            hurt = health.hindrances_on(effort(["DEX"], ["DEX"], location.side))
            checks.append(body.grip.plus(*hurt, *health.penalties).roll(roller, "grip"))
        drops = health.down or not checks[-1].success
    return replace(impact, harm=replace(impact.harm, checks=tuple(checks)), knocked_down=falls, loses_grip=drops)
