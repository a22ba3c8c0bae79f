"""Local laws, each of which sets the Legality of one item or of a whole sort."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from characters.gear.rules.book import Item
from core.rulebook import names


@dataclass(frozen=True, slots=True)
class Law:
    place: str
    covers: str
    legality: str


def labels_of(item: Item) -> tuple[str, ...]:
    """What a law or a permit may call it, the narrowest first."""
    family = item.category.partition(",")[0]
    return tuple(filter(None, (item.name, item.category, item.group, family, item.kind)))


def calls(words: str, label: str) -> bool:
    """A plural is forgiven, so that “Weapons” covers a weapon."""
    return names.fold(words).removesuffix("s") == names.fold(label).removesuffix("s")


def law_on(labels: Iterable[str], laws: Sequence[Law]) -> Law | None:
    """The narrowest that applies, and among those the strictest."""
    for label in labels if laws else ():
        if found := [law for law in laws if calls(law.covers, label)]:
            return max(found, key=lambda law: law.legality)
    return None
