"""Quality grades, and what workmanship does to an item's price and ratings."""

from dataclasses import astuple, dataclass, replace
from fractions import Fraction

from characters.gear.rules.book import DATA, Item, Rating
from core.dice.modifiers import Modifier, nonzero
from core.rounding import nearest
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Premium:
    """A multiple of the listed price, and steps up the three ratings."""

    price: Fraction
    tech: int
    availability: int
    legality: int

    @classmethod
    def read(cls, row: Row) -> "Premium":
        return cls(Fraction(row["price"]), *map(row.integer, ("tech", "availability", "legality")))

    def or_higher(self, other: "Premium") -> "Premium":
        """Premiums never compound."""
        return Premium(*map(max, astuple(self), astuple(other)))

    def on(self, item: Item) -> Item:
        return replace(item, cost=nearest(item.cost * self.price), rating=item.rating and self._rated(item.rating))

    def _rated(self, rating: Rating) -> Rating:
        eras = tuple(_shifted(letter, self.availability) for letter in rating.availability)
        return Rating(_shifted(rating.tech, self.tech), eras, _shifted(rating.legality, self.legality))


def _shifted(letter: str, steps: int) -> str:
    """What does not exist in an era still does not."""
    if letter not in LETTERS:
        return letter
    return LETTERS[min(max(LETTERS.index(letter) + steps, 0), len(LETTERS) - 1)]


@dataclass(frozen=True, slots=True)
class Quality:
    key: str
    name: str
    premium: Premium
    skill: int  # on rolls made with anything but a weapon or armor


QUALITIES = Catalogue(
    "quality",
    read_table(
        DATA / "qualities.csv", lambda row: Quality(row["key"], row["name"], Premium.read(row), row.integer("skill"))
    ),
)
STANDARD = QUALITIES["standard"]


def graded(item: Item, quality: Quality, custom: Premium | None = None) -> Item:
    """`custom` is the premium of its modifications, if it has any."""
    if quality is STANDARD and not custom:
        return item
    item = (quality.premium.or_higher(custom) if custom else quality.premium).on(item)
    if quality is STANDARD:
        return item
    label = f"{quality.name} quality"
    terms = nonzero(Modifier(label, quality.skill)) if item.kind == "equipment" else ()
    return replace(item, tags=(*item.tags, label), terms=(*item.terms, *terms))


def next_grade(quality: Quality) -> Quality | None:
    grades = list(QUALITIES)
    return next(iter(grades[grades.index(quality) + 1 :]), None)
