"""A lesson with another character, or with a teacher from outside the story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.advancement.rules.training import UNNAMED, Course, Teacher, outside_teacher, teachable, teacher_from
from characters.advancement.selectors import possible_teachers, training_until
from characters.advancement.services.lessons import lesson_in, store_lessons
from characters.building.services import steps
from characters.experience.models import Lesson
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.identity.services import advise, editing_character, tell
from characters.sheet.selectors import sheet_of
from characters.stats.rules import mechless
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from characters.stats.rules.refs import Ref
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, breach, note
from core.dice.checks import Result
from core.dice.modifiers import Explained, Modifier
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import long_date, signed
from core.users.models import User

LESSON_TOPIC = "lesson"


@dataclass(frozen=True, slots=True)
class Plan:
    course: Course
    teacher: Character | None
    advice: tuple[Advice, ...]  # leaves out whatever only the lesson itself may reveal


@dataclass(frozen=True, slots=True)
class Taught:
    lesson: Lesson
    gain: Explained
    rolls: tuple[Result, ...]

    @property
    def outcome(self) -> str:
        return f"{signed(self.lesson.xp)} XP" if self.lesson.success else "nothing sinks in"


def plan(
    viewer: Viewer,
    pupil: Character,
    *,
    skill: str,
    teacher_id: UUID | None = None,
    outsider: dict[str, Any] | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Plan:
    ref, profile = teachable(skill, pupil.house), profile_of(pupil)
    if bool(teacher_id) == bool(outsider):
        raise Invalid("Choose a teacher, or give the levels of one from outside.", field="teacher")
    person = _find_teacher(viewer, pupil, teacher_id) if teacher_id else None
    teacher = _teacher(viewer, person, ref) if person else outside_teacher(**{"name": UNNAMED, **(outsider or {})})
    course = Course(profile, profile.skill(ref), teacher, modifiers)
    advice = (*_circumstances(viewer, pupil, person), *(() if teacher.private else course.objections()))
    style = None if pupil.is_npc else mechless.objection(ref, pupil.house)
    return Plan(course, person, (*advice, style) if style else advice)


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Course]:
    """The terms and the exact chance of a lesson. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    planned = plan(viewer, viewer.fetch_private(CHARACTERS, character_id), **options)
    return Done(planned.course, warnings=planned.advice)


def train(
    *, actor: User, character_id: UUID, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Taught]:
    """Take a lesson. The teacher's margin of success becomes XP in the skill, doubled for a Basic one."""
    with editing_character(actor, character_id) as (change, pupil):
        if margin is not None and not change.by_gm:
            raise Forbidden("Only a GM can give the margin in place of dice.")
        if margin is not None and dice:
            raise Invalid("Give either the dice or the margin.", field="margin")
        if margin is not None and "teacher_id" not in options:
            options.setdefault("outsider", {"level": TOP_SKILL_LEVEL, "training": TOP_SKILL_LEVEL})
        planned = plan(change.viewer, pupil, **options)
        course, rolls = planned.course, list[Result]()
        if margin is None:
            rolls.append(course.check.roll(change.roller(dice), "check"))
            margin = rolls[0].margin
        # A 'Mech skill is reported below, by the review of what was learned.
        objections = (each for each in (*planned.advice, *course.objections()) if each.rule != mechless.RULE)
        advise(change, pupil, *dict.fromkeys(objections))
        if planned.teacher:
            change.rely_on(planned.teacher)
        lesson = lesson_in(course, pupil, planned.teacher, margin, change.date)
        with steps.rebuilding(change, pupil):
            store_lessons(change, pupil, course.skill.holding, [lesson])
        taught = Taught(lesson, course.gain(margin), tuple(rolls))
        tell(change, pupil, _report(pupil, planned, taught), LESSON_TOPIC)
    return change.done(taught)


def _find_teacher(viewer: Viewer, pupil: Character, teacher_id: UUID) -> Character:
    if found := possible_teachers(viewer, pupil).filter(pk=teacher_id).first():
        return found
    raise Invalid("The teacher must be another character of the same campaign.", field="teacher")


def _teacher(viewer: Viewer, person: Character, taught: Ref) -> Teacher:
    teacher = teacher_from(person.name, sheet_of(person), taught)
    return teacher if viewer.right(person) >= Right.PLAY else teacher.masked()


def _circumstances(viewer: Viewer, pupil: Character, teacher: Character | None) -> Iterator[Advice]:
    if until := training_until(pupil):
        yield breach("Training time", f"{pupil} is taken up with another lesson until {long_date(until)}.")
    if not pupil.in_play:
        yield breach("Training", f"Lessons are for characters in play, and {pupil} is still being built.")
    if teacher is None and not viewer.runs(pupil.campaign_id):
        yield breach("Outside teacher", "A teacher from outside the campaign's characters takes the GM's word.")
    for person in (pupil, teacher):
        if person and viewer.right(person) >= Right.PLAY and (health := sheet_of(person).health).down:
            yield note("Condition", f"{person} is {health.states[0].lower()}.")


def _report(pupil: Character, planned: Plan, taught: Taught) -> Report:
    """For the pupil's player, who may know less of the teacher than the GM who rolled."""
    course, lesson, rolls = planned.course, taught.lesson, taught.rolls
    if planned.teacher and planned.teacher.owner_id != pupil.owner_id:
        rolls = tuple(Result(course.masked().check, each.roll) for each in rolls)
    terms = ", ".join(f"{term.label} {signed(term.value)}" for term in taught.gain.terms)
    text = f"{pupil} studies {lesson} with {lesson.teacher}: {course.outcome(lesson.margin)}"
    return Report(text, rolls, (terms,) if lesson.xp else ())
