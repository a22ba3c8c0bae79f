from characters.affiliations.selectors import origin_of, realm_of
from characters.gear.models import Gear
from characters.gear.rules import kit, ratings, realms
from characters.gear.rules.book import Item
from characters.gear.rules.kit import Possession, Reserve
from characters.gear.rules.munitions import KINDS, STANDARD, choices_for, loaded_with
from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from core.rulebook.house import HouseRules

GEAR = Gear.objects.select_related("character__campaign")


def possession(gear: Gear, profile: Profile) -> Possession:
    item, listed = gear.item, gear.stock.tags
    return Possession(
        id=gear.pk,
        item=item,
        remarks=tuple(tag for tag in item.tags if tag not in listed),
        quantity=gear.quantity,
        equipped=gear.equipped,
        stowed=gear.stowed,
        loaded=gear.loaded,
        spare=gear.spare,
        uses_left=gear.uses_in(item),
        capacity=kit.capacity_of(item, profile.house),
        wear=gear.wear,
        reload_price=kit.reload_price(item, profile.house),
        patch_price=kit.patch_price(item, profile.house),
        munition="" if gear.munition == STANDARD else KINDS[gear.munition].name,
        reserves=tuple(_reserve(gear, key, profile.house) for key in sorted(gear.reserves)),
        special_round=_special_round(gear, profile.house),
        power=gear.power_in(item),
        ranges=kit.ranges_of(item, profile),
    )


def _special_round(gear: Gear, house: HouseRules) -> Item | None:
    munition = None if gear.munition == STANDARD else choices_for(gear.worked, house).get(gear.munition)
    return munition.as_goods if munition else None


def _reserve(gear: Gear, key: str, house: HouseRules) -> Reserve:
    price = kit.reload_price(loaded_with(gear.worked, key, house), house)
    return Reserve(key, KINDS[key].name, gear.reserves[key], price)


def possessions_of(character: Character, profile: Profile) -> tuple[Possession, ...]:
    return tuple(possession(gear, profile) for gear in character.gear.all() if not gear.archived)


def market_of(character: Character) -> ratings.Here:
    """Starting gear was bought before the story began, so no world's prices apply to it."""
    year = character.campaign.date.year if character.campaign else None
    world = character.world if character.in_play else None
    home = realms.home_of(origin_of(character))
    return ratings.here(character.house, year, home, frontier=bool(world and world.frontier))


def allowance_of(character: Character, profile: Profile) -> ratings.Allowance:
    return ratings.allowance(profile, realm_of(character), market_of(character))
