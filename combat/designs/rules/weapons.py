"""The board game's weapons, which the three-dice rules leave as they are."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


class Family(StrEnum):
    ENERGY = "energy"
    BALLISTIC = "ballistic"
    MISSILE = "missile"


class Mode(StrEnum):
    SINGLE = "single"
    SALVO = "salvo"  # the cluster table says how many of its missiles land
    STREAK = "streak"  # all of them land, and a miss spends nothing
    PELLETS = "pellets"  # a slug, or a cluster of one-point pellets
    ULTRA = "ultra"
    ROTARY = "rotary"


@dataclass(frozen=True, slots=True)
class MachineWeapon:
    key: str  # empty for one whose figures a GM typed
    name: str
    family: Family
    heat: int  # for each shot
    damage: int  # for each shot or missile
    short: int  # the last hex of each band
    medium: int
    long: int
    minimum: int = 0
    mode: Mode = Mode.SINGLE
    rack: int = 1  # its row of the cluster table
    to_hit: int = 0
    shots_per_ton: int = 0  # 0 if it needs no ammunition
    slots: int = 1
    tons: Decimal = Decimal(0)
    clan: bool = False

    @property
    def damage_text(self) -> str:
        return f"{self.damage}×{self.rack}" if self.mode in (Mode.SALVO, Mode.STREAK) else str(self.damage)

    @property
    def range_text(self) -> str:
        return f"{self.short}/{self.medium}/{self.long}"

    @property
    def full_damage(self) -> int:
        """Of one shot, if every missile lands."""
        return self.damage * (self.rack if self.mode in (Mode.SALVO, Mode.STREAK) else 1)


def _weapon(row: Row) -> MachineWeapon:
    figures = ("heat", "damage", "short", "medium", "long", "minimum", "rack", "to_hit", "shots_per_ton", "slots")
    return MachineWeapon(
        key=row["key"],
        name=row["name"],
        family=Family(row["family"]),
        mode=Mode(row["mode"]),
        tons=Decimal(row["tons"]),
        clan=row.flag("clan"),
        **{figure: row.integer(figure) for figure in figures},
    )


# The three-dice rules give infantry no weapons, so these are house values, each for a whole squad.
INFANTRY_WEAPONS = read_table(DATA / "infantry_weapons.csv", _weapon)
MACHINE_WEAPONS = Catalogue("weapon", (*read_table(DATA / "weapons.csv", _weapon), *INFANTRY_WEAPONS))
