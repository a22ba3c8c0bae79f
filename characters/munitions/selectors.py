"""What a weapon could be loaded with, and what a device could be powered by."""

from dataclasses import dataclass

from characters.gear.models import Gear
from characters.gear.rules import kit, munitions, power
from characters.gear.rules.book import Damage
from characters.gear.rules.munitions import Munition
from characters.gear.rules.power import Power
from characters.gear.selectors import allowance_of
from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from core.advice import Advice
from core.dice.modifiers import Explained


@dataclass(frozen=True, slots=True)
class Offer:
    munition: Munition
    damage: Damage
    ranges: tuple[int, ...]
    attack_modifier: int  # beside the standard round's
    effects: tuple[str, ...]
    round_price: int
    why: Explained  # of a reload's price, or else of a round's
    reload_price: int | None  # None for a weapon that is used once
    owned: int
    loaded: bool
    objection: Advice | None


@dataclass(frozen=True, slots=True)
class Source:
    """A line of spare packs, or a built-in battery."""

    gear: Gear
    power: Power
    movable: bool


def offers_for(gear: Gear, profile: Profile) -> list[Offer]:
    plain, house, offers = gear.worked, profile.house, []
    choices = munitions.choices_for(plain, house)
    if not (choices and plain.weapon):
        return []
    allowance, once = allowance_of(gear.character, profile), munitions.is_single_use(plain)
    owned = _of_each_filling(gear) if once else gear.reserves | {gear.munition: gear.loaded + gear.spare}
    for key, munition in choices.items():
        if weapon := (item := munition.item).weapon:
            one = allowance.here.price_of(munition.priced_as, munitions.price_of(item, 1, house))
            load = None if once else allowance.here.price_of(munition.priced_as, kit.reload_price(item, house))
            offer = Offer(
                munition=munition,
                damage=weapon.damage,
                ranges=kit.ranges_of(item, profile),
                attack_modifier=weapon.attack_modifier - plain.weapon.attack_modifier,
                effects=tuple(tag for tag in item.tags if tag not in plain.tags),
                round_price=one.value,
                why=load or one,
                reload_price=load.value if load else None,
                owned=owned.get(key, 0),
                loaded=key == gear.munition,
                objection=allowance.objection(munition.as_goods),
            )
            offers.append(offer)
    return offers


def _of_each_filling(gear: Gear) -> dict[str, int]:
    counts: dict[str, int] = {}
    for line in gear.character.gear.filter(item_key=gear.item_key, archived=False):
        counts[line.munition] = counts.get(line.munition, 0) + (line.quantity if line.item.stacks else line.loaded)
    return counts


def sources_of(character: Character) -> list[Source]:
    """Those with any charge, the fullest first."""
    found = []
    for gear in character.gear.all():
        item = gear.item
        if not gear.archived and gear.quantity and (held := gear.power_in(item)) and held.left and not held.pack:
            found.append(Source(gear, held, power.is_pack(item, character.house)))
    return sorted(found, key=lambda each: -each.power.left)
