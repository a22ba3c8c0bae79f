"""The special maneuvers of Martial Arts and Melee Weapons."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


class Effect(StrEnum):
    PLAIN = "plain"
    STYLE = "style"  # a way of fighting, which goes with any other maneuver
    ANCHOR = "anchor"
    BLOCK = "block"
    CRIPPLE = "cripple"
    DISABLE = "disable"
    DISARM = "disarm"
    LEAP = "leap"
    PIN = "pin"
    RAM = "ram"
    RUN_DOWN = "run down"
    SWEEP = "sweep"
    TACKLE = "tackle"
    THROW = "throw"
    TRIP = "trip"


class InGrapple(StrEnum):
    NEVER = "never"
    EITHER = "either"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Maneuver:
    key: str
    name: str
    effect: Effect = Effect.PLAIN
    armed: bool | None = None  # None if it can be done with a weapon or without
    attacks: bool = True
    defends: bool = True
    grapple: InGrapple = InGrapple.EITHER
    level: int | None = None
    mounted: bool = False
    modifier: int = 0
    extra_damage: int = 0  # dealt on a hit, and taken on a counter
    run_up_m: int = 0  # the shortest distance of a charge
    metres_a_point: int = 0
    summary: str = ""

    @property
    def is_style(self) -> bool:
        return self.effect is Effect.STYLE

    @property
    def term(self) -> Modifier:
        return Modifier(self.name, self.modifier)


def _maneuver(row: Row) -> Maneuver:
    return Maneuver(
        key=row["key"],
        name=row["name"],
        effect=Effect(row["effect"]),
        armed=row.flag("armed") if row["armed"] else None,
        attacks=row.flag("attacks"),
        defends=row.flag("defends"),
        grapple=InGrapple(row["grapple"]),
        level=row.integer("level") if row["level"] else None,
        mounted=row.flag("mounted"),
        modifier=row.integer("modifier", 0),
        extra_damage=row.integer("extra_damage", 0),
        run_up_m=row.integer("run_up_m", 0),
        metres_a_point=row.integer("metres_a_point", 0),
        summary=row["summary"],
    )


MANEUVERS = Catalogue("maneuver", read_table(DATA / "maneuvers.csv", _maneuver))
NO_MANEUVER = Maneuver("", "")
DUAL_WEAPONS, MOUNTED_COMBAT, ACTIVE_SHIELD = (
    MANEUVERS[key] for key in ("dual-weapon-combat", "mounted-combat", "shield")
)


def main_of(maneuvers: Sequence[Maneuver]) -> Maneuver:
    """The one that is not a style."""
    first, *others = [each for each in dict.fromkeys(maneuvers) if not each.is_style] or [NO_MANEUVER]
    if others:
        raise Invalid(f"Choose either {first.name} or {others[0].name}.", field="maneuvers")
    return first
