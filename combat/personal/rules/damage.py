"""From a successful attack to the harm that it does."""

from dataclasses import dataclass

from characters.gear.rules.book import ARMORED_TYPES, Damage
from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from combat.fighters.rules import Arm, Fighter, Plate
from combat.personal.rules.attacks import Attack
from core.dice.checks import Result, beats
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, nonzero, total
from core.dice.roller import Roller

WEARS_ARMOR_AT = 5
TORSO = {"torso", "full"}


@dataclass(frozen=True, slots=True)
class Blow:
    damage: Damage
    bonus: Modifiers = ()
    ignores_armor: bool = False


@dataclass(frozen=True, slots=True)
class Impact:
    blow: Blow
    plate: Plate | None
    bar: int
    wears_armor: bool
    why: Explained
    harm: Harm


@dataclass(frozen=True, slots=True)
class Exchange:
    attack: Result
    defence: Result | None = None
    impact: Impact | None = None
    countered: bool = False  # the impact is on the attacker

    @property
    def hit(self) -> bool:
        return self.impact is not None and not self.countered


def resolve(attack: Attack, roller: Roller) -> Exchange:
    rolled = attack.check.roll(roller, "attack")
    if not attack.arm.melee:
        blow = Blow(attack.arm.damage, nonzero(Modifier(f"Margin {rolled.margin}", rolled.margin // 4)))
        return Exchange(rolled, impact=land(blow, attack.target, roller) if rolled.success else None)
    parry, defence = attack.parry, attack.defence
    if parry is None or defence is None:
        blow = _strike(attack.attacker, attack.arm, rolled.margin)
        return Exchange(rolled, impact=land(blow, attack.target, roller) if rolled.success else None)
    defended = defence.roll(roller, "defence")
    net = rolled.margin - defended.margin
    if beats(rolled.margin, defended.margin):
        return Exchange(rolled, defended, land(_strike(attack.attacker, attack.arm, net), attack.target, roller))
    if beats(defended.margin, rolled.margin) and (attack.setup.counter or not rolled.success):
        impact = land(_strike(attack.target, parry, -net), attack.attacker, roller)
        return Exchange(rolled, defended, impact, countered=True)
    return Exchange(rolled, defended)


def land(blow: Blow, target: Fighter, roller: Roller) -> Impact:
    """A hit meets the best armor on the torso. Layers do not add up."""
    damage = blow.damage
    plate, bar = (None, 0) if blow.ignores_armor else _best_plate(target, damage)
    raw = damage.bd + total(blow.bonus)
    stopped = min(raw, max(0, bar - damage.ap))
    harm = wounds.suffer(target.health, raw - stopped, roller, subduing=damage.subduing)
    armor = Modifier(f"{plate.name if plate else 'Armor'}, BAR {bar} against AP {damage.ap}", -stopped)
    why = explained(Modifier("Base damage", damage.bd), *blow.bonus, armor, *harm.terms)
    return Impact(blow, plate, bar, 0 < bar < damage.ap and raw >= WEARS_ARMOR_AT, why, harm)


def _strike(striker: Fighter, arm: Arm, net_margin: int) -> Blow:
    """Both bonuses round up."""
    strength = 0 if "no STR bonus" in arm.tags else -(-striker.strength // 4)
    margin = Modifier(f"Net margin {net_margin}", -(-net_margin // 4))
    return Blow(arm.damage, nonzero(Modifier(f"STR {striker.strength}", strength), margin))


def _best_plate(target: Fighter, damage: Damage) -> tuple[Plate | None, int]:
    if damage.type not in ARMORED_TYPES:
        return None, 0
    column = ARMORED_TYPES.index(damage.type)
    ratings = ((plate, plate.bar[column]) for plate in target.armor if TORSO & set(plate.coverage))
    return max(ratings, key=lambda rated: rated[1], default=(None, 0))
