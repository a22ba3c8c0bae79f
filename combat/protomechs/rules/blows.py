"""A ProtoMech's blows against infantry, which can only dodge them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from pathlib import Path

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow
from characters.protomechs.rules.frames import Frame
from characters.sheet.rules import Gait, edge_after, edge_before
from combat.fighters.rules.cockpits import Cockpit
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.senses import darkness
from combat.melee.rules.defence import Defence
from combat.melee.rules.house import DEFENDING
from combat.personal.rules.attacks import IMMOBILE, LIT, Attack, Hindsight, Setup
from combat.personal.rules.budget import Cost, overspending
from combat.protomechs.rules.piloting import VERY_LARGE
from core.advice import Advice, breach
from core.dice.checks import Check, Result, beats, chance_to_beat
from core.dice.modifiers import Modifier, nonzero
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

REACH_M, ARMED_REACH_M = 3, 6
ALREADY_MOVED = Modifier("Target has already moved", -4)
MARGIN_FOR_A_POINT = 4


class Limb(StrEnum):
    HAND = "hand"
    FOOT = "foot"
    WEAPON = "weapon"


@dataclass(frozen=True, slots=True)
class Feature:
    key: str
    name: str
    from_tons: int  # 0 for all but a chassis
    ap: int
    bd: int
    martial_arts: int
    melee_weapons: int


def _feature(row: Row) -> Feature:
    numbers = (row.integer(column, 0) for column in ("from_tons", "ap", "bd", "martial_arts", "melee_weapons"))
    return Feature(row["key"], row["name"], *numbers)


FEATURES = Catalogue("feature", read_table(Path(__file__).parent.parent / "data" / "melee.csv", _feature))


def limbs_of(frame: Frame) -> list[Limb]:
    """The best first."""
    has = {Limb.WEAPON: frame.melee_weapon, Limb.HAND: frame.hands > 0, Limb.FOOT: True}
    return [limb for limb, there in has.items() if there]


def arm_of(cockpit: Cockpit, limb: Limb, *, edp: bool = False) -> Arm:
    """Chassis, limb and equipment add up. A weapon is swung by a hand, if there is one."""
    frame, armed = cockpit.frame, limb is Limb.WEAPON
    if limb not in limbs_of(frame):
        raise Invalid(f"{frame.name} has no {'melee weapon' if armed else limb}.", field="limb")
    if edp and (armed or not frame.edp_armor):
        why = "EDP armor adds nothing to a melee weapon." if frame.edp_armor else f"{frame.name} has no EDP armor."
        raise Invalid(why, field="edp")
    chassis = [each for each in FEATURES if 0 < each.from_tons <= frame.tons][-1]
    keys = [*(["hand"] if armed and frame.hands else []), limb.value, *(["edp"] if edp else [])]
    parts = [chassis, *(FEATURES[key] for key in keys)]
    kind = DamageType.ENERGY if edp else DamageType.BALLISTIC
    damage = Damage(sum(each.ap for each in parts), kind, sum(each.bd for each in parts))
    terms = (Modifier(each.name, each.melee_weapons if armed else each.martial_arts) for each in parts)
    check = (cockpit.melee_weapons if armed else cockpit.martial_arts).plus(*terms)
    return Arm(None, FEATURES[limb].name, damage, True, check, ranges=(ARMED_REACH_M if armed else REACH_M,))


def trampling_arm(cockpit: Cockpit) -> Arm:
    return replace(arm_of(cockpit, Limb.FOOT), check=cockpit.piloting)


def dodge_of(target: Fighter) -> Check | None:
    """None for the helpless, and for anyone who has no Incidental action left."""
    helpless = target.health.down or target.inert or target.stance.status(IMMOBILE)
    if helpless or any(overspending(target, Cost.INCIDENTAL)) or not (arm := Defence().arm_of(target)):
        return None
    terms = (Modifier("Defending", target.health.house[DEFENDING]), Modifier("A ProtoMech's size", VERY_LARGE))
    return arm.check.plus(*terms, *target.penalties)


@dataclass(frozen=True)
class Onslaught(Attack[Setup]):
    """What a sweep and a charge share."""

    @property
    def defence(self) -> Check | None:
        return dodge_of(self.target)

    @property
    def chance(self) -> Fraction:
        dodge = self.defence
        return chance_to_beat(self.check, dodge) if dodge else self.check.chance

    @property
    def advice(self) -> Iterator[Advice]:
        if self.target.piloted:
            yield breach("ProtoMech melee", f"It is meant for infantry, and {self.target.name} is in a ProtoMech.")

    @property
    def without_edge(self) -> "Onslaught":
        """Edge is burned on the first roll alone."""
        return replace(self, setup=replace(self.setup, edge=0, hindsight=Hindsight()))

    def blow(self, attack: Result, dodge: Result | None) -> Blow | None:
        """The net margin counts as in any melee, rounded up. The pilot's strength does not."""
        if not beats(attack.margin, dodge.margin if dodge else -1):
            return None
        net = attack.margin - (dodge.margin if dodge else 0)
        return Blow(self.arm.damage, nonzero(Modifier(f"Net margin {net}", -(-net // MARGIN_FOR_A_POINT))))


@dataclass(frozen=True)
class Sweep(Onslaught):
    @property
    def check(self) -> Check:
        """One margin stands against all, so nothing about any one target counts."""
        attacker, setup, gait = self.attacker, self.setup, self.attacker.stance.gait
        moved = [Modifier(f"Attacker moved: {gait}", -1 if gait is Gait.WALK else -2)] if gait else []
        return self.base.plus(
            *moved,
            self.eased_by_vdni(*moved),
            *(Modifier(each.name, each.value) for each in dict.fromkeys(setup.situations) if each.melee),
            *(() if LIT in setup.situations else darkness(attacker)),
            *attacker.penalties,
            *setup.modifiers,
            edge_before(setup.edge),
            edge_after(setup.hindsight.points),
        )


@dataclass(frozen=True)
class Trample(Onslaught):
    """Its `attacker` is given with no gait: the run is the attack, and so no penalty on it."""

    def own_terms(self) -> Iterator[Modifier]:
        yield self.target.stance.cover.modifier
        if self.target.stance.gait:
            yield ALREADY_MOVED
