"""What an implant costs with its options, and how hard it is to come by."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters.gear.rules.book import Rating
from characters.gear.rules.built_in import rating_of
from characters.gear.rules.ratings import Here
from characters.implants.rules.house import LIMB_PRICES
from characters.stats.rules.implant_book import IMPLANTS, LIMB_FAMILY, Group, ImplantType, Kind
from characters.stats.rules.profile import Profile
from core.dice.modifiers import Explained, Modifier, explained, nonzero, total
from core.errors import Invalid
from core.spelling import listing

MYOMER = IMPLANTS["elective-myomer-implant-full-body"]
VISIBLE_PERCENT = 20
ONE_EASIER = str.maketrans("BCDEF", "ABCDE")


@dataclass(frozen=True, slots=True)
class Order:
    entry: ImplantType
    features: tuple[ImplantType, ...] = ()
    visible: bool = False

    @property
    def ratings(self) -> list[tuple[str, Rating]]:
        """Its own, and that of each add-on, by name."""
        parts = (self.entry, *(each for each in self.features if each.group is Group.ADD_ON))
        found = [(each.name, rating_of(each.rating)) for each in parts if each.rating]
        return [(name, _easier(rating)) for name, rating in found] if self.visible else found

    def price(self, profile: Profile) -> Explained | None:
        """In hundredths. None for what only the core book prices."""
        entry = self.entry
        terms = [*_foundation(entry, profile), Modifier(entry.name, entry.cost or 0)]
        if entry.cost is None or entry.takes == LIMB_FAMILY:
            terms += (Modifier(each.name, each.cost or 0) for each in self.features)
        if self.visible:
            terms.append(Modifier(f"Visible, −{VISIBLE_PERCENT}%", -(total(terms) * VISIBLE_PERCENT // 100)))
        return Explained(nonzero(*terms)) if total(terms) else None

    def price_at(self, here: Here, profile: Profile) -> Explained | None:
        """It is as scarce as its rarest part."""
        if (listed := self.price(profile)) is None:
            return None
        rarest = max((rating for _, rating in self.ratings), key=lambda each: each.availability[here.era], default=None)
        return explained(*listed.terms, here.surcharge(rarest, listed.value))


def add_on_price(feature: ImplantType, here: Here) -> Explained:
    listed = feature.cost or 0
    rating = rating_of(feature.rating) if feature.rating else None
    return explained(Modifier("List price", listed), here.surcharge(rating, listed))


def may_be_visible(entry: ImplantType) -> bool:
    return entry.group is Group.BLACK_OPS and Kind.HIDDEN not in entry.kinds


def check_features(entry: ImplantType | None, features: Sequence[ImplantType]) -> None:
    """Only a limb has room to spare. Anything else is made of just so many."""
    if stray := [each.name for each in features if entry is None or each.family != entry.takes]:
        raise Invalid(f"{entry.name if entry else 'This'} cannot take {listing(stray, 'or')}.", field="features")
    if len(set(features)) < len(features):
        raise Invalid("The same feature cannot go in twice.", field="features")
    if entry and entry.takes not in ("", LIMB_FAMILY) and len(features) != entry.slots:
        raise Invalid(f"Choose {entry.slots} features for {entry.name}.", field="features")


def _foundation(entry: ImplantType, profile: Profile) -> list[Modifier]:
    """The limb itself, or the myomer that dermal implants build on, which is paid for once."""
    if entry.group is Group.DERMAL and not profile.implants.has(Kind.FULL_BODY):
        return [Modifier(MYOMER.name, MYOMER.cost or 0)]
    grade = entry.grade
    if Kind.LIMB in entry.kinds and grade in LIMB_PRICES:
        return [Modifier(f"Type {grade} limb, by house rule", 100 * profile.house[LIMB_PRICES[grade]])]
    return []


def _easier(rating: Rating) -> Rating:
    return replace(rating, availability=tuple(letter.translate(ONE_EASIER) for letter in rating.availability))
