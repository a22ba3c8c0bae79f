from collections.abc import Iterator

from django.db.models import Exists, OuterRef

from characters.identity.models import Character
from characters.suits.models import Suit, SuitFitting
from characters.suits.rules import handling, words
from characters.suits.rules.book import MACHINE_TYPE

SUITS = Suit.objects.select_related("character__campaign", "vehicle").prefetch_related("fittings", "scars")
SUITS_AT_HAND = SUITS.filter(vehicle__archived=False, vehicle__type=MACHINE_TYPE).order_by("vehicle__search_name", "id")
SUIT_FITTINGS = SuitFitting.objects.select_related("character__campaign", "suit__vehicle", "suit__character")
SUIT_PARTS = ("suits__vehicle", "suits__fittings", "suits__scars")


def wears_a_suit(link: str) -> Exists:
    """An annotation for rows with this link to a character, which spares asking about those who wear none."""
    return Exists(Suit.objects.filter(character=OuterRef(link), worn=True))


def worn_by(character: Character) -> Suit | None:
    return next((suit for suit in character.suits.all() if suit.worn and suit.at_hand), None)


def suits_of(character: Character) -> list[Suit]:
    """It asks nothing about a character whose prefetched vehicles hold no battle armor."""
    has_any = any(each.type == MACHINE_TYPE for each in character.vehicles.all())
    return list(SUITS_AT_HAND.filter(character=character)) if has_any else []


def printed(character: Character) -> Iterator[tuple[str, list[list[str]]]]:
    """Sections for the character's own PDF."""
    for row in suits_of(character):
        suit = row.value
        lines = [
            ["Armor", f"{suit.armor_left} of {suit.armor_points} points, BAR {'/'.join(map(str, suit.bar))}"],
            ["Movement", words.movement_of(suit)],
            *([each.name, words.figures_of(each)] for each in suit.weapons),
            *(["Damage", line] for line in handling.troubles(suit)),
        ]
        yield f"Battle armor{', worn' if row.worn else ''}", [[suit.name, words.sort_of(suit)], *lines]
