"""The three-dice rules have no money in them, so every rate here is the house's."""

from core.rulebook.house import Basis, Group, Number


def _rate(key: str, name: str, help: str, default: int, high: int = 10_000_000, low: int = 0) -> Number:
    return Number(key, name, help, default, Basis.UNCONFIRMED, low=low, high=high)


CLAN_PERCENT = _rate("clan_spares_percent", "Extra for Clan spares", "In percent, on upkeep and repairs.", 50, 1000)
SCRAP_PERCENT = _rate("scrap_percent", "Scrap value", "The least that a wreck is worth, in percent of new.", 10, 100)
VITAL_PERCENT = _rate("vital_percent", "Extra to mend what wrecked it", "In percent of new, for each cause.", 25, 100)
SALE_PERCENT = _rate("machine_sale_percent", "What a buyer pays", "In percent of a machine's value.", 50, 200)

_UPKEEP = "In C-bills a month, for spares. Technicians are paid on the roster. 0 turns it off."
MECH_UPKEEP = _rate("mech_upkeep", "Upkeep of a 'Mech, by the ton", _UPKEEP, 10, 10_000)
VEHICLE_UPKEEP = _rate("vehicle_upkeep", "Upkeep of a vehicle, by the ton", _UPKEEP, 8, 10_000)
TROOPER_UPKEEP = _rate("trooper_upkeep", "Upkeep of a squad, by the trooper", _UPKEEP, 5, 10_000)

POINT = _rate("point_repair", "Repair of a point of damage", "In C-bills.", 625)
REBUILD_TON = _rate("rebuild_ton", "Rebuilding a location", "In C-bills for each of the machine's tons.", 1_000)
CRITICAL = _rate("critical_repair", "Repair of a critical", "In C-bills, for any part but a weapon.", 10_000)
WEAPON_TON = _rate("weapon_repair_ton", "Repair of a weapon, by the ton", "In C-bills.", 20_000)
AMMUNITION = _rate("ammunition_bin", "A full bin of ammunition", "In C-bills, charged by the shot.", 15_000)
RECOVERY_TON = _rate("recovery_ton", "Hauling in salvage, by the ton", "In C-bills.", 50)

POINT_MINUTES = _rate("point_minutes", "Minutes for a point of damage", "Of a repair crew's work.", 15, 1000)
REBUILD_HOURS = _rate("rebuild_hours", "Hours to rebuild a location", "Or to find a new trooper.", 16, 1000)
CRITICAL_HOURS = _rate("critical_hours", "Hours for a critical", "Of a repair crew's work.", 4, 1000)
RELOAD_MINUTES = _rate("reload_minutes", "Minutes to reload a bin", "Of a repair crew's work.", 30, 1000)
SHIFT_HOURS = _rate("shift_hours", "Hours of repairs a day", "Each machine has a crew of its own.", 8, 24, low=1)
RECOVERY_DAYS = _rate("recovery_days", "Days to haul in salvage", "Before it is paid for, or repaired.", 2, 365)

VALUES = (SCRAP_PERCENT, SALE_PERCENT)
UPKEEP = (MECH_UPKEEP, VEHICLE_UPKEEP, TROOPER_UPKEEP)
COSTS = (POINT, REBUILD_TON, VITAL_PERCENT, CRITICAL, WEAPON_TON, CLAN_PERCENT, AMMUNITION, RECOVERY_TON)
TIMES = (POINT_MINUTES, REBUILD_HOURS, CRITICAL_HOURS, RELOAD_MINUTES, SHIFT_HOURS, RECOVERY_DAYS)

HANGAR = Group("Hangar", (*VALUES, *UPKEEP, *COSTS, *TIMES))
