"""What a weapon can be loaded with besides its standard rounds, and what that makes of it."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from characters.gear.rules import kit, ordnance
from characters.gear.rules.book import DATA, Damage, DamageType, Item, Rating, Weapon
from characters.gear.rules.ordnance import Filling, Round
from core.rounding import nearest
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table

STANDARD = "standard"
SLUG_GROUPS = ("ballistic", "machine guns")


@dataclass(frozen=True, slots=True)
class Ammo:
    key: str
    name: str
    fits: tuple[str, ...]
    # As printed: a signed figure adjusts the weapon's, and an unsigned one replaces it.
    ap: str
    bd: str
    type: DamageType | None
    flags: str
    attack_modifier: int
    range_share: Fraction
    price_share: Fraction
    rating: Rating | None
    affiliations: tuple[str, ...]
    tags: tuple[str, ...]


def _ammo(row: Row) -> Ammo:
    return Ammo(
        key=row["key"],
        name=row["name"],
        fits=row.split("fits"),
        ap=row["ap"],
        bd=row["bd"],
        type=DamageType(row["type"]) if row["type"] else None,
        flags=row["flags"],
        attack_modifier=row.integer("attack_modifier"),
        range_share=Fraction(row["range_share"]),
        price_share=Fraction(row["price_share"]),
        rating=ordnance.printed_rating(row["rating"]),
        affiliations=row.split("affiliation", "/"),
        tags=row.split("tags"),
    )


AMMO = read_table(DATA / "ammunition.csv", _ammo)


@dataclass(frozen=True, slots=True)
class Kind:
    key: str
    name: str


# All that a stored key can be. A filling is the same kind in every class.
KINDS = Catalogue(
    "munition",
    (
        Kind(STANDARD, "Standard"),
        *(Kind(each.key, each.name) for each in AMMO),
        *(Kind(slug(each), each.value) for each in Filling if each is not Filling.ANTI_PERSONNEL),
    ),
    aliases={Filling.ANTI_PERSONNEL: STANDARD},
)


@dataclass(frozen=True, slots=True)
class Munition:
    """One kind, in one weapon."""

    key: str
    name: str
    item: Item  # the weapon with it loaded
    rating: Rating | None = None
    affiliations: tuple[str, ...] = ()
    confirmed: bool = True

    @property
    def as_goods(self) -> Item:
        """For the rules of what may be bought."""
        return replace(self.item, name=self.name, rating=self.rating, affiliations=self.affiliations)

    @property
    def priced_as(self) -> Item:
        """Standard rounds are as rare as their weapon, and so is a round that is the whole weapon."""
        return self.item if self.key == STANDARD or is_single_use(self.item) else self.as_goods


def is_single_use(item: Item) -> bool:
    return bool(item.weapon and (item.weapon.is_expended or "no reload" in item.tags))


def sorts_of(item: Item) -> set[str]:
    """Which ammunition fits it. A tag such as `slug-thrower` says so where the group does not."""
    weapon, group, tags = item.weapon, item.group.lower(), {tag.lower() for tag in item.tags}
    if not weapon or not weapon.shots or is_single_use(item):
        return set()
    by_group = {
        "slug-thrower": group in SLUG_GROUPS and "needler" not in tags,
        "bow": weapon.skill.key == "archery",
        "gauss": "gauss" in group,
        "gyrojet": group == "gyrojet",
    }
    return {sort for sort, fits in by_group.items() if fits or sort in tags}


def choices_for(item: Item, house: HouseRules) -> dict[str, Munition]:
    """By key, the standard kind first. Empty for anything that fires no rounds."""
    weapon = item.weapon
    if rounds := ordnance.rounds_for(item, house) if weapon else {}:
        usual = rounds.pop(Filling.ANTI_PERSONNEL)
        found = [Munition(STANDARD, usual.filling.value, item, confirmed=usual.confirmed)]
        for each in rounds.values():
            filled = _with_round(item, each, usual)
            found.append(Munition(slug(each.filling), each.filling.value, filled, each.rating, (), each.confirmed))
    elif weapon and weapon.shots and not is_single_use(item):
        found, sorts = [Munition(STANDARD, KINDS[STANDARD].name, item)], sorts_of(item)
        for ammo in (each for each in AMMO if sorts.intersection(each.fits)):
            found.append(Munition(ammo.key, ammo.name, _with_ammo(item, ammo, house), ammo.rating, ammo.affiliations))
    else:
        found = []
    return {each.key: each for each in found}


def loaded_with(item: Item, key: str, house: HouseRules) -> Item:
    """A kind that no longer fits, because the GM changed the weapon, fires as standard rounds do."""
    munition = choices_for(item, house).get(key) if key != STANDARD else None
    return munition.item if munition else item


def price_of(item: Item, rounds: int, house: HouseRules) -> int:
    """A round costs its share of a reload, and the sum is rounded up to a hundredth."""
    if is_single_use(item):
        return item.cost * rounds
    return -(-kit.reload_price(item, house) * rounds // kit.capacity_of(item, house))


def _weapon_of(item: Item) -> Weapon:
    assert item.weapon
    return item.weapon


def _with_round(item: Item, chosen: Round, usual: Round) -> Item:
    weapon = _weapon_of(item)
    filled = replace(weapon, damage=chosen.damage, reload_cost=chosen.cost * weapon.shots)
    if is_single_use(item):
        name, cost = f"{item.name} ({chosen.filling})", max(0, item.cost - usual.cost) + chosen.cost
        thrown = weapon.is_expended and weapon.ranges  # then it is nothing but its round
        rating = chosen.rating if thrown and chosen.rating else item.rating
        return replace(item, name=name, cost=cost, rating=rating, weapon=filled, tags=(*item.tags, *chosen.tags))
    return replace(item, weapon=filled, tags=(*item.tags, *chosen.tags))


def _with_ammo(item: Item, ammo: Ammo, house: HouseRules) -> Item:
    """A weapon that fires bursts still does."""
    weapon = _weapon_of(item)
    was = weapon.damage
    flags = "B" * ("B" in was.flags) + ammo.flags if ammo.flags else was.flags
    loaded = replace(
        weapon,
        damage=Damage(_figure(was.ap, ammo.ap), ammo.type or was.type, _figure(was.bd, ammo.bd), flags),
        ranges=tuple(Decimal(nearest(Fraction(limit) * ammo.range_share)) for limit in weapon.ranges),
        attack_modifier=weapon.attack_modifier + ammo.attack_modifier,
        reload_cost=nearest(kit.reload_price(item, house) * ammo.price_share),
    )
    return replace(item, weapon=loaded, tags=(*item.tags, *ammo.tags))


def _figure(own: int, printed: str) -> int:
    return max(0, own + int(printed)) if printed[0] in "+-" else int(printed)
