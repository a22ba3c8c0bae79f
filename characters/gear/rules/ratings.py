"""What the Equipped trait allows."""

from dataclasses import dataclass

from characters.affiliations.rules import Realm
from characters.gear.rules.book import Item, Rating
from characters.gear.rules.house import CLAN_INVASION_FROM, SUCCESSION_WARS_FROM
from characters.stats.rules.means import MEANS
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach
from core.spelling import listing, money

TECH_LEVELS = "BCDEF"


@dataclass(frozen=True, slots=True)
class Allowance:
    tech: str
    availability: str
    legality: str
    era: int

    def __str__(self) -> str:
        return f"{self.tech}/{self.availability}/{self.legality}"

    def objection(self, item: Item) -> Advice | None:
        return self.objection_to(item.name, item.rating) if item.rating else None

    def objection_to(self, name: str, rating: Rating) -> Advice | None:
        availability = rating.availability[self.era]
        if availability == "X":
            return breach("Availability", f"{name} does not exist in this era.")
        pairs = {
            "Tech": (rating.tech, self.tech),
            "Availability": (availability, self.availability),
            "Legality": (rating.legality, self.legality),
        }
        over = [f"{part} {has}" for part, (has, allowed) in pairs.items() if has > allowed]
        return breach("Equipped", f"{name} has {listing(over)}, above the limit of {self}.") if over else None


def allowance(profile: Profile, realm: Realm | None, year: int | None) -> Allowance:
    tech, availability, legality = MEANS[profile.tp("equipped")].equipped
    place = TECH_LEVELS.index(tech) + (realm is Realm.CLAN) - (realm is Realm.PERIPHERY)
    starts = (profile.house[SUCCESSION_WARS_FROM], profile.house[CLAN_INVASION_FROM])
    era = sum(year is None or year >= start for start in starts)
    return Allowance(TECH_LEVELS[min(max(place, 0), len(TECH_LEVELS) - 1)], availability, legality, era)


def debt(balance: int) -> Advice | None:
    return breach("Funds", f"The purse is {money(-balance)} C-bills short.") if balance < 0 else None
