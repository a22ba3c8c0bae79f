"""How an item is rated here and now, and what the Equipped trait allows."""

from dataclasses import dataclass, replace

from characters.affiliations.rules import Realm
from characters.gear.rules.book import Item, Rating
from characters.gear.rules.house import CAMPAIGN_REALM, CLAN_INVASION_FROM, SUCCESSION_WARS_FROM
from characters.gear.rules.realms import TERRITORIES, Territory
from characters.stats.rules.means import MEANS
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach
from core.dice.modifiers import Explained, Modifier, explained
from core.places.house import FRONTIER_MULTIPLE
from core.rulebook.house import HouseRules
from core.spelling import listing, money

TECH_LEVELS = "BCDEF"
LATEST_ERA = 2
SCARCE_FROM = "C"  # on the frontier
ONE_HIGHER = str.maketrans("ABCDE", "BCDEF")  # the scale ends at F


@dataclass(frozen=True, slots=True)
class Here:
    """Where and when something is bought. In an unknown realm, nothing counts as an import."""

    era: int = LATEST_ERA
    realm: Territory | None = None
    multiple: int = 1  # of the price of what is scarce

    def imports(self, item: Item) -> bool:
        return bool(item.affiliations and self.realm and not self.realm.makes(item.affiliations))

    def rating_of(self, item: Item) -> Rating | None:
        rating = item.rating
        if not (rating and self.imports(item)):
            return rating
        availability = tuple(letter.translate(ONE_HIGHER) for letter in rating.availability)
        return replace(rating, availability=availability, legality=rating.legality.translate(ONE_HIGHER))

    def has(self, item: Item) -> bool:
        return not item.rating or item.rating.availability[self.era] != "X"

    def price_of(self, item: Item, listed: int | None = None) -> Explained:
        """Of the item, or of something that is as rare as it and `listed` at another price, such as its reloads."""
        listed = item.cost if listed is None else listed
        return explained(Modifier("List price", listed), self.surcharge(self.rating_of(item), listed))

    def cost_of(self, item: Item) -> int:
        """The same sum without its terms, for going through a whole catalogue."""
        return item.cost if self.multiple == 1 else self.price_of(item).value

    def surcharge(self, rating: Rating | None, listed: int) -> Modifier:
        letter = rating.availability[self.era] if rating else ""
        extra = listed * (self.multiple - 1) if letter >= SCARCE_FROM else 0
        return Modifier(f"Frontier, Availability {letter}: ×{self.multiple} (house value)", extra)


def here(house: HouseRules, year: int | None, home: Territory | None = None, *, frontier: bool = False) -> Here:
    era = sum(year is None or year >= house[start] for start in (SUCCESSION_WARS_FROM, CLAN_INVASION_FROM))
    return Here(era, TERRITORIES.get(house[CAMPAIGN_REALM]) or home, house[FRONTIER_MULTIPLE] if frontier else 1)


@dataclass(frozen=True, slots=True)
class Allowance:
    tech: str
    availability: str
    legality: str
    here: Here

    def __str__(self) -> str:
        return f"{self.tech}/{self.availability}/{self.legality}"

    @property
    def era(self) -> int:
        return self.here.era

    def finds(self, item: Item) -> bool:
        rating = self.here.rating_of(item)
        return not rating or (rating.tech <= self.tech and rating.availability[self.era] <= self.availability)

    def objection(self, item: Item) -> Advice | None:
        rating = self.here.rating_of(item)
        return self.objection_to(item.name, rating, imported=self.here.imports(item)) if rating else None

    def objection_to(self, name: str, rating: Rating, *, imported: bool = False) -> Advice | None:
        """For a rating as it stands here."""
        availability = rating.availability[self.era]
        if availability == "X":
            return breach("Availability", f"{name} does not exist in this era.")
        pairs = {
            "Tech": (rating.tech, self.tech),
            "Availability": (availability, self.availability),
            "Legality": (rating.legality, self.legality),
        }
        over = [f"{part} {has}" for part, (has, allowed) in pairs.items() if has > allowed]
        where = " outside its home realm" if imported else ""
        return breach("Equipped", f"{name} has {listing(over)}{where}, above the limit of {self}.") if over else None


def allowance(profile: Profile, realm: Realm | None, place: Here | None) -> Allowance:
    tech, availability, legality = MEANS[profile.tp("equipped")].equipped
    step = TECH_LEVELS.index(tech) + (realm is Realm.CLAN) - (realm is Realm.PERIPHERY)
    return Allowance(TECH_LEVELS[min(max(step, 0), len(TECH_LEVELS) - 1)], availability, legality, place or Here())


def debt(balance: int) -> Advice | None:
    return breach("Funds", f"The purse is {money(-balance)} C-bills short.") if balance < 0 else None
