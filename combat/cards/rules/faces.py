"""What is printed on a card, and the deck that every campaign starts from."""

from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path

from combat.designs.rules.blueprint import Kind
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"

    @property
    def copies(self) -> int:
        return {Rarity.COMMON: 3, Rarity.UNCOMMON: 2, Rarity.RARE: 1}[self]


class CardType(StrEnum):
    ATTACK = "attack"
    TACTICAL = "tactical"
    STRATEGIC = "strategic"
    ENHANCEMENT = "enhancement"


class Target(StrEnum):
    BATTLE = "battle"
    SIDE = "side"
    UNIT = "unit"


class Moment(StrEnum):
    """When a card in play is brought to mind."""

    SETUP = "setup"
    MOVE = "move"
    FIRE = "fire"
    CLOSE = "close"
    ENDED = "ended"


class Does(StrEnum):
    REMINDER = "reminder"
    FIRE = "fire"
    PILOTING = "piloting"
    SPEED = "speed"
    DAMAGE = "damage"
    CRITICAL = "critical"
    AMMUNITION = "ammunition"
    PARTS_SHORTAGE = "parts_shortage"
    GLORIOUS_VICTORY = "glorious_victory"
    NATURAL_FORTRESS = "natural_fortress"
    BATTLE_OBJECTIVE = "battle_objective"
    UNSTABLE_GEOLOGY = "unstable_geology"


TERMS = (Does.FIRE, Does.PILOTING, Does.SPEED, Does.PARTS_SHORTAGE)
HARMS = (Does.DAMAGE, Does.CRITICAL, Does.AMMUNITION)
BY_THE_BOOK = (Does.GLORIOUS_VICTORY, Does.NATURAL_FORTRESS, Does.BATTLE_OBJECTIVE, Does.UNSTABLE_GEOLOGY)
AMOUNTS = {
    **dict.fromkeys(TERMS, (-10, 10)),
    Does.DAMAGE: (1, 100),
    Does.CRITICAL: (1, 5),
    Does.AMMUNITION: (1, 100),
}
USUAL_TARGETS = {CardType.ATTACK: Target.UNIT, CardType.ENHANCEMENT: Target.UNIT}


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    key: str = ""  # of the starter card that it began as
    family: str = ""
    text: str = ""
    rarity: Rarity = Rarity.COMMON
    type: CardType = CardType.TACTICAL
    target: Target = Target.BATTLE
    effect: Does = Does.REMINDER
    amount: int = 0
    units: tuple[Kind, ...] = tuple(Kind)
    turns: int | None = None  # None for the rest of the battle
    moment: Moment | None = None
    resistible: bool = False


FIELDS = tuple(each.name for each in fields(Face))
ASPECTS = {
    "rarity": ("rarity",),
    "type": ("type",),
    "effect": ("target", "effect", "amount", "units", "turns", "moment", "resistible"),
}


def _face(row: Row) -> Face:
    return Face(
        name=row["name"],
        key=row["key"],
        family=row["family"],
        text=row["text"],
        rarity=Rarity(row["rarity"]),
        type=CardType(row["type"]),
        target=Target(row["target"]),
        effect=Does(row["effect"]),
        amount=row.integer("amount"),
        units=tuple(map(Kind, row.split("units"))),
        turns=row.integer("turns", 0) or None,
        moment=Moment(row["moment"]) if row["moment"] else None,
        resistible=row.flag("resistible"),
    )


STARTER = Catalogue("card", read_table(DATA / "starter.csv", _face))


def ours(face: Face) -> list[str]:
    """The aspects that hold a value of Musterbook's: the rules give none, and no GM has changed it."""
    if not face.key:
        return []
    original = STARTER[face.key]
    kept = (name for name, parts in ASPECTS.items() if all(getattr(face, n) == getattr(original, n) for n in parts))
    return [name for name in kept if name != "effect" or face.effect not in BY_THE_BOOK]


def is_edited(face: Face) -> bool:
    return bool(face.key) and face != STARTER[face.key]
