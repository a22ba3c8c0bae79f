"""Finding things in the catalogue. Until a filter or an order is chosen, nothing here looks at every item."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from characters.gear.rules.book import Item, Rating
from characters.gear.rules.quality import STANDARD, Quality, graded
from characters.gear.rules.ratings import Allowance, Here
from characters.legality.rules.verdicts import Jurisdiction, Lawfulness, Verdict
from core.advice import Advice
from core.dice.modifiers import Explained
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import Catalogue

STAPLES = ("auto-pistol", "rifle-automatic", "knife-dagger-bayonet", "flak-vest", "medical-kit", "basic-field-kit")
SORT_KEYS: dict[str, Callable[[Item], Any]] = {
    "name": lambda item: item.name.casefold(),
    "cost": lambda item: item.cost,
    "mass": lambda item: item.mass,
    "damage": lambda item: (item.weapon.damage.bd, item.weapon.damage.ap) if item.weapon else (-1, -1),
    "bar": lambda item: sum(item.armor.bar) if item.armor else -1,
}
ORDERINGS = tuple(sign + name for name in SORT_KEYS for sign in ("", "-"))


@dataclass(frozen=True, slots=True)
class Shopper:
    """Without a character there is only a place and a time."""

    here: Here
    allowance: Allowance | None = None
    budget: int = 0
    law: Jurisdiction = field(default_factory=Jurisdiction)

    def may_own(self, verdict: Verdict) -> bool:
        """With a permit, or else if local law asks for none and Equipped reaches its Legality."""
        within = self.allowance is None or verdict.legality <= self.allowance.legality
        return verdict.permit is not None or (verdict.lawful and within)

    def finds(self, item: Item) -> bool:
        return self.allowance.finds(item) if self.allowance else self.here.has(item)


@dataclass(frozen=True, slots=True)
class Wanted:
    search: str = ""
    kind: str = ""
    category: str = ""
    affordable: bool = False
    findable: bool = False
    legal: bool = False
    ordering: str = ""
    quality: Quality = STANDARD


@dataclass(frozen=True, slots=True)
class Listing:
    """An item as one shopper meets it. What takes a character is None without one."""

    item: Item
    price: Explained
    rating: Rating | None
    imported: bool
    exists: bool
    findable: bool
    affordable: bool | None
    legal: bool | None
    lawfulness: Lawfulness | None
    objection: Advice | None


def listing(item: Item, catalogue: Catalogue[Item], shopper: Shopper) -> Listing:
    here, allowance = shopper.here, shopper.allowance
    verdict = shopper.law.on_item(None, item, catalogue) if allowance else None
    return Listing(
        item,
        price=here.price_of(item),
        rating=here.rating_of(item),
        imported=here.imports(item),
        exists=here.has(item),
        findable=shopper.finds(item),
        affordable=here.cost_of(item) <= shopper.budget if allowance else None,
        legal=shopper.may_own(verdict) if verdict else None,
        lawfulness=verdict.lawfulness if verdict else None,
        objection=allowance.objection(item) if allowance else None,
    )


@dataclass(frozen=True, slots=True)
class Shelves:
    everything: Sequence[Item]  # the staples first
    categories: Mapping[str, Sequence[str]]  # by kind


@lru_cache(maxsize=16)
def shelves_of(catalogue: Catalogue[Item]) -> Shelves:
    categories: dict[str, set[str]] = defaultdict(set)
    for item in catalogue:
        categories[item.kind].add(item.category)
    everything = sorted(catalogue, key=lambda item: item.key not in STAPLES)
    return Shelves(everything, {kind: sorted(each) for kind, each in categories.items()})


def browse(catalogue: Catalogue[Item], wanted: Wanted, shopper: Shopper) -> Sequence[Item]:
    shelves = shelves_of(catalogue)
    found = catalogue.search(wanted.search) if wanted.search else shelves.everything
    if wanted.kind:
        kind = _one_of(list(shelves.categories), wanted.kind, "kind")
        found = [item for item in found if item.kind == kind]
    if wanted.category:
        category = _one_of([name for each in shelves.categories.values() for name in each], wanted.category, "category")
        found = [item for item in found if item.category == category]
    if wanted.quality is not STANDARD:
        found = [graded(item, wanted.quality) for item in found]
    if wanted.affordable:
        _require_character(shopper, "affordable")
        found = [item for item in found if shopper.here.cost_of(item) <= shopper.budget]
    if wanted.findable:
        found = _by_sort(found, shopper.finds)
    if wanted.legal:
        _require_character(shopper, "legal")
        named = (catalogue.get(each.covers) for rules in (shopper.law.laws, shopper.law.permits) for each in rules)
        apart = {item.key for item in named if item}
        found = _by_sort(found, lambda item: shopper.may_own(shopper.law.on_item(None, item, catalogue)), apart)
    if wanted.ordering:
        keys = SORT_KEYS | {"cost": shopper.here.cost_of}
        found = sorted(found, key=keys[wanted.ordering.lstrip("-")], reverse=wanted.ordering.startswith("-"))
    return found


def _by_sort(items: Sequence[Item], passes: Callable[[Item], bool], apart: Container[str] = ()) -> list[Item]:
    """Items of one rating, maker and category are judged once, but for vehicles and those whose keys are `apart`."""
    verdicts: dict[object, bool] = {}
    kept = []
    for item in items:
        alone = item.vehicle or item.key in apart
        sort = item.key if alone else (item.rating, item.affiliations, item.kind, item.category, item.group)
        if (verdict := verdicts.get(sort)) is None:
            verdict = verdicts[sort] = passes(item)
        if verdict:
            kept.append(item)
    return kept


def _one_of(known: Sequence[str], name: str, what: str) -> str:
    if name in known:
        return name
    if found := next((each for each in known if names.fold(each) == names.fold(name)), None):
        return found
    raise names.unknown(what, name, known, what)


def _require_character(shopper: Shopper, name: str) -> None:
    if shopper.allowance is None:
        raise Invalid("This filter needs a character.", field=name)
