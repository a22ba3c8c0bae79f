"""How an item lets its user down. It is all told in tags, so that homebrew can say the same."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.gear.rules.book import Damage, DamageType, Item, RangeBasis
from core.dice.checks import FUMBLE

UNUSABLE = "unusable"
HARMLESS = "does no real damage"
RAISED_TO = 3
SUPPORT_SKILLS = ("support-weapons", "artillery")


class Trouble(StrEnum):
    """The worst first."""

    MISFIRE = "misfires"
    SNAP = "string snaps"
    JAM = "jams"

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Fault(StrEnum):
    """What puts an item out of use at a stroke."""

    FEED = "feed wrecked"
    STRING = "string snapped"
    DESTROYED = "destroyed"


FAILURE_TAG = re.compile(rf"({'|'.join(Trouble)}) on (?:fumble|([0-9]{{1,2}}) or less)")


@dataclass(frozen=True, slots=True)
class Failure:
    trouble: Trouble
    on: int = FUMBLE  # the highest natural attack roll that brings it

    def __str__(self) -> str:
        return f"{self.trouble} on {'fumble' if self.on <= FUMBLE else f'{self.on} or less'}"


def failure_in(tags: tuple[str, ...]) -> Failure | None:
    """Of several, the worst."""
    found = [Failure(Trouble(tag[1]), int(tag[2] or FUMBLE)) for tag in map(FAILURE_TAG.fullmatch, tags) if tag]
    return min(found, key=lambda each: (list(Trouble).index(each.trouble), -each.on), default=None)


def failing(item: Item, failure: Failure) -> Item:
    kept = (tag for tag in item.tags if not FAILURE_TAG.fullmatch(tag))
    return replace(item, tags=(*kept, str(failure)))


def jam_step(item: Item) -> Item:
    """What rough work costs. A weapon that is swung or thrown has nothing to jam."""
    if not item.weapon or item.weapon.range_basis is not RangeBasis.METRES:
        return item
    before = failure_in(item.tags)
    return failing(item, replace(before, on=max(before.on, RAISED_TO)) if before else Failure(Trouble.JAM))


def misfire_of(item: Item | None) -> Damage:
    """What it deals to whoever fired."""
    support = item is not None and item.weapon is not None and item.weapon.skill.key in SUPPORT_SKILLS
    return Damage(1, DamageType.EXPLOSIVE, 2 if support else 1, "S")


def tagged(item: Item, *tags: str) -> Item:
    return replace(item, tags=tuple(dict.fromkeys((*item.tags, *tags))))


def broken(item: Item, fault: str) -> Item:
    if not fault:
        return item
    return tagged(replace(item, cost=0) if fault == Fault.DESTROYED else item, fault, UNUSABLE)
