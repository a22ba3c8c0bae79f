"""A weapon aimed at a target: its number, what it spends, and what speaks against firing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from combat.battles.rules.unit import Unit
from combat.designs.rules.blueprint import Kind, Role
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import MachineWeapon, Mode
from combat.gunnery.rules import target_number
from combat.gunnery.rules.attack import Attack, Outcome
from combat.gunnery.rules.clusters import Payload, salvo
from combat.gunnery.rules.geometry import Arc, Geometry
from combat.gunnery.rules.house import CLUSTERS, JAMS, SHAKEN_AND_HURT
from combat.gunnery.rules.throw import BEST_TOTAL, Band
from combat.machines.rules.condition import Condition, Loss
from core.advice import Advice, breach
from core.dice.checks import PlainCheck
from core.dice.modifiers import Modifier, Modifiers, explained
from core.errors import Invalid
from core.rulebook.house import HouseRules

BANDS = {Band.SHORT: 0, Band.MEDIUM: 2, Band.LONG: 4}
# From the board game.
FASTEST = {Mode.ULTRA: 2, Mode.ROTARY: 6}
JAMS_UP_TO = {2: 2, 3: 2, 4: 3, 5: 3, 6: 4}  # on two dice, by the rate of fire
PELLETS = -1
UNJAMMING = 7  # on 2D6, for a regular shooter


@dataclass(frozen=True, slots=True)
class Gun:
    """A weapon on a machine, and how it is set."""

    part: Part
    weapon: MachineWeapon
    rate: int = 1
    pellets: bool = False
    fired: bool = False  # in this turn
    jammed: bool = False

    @property
    def rear(self) -> bool:
        return bool(self.part.fitting and self.part.fitting.rear)

    @property
    def rates(self) -> range:
        return range(1, FASTEST.get(self.weapon.mode, 1) + 1)

    @property
    def has_pellets(self) -> bool:
        return self.weapon.mode is Mode.PELLETS

    @property
    def clears(self) -> bool:
        """Whether a jam can be cleared during a battle."""
        return self.weapon.mode is Mode.ROTARY

    @property
    def name(self) -> str:
        setting = " (pellets)" if self.pellets else f" ×{self.rate}" if self.rate > 1 else ""
        return f"{self.part.name}{' (rear)' * self.rear}{setting}"

    @property
    def heat(self) -> int:
        return self.weapon.heat * self.rate

    def shots_left(self, carrier: Condition) -> int | None:
        """None where none are counted: an energy weapon, or a squad's with no bin."""
        bins = carrier.bins_for(self.weapon)
        if not bins and (not self.weapon.shots_per_ton or carrier.blueprint.kind is Kind.INFANTRY):
            return None
        return sum(map(carrier.shots_in, bins))


@dataclass(frozen=True, slots=True)
class Aim:
    gun: Gun
    attack: Attack
    shots_left: int | None
    heat: int
    jams_up_to: int
    obstacles: tuple[Advice, ...]

    @property
    def bears(self) -> bool:
        """Whether it can fire within the rules, with some chance to hit."""
        return not self.obstacles and self.attack.tn.value <= BEST_TOTAL

    def launches(self, outcome: Outcome) -> bool:
        """A Streak that gets no lock costs neither heat nor ammunition."""
        return outcome.impact is not None or self.gun.weapon.mode is not Mode.STREAK

    def jams(self, outcome: Outcome) -> bool:
        return outcome.throw.white + outcome.throw.blue <= self.jams_up_to


def guns(carrier: Condition) -> list[Gun]:
    return [
        Gun(part, part.fitting.weapon) for part in carrier.fitted(Role.WEAPON) if part.fitting and part.fitting.weapon
    ]


def band_at(weapon: MachineWeapon, distance: int) -> Band:
    return Band.SHORT if distance <= weapon.short else Band.MEDIUM if distance <= weapon.medium else Band.LONG


def aim(gun: Gun, firer: Unit, target: Unit, geometry: Geometry, house: HouseRules, extra: Modifiers = ()) -> Aim:
    weapon, band = gun.weapon, band_at(gun.weapon, geometry.range)
    if gun.rate not in gun.rates:
        raise Invalid(f"The {gun.part.name} cannot fire {gun.rate} shots in a turn.", field="rates")
    if gun.pellets and not gun.has_pellets:
        raise Invalid(f"The {gun.part.name} cannot fire pellets.", field="pellets")
    too_close = weapon.minimum - geometry.range + 1 if weapon.minimum and geometry.range <= weapon.minimum else 0
    tn = explained(
        target_number.size_term(target),
        Modifier(f"{band.capitalize()} range", BANDS[band]),
        Modifier(f"Minimum range {weapon.minimum}", too_close),
        *target_number.circumstances(firer, target, geometry),
        Modifier(f"{firer.crew.gunnery.capitalize()} shooter", firer.crew.gunnery.modifier),
        Modifier(weapon.name, weapon.to_hit),
        Modifier("Pellets", PELLETS * gun.pellets),
        *firer.fire_terms(gun.part),
        *extra,
    )
    attack = Attack(
        gun.name,
        tn,
        band,
        _payload(gun, house[CLUSTERS]),
        target.condition,
        geometry.from_rear,
        target_number.share_let_through(firer, target, geometry),
        hurts_the_shaken=house[SHAKEN_AND_HURT],
    )
    return Aim(
        gun,
        attack,
        shots_left=gun.shots_left(firer.condition),
        heat=gun.heat if firer.is_mech else 0,
        jams_up_to=JAMS_UP_TO.get(gun.rate, 0) if house[JAMS] else 0,
        obstacles=tuple(_obstacles(gun, firer.condition, geometry)),
    )


def in_arc(gun: Gun, kind: Kind, arc: Arc) -> bool:
    if kind is Kind.INFANTRY or gun.part.location is Location.TURRET:
        return True
    return arc is (Arc.REAR if gun.rear else Arc.FRONT)


def drained(carrier: Condition, gun: Gun) -> Condition:
    """The emptiest bin goes first, so that one is soon safe from a critical."""
    for _ in range(gun.rate):
        if bins := [each for each in carrier.bins_for(gun.weapon) if carrier.shots_in(each)]:
            carrier = carrier.after(Loss.SHOTS, min(bins, key=carrier.shots_in).key)
    return carrier


def unjamming(firer: Unit) -> PlainCheck:
    quality = firer.crew.gunnery
    skill = Modifier(f"{quality.capitalize()} shooter", -quality.modifier)
    return PlainCheck("Clearing a jam", UNJAMMING).plus(skill)


def _payload(gun: Gun, ruling: str) -> Payload:
    weapon = gun.weapon
    if weapon.mode is Mode.STREAK:
        return Payload(weapon.damage, weapon.rack)
    if gun.pellets:
        return salvo(1, weapon.rack, ruling)
    return salvo(weapon.damage, weapon.rack if weapon.mode is Mode.SALVO else gun.rate, ruling)


def _obstacles(gun: Gun, firer: Condition, geometry: Geometry) -> Iterator[Advice]:
    name, left = gun.part.name, gun.shots_left(firer)
    if not firer.works(gun.part):
        yield breach("Destroyed", f"The {name} has been destroyed.")
    if gun.fired:
        yield breach("Fired", f"The {name} has already fired in this turn.")
    if gun.jammed:
        yield breach("Jammed", f"The {name} is jammed.")
    if left is not None and left < gun.rate:
        yield breach("Out of ammunition", f"The {name} has {f'only {left} of {gun.rate}' if left else 'no'} shots.")
    if not in_arc(gun, firer.blueprint.kind, geometry.arc):
        yield breach("Out of arc", f"The {name} does not fire to the {geometry.arc}.")
    if geometry.range > gun.weapon.long:
        yield breach("Out of range", f"The {name} reaches {gun.weapon.long}, and the target is at {geometry.range}.")
