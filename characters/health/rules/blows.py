"""From a blow that struck to the harm that it does."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from characters.gear.rules.book import ARMORED_TYPES, Damage
from characters.health.rules import wounds
from characters.health.rules.wounds import Harm, Health
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, Modifiers, explained, total
from core.dice.roller import Roller

WEARS_ARMOR_AT = 5
TORSO = {"torso", "full"}


class Angle(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    BEHIND = "behind"
    ABOVE = "above"
    BELOW = "below"


class BodyPart(StrEnum):
    """What an attack can be aimed at."""

    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    ARM = "arm"
    HAND = "hand"
    LEG = "leg"
    FOOT = "foot"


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


@dataclass(frozen=True, slots=True)
class Plate:
    """One piece of protection."""

    id: UUID | None
    name: str
    bar: tuple[int, ...]
    coverage: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Body:
    """What a blow meets. Its checks leave out wounds, which change from blow to blow."""

    health: Health
    armor: tuple[Plate, ...]
    balance: Check  # against knockdown
    grip: Check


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


def land(blow: Blow, body: Body, roller: Roller) -> Impact:
    """A hit meets the best armor on the torso. Layers do not add up."""
    damage = blow.damage
    plate, bar = (None, 0) if blow.ignores_armor else _best_plate(body, damage)
    raw = damage.bd + total(blow.bonus)
    stopped = min(raw, max(0, bar - damage.ap))
    cushioned = {1: False, 2: bar > damage.ap, 3: bar > 0}[body.health.hero.armor]
    harm = wounds.suffer(
        body.health, raw - stopped, roller, subduing=damage.subduing or cushioned, spares_life=blow.spares_life
    )
    armor = Modifier(f"{plate.name if plate else 'Armor'}, BAR {bar} against AP {damage.ap}", -stopped)
    why = explained(Modifier("Base damage", damage.bd), *blow.bonus, armor, *harm.terms)
    return Impact(blow, plate, bar, 0 < bar < damage.ap and raw >= WEARS_ARMOR_AT, why, harm)


def knockdown_check(body: Body, *modifiers: Modifier) -> Check:
    return body.balance.plus(*body.health.penalties, *modifiers)


def _best_plate(body: Body, damage: Damage) -> tuple[Plate | None, int]:
    if damage.type not in ARMORED_TYPES:
        return None, 0
    column = ARMORED_TYPES.index(damage.type)
    ratings = ((plate, plate.bar[column]) for plate in body.armor if TORSO & set(plate.coverage))
    return max(ratings, key=lambda rated: rated[1], default=(None, 0))
