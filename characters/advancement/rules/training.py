"""Learning a skill from a teacher."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from characters.sheet.rules import Sheet
from characters.stats.rules import checks, costs, refs
from characters.stats.rules.book import SKILLS
from characters.stats.rules.profile import Profile, Skill
from characters.stats.rules.refs import Ref
from core.advice import Advice, breach
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, explained
from core.errors import Invalid
from core.rulebook.catalogue import BY_THE_BOOK, Shelves, require_listed
from core.spelling import signed

TRAINING = refs.skill("Training")
UNNAMED = "a teacher"


@dataclass(frozen=True, slots=True)
class Teacher:
    name: str
    check: Check
    limit: int | None  # the highest level that they can teach, if any
    private: bool = False  # their levels and traits are not the reader's to know

    def masked(self) -> "Teacher":
        summed = (Modifier("Teacher", self.check.modifier),)
        return replace(self, check=replace(self.check, label=TRAINING.name, modifiers=summed), private=True)


def teachable(name: str, house: Shelves = BY_THE_BOOK) -> Ref:
    ref = refs.skill(name, "skill", house)
    require_listed(ref.as_skill, "skill")
    if ref.is_open:
        example = f", such as {ref.about(ref.suggestions[0]).name}" if ref.suggestions else ""
        raise Invalid(f"Say which {ref.base_name}{example}.", field="skill")
    return ref


def teacher_from(name: str, sheet: Sheet, taught: Ref) -> Teacher:
    training, level = sheet.profile.skill(TRAINING), sheet.profile.skill(taught).level
    limit = None if level is None or training.level is None else min(level, training.level)
    return Teacher(name, sheet.check(checks.Attempt(training)), limit)


def outside_teacher(name: str, level: int, training: int, links: int = 0) -> Teacher:
    check = Check(TRAINING.name, SKILLS[TRAINING.key].basic.tn, (Modifier(TRAINING.name, training),))
    return Teacher(name, check.plus(Modifier("Teacher's links", links)), min(level, training))


@dataclass(frozen=True, slots=True)
class Course:
    pupil: Profile
    skill: Skill
    teacher: Teacher
    modifiers: Sequence[Modifier] = ()

    @property
    def check(self) -> Check:
        return self.teacher.check.plus(Modifier("Pupil's INT link", self.pupil.attributes["INT"].link), *self.modifiers)

    @property
    def level(self) -> int:
        """The one that the pupil is working towards."""
        return 0 if self.skill.level is None else self.skill.level + 1

    @property
    def doubled(self) -> bool:
        return not checks.tier_of(self.pupil, self.skill).is_advanced

    @property
    def within_limit(self) -> bool:
        """Which also means that the teacher is at least a level better."""
        return self.teacher.limit is not None and self.level <= self.teacher.limit

    @property
    def mean_xp(self) -> Fraction:
        """Before the teacher's limit, which may be a secret."""
        margins = self.check.margins().items()
        return sum((chance * max(margin, 0) for margin, chance in margins), Fraction()) * (1 + self.doubled)

    def gain(self, margin: int) -> Explained:
        """A teacher who is within their limit never takes the pupil past it."""
        xp, limit = max(margin, 0), self.teacher.limit
        full, excess = xp * (1 + self.doubled), 0
        if self.within_limit and limit is not None and limit < costs.TOP_SKILL_LEVEL:
            excess = max(0, self.skill.holding.xp + full - (self.skill.xp_for(limit + 1) - 1))
        return explained(
            Modifier("Margin of success", xp),
            Modifier("Doubled for a Basic skill", full - xp),
            Modifier("Beyond the teacher", -excess),
        )

    def level_after(self, xp: int) -> int | None:
        return costs.skill_level(self.skill.holding.xp + xp, self.skill.price.value)

    def outcome(self, margin: int) -> str:
        xp = self.gain(margin).value
        if (level := self.level_after(xp)) is not None and level != self.skill.level:
            return f"{signed(xp)} XP, reaching {signed(level)}"
        return f"{signed(xp)} XP" if margin >= 0 else "nothing sinks in"

    def masked(self) -> "Course":
        return replace(self, teacher=self.teacher.masked())

    def objections(self) -> Iterator[Advice]:
        if not self.within_limit:
            wanted = f"{self.skill.name} {signed(self.level)}"
            text = f"To teach {wanted}, {self.teacher.name} needs that level in both the skill and Training."
            yield breach("Teacher's limit", text)


def busy_until(lessons: Iterable[date | None], today: date | None, days: int) -> date | None:
    """When the pupil is free of every lesson that one begun today would overlap."""
    clashes = [day for day in lessons if day and today and abs((day - today).days) < days]
    return max(clashes) + timedelta(days) if clashes else None
