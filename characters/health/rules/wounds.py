"""Damage, fatigue, stun and death, and the checks that they call for."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from characters.health.rules import house as settings
from characters.health.rules.ailments import Mark
from characters.health.rules.impairment import nearest
from characters.health.rules.injuries import aged
from characters.health.rules.trauma import Trauma
from characters.health.rules.vitality import BODY_TN, Health
from characters.stats.rules.costs import link_modifier
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.dice.roller import Roller

CONSCIOUSNESS_TN = 7
LOCATION_ROLLS = ("location", "location_torso", "location_detail", "location_side", "location_limb", "location_tail")
EFFECT_ROLLS = ("resistance", "dazed", "internal", "consciousness", "bleeding", "knockdown", "grip", "poison")
HARM_ROLLS = (*LOCATION_ROLLS, *EFFECT_ROLLS)
FAINTS_FROM = {"every_hit": Fraction(0), "half": Fraction(1, 2), "three_quarters": Fraction(3, 4)}
SHOCK = Modifier("Shock of a severed limb", -2)


@dataclass(frozen=True, slots=True)
class Harm:
    after: Health
    damage: int = 0
    fatigue: int = 0
    terms: Modifiers = ()  # how traits changed the amount
    checks: tuple[Result, ...] = ()


def strain(health: Health, *, damage: int = 0, fatigue: int = 0, spares_life: bool = False) -> Harm:
    """Add harm that no trait changes and that asks for no checks. Fatigue past its capacity becomes damage."""
    before, capacity = health.condition, health.fatigue_capacity
    if health.swarm:
        return _thinned(health, damage)
    fatigue = 0 if health.mindless or health.heedless else fatigue
    taken = min(fatigue, max(0, capacity - before.fatigue))
    damage += fatigue - taken
    if spares_life:
        damage = min(damage, max(0, health.damage_capacity - 1 - before.damage))
    exhausted = fatigue > 0 and before.fatigue + taken >= capacity
    in_all = before.damage + damage
    lethal_at = {"at_capacity": health.damage_capacity, "above_capacity": health.damage_capacity + 1}
    killed = damage > 0 and in_all >= lethal_at.get(health.house[settings.DEATH], in_all + 1)
    after = health.now(
        damage=in_all,
        fatigue=before.fatigue + taken,
        unconscious=before.unconscious or exhausted,
        dead=before.dead or killed,
    )
    return Harm(after, damage, taken)


def consciousness_check(health: Health) -> Check:
    link = health.will_link + link_modifier(health.present_will) - link_modifier(health.will)
    terms = Modifier("WIL link", link), Modifier("Stimpatch", health.strength_of("stimpatch"))
    return Check("Consciousness", CONSCIOUSNESS_TN).plus(*terms, *health.full_penalties)


def bleeding_check(health: Health) -> Check:
    return Check("Bleeding", BODY_TN, (Modifier("BOD", health.present_body),))


def rest(health: Health, minutes: int = 1) -> Health:
    rested = health.now(fatigue=max(0, health.condition.fatigue - minutes * health.recovery), stunned=False)
    return replace(
        rested, injuries=tuple(aged(health.injuries, minutes, deadlines=health.house[settings.SURGERY_DEADLINE]))
    )


@dataclass(frozen=True, slots=True)
class Toll:
    """What one hit deals, before any effect of its location."""

    damage: int = 0
    fatigue: int = 0
    terms: Modifiers = ()
    checks: tuple[Result, ...] = ()

    @property
    def points(self) -> int:
        return self.damage or self.fatigue


def toll_of(health: Health, amount: int, *, subduing: bool) -> Toll:
    damage, fatigue = (0, amount) if subduing else (amount, min(1, amount))
    if not (scale := health.resilience):
        return Toll(damage, fatigue)
    toll = Toll(ceil(damage * scale.damage), nearest(fatigue * scale.fatigue))
    return replace(toll, terms=nonzero(Modifier(scale.name, toll.points - amount)))


def resisted(toll: Toll, health: Health, roller: Roller) -> Toll:
    """In Hero Mode, a BOD check turns part of the damage into fatigue."""
    level = health.hero.lethal_resistance
    if level == 1 or not toll.damage or health.condition.dead:
        return toll
    check = health.body_check("Lethal resistance").plus(
        Modifier("Damage", -toll.damage), *health.hindrances(attribute="BOD"), *health.penalties
    )
    result = check.roll(roller, "resistance")
    kept = (toll.damage // 2 if level == 2 else 1) if result.success else toll.damage
    turned = toll.damage - kept
    terms = (*toll.terms, *nonzero(Modifier("Resisted, and taken as fatigue", -turned)))
    return Toll(kept, turned + (toll.fatigue if kept else 0), terms, (result,))


def afflicted(health: Health, trauma: Trauma) -> Health:
    """With the injuries, and the states that they bring with no check."""
    now = health.condition
    return replace(health, injuries=(*health.injuries, *trauma.injuries)).now(
        bleeding=now.bleeding or trauma.has(Mark.BLEEDS),
        stunned=now.stunned or trauma.has(Mark.SHOCK),
        unconscious=now.unconscious or trauma.has(Mark.KNOCKS_OUT),
        dead=now.dead or trauma.fatal,
    )


def suffer(health: Health, amount: int, roller: Roller, *, subduing: bool = False) -> Harm:
    """Take harm that has no location and that nothing resists, and make the checks that it calls for."""
    return take(health, toll_of(health, amount, subduing=subduing), Trauma(), roller) if amount > 0 else Harm(health)


def take(health: Health, toll: Toll, trauma: Trauma, roller: Roller, *, spares_life: bool = False) -> Harm:
    if health.frail and toll.points and not spares_life:
        return Harm(health.now(damage=health.condition.damage + toll.points, dead=True), toll.points, terms=toll.terms)
    if health.swarm:
        return _thinned(health, toll.points)
    if health.mindless:
        return replace(strain(afflicted(health, trauma), damage=toll.damage, spares_life=spares_life), terms=toll.terms)
    dazed = sum(roller.single("dazed") for each in trauma.passing if each == "dazed")
    internal = sum(roller.single("internal") for each in trauma.passing if each == "internal-damage")
    damage = toll.damage + internal
    harm = strain(afflicted(health, trauma), damage=damage, fatigue=toll.fatigue + dazed, spares_life=spares_life)
    after, checks = harm.after, list(toll.checks)
    if not (after.pain_resistant and after.condition.damage < after.body):
        after = after.now(stunned=True)
    if after.heedless:
        after = after.now(stunned=False, unconscious=health.condition.unconscious)
    if after.painless:
        after = after.now(stunned=False)
    if damage:
        after = after.now(dressed=False, operated=False)
    forced = "consciousness" in trauma.passing or trauma.has(Mark.SHOCK)
    if not (after.down or after.heedless) and (forced or (damage and _may_faint(after))):
        checks.append(with_shock(consciousness_check(after), trauma).roll(roller, "consciousness"))
        after = after.now(unconscious=not checks[-1].success)
    deep = internal or damage >= max(1, ceil(Fraction(health.present_body, 2)))
    if deep and not (after.condition.bleeding or after.condition.dead):
        checks.append(bleeding_check(after).roll(roller, "bleeding"))
        after = after.now(bleeding=not checks[-1].success)
    extra = nonzero(
        Modifier("Internal damage", internal),
        Modifier("Dazed", 0 if toll.damage else dazed),
        Modifier("Stopped short of death", min(0, harm.damage - damage)),
    )
    return Harm(after, harm.damage, harm.fatigue, (*toll.terms, *extra), tuple(checks))


def with_shock(check: Check, trauma: Trauma) -> Check:
    return check.plus(SHOCK) if trauma.has(Mark.SHOCK) else check


def _thinned(swarm: Health, damage: int) -> Harm:
    """A swarm only loses numbers, until it disperses."""
    in_all = swarm.condition.damage + damage
    return Harm(swarm.now(damage=in_all, dead=swarm.condition.dead or in_all >= swarm.damage_capacity), damage)


def _may_faint(health: Health) -> bool:
    lost = Fraction(health.condition.damage, max(1, health.damage_capacity))
    return lost >= FAINTS_FROM[health.house[settings.CONSCIOUSNESS]]
