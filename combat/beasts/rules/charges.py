"""Ramming, and a walking plant's trampling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow
from characters.sheet.rules import Gait
from combat.beasts.rules.repertoire import RUN_UP_M, Feat, charging_gaits, nature_of
from combat.fighters.rules.beasts import ANIMELEE, creature_skill
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.ground import metres_between, step
from combat.fighters.rules.stance import Spot
from combat.movement.rules.gaits import rate_of, usual_gaits
from combat.movement.rules.moves import Course, Move
from core.advice import Advice, breach
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, explained, nonzero

TRAMPLING_LEVEL = 1


def ram_blow(fighter: Fighter, metres: int) -> Blow:
    natural, body = nature_of(fighter).attack, fighter.health.body
    each_metre = -(-body // 10)
    gained = Modifier(f"Ram, {metres} m × {each_metre}", metres * each_metre)
    capped = Modifier(f"At most BOD {body}", min(0, body - natural.bd - gained.value))
    return Blow(replace(natural, ap=2 * natural.ap, flags=natural.flags.replace("D", "")), nonzero(gained, capped))


def gait_for(fighter: Fighter, metres: int, feat: Feat) -> Gait:
    """The slowest that covers the distance, or else the fastest."""
    gaits = usual_gaits(fighter) if feat is Feat.TRAMPLE else charging_gaits(fighter)
    enough = (gait for gait in gaits if rate_of(fighter, gait) >= metres)
    return next(enough, max(gaits, key=lambda gait: rate_of(fighter, gait)))


def bad_run(fighter: Fighter, metres: int, feat: Feat) -> Iterator[Advice]:
    if feat is Feat.RAM and metres < RUN_UP_M:
        yield breach("Ram", f"It needs a run-up of at least {RUN_UP_M} m.")
    if fighter.stance.gait:
        yield breach("Movement", f"This is the turn's move, and {fighter.name} has already moved.")
    else:
        yield from Move(fighter, Course(gait=gait_for(fighter, metres, feat), metres=metres)).advice


def trampling_arm(fighter: Fighter) -> Arm:
    block = nature_of(fighter)
    level = max(TRAMPLING_LEVEL, block.skills.get(ANIMELEE.key, 0))
    check = creature_skill(fighter, replace(block, skills={ANIMELEE.key: level}), ANIMELEE)
    return replace(fighter.arms[0], check=check, level=level)


def crossed_at(start: Spot, end: Spot, spot: Spot) -> int | None:
    """How far along a way someone stands, if it leads over them."""
    metres = metres_between(start, spot)
    return metres if 0 < metres <= metres_between(start, end) and step(start, end, metres) == spot else None


@dataclass(frozen=True, slots=True)
class Collision:
    """A ram against a vehicle, of which only these two figures are known."""

    rammer: Fighter
    metres: int
    bar: int
    tons: int

    @property
    def check(self) -> Check:
        return self.rammer.arms[0].check.plus(*self.rammer.penalties)

    @property
    def recoil(self) -> Blow:
        return Blow(Damage(self.bar, DamageType.MELEE, self.tons))

    def damage(self, margin: int) -> Explained:
        blow = ram_blow(self.rammer, self.metres)
        bonus = Modifier(f"Margin {margin}", -(-margin // 4))
        raw = explained(Modifier("Base damage", blow.damage.bd), *blow.bonus, bonus)
        stopped = min(raw.value, max(0, self.bar - blow.damage.ap))
        return explained(*raw.terms, Modifier(f"BAR {self.bar} against AP {blow.damage.ap}", -stopped))
