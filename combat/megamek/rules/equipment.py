"""What the text of a critical slot stands for."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from combat.designs.rules.blueprint import Fitting, Role, Section
from combat.designs.rules.weapons import MACHINE_WEAPONS, MachineWeapon
from core import limits
from core.rulebook.names import fold
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
CLAN_DOUBLE_SINK_SLOTS = 2
# Leaves room in a part's key for its section and its number.
LONGEST_NAME = limits.NAME_LENGTH // 2

MOUNTING = re.compile(r"\((r|t|omnipod|armored|split)\)|:size:[\d.]*", re.IGNORECASE)
TECH_BASE = re.compile(r"^(clan(?!gel|ti)|cl|is)")  # “CLAngelECM” is not “Clan gelECM”
ONE_SHOT = re.compile(r"(?<=\d)i?os$")
HALF_TON = re.compile(r"half|(?<!heavy)mgammo100|heavymgammo50")
AMMUNITION = re.compile(r"ammo(100|200|50)$|ammo|full$|half$|proto$|clan")
MUNITION = re.compile(
    r"artemisv?capable|narccapable|cluster|inferno|precision|armorpiercing|semiguided|swarmi?|thunder$|smoke"
    r"|fragmentation|flak|tracer|caseless|(?<=\d)(cl|er|he|lrm|srm)(?=$|artemis)"
)
MUNITION_NAMES = {"cl": "cluster", "er": "ER", "he": "HE", "lrm": "LRM", "srm": "SRM"} | {
    "artemiscapable": "Artemis",
    "artemisvcapable": "Artemis V",
    "narccapable": "Narc",
    "armorpiercing": "armor-piercing",
    "semiguided": "semi-guided",
}


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    role: Role
    slots: int = 0  # 0 where that varies or is not known: all of it in one location is then one item
    weapon: MachineWeapon | None = None
    shots: int = 0  # in a bin, or in a launcher that cannot be reloaded
    rear: bool = False

    def fitted(self, section: Section) -> list[Fitting]:
        if self.role is Role.WEAPON and self.shots:
            load = Fitting(f"{self.name} load", Role.AMMUNITION, section, self.weapon, shots=self.shots)
            return [Fitting(self.name, self.role, section, self.weapon, self.rear), load]
        return [Fitting(self.name, self.role, section, self.weapon, self.rear, self.shots)]


def kind_of(item: Item | Fitting) -> tuple[str, bool]:
    """What a file's item must share with a design's. A bin may hold another munition than it was built with."""
    return item.weapon.name if item.weapon else item.name, item.role is Role.AMMUNITION


def _known(row: Row) -> tuple[re.Pattern[str], Item | None]:
    """A row with no name is part of every 'Mech, or of its armor or frame."""
    item = Item(row["name"], Role(row["role"]), row.integer("slots", 0)) if row["name"] else None
    return re.compile(row["pattern"]), item


EQUIPMENT = read_table(DATA / "equipment.csv", _known)
SPELLINGS = read_table(DATA / "spellings.csv", lambda row: (re.compile(row["pattern"]), row["means"]))
WEAPONS = {(weapon.clan, fold(weapon.name).removeprefix("clan")): weapon for weapon in MACHINE_WEAPONS}


@lru_cache(maxsize=4096)
def item_in(slot: str) -> Item | None:
    """None for a free slot, and for one that holds nothing to list."""
    written = MOUNTING.sub("", slot).strip()[:LONGEST_NAME]
    whole = fold(written)
    if not whole:
        return None
    bare = TECH_BASE.sub("", whole)
    clan = bare != whole and whole.startswith("cl")
    for pattern, known in EQUIPMENT:
        if pattern.fullmatch(bare) or pattern.fullmatch(whole):
            small = known and clan and bare.startswith("doubleheatsink")
            return replace(known, slots=CLAN_DOUBLE_SINK_SLOTS) if known and small else known
    if "ammo" in bare:
        return _ammunition(bare, clan) or Item(written, Role.UNKNOWN, slots=1)
    if not (weapon := _weapon(ONE_SHOT.sub("", bare), clan)):
        return Item(written, Role.UNKNOWN)
    one_shot = bool(ONE_SHOT.search(bare)) or weapon.shots_per_ton == 1
    return Item(weapon.name, Role.WEAPON, weapon.slots, weapon, int(one_shot), rear="(r)" in slot.lower())


def _weapon(name: str, clan: bool) -> MachineWeapon | None:
    """As in MegaMek, a name with no tech base is the Inner Sphere's weapon, if it has one."""
    for pattern, means in SPELLINGS:
        name = pattern.sub(means, name)
    return WEAPONS.get((clan, name)) or WEAPONS.get((True, name))


def _ammunition(name: str, clan: bool) -> Item | None:
    loaded = AMMUNITION.sub("", name)
    if not (weapon := _weapon(MUNITION.sub("", loaded), clan)):
        return None
    munitions = ", ".join(MUNITION_NAMES.get(found[0], found[0]) for found in MUNITION.finditer(loaded))
    shots = weapon.shots_per_ton // 2 if HALF_TON.search(name) else weapon.shots_per_ton
    return Item(f"{weapon.name} ammunition{f' ({munitions})' if munitions else ''}", Role.AMMUNITION, 1, weapon, shots)
