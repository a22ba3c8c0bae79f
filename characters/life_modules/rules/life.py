"""A character in the making, as one value: the stages that they took, and every line of XP that they hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from uuid import UUID

from characters.affiliations.rules import Origin, Realm
from characters.experience.rules import starting_budget
from characters.life_modules.rules.book import UNIVERSAL
from characters.life_modules.rules.chapters import Chapter, Stage, chapters_of
from characters.life_modules.rules.offers import Offer, Pool
from characters.stats.rules.book import NORMAL_HUMAN, Phenotype
from characters.stats.rules.profile import Holding, Profile, derive
from characters.stats.rules.refs import Ref, StatKind
from core.dice.modifiers import total
from core.rulebook.house import HouseRules

# With no subject given, XP for any other trait adds to the one that is there, whatever it has since been named.
TAKEN_MANY_TIMES = ("compulsion", "exceptional-attribute", "implant-prosthetic", "mutation", "natural-aptitude")


class Source(StrEnum):
    """Those sources of XP that a life path writes."""

    AFFILIATION = "affiliation"
    MODULE = "module"
    EVENT = "event"
    PRICE = "price"  # what a module costs beyond the XP that it gives
    UNPLACED = "unplaced"  # paid for, and waiting for a choice
    CLOSING = "closing"
    BOUGHT = "creation"


@dataclass(frozen=True, slots=True)
class Line:
    source: str
    slot: str
    xp: int
    ref: Ref | None = None
    stat_id: UUID | None = None  # None until the stat is stored
    id: UUID | None = None

    @property
    def stat(self) -> object:
        return self.stat_id or (self.ref.identity if self.ref else None)


@dataclass(frozen=True)
class Life:
    origin: Origin
    house: HouseRules
    stages: tuple[Stage, ...] = ()
    lines: tuple[Line, ...] = ()
    phenotype: Phenotype = NORMAL_HUMAN
    age: int = 16
    by_modules: bool = True
    gifts: int = 0  # XP that a GM added to the budget

    @property
    def budget(self) -> int:
        clan_born = self.origin.realm is Realm.CLAN if self.origin.realm else self.phenotype is not NORMAL_HUMAN
        return total(starting_budget(self.age, clan_born, self.house))

    @property
    def unspent(self) -> int:
        return self.budget + self.gifts - sum(line.xp for line in self.lines if line.source != Source.EVENT)

    @cached_property
    def by_slot(self) -> dict[str, list[Line]]:
        found = defaultdict(list)
        for line in self.lines:
            found[line.slot].append(line)
        return dict(found)

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        chosen = {line.slot: line.ref for line in self.lines if line.ref}
        stages = (Stage(UNIVERSAL), *self.stages) if self.by_modules else self.stages
        return tuple(chapters_of(self.origin, stages, chosen, self.house, self.budget))

    @cached_property
    def origin_offers(self) -> tuple[Offer, ...]:
        awards = self.origin.awards if self.by_modules else ()
        return tuple(Offer(award.slot, award.xp, award.options, award.kinds) for award in awards)

    @cached_property
    def holdings(self) -> list[Holding]:
        xp: Counter[object] = Counter()
        last: dict[object, tuple[Ref, UUID | None]] = {}
        for line in self.lines:
            if line.ref:
                xp[stat := line.stat] += line.xp
                last[stat] = line.ref, line.stat_id
        return [Holding(ref, xp[stat], stat_id) for stat, (ref, stat_id) in last.items()]

    @cached_property
    def profile(self) -> Profile:
        return derive(self.holdings, self.house, self.phenotype, self.age)

    @cached_property
    def field_skills(self) -> list[Ref]:
        taught = (line.ref for line in self.lines if line.ref and line.source == Source.MODULE and "/" in line.slot)
        bred = (ref for stage in self.stages for field in stage.module.trains for ref in field.skills)
        return list(dict.fromkeys([*taught, *bred]))

    @property
    def is_closed(self) -> bool:
        return any(line.source == Source.CLOSING for line in self.lines)

    def placed(self, slot: str) -> list[tuple[Ref, int]]:
        return [(line.ref, line.xp) for line in self.by_slot.get(slot, ()) if line.ref]

    def left_in(self, pool: Pool) -> int:
        return pool.xp - sum(xp for _, xp in self.placed(pool.slot))

    def room_in(self, pool: Pool, ref: Ref) -> int:
        others = [(other, xp) for other, xp in self.placed(pool.slot) if not other.same(ref)]
        return pool.room(ref, others, self.field_skills)

    def open_offers(self, offers: Iterable[Offer]) -> list[Offer]:
        return [offer for offer in offers if not offer.fixed and offer.slot not in self.by_slot]

    def holding(self, ref: Ref) -> Holding:
        """The stat to which XP for `ref` goes."""
        kin = [each for each in self.holdings if each.ref.key == ref.key and each.ref.kind is ref.kind]
        joins_any = ref.kind is StatKind.TRAIT and not ref.subject and ref.key not in TAKEN_MANY_TIMES
        same = (each for each in kin if each.ref.same(ref))
        return next(same, kin[0] if kin and joins_any else Holding(ref, 0))

    def line(self, source: Source, slot: str, target: Ref | Holding, xp: int) -> Line:
        holding = target if isinstance(target, Holding) and target.id else self.holding(_ref_of(target))
        return Line(source, slot, xp, holding.ref, holding.id)

    def adding(self, *lines: Line) -> "Life":
        fresh = [line for line in lines if line.xp]
        return replace(self, lines=(*self.lines, *fresh)) if fresh else self

    def without(self, lines: Iterable[Line]) -> "Life":
        gone = {id(line) for line in lines}
        return replace(self, lines=tuple(line for line in self.lines if id(line) not in gone))


def _ref_of(target: Ref | Holding) -> Ref:
    return target.ref if isinstance(target, Holding) else target
