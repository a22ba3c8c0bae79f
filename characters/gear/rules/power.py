"""Power packs: what they hold, what draws on them, and what is left of an item without them."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from characters.gear.rules import house as settings
from characters.gear.rules.book import ITEMS, Armor, Item
from characters.gear.rules.specials import OFF, specials_of
from core.rounding import nearest
from core.rulebook.house import HouseRules

USUAL_PACK, BIG_PACK = "power-pack", "military-power-pack"
BOOK_PACKS = {
    USUAL_PACK: settings.POWER_PACK_POINTS,
    BIG_PACK: settings.MILITARY_PACK_POINTS,
    "micro-power-pack": settings.MICRO_PACK_POINTS,
    "power-pack-clan": settings.CLAN_PACK_POINTS,
    "micro-power-pack-clan": settings.CLAN_MICRO_PACK_POINTS,
}
PASSIVE_CAMO = 4
POWERED = "draws 1 power point per 15 minutes"  # the tag of stealth that was worked in
NEED_POWER = frozenset({"glows", "hums", "night vision"})


@dataclass(frozen=True, slots=True)
class Power:
    """The state of a pack or a battery, and what its item draws from it."""

    pack: Item | None  # None where the item is a pack or a battery itself
    full: int
    left: int
    per_shot: int = 0
    per_use: int = 0
    per_hour: int = 0

    def __str__(self) -> str:
        return f"{self.pack.name if self.pack else 'Charge'} {self.left} of {self.full}"

    @property
    def flat(self) -> bool:
        return self.left < max(1, self.per_shot, self.per_use)

    @property
    def hours_left(self) -> Decimal | None:
        return Decimal(self.left) / self.per_hour if self.per_hour else None

    def drain(self, *, minutes: int = 0, uses: int = 0) -> int:
        """The points that this takes. Part of a point counts as a whole one."""
        return -(-self.per_hour * minutes // 60) + uses * (self.per_use or self.per_shot)


def points_in(item: Item, house: HouseRules) -> int:
    """At full charge. 0 for anything but a pack or a battery."""
    special = specials_of(item.tags)
    setting = settings.SATCHEL_POINTS if special.satchel_battery else BOOK_PACKS.get(item.key)
    return special.holds or (house[setting] if setting else 0)


def is_pack(item: Item, house: HouseRules) -> bool:
    """A battery that is built into something else cannot be moved."""
    return item.kind == "equipment" and item.stacks and points_in(item, house) > 0


def per_shot(item: Item) -> int:
    return item.weapon.power_per_shot if item.weapon and not item.weapon.is_expended else 0


def has_switch(item: Item) -> bool:
    special = specials_of(item.tags)
    return bool(special.when_off or special.per_hour or special.per_minute)


def draws_power(item: Item) -> bool:
    special = specials_of(item.tags)
    return bool(per_shot(item) or special.per_use or special.per_hour or special.per_minute)


def fires_on_power_alone(item: Item) -> bool:
    return bool(per_shot(item) and item.weapon and not item.weapon.shots)


def usual_pack(item: Item, house: HouseRules) -> Item:
    """What it is sold with: a standard pack, unless that could not fire it once."""
    items = house.catalogue(ITEMS)
    return items[USUAL_PACK if per_shot(item) <= points_in(items[USUAL_PACK], house) else BIG_PACK]


def pack_in(item: Item, house: HouseRules) -> Item:
    return item.pack or usual_pack(item, house)


def with_pack(item: Item, pack: Item, house: HouseRules) -> Item:
    """The listed mass includes the usual pack, so only a heavier one adds to it."""
    extra = max(Decimal(), pack.mass - usual_pack(item, house).mass)
    return replace(item, pack=pack, mass=item.mass + extra)


def power_of(item: Item, house: HouseRules, *, charge: int | None = None, loaded: int = 0) -> Power | None:
    """`charge` is None until it is drawn on. Where shots are nothing but power, it is the points short of a shot."""
    own = points_in(item, house)
    if not (own or draws_power(item)):
        return None
    pack, special, shot = None if own else pack_in(item, house), specials_of(item.tags), per_shot(item)
    full = points_in(pack, house) if pack else own
    left = full if charge is None else charge
    if fires_on_power_alone(item):
        left = loaded * shot + left % shot
    rates = (special.per_use, special.per_hour + 60 * special.per_minute)
    per_use, per_hour = (nearest(Fraction(rate * (100 + special.waste_percent), 100)) for rate in rates)
    return Power(pack, full, min(left, full), shot, per_use, per_hour)


def as_stored(item: Item, points: int, full: int) -> dict[str, int | None]:
    """The `charge`, and maybe `loaded`, from which `power_of` reads these points."""
    if not fires_on_power_alone(item):
        return {"charge": None if points == full else points}
    shots, odd = divmod(points, per_shot(item))
    return {"loaded": shots, "charge": None if points == full else odd}


def unpowered(item: Item) -> Item:
    """Armor still protects and a staff still strikes, but whatever they did by power stops."""
    weapon, armor, blunt = item.weapon, item.armor, specials_of(item.tags).when_off
    return replace(
        item,
        weapon=replace(weapon, damage=blunt) if weapon and blunt else weapon,
        armor=armor and replace(armor, perception=min(0, armor.perception), stealth=_passive(item, armor)),
        effects=(),
        tags=(*(tag for tag in item.tags if tag.lower() not in NEED_POWER), OFF),
    )


def _passive(item: Item, armor: Armor) -> tuple[int, ...]:
    """Of stealth that needs power, only plain camouflage is left."""
    return (0, 0, min(armor.stealth[-1], PASSIVE_CAMO)) if POWERED in item.tags else armor.stealth
