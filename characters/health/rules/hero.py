"""Hero Mode: each option has its own level, and NPCs have their own levels."""

from dataclasses import astuple, dataclass, fields

from characters.health.rules.anatomy import DATA
from core.rulebook.house import Basis, Group, HouseRules, Number
from core.rulebook.tables import Row, read_table

TOP_LEVEL = 3


@dataclass(frozen=True, slots=True)
class Heroism:
    """The level of each option. Level 1 is standard play."""

    hit_points: int = 1
    fatigue: int = 1
    armor: int = 1
    lethal_resistance: int = 1
    fatigue_tolerance: int = 1
    fatigue_recovery: int = 1
    unassisted_healing: int = 1
    assisted_healing: int = 1
    medipack: int = 1
    stimpatch: int = 1
    wound_patch: int = 1

    @property
    def title(self) -> str:
        levels = set(astuple(self))
        return "" if levels == {1} else f"Hero Mode {max(levels)}{' in part' * (len(levels) > 1)}"


def _levels(row: Row) -> tuple[str, tuple[Number, Number]]:
    key, name = f"hero_{row['option']}", row["name"]
    for_npcs = Number(f"npc_{key}", f"{name}, for NPCs", "Their own level.", 1, Basis.OPTION, low=1, high=TOP_LEVEL)
    return row["option"], (Number(key, name, row["help"], 1, Basis.OPTION, low=1, high=TOP_LEVEL), for_npcs)


LEVELS = dict(read_table(DATA / "hero_mode.csv", _levels))
HERO_MODE = Group("Hero Mode", tuple(setting for pair in LEVELS.values() for setting in pair))
_OPTIONS = tuple(LEVELS[field.name] for field in fields(Heroism))


def heroism(house: HouseRules, *, npc: bool) -> Heroism:
    return Heroism(*(house[pair[npc]] for pair in _OPTIONS))


STANDARD_PLAY = Heroism()
