"""Which modifications an item can take, and what may be raised and given up in each."""

from collections.abc import Sequence

from characters.gear.rules.armor_work import hinders, is_concealable
from characters.gear.rules.book import Armor, Item, Weapon
from characters.gear.rules.kit import encumbrance_of
from characters.gear.rules.modifications import BARS, STEALTHS, Figure, Modification, Work
from characters.gear.rules.weapon_work import tradable
from core.errors import Invalid
from core.spelling import listing

WORKS = {
    "weapon": (Work.POWER, Work.RANGE, Work.PRECISION, Work.RATE, Work.CAPACITY),
    "armor": (Work.REINFORCEMENT, Work.SPECIALIZATION, Work.FLEXIBILITY, Work.STEALTH),
    "equipment": (Work.QUALITY,),
}
TRADE_DAMAGE = (Work.POWER, Work.RANGE, Work.PRECISION)


def works_for(item: Item) -> list[Work]:
    return [work for work in WORKS.get(item.kind, ()) if not obstacle(item, work)]


def obstacle(item: Item, work: Work) -> str:
    """Why the work cannot be done, to follow the item's name. Empty if it can."""
    if work not in (known := WORKS.get(item.kind, ())):
        return f"can be changed only in {listing(known, 'or')}" if known else "cannot be modified"
    if item.weapon:
        return _in_weapon(item, item.weapon, work)
    return _in_armor(item, item.armor, work) if item.armor else ""


def _in_weapon(item: Item, weapon: Weapon, work: Work) -> str:
    explosive = weapon.is_expended and (weapon.damage.spreads or not weapon.ranges)
    if work in TRADE_DAMAGE and (explosive or any(tag.startswith("ordnance class") for tag in item.tags)):
        return "has the damage of its payload, which cannot be raised or traded"
    if work is Work.RANGE and Figure.RANGE not in tradable(weapon):
        return "has no range to extend"
    if work is Work.RATE and not weapon.burst:
        return "fires no bursts"
    if work is Work.RATE and 0 < weapon.shots <= weapon.burst:
        return "already empties itself in one burst"
    if work is Work.CAPACITY and not raisable(item, work):
        return "has neither a magazine to enlarge nor power to save"
    return ""


def _in_armor(item: Item, armor: Armor, work: Work) -> str:
    if not armor.coverage:
        return "protects no part of the body"
    if work is Work.STEALTH and not {"torso", "full"} & set(armor.coverage):
        return "does not cover the torso, so it would hide too little"
    if work is Work.FLEXIBILITY and is_concealable(item) and not (hinders(armor) or encumbrance_of(item)):
        return "is already concealable, and hinders nothing"
    return ""


def raisable(item: Item, work: Work) -> tuple[Figure, ...]:
    weapon = item.weapon
    match work:
        case Work.POWER:
            return Figure.BD, Figure.AP
        case Work.PRECISION if weapon:
            return (Figure.ATTACK, Figure.RECOIL) if weapon.recoil < 0 else (Figure.ATTACK,)
        case Work.CAPACITY if weapon and not weapon.is_expended and weapon.shots != 1:
            counts = {Figure.SHOTS: weapon.shots, Figure.ECONOMY: weapon.power_per_shot}
            return tuple(figure for figure, count in counts.items() if count > 1)
        case Work.REINFORCEMENT | Work.SPECIALIZATION:
            return BARS
        case Work.STEALTH:
            return STEALTHS
    return ()


def payable(item: Item, work: Work, raised: Figure | None) -> tuple[Figure, ...]:
    if not item.weapon or work not in (Work.POWER, Work.RANGE):
        return ()
    gained = Figure.RANGE if work is Work.RANGE else raised
    return tuple(each for each in tradable(item.weapon) if each is not gained)


def chosen(
    item: Item, work: Work, raised: Figure | None = None, also: Figure | None = None, paid: Figure | None = None
) -> Modification:
    """What leaves no choice need not be given. A reinforcement with no second rating puts both points on the first."""
    if why := obstacle(item, work):
        raise Invalid(f"{item.name} {why}.", field="change")
    raised = _one_of(raisable(item, work), None if work is Work.RANGE and raised is Figure.RANGE else raised, "raise")
    also = _one_of(BARS, also or raised, "also") if work is Work.REINFORCEMENT else _one_of((), also, "also")
    return Modification(work, raised=raised, also=also, paid=_one_of(payable(item, work, raised), paid, "pay"))


def _one_of(options: Sequence[Figure], given: Figure | None, field: str) -> Figure | None:
    if given is None and len(options) <= 1:
        return next(iter(options), None)
    if not options:
        raise Invalid("This change leaves no such choice. Leave it out.", field=field)
    if given not in options:
        raise Invalid(f"For this change it must be {listing(options, 'or')}.", field=field)
    return given
