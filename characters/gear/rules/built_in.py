"""The weapons that are part of a body: add-ons in its limbs, jaws and tails."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from uuid import UUID

from characters.gear.rules.book import DATA, Damage, Item, RangeBasis, Rating, Weapon
from characters.gear.rules.house import LIMB_POWER_POINTS
from characters.gear.rules.kit import Possession, ranges_of
from characters.stats.rules import refs
from characters.stats.rules.implant_book import FEATURES, IMPLANTS, ImplantType, Kind
from characters.stats.rules.implants import Feature, Implant
from characters.stats.rules.profile import Profile
from core.dice.modifiers import Modifier
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

BUILT_IN, BITE, BOD_BONUS = "built in", "bite", "BOD bonus"
SUPPLY_POINTS = 80
LASER_SIGHT = Modifier("Laser sight", 1)
TRIPLE_STRENGTH_BITE = Damage.printed("3M/4")


def _item(row: Row) -> Item:
    entry = FEATURES.get(row["key"]) or IMPLANTS[row["key"]]
    ranges = tuple(map(Decimal, row.split("ranges", "/")))
    weapon = Weapon(
        skill=refs.skill(row["skill"]),
        damage=Damage.printed(row["damage"]),
        range_basis=RangeBasis.METRES if len(ranges) > 1 else RangeBasis.REACH,
        ranges=ranges,
        shots=row.integer("shots", 0),
        power_per_shot=row.integer("power_per_shot", 0),
        burst=row.integer("burst", 0),
        recoil=row.integer("recoil", 0),
        crew=1,
        attack_modifier=row.integer("attack_modifier", 0),
        reload_cost=100 * row.integer("reload_cost", 0),
        reload_mass=Decimal(),
    )
    return Item(
        key=entry.key,
        name=row["name"],
        category="Prosthetic",
        cost=entry.cost or 0,
        mass=Decimal(),
        rating=rating_of(entry.rating),
        tags=(BUILT_IN, *row.split("tags")),
        weapon=weapon,
        group=row["group"],
    )


def rating_of(printed: str) -> Rating:
    tech, availability, legality = printed.split("/")
    return Rating(tech, tuple(availability.split("-")), legality)


# By the key of the implant or the add-on. They are not for sale on their own.
BUILT_IN_WEAPONS = Catalogue("built-in weapon", read_table(DATA / "built_in_weapons.csv", _item))
_BY_KEY = {item.key: item for item in BUILT_IN_WEAPONS}


@dataclass(frozen=True, slots=True)
class BuiltIn:
    implant: Implant
    feature: Feature | None  # None for the implant's own
    held: Possession

    @property
    def doses(self) -> int | None:
        """Those left in a needle or in fangs. None for a dart, where each shot is its own."""
        if self.feature is None:
            return self.implant.doses_left
        weapon = self.held.item.weapon
        return max(0, weapon.shots - self.feature.spent) if weapon and weapon.is_melee else None

    @property
    def toxin(self) -> str:
        """What its next wound would deliver, if anything."""
        entry = self.feature.entry if self.feature else self.implant.entry
        return self.implant.fitting.toxin if entry and Kind.TOXIC in entry.kinds and self.doses != 0 else ""

    @property
    def refill_price(self) -> int:
        weapon = self.held.item.weapon
        return (weapon.reload_cost or 0) if weapon and self.feature and self.feature.spent else 0


def built_in(profile: Profile) -> tuple[BuiltIn, ...]:
    return tuple(each for implant in profile.implants if implant.works for each in _weapons(implant, profile))


def weapon_of(entry: ImplantType) -> Item | None:
    return _BY_KEY.get(entry.key)


def power_per_shot(feature: Feature) -> int:
    item = weapon_of(feature.entry)
    return item.weapon.power_per_shot if item and item.weapon else 0


def power_of(profile: Profile) -> tuple[int, int]:
    """The points left and in all. Each powered weapon brings a micro pack, and all share those and the supplies."""
    powered = [each for implant in profile.implants for each in implant.features if power_per_shot(each)]
    supplies = len(profile.implants.working(Kind.POWER_SUPPLY))
    full = len(powered) * profile.house[LIMB_POWER_POINTS] + supplies * SUPPLY_POINTS
    return max(0, full - sum(each.spent for each in powered)), full


def _weapons(implant: Implant, profile: Profile) -> Iterator[BuiltIn]:
    for feature, entry in zip((None, *implant.features), implant.entries, strict=False):
        if not ((item := weapon_of(entry)) and (weapon := item.weapon)):
            continue
        if BITE in item.tags and profile.implants.has(Kind.TRIPLE_STRENGTH):
            item = replace(item, weapon=replace(weapon, damage=TRIPLE_STRENGTH_BITE))
        if implant.part:
            item = replace(item, name=f"{item.name} ({implant.part})")
        if feature and implant.is_a(Kind.LASER_SIGHT):
            item = _sighted(item)
        full = 0 if weapon.is_melee else weapon.shots  # an empty needle still pricks
        left = max(0, full - (feature.spent if feature else 0))
        if weapon.power_per_shot:
            left, full = (points // weapon.power_per_shot for points in power_of(profile))
        row_id = (feature.id if feature else implant.id) or UUID(int=0)
        held = Possession(row_id, item, equipped=True, loaded=left, capacity=full, ranges=ranges_of(item, profile))
        yield BuiltIn(implant, feature, held)


def _sighted(item: Item) -> Item:
    """No weapon in a limb outranges the sight."""
    assert item.weapon
    weapon = replace(item.weapon, attack_modifier=item.weapon.attack_modifier + LASER_SIGHT.value)
    return replace(item, weapon=weapon, terms=(*item.terms, LASER_SIGHT))
