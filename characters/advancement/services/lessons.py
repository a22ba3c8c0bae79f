"""The record of lessons, whether one was taken by hand or years of them by the calendar."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.utils import timezone

from characters.advancement.rules.training import UNNAMED, Course
from characters.experience.models import Lesson, XpAward
from characters.experience.services import earned_at
from characters.identity.models import Character
from characters.stats import services as stats
from characters.stats.models import XpLine
from characters.stats.rules.profile import Holding
from characters.stats.services import Grant
from core import limits
from core.journal.change import Change
from core.rulebook.marks import copy_of


def lesson_in(course: Course, pupil: Character, teacher: Character | None, margin: int, began: date | None) -> Lesson:
    ref, xp = course.skill.holding.ref, course.gain(margin).value
    return Lesson(
        character=pupil,
        key=ref.key,
        about=ref.subject,
        homebrew=copy_of(ref.homebrew),
        level=max(course.level, course.level_after(xp) or 0),
        teacher=UNNAMED if teacher and not pupil.knows_of(teacher) else course.teacher.name,
        margin=margin,
        xp=xp,
        date=began,
    )


def store_lessons(change: Change, pupil: Character, skill: Holding, lessons: Sequence[Lesson]) -> None:
    """The XP is earned and spent at once, so what is left to spend stays as it was."""
    now = timezone.now()
    for place, lesson in enumerate(lessons):  # lists and the log sort by it, and a coarse clock would leave ties
        lesson.at = now + timedelta(microseconds=place)
    change.create_all(lessons)
    if not (fruitful := [lesson for lesson in lessons if lesson.xp]):
        return
    (stat,) = stats.grant(change, pupil, [Grant(skill.ref, 0, skill.id)], XpLine.Source.TRAINING)
    reason = f"Lesson in {skill.ref.name}"[: limits.NAME_LENGTH]
    if not pupil.is_npc:
        change.create_all(
            [
                XpAward(character=pupil, reason=reason, xp=each.xp, date=each.date, at=earned_at(pupil, each.at))
                for each in fruitful
            ]
        )
    spent = {"character": pupil, "stat": stat, "source": XpLine.Source.TRAINING}
    change.create_all([XpLine(xp=each.xp, date=each.date, at=each.at, **spent) for each in fruitful])
