"""What a machine is worth and what it costs to keep and to mend, in hundredths of a C-bill."""

from datetime import date
from fractions import Fraction
from functools import partial
from math import ceil

from campaigns.contracts.rules.pay import share
from campaigns.hangar.rules import house as rates
from combat.designs.rules.blueprint import Blueprint, Kind, Role
from combat.designs.rules.value import estimated_price
from combat.machines.rules.condition import Condition
from combat.machines.rules.work import Estimate, Job, Price, Task, estimate
from core.dice.modifiers import Explained, Modifier, explained
from core.months import days_in_month, first_of_next_month
from core.rounding import nearest
from core.rulebook.house import HouseRules

CBILL = 100
HOUR = 60


def value(condition: Condition, price: int | None, house: HouseRules) -> Explained:
    """`price` is the design's own, if it has one. Repairs add no more than they cost."""
    new = _new(condition.blueprint, price, house)
    base = Modifier("New, by the house's estimate" if price is None else "The design's price", new)
    left = explained(base, Modifier("Repairs and reloads not yet paid for", -quote(condition, price, house).cost))
    scrap = 0 if condition.blueprint.kind is Kind.INFANTRY else share(new, house[rates.SCRAP_PERCENT])
    return explained(*left.terms, Modifier("Never below scrap value", max(0, scrap - left.value)))


def sale_price(worth: int, house: HouseRules) -> int:
    """To the nearest C-bill."""
    return nearest(Fraction(worth * house[rates.SALE_PERCENT], 100 * CBILL)) * CBILL


def upkeep(condition: Condition, house: HouseRules) -> Explained:
    """For a month. Spares only, because wages and overhead are the roster's."""
    blueprint = condition.blueprint
    if condition.destroyed:
        return explained(Modifier("A wreck needs none", 0))
    if blueprint.kind is Kind.INFANTRY:
        return _with_clan(blueprint, house, _each(blueprint.armor_total, "troopers", house[rates.TROOPER_UPKEEP]))
    rate = house[rates.MECH_UPKEEP if blueprint.kind is Kind.MECH else rates.VEHICLE_UPKEEP]
    return _with_clan(blueprint, house, _each(blueprint.tons, "tons", rate))


def support(upkeep: int, percent: int, month: date, starts: date, ends: date) -> int:
    """An employer's share of a month's upkeep, for the days served before `ends`."""
    served = (min(first_of_next_month(month), ends) - max(month.replace(day=1), starts)).days
    return nearest(Fraction(upkeep * percent * max(0, served), 100 * days_in_month(month)))


def quote(condition: Condition, price: int | None, house: HouseRules) -> Estimate:
    blueprint = condition.blueprint
    return estimate(condition, partial(_price, blueprint, _new(blueprint, price, house), house))


def days_for(work: Estimate, house: HouseRules) -> int:
    """A day that is begun counts in full."""
    return ceil(Fraction(work.minutes, house[rates.SHIFT_HOURS] * HOUR))


def recovery_cost(blueprint: Blueprint, house: HouseRules) -> int:
    return blueprint.tons * house[rates.RECOVERY_TON] * CBILL


def _new(blueprint: Blueprint, price: int | None, house: HouseRules) -> int:
    return estimated_price(blueprint, house) if price is None else price


def _price(blueprint: Blueprint, new: int, house: HouseRules, job: Job) -> Price:
    """What goes by the price when new has no extra for Clan spares, since that price holds it."""
    spares, minutes = _cost_and_minutes(blueprint, house, job)
    if job.task is Task.REPLACE_TROOPERS:
        of_new = nearest(Fraction(new * job.amount, job.most))
    else:
        of_new = share(new, house[rates.VITAL_PERCENT]) if job.vital else 0
    return Price(_with_clan(blueprint, house, Modifier(job.name, spares)).value + of_new, minutes)


def _cost_and_minutes(blueprint: Blueprint, house: HouseRules, job: Job) -> tuple[int, int]:
    plating, fitting = job.amount * house[rates.POINT] * CBILL, job.amount * house[rates.POINT_MINUTES]
    match job.task:
        case Task.PATCH:
            return plating, fitting
        case Task.REBUILD:
            frame = blueprint.tons * house[rates.REBUILD_TON] * CBILL
            return plating + frame, fitting + house[rates.REBUILD_HOURS] * HOUR
        case Task.REPLACE_TROOPERS:
            return 0, job.amount * house[rates.REBUILD_HOURS] * HOUR
        case Task.MEND:
            return job.amount * _critical_cost(job, house), job.amount * house[rates.CRITICAL_HOURS] * HOUR
        case Task.RELOAD:
            whole_cbills = nearest(Fraction(house[rates.AMMUNITION] * job.amount, job.most))
            return whole_cbills * CBILL, house[rates.RELOAD_MINUTES]


def _critical_cost(job: Job, house: HouseRules) -> int:
    """A weapon whose figures were typed has no tonnage, and counts as any other part."""
    fitting = job.part.fitting if job.part else None
    if fitting and fitting.role is Role.WEAPON and fitting.weapon and fitting.weapon.tons:
        return nearest(Fraction(fitting.weapon.tons) * house[rates.WEAPON_TON] * CBILL)
    return house[rates.CRITICAL] * CBILL


def _each(count: int, things: str, rate: int) -> Modifier:
    return Modifier(f"{count} {things} at {rate:,}", count * rate * CBILL)


def _with_clan(blueprint: Blueprint, house: HouseRules, *terms: Modifier) -> Explained:
    extra = share(Explained(terms).value, house[rates.CLAN_PERCENT]) if blueprint.clan else 0
    return explained(*terms, Modifier("Clan technology", extra))
