"""The rounds that grenades, mines and launchers take, by class."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from characters.gear.rules.book import DATA, Damage, Item, Rating
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import Basis, Caps, Group, HouseRules
from core.rulebook.tables import Row, read_table

CLASS_TAG = "ordnance class "


class Filling(StrEnum):
    ANTI_PERSONNEL = "Anti-Personnel"  # what the catalogue lists a weapon with
    ANTI_VEHICLE = "Anti-Vehicle"
    HIGH_EXPLOSIVE = "High-Explosive"
    INFERNO = "Inferno"
    FLASH_BANG = "Flash-Bang"
    TRAINING = "Training"


@dataclass(frozen=True, slots=True)
class Round:
    key: str
    filling: Filling
    grade: str  # its class, A to E
    damage: Damage
    cost: int
    mass: Decimal
    rating: Rating | None
    tags: tuple[str, ...]
    confirmed: bool  # otherwise some of its figures are house values

    @property
    def name(self) -> str:
        return f"{self.filling} Class {self.grade}"


def printed_rating(text: str) -> Rating | None:
    if not text:
        return None
    tech, availability, legality = text.split("/")
    return Rating(tech, tuple(availability.split("-")), legality)


def _round(row: Row) -> Round:
    return Round(
        key=row["key"],
        filling=Filling(row["filling"]),
        grade=row["class"],
        damage=Damage.printed(row["damage"]),
        cost=100 * row.integer("cost"),
        mass=Decimal(row["mass_kg"]),
        rating=printed_rating(row["rating"]),
        tags=row.split("tags"),
        confirmed=row.flag("confirmed"),
    )


ORDNANCE = Catalogue("ordnance", read_table(DATA / "ordnance.csv", _round))


def _corrections(key: str, what: str, high: int) -> Caps:
    advice = (
        "Our sources lack the anti-vehicle, high-explosive and inferno rounds, and the prices of classes D and E. "
        f"Name each round with the {what} from your rulebook, as in “Inferno Class C 5, Inferno Class D 7”."
    )
    return Caps(f"ordnance_{key}", f"Ordnance: {what}", advice, {}, Basis.UNCONFIRMED, ORDNANCE, high)


ORDNANCE_AP = _corrections("ap", "AP", 20)
ORDNANCE_BD = _corrections("bd", "BD", 100)
ORDNANCE_PRICES = _corrections("prices", "price", 100_000)
ROUNDS = Group("Ordnance", (ORDNANCE_AP, ORDNANCE_BD, ORDNANCE_PRICES))


def class_of(item: Item) -> str:
    """Empty for anything that takes no ordnance."""
    tags = (tag.lower() for tag in item.tags)
    return next((tag.removeprefix(CLASS_TAG).upper() for tag in tags if tag.startswith(CLASS_TAG)), "")


def rounds_for(item: Item, house: HouseRules) -> dict[Filling, Round]:
    """Those of its class, with the table's own figures. Not every class has every filling."""
    grade = class_of(item)
    return {each.filling: corrected(each, house) for each in ORDNANCE if each.grade == grade} if grade else {}


def corrected(listed: Round, house: HouseRules) -> Round:
    ap = house[ORDNANCE_AP].get(listed.name, listed.damage.ap)
    bd = house[ORDNANCE_BD].get(listed.name, listed.damage.bd)
    cost = 100 * house[ORDNANCE_PRICES].get(listed.name, listed.cost // 100)
    return replace(listed, damage=replace(listed.damage, ap=ap, bd=bd), cost=cost)
