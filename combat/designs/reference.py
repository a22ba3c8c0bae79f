from combat.designs.rules.blueprint import Role
from combat.designs.rules.stock import STOCK
from combat.designs.rules.value import DESIGN_PRICES
from combat.designs.rules.weapons import INFANTRY_WEAPONS, MACHINE_WEAPONS, MachineWeapon
from core.rulebook.columns import amount
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.MECHS, __file__)
WEAPON_HEADINGS = ("Weapon", "Heat", "Damage", "Minimum", "Range", "To hit", "Shots a ton")

TABLES.filed(
    "machine-thickness",
    "Armor thickness",
    "thickness",
    amount("up_to_tons", "Tons, up to"),
    *map(amount, ("head", "torso", "legs", "arms")),
    note="The rear is 1 less than the torso. A body counts as a torso, a turret as arms, and tracks as legs.",
)
TABLES.filed(
    "machine-structure",
    "Structure of 'Mechs",
    "structure",
    *map(amount, ("tons", "head", "center_torso", "side_torso", "arm", "leg")),
    note="From the board game. It is added to the armor, which can be at most twice as much, or thrice on the head.",
)


def _figures(weapon: MachineWeapon) -> tuple[str | int, ...]:
    to_hit = signed(weapon.to_hit) if weapon.to_hit else ""
    ranges = weapon.minimum or "", weapon.range_text
    return weapon.name, weapon.heat, weapon.damage_text, *ranges, to_hit, weapon.shots_per_ton or ""


@TABLES.built("machine-weapons", "Weapons of 'Mechs and vehicles", *WEAPON_HEADINGS, files=["weapons"])
def _weapons(house: HouseRules) -> Rows:
    return (_figures(weapon) for weapon in MACHINE_WEAPONS if weapon not in INFANTRY_WEAPONS)


@TABLES.built(
    "squad-weapons",
    "Weapons of infantry squads",
    *WEAPON_HEADINGS,
    files=["infantry_weapons"],
    note="House values, each for a whole squad: the three-dice rules give none.",
)
def _squad_weapons(house: HouseRules) -> Rows:
    return map(_figures, INFANTRY_WEAPONS)


@TABLES.built(
    "stock-designs",
    "Ready-made designs",
    *("Design", "Type", "Walk", "Jump", "Weapons"),
    files=["stock", "stock_fittings"],
    note="Our own inventions.",
)
def _stock(house: HouseRules) -> Rows:
    for stock in STOCK:
        weapons = ", ".join(each.name for each in stock.blueprint.fittings if each.role is Role.WEAPON)
        yield stock.name, stock.sort, stock.blueprint.walk, stock.blueprint.jump, weapons


@TABLES.built("design-prices", "Estimated prices of designs", "Rule", "Value")
def _prices(house: HouseRules) -> Rows:
    return ruled_rows(house, *DESIGN_PRICES.settings)
