"""What a design is worth. The books price a machine part by part, so without a typed price this is a house estimate."""

from combat.designs.rules.blueprint import Blueprint, Kind
from core.rulebook.house import Basis, Group, HouseRules, Number


def _rate(key: str, name: str, default: int, most: int = 10**7) -> Number:
    return Number(key, name, "For a design with no price typed.", default, Basis.UNCONFIRMED, low=0, high=most)


RATES = {
    Kind.MECH: _rate("mech_price_per_ton", "C-bills for each ton of 'Mech", 85_000),
    Kind.VEHICLE: _rate("vehicle_price_per_ton", "C-bills for each ton of vehicle", 25_000),
    Kind.INFANTRY: _rate("price_per_trooper", "C-bills to equip each trooper of a squad", 20_000),
}
CLAN_PERCENT = _rate("clan_price_percent", "Price of a Clan design, in percent", 250, most=1000)
DESIGN_PRICES = Group("Prices of designs", (*RATES.values(), CLAN_PERCENT))


def estimated_price(blueprint: Blueprint, house: HouseRules) -> int:
    """In hundredths of a C-bill."""
    amount = blueprint.armor_total if blueprint.kind is Kind.INFANTRY else blueprint.tons
    return amount * house[RATES[blueprint.kind]] * (house[CLAN_PERCENT] if blueprint.clan else 100)
