"""A fight as it stands, cut loose from the database, and the ways to vary it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import count, cycle, islice
from string import digits
from uuid import UUID, uuid5

from characters.health.rules.hero import Heroism
from characters.health.rules.vitality import Condition, Health
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.makings import Makings
from combat.fighters.rules.stance import Cover, Stance
from combat.implants.rules import motion
from combat.instincts.rules import shaping
from combat.instincts.rules.nerve import Outcome, outcome_of
from combat.protomechs.rules import piloting
from core.rulebook.house import HouseRules

SHAPES = (shaping.shape, motion.shape, piloting.embodied)  # those of the screen's reactions, in their order


def shaped(fighter: Fighter) -> Fighter:
    for shape in SHAPES:
        fighter = shape(fighter)
    return fighter


def is_out(fighter: Fighter) -> bool:
    """Down, fleeing, or shut in a suit that has no power."""
    return fighter.health.down or outcome_of(fighter) is Outcome.FLEES or bool(fighter.suit and fighter.inert)


@dataclass(frozen=True)
class Entrant:
    id: UUID
    name: str
    side: str
    is_pc: bool
    makings: Makings
    stance: Stance
    rolls_as: Hashable = None  # the same for all who share an initiative roll; None for itself alone
    in_squad: bool = False
    leads: bool = False
    follows: bool = False  # an animal with its master or its rider
    hidden: bool = False
    species_id: UUID | None = None
    doses: int | None = None  # of its poison, where they are counted
    old_damage: int | None = None  # what it brought to the fight, if it has been hit since
    # Of the turn under way.
    initiative: int | None = None
    tie_break: int = 0
    acted: bool = False
    sprints: int = 0
    target_id: UUID | None = None

    @cached_property
    def fighter(self) -> Fighter:
        return shaped(self.makings.fighter(self.name, self.stance, self.id))

    @property
    def stands(self) -> bool:
        return not is_out(self.fighter)

    @property
    def kind(self) -> str:
        """Guard 1 and Guard 2 are both a Guard."""
        return self.name.rstrip(digits).strip() or self.name

    def with_health(self, health: Health) -> "Entrant":
        return replace(self, makings=replace(self.makings, sheet=replace(self.makings.sheet, health=health)))


@dataclass(frozen=True)
class Scenario:
    entrants: tuple[Entrant, ...]
    house: HouseRules
    range_m: int | None  # between any two sides; None where everyone has a spot on the sketch
    turn: int = 0  # the one under way, or 0 before the fight

    @property
    def sides(self) -> tuple[str, ...]:
        """In the order of joining."""
        return tuple(dict.fromkeys(each.side for each in self.entrants))

    @property
    def standing_sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.side for each in self.entrants if each.stands))

    def entrant(self, entrant_id: UUID) -> Entrant:
        return next(each for each in self.entrants if each.id == entrant_id)

    def at_range(self, metres: int) -> "Scenario":
        """In place of the sketch."""
        return replace(self, range_m=metres)

    def with_cover(self, side: str, cover: Cover) -> "Scenario":
        return self._each(
            lambda each: replace(each, stance=replace(each.stance, cover=cover)) if each.side == side else each
        )

    def with_hero_level(self, level: int) -> "Scenario":
        """Every option of Hero Mode at that level, for the player characters. NPCs keep their own."""
        hero = Heroism(*[level] * len(fields(Heroism)))
        return self._each(
            lambda each: each.with_health(replace(each.makings.sheet.health, hero=hero)) if each.is_pc else each
        )

    def without(self, *entrant_ids: UUID) -> "Scenario":
        return replace(self, entrants=tuple(each for each in self.entrants if each.id not in entrant_ids))

    def with_more(self, entrant_id: UUID, more: int = 1) -> "Scenario":
        """Unhurt copies of an entrant, dealt out over the spots of its kind, lest one blast get them all."""
        model, taken = self.entrant(entrant_id), {each.name for each in self.entrants}
        health = model.makings.sheet.health
        fresh = model.with_health(replace(health, condition=Condition(), injuries=()))
        stance = replace(model.stance, statuses=tuple(model.stance.every(piloting.IN_THE_MACHINE.key)))
        fresh = fresh if model.in_squad or model.follows else replace(fresh, rolls_as=None)
        names = (name for number in count(2) if (name := f"{model.kind} {number}") not in taken)
        kin = (each for each in self.entrants if (each.side, each.kind) == (model.side, model.kind) and each.stands)
        spots = [each.stance.spot for each in sorted(kin, key=lambda each: each.name)] or [stance.spot]
        fresh = replace(fresh, leads=False, old_damage=None)
        copies = (
            replace(fresh, id=uuid5(model.id, name), name=name, stance=replace(stance, spot=spot))
            for name, spot in zip(islice(names, more), cycle(spots))
        )
        return replace(self, entrants=(*self.entrants, *copies))

    def _each(self, change: Callable[[Entrant], Entrant]) -> "Scenario":
        return replace(self, entrants=tuple(map(change, self.entrants)))
