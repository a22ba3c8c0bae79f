"""Underworld contacts. The book says what each tier can do. Their figures, and the movements' tiers, are our own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.affiliations.rules import AFFILIATIONS, Module, Origin
from characters.npcs.rules import QUALITIES, STOCK, Recipe, StockNpc, recipe
from characters.power.rules.book import DATA, POWER_TEMPLATES
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

BOSS = POWER_TEMPLATES["made-man"]


class Tier(StrEnum):
    LOW = "low"
    MIDDLE = "middle"
    TOP = "top"


QUALITY = {Tier.LOW: QUALITIES["regular"], Tier.MIDDLE: QUALITIES["elite"]}
STREET_SKILLS = {Tier.LOW: {"Negotiation": 0}, Tier.MIDDLE: {"Negotiation": 2, "Leadership": 1, "Appraisal": 1}}


@dataclass(frozen=True, slots=True)
class Help:
    tier: Tier
    roles: tuple[str, ...]
    offers: str
    price: str


@dataclass(frozen=True, slots=True)
class Organization:
    key: str
    name: str
    affiliations: tuple[Module, ...]
    stock: StockNpc
    help: Mapping[Tier, Help]
    by_the_book: bool  # whether its tiers are

    @property
    def tiers(self) -> list[Help]:
        return list(self.help.values())


_help = read_table(
    DATA / "tiers.csv",
    lambda row: (row["tiers"], Help(Tier(row["tier"]), row.split("roles"), row["offers"], row["price"])),
)


def _organization(row: Row) -> Organization:
    homes = tuple(AFFILIATIONS[key] for key in row.split("affiliations"))
    tiers = {each.tier: each for key, each in _help if key == row["tiers"]}
    return Organization(row["key"], row["name"], homes, STOCK[row["stock"]], tiers, row["tiers"] == row["key"])


ORGANIZATIONS = Catalogue("underworld organization", read_table(DATA / "organizations.csv", _organization))


def underling(organization: Organization, tier: Tier, origin: Origin) -> Recipe:
    """For the tiers below the top: a stock NPC who knows the streets."""
    stock = organization.stock
    street = {f"Streetwise/{origin.culture}": 3, f"Language/{origin.language or 'English'}": 1, "Perception": 1}
    return recipe(replace(stock, skills={**street, **STREET_SKILLS[tier], **stock.skills}), QUALITY[tier])
