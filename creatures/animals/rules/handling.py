"""A handler's checks with an animal: to command it, to tame it, and to teach it a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from uuid import UUID

from characters.abilities.rules.house import TRAINING_DAYS
from characters.sheet.rules import Sheet
from characters.stats.rules import costs, refs
from characters.stats.rules.checks import Attempt
from characters.stats.rules.profile import Profile, Skill
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier
from core.spelling import signed
from creatures.animals.rules.programs import DOMESTICATED, Program, tamed, trained
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS

HANDLING = refs.skill("Animal Handling/Training")
# Every skill of a creature is Basic, and is priced like this one.
BASIC_SKILL = refs.skill("Perception")
BASIC_XP = 2  # for each point of a lesson's margin
WEEK = 7


def best_skill(handler: Profile) -> Skill:
    """Any subskill of Animal Handling serves."""
    held = (each for each in handler.skills if each.holding.ref.key == HANDLING.key and each.level is not None)
    return max(held, key=lambda each: each.level or 0, default=handler.skill(HANDLING))


def command_check(handler: Sheet) -> Check:
    return handler.check(Attempt(best_skill(handler.profile)))


@dataclass(frozen=True, slots=True)
class Pupil:
    """An animal, as far as its schooling goes."""

    block: Block
    master_id: UUID | None = None
    tamable: bool = True
    wild: bool = True
    xp: Mapping[str, int] = field(default_factory=dict)  # by the key of a program
    finished: frozenset[str] = frozenset()

    @property
    def tame(self) -> bool:
        return self.block.has(DOMESTICATED)

    def graduated(self, program: Program | None) -> "Pupil":
        """From a program, or without one from taming."""
        if program is None:
            return replace(self, block=tamed(self.block, wild=self.wild))
        return replace(self, block=trained(self.block, program), finished=self.finished | {program.key})

    def obstacle(self, program: Program | None) -> str:
        """Why there is no such work to be done with it, after its name."""
        if program is None:
            return "is tame" if self.tame else "" if self.tamable else "cannot be tamed"
        if program.key in self.finished:
            return f"has finished the {program.name} program"
        return "" if self.tame else "must be tamed first"


@dataclass(frozen=True, slots=True)
class Work:
    """Taming, or with a `program` training: spells of so many `days`, each of which ends in a check."""

    handler: Sheet
    pupil: Pupil
    learner: Profile  # the animal's, whose traits set the price of a skill
    program: Program | None = None

    @property
    def days(self) -> int:
        return max(1, self.learner.house[TRAINING_DAYS] if self.program else WEEK * self.pupil.block.attributes["WIL"])

    @property
    def check(self) -> Check:
        wits = self.pupil.block.attributes["INT"]
        term = (
            Modifier("Animal's INT link", costs.link_modifier(wits)) if self.program else Modifier("Animal's INT", wits)
        )
        return command_check(self.handler).plus(term)

    @property
    def price(self) -> Explained:
        """In XP, from the levels that it has."""
        xp_for, has = self.learner.skill(BASIC_SKILL).xp_for, self.pupil.block.skills
        return Explained(
            tuple(
                Modifier(f"{SKILLS[key].name} {signed(level)}", xp_for(level) - (xp_for(has[key]) if key in has else 0))
                for key, level in (self.program.skills.items() if self.program else ())
                if has.get(key, -1) < level
            )
        )

    @property
    def earned(self) -> int:
        return self.pupil.xp.get(self.program.key, 0) if self.program else 0

    @property
    def mean_xp(self) -> Fraction:
        return BASIC_XP * sum((chance * max(margin, 0) for margin, chance in self.check.margins().items()), Fraction())

    @property
    def shortfall(self) -> str:
        """What the handler lacks to teach it."""
        level = best_skill(self.handler.profile).level
        if self.program and (level is None or level < self.program.hardest):
            return f"teaching {self.program.name} without Animal Handling {signed(self.program.hardest)}"
        return ""

    def after(self, margin: int) -> Pupil:
        """A failure costs only the time."""
        return self.pupil if margin < 0 else self.after_success(BASIC_XP * margin)

    def after_success(self, xp: int) -> Pupil:
        if self.program is None:
            return self.pupil.graduated(None)
        pupil = replace(self.pupil, xp={**self.pupil.xp, self.program.key: self.earned + xp})
        return pupil.graduated(self.program) if self.earned + xp >= self.price.value else pupil
