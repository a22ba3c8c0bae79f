"""Traits whose level stands for money, equipment or a machine."""

from dataclasses import dataclass

from characters.stats.rules import house as settings
from characters.stats.rules.book import DATA, TraitType
from core.rulebook.house import HouseRules
from core.rulebook.tables import Row, read_table
from core.spelling import listing, money

WEIGHT_CLASSES = ("light", "medium", "heavy", "assault", "superheavy")


@dataclass(frozen=True, slots=True)
class Means:
    starting_money: int  # in hundredths, as all money is
    equipped: tuple[str, ...]  # the highest Tech, Availability and Legality
    monthly_money: int


def _means(row: Row) -> tuple[int, Means]:
    means = Means(row.integer("starting_cbills") * 100, row.split("equipped", "/"), row.integer("monthly_cbills") * 100)
    return row.integer("tp"), means


MEANS = dict(read_table(DATA / "means.csv", _means))


def monthly_money(tp: int) -> int:
    return MEANS[abs(tp)].monthly_money * (1 if tp > 0 else -1)


def vehicle_needs(house: HouseRules, *, as_mech: bool) -> dict[str, int]:
    """The Vehicle points for each weight class, on the BattleMechs' scale or on the combat vehicles'."""
    if as_mech:
        points = (house[settings.LIGHT_MECH], house[settings.MEDIUM_MECH], house[settings.HEAVY_MECH], 8, 11)
    else:
        points = (house[settings.LIGHT_VEHICLE], house[settings.MEDIUM_VEHICLE], 5, 7, 11)
    return dict(zip(WEIGHT_CLASSES, points, strict=True))


def vehicle_classes(tp: int, house: HouseRules) -> list[str]:
    """The heaviest machine of each kind that these points allow."""
    allowed = {
        machine: [name for name, need in vehicle_needs(house, as_mech=as_mech).items() if tp >= need]
        for machine, as_mech in (("BattleMech", True), ("combat vehicle", False))
    }
    return [f"{classes[-1]} {machine}" for machine, classes in allowed.items() if classes]


def effect_of(kind: TraitType, tp: int, house: HouseRules) -> str:
    """What a trait does at this level."""
    match kind.key:
        case "fast-learner" | "slow-learner":
            return f"Skills cost {house[settings.LEARNER_PERCENT]}% {'less' if tp > 0 else 'more'} XP."
        case "wealth":
            return f"Starts with {money(MEANS[tp].starting_money)} C-bills."
        case "equipped":
            return f"Gear rated up to {'/'.join(MEANS[tp].equipped)} (Tech/Availability/Legality)."
        case "extra-income":
            return f"{money(monthly_money(tp))} C-bills a month."
        case "vehicle" if classes := vehicle_classes(tp, house):
            return f"Assigned up to: {listing(classes, 'or')}. Owning one takes 2 TP more than its class."
    return kind.summary
