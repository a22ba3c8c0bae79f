"""The record of lessons, whether one was taken by hand or years of them by the calendar."""

from collections.abc import Sequence
from datetime import date

from characters.advancement.rules.training import Course
from characters.experience.models import Lesson, XpAward
from characters.experience.services import earned_at
from characters.identity.models import Character
from characters.stats import services as stats
from characters.stats.models import XpLine
from characters.stats.rules.profile import Holding
from characters.stats.services import Grant
from core import limits
from core.journal.change import Change

UNNAMED = "a teacher"


def knows_of(character: Character, other: Character) -> bool:
    """Whether the one's player may read the other's name."""
    return other.claim().public or other.owner_id == character.owner_id


def lesson_in(course: Course, pupil: Character, teacher: Character | None, margin: int, began: date | None) -> Lesson:
    ref, xp = course.skill.holding.ref, course.gain(margin).value
    return Lesson(
        character=pupil,
        key=ref.key,
        about=ref.subject,
        level=max(course.level, course.level_after(xp) or 0),
        teacher=UNNAMED if teacher and not knows_of(pupil, teacher) else course.teacher.name,
        margin=margin,
        xp=xp,
        date=began,
    )


def store_lessons(change: Change, pupil: Character, skill: Holding, lessons: Sequence[Lesson]) -> None:
    """The XP is earned and spent at once, so what is left to spend stays as it was."""
    change.create_all(lessons)
    if not (fruitful := [lesson for lesson in lessons if lesson.xp]):
        return
    (stat,) = stats.grant(change, pupil, [Grant(skill.ref, 0, skill.id)], XpLine.Source.TRAINING)
    reason = f"Lesson in {skill.ref.name}"[: limits.NAME_LENGTH]
    awards, lines = [], []
    for lesson in fruitful:  # made in turn, because the log sorts by the moment of making
        shared = {"character": pupil, "xp": lesson.xp, "date": lesson.date}
        awards.append(XpAward(reason=reason, at=earned_at(pupil), **shared))
        lines.append(XpLine(stat=stat, source=XpLine.Source.TRAINING, **shared))
    change.create_all([] if pupil.is_npc else awards)
    change.create_all(lines)
