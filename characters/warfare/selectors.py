from dataclasses import dataclass
from uuid import UUID

from characters.abilities.rules import effects
from characters.abilities.rules.book import Held
from characters.abilities.rules.total_warfare import Rating
from characters.gear.models import Gear
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.built_in import BUILT_IN_WEAPONS, built_in
from characters.gear.selectors import possession
from characters.identity.models import Character
from characters.sheet.selectors import read_dossier
from characters.stats.selectors import profile_of
from characters.warfare.rules import armor
from characters.warfare.rules.conversions import Conversion, can_convert, convert
from core.access.check import Viewer
from core.rulebook.house import HouseRules
from core.rulebook.lines import Line


@dataclass(frozen=True, slots=True)
class CardAbility:
    held: Held
    effects: list[Line]


@dataclass(frozen=True, slots=True)
class PilotCard:
    """What a player takes to the board game."""

    character: Character
    ratings: tuple[Rating, ...]
    abilities: list[CardAbility]
    weapons: list[Conversion]
    armor: Conversion


def pilot_card(viewer: Viewer, character_id: UUID) -> PilotCard:
    dossier = read_dossier(viewer, character_id)
    character, profile, abilities = dossier.character, dossier.sheet.profile, dossier.abilities
    carried = [gear.worked for gear in character.gear.all() if gear.quantity and not gear.stowed]
    arms = dict.fromkeys([*carried, *(each.held.item for each in built_in(profile))])
    return PilotCard(
        character=character,
        ratings=abilities.ratings,
        abilities=[CardAbility(held, effects.lines_of(held, profile)) for held in abilities.pilot.held],
        weapons=[convert(item, profile.house) for item in arms if item.weapon],
        armor=Conversion("Worn armor", armor=armor.worn(dossier.sheet)),
    )


def conversion_of(gear: Gear) -> Conversion:
    """With its modifications and its wear, and with standard rounds whatever is loaded."""
    return convert(gear.worked, gear.character.house, possession(gear, profile_of(gear.character)).bar)


def convertible(house: HouseRules, query: str) -> list[Item]:
    return [*filter(can_convert, house.catalogue(ITEMS).search(query)), *BUILT_IN_WEAPONS.search(query)]


def listed(house: HouseRules, name: str) -> Item | None:
    return house.catalogue(ITEMS).get(name) or BUILT_IN_WEAPONS.get(name)
