"""The bargains that some factions offer or force."""

from characters.standing.rules.background import TITLE, Background
from characters.standing.rules.factions import BLAKE, CANOPUS
from characters.standing.rules.person import Person
from characters.standing.rules.rank import service_of
from characters.stats.rules.book import TRAITS

COMMISSION_PRICE = 10_000 * 100
TRADED_FOR_TITLES = ("connections", "wealth")
TRADE_FROM_TP = 5
JIHAD = 3067
PARIAH_LOSES = 4


def may_buy_commission(who: Background) -> bool:
    return service_of(who).faction is CANOPUS and not who.choices.commission_bought


def title_in_trade(who: Background, trait_key: str) -> int | None:
    """Half the trait's points, rounded down, if that is on offer and is more than the Title has."""
    given, title = who.profile.tp(trait_key), who.trait(TITLE)
    return given // 2 if given >= TRADE_FROM_TP and given // 2 > (title.bought if title else 0) else None


def must_answer_to_blake(who: Background, person: Person) -> bool:
    return bool(person.title) and person.allegiance is BLAKE and who.year > JIHAD and not who.choices.kept_title


def pariah_reputation(who: Background) -> int:
    trait = who.trait("reputation")
    return max((trait.tp if trait else 0) - PARIAH_LOSES, TRAITS["reputation"].min_tp)
