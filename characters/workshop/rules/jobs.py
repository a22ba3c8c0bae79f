"""One attempt to improve an item: its check, price and time, and each way that it can end."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from characters.gear.rules.book import Item
from characters.gear.rules.failures import Fault
from characters.gear.rules.lapses import Sort, sort_of
from characters.gear.rules.modifications import BARS, LEVELS, Figure, Finish, Level, Modification, Work, most
from characters.gear.rules.quality import Quality, next_grade
from characters.gear.rules.workmanship import crafted
from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.dice.roller import SIDES, Roller

BARELY, NEARLY, NEARLY_FOR_RANGE, DISASTER = 1, -2, -3, -10
SIMPLE_WORK = 2
CAN_BE_ROUGH = (Work.POWER, Work.PRECISION, Work.RATE, Work.CAPACITY)
ORDINALS = ("First", "Second", "Third")
ELECTRONICS, MECHANICS = refs.skill("Technician/Electronic"), refs.skill("Technician/Mechanical")


class Ending(StrEnum):
    CLEAN = "clean"
    ROUGH = "rough"
    FLAWED = "flawed"
    FAILED = "failed"
    RUINED = "ruined"

    @property
    def label(self) -> str:
        return LABELS[self]

    @property
    def takes(self) -> bool:
        """Whether the item ends up modified."""
        return self not in (Ending.FAILED, Ending.RUINED)


LABELS = {
    Ending.CLEAN: "Success",
    Ending.ROUGH: "Bare success",
    Ending.FLAWED: "Near miss",
    Ending.FAILED: "Failure",
    Ending.RUINED: "Disaster",
}


@dataclass(frozen=True)
class Piece:
    """An item on the bench. Lapses, wear and what it is loaded with play no part here."""

    stock: Item
    quality: Quality
    done: tuple[Modification, ...] = ()

    @cached_property
    def item(self) -> Item:
        return crafted(self.stock, self.quality, self.done)

    @property
    def counts_as(self) -> Quality:
        """Its own grade, or that which its modifications earn if that is higher."""
        level = LEVELS.get((self.stock.kind, len(self.done)))
        return max(self.quality, level.counts_as, key=lambda grade: grade.premium.price) if level else self.quality

    @property
    def room(self) -> int:
        return most(self.stock.kind)

    @property
    def limit(self) -> str:
        """Why nothing more can be done, to follow its name. Empty if something can."""
        if not self.room:
            return "" if next_grade(self.quality) else "is already of the best quality"
        return f"has had the {self.room} modifications that it can take" if len(self.done) >= self.room else ""


@dataclass(frozen=True)
class Job:
    piece: Piece
    plan: Modification

    @property
    def level(self) -> Level | None:
        """The book has none for raising a grade."""
        return LEVELS.get((self.piece.stock.kind, len(self.piece.done) + 1))

    @property
    def skill(self) -> Ref:
        if self.level:
            return self.level.skill
        return ELECTRONICS if sort_of(self.piece.stock) is Sort.ELECTRONICS else MECHANICS

    @property
    def hours(self) -> int | None:
        return self.level.hours if self.level else None

    @property
    def terms(self) -> Modifiers:
        if not self.level:
            return ()
        simple = Modifier("Capacity is simple work", SIMPLE_WORK * (self.plan.work is Work.CAPACITY))
        return nonzero(Modifier(f"{ORDINALS[len(self.piece.done)]} modification", self.level.difficulty), simple)

    @property
    def price(self) -> int:
        """What it adds to the item's worth, so that the whole comes to the price of one bought ready-made."""
        return max(0, self.after(Ending.CLEAN).item.cost - self.piece.item.cost)

    @property
    def ruin(self) -> Fault:
        return Fault.FEED if self.plan.work is Work.CAPACITY else Fault.DESTROYED

    @property
    def at_risk(self) -> tuple[Figure, ...]:
        """The ratings of which a near miss costs one a point, by chance."""
        if self.plan.work is Work.REINFORCEMENT:
            return tuple(dict.fromkeys(filter(None, (self.plan.raised, self.plan.also))))
        return BARS if self.plan.work is Work.FLEXIBILITY else ()

    def ending(self, margin: int) -> Ending:
        work = self.plan.work
        if margin >= 0:
            return Ending.ROUGH if margin <= BARELY and work in CAN_BE_ROUGH else Ending.CLEAN
        if work is not Work.QUALITY and margin >= (NEARLY_FOR_RANGE if work is Work.RANGE else NEARLY):
            return Ending.FLAWED
        return Ending.RUINED if margin <= DISASTER and self.piece.stock.weapon else Ending.FAILED

    def chances(self, check: Check) -> dict[Ending, Fraction]:
        found: dict[Ending, Fraction] = defaultdict(Fraction)
        for margin, chance in check.margins().items():
            found[self.ending(margin)] += chance
        return {ending: found[ending] for ending in Ending if ending in found}

    def after(self, ending: Ending, lost: Figure | None = None) -> Piece:
        piece = self.piece
        if not ending.takes:
            return piece
        if self.plan.work is Work.QUALITY:
            return replace(piece, quality=next_grade(piece.quality) or piece.quality)
        return replace(piece, done=(*piece.done, replace(self.plan, finish=Finish(ending.value), lost=lost)))

    def rolled(self, ending: Ending, roller: Roller) -> Piece:
        return self.after(ending, _by_lot(self.at_risk, roller) if ending is Ending.FLAWED else None)


def _by_lot(options: Sequence[Figure], roller: Roller) -> Figure | None:
    """Each has an equal run of the die's faces, and those left over are rolled again."""
    if len(options) < 2:
        return next(iter(options), None)
    while (place := (roller.single("mishap") - 1) // (SIDES // len(options))) >= len(options):
        pass
    return options[place]
