"""What comes of everyone's orders on one day. Whoever has none, or cannot carry theirs out, rests."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from uuid import UUID

from campaigns.downtime.rules.people import Activity, Person, Task
from characters.abilities.rules.house import TRAINING_DAYS
from characters.advancement.rules.training import Course, busy_until, teacher_from
from characters.care.rules.recovery import obstacle_to_rest
from characters.care.rules.treatments import MEDTECH, SURGERY
from characters.stats.rules.costs import MOST_STATS
from characters.stats.rules.mechless import bans
from core.rulebook.house import HouseRules
from core.spelling import signed
from creatures.animals.rules.handling import Work

People = Mapping[UUID, Person]


class Halt(StrEnum):
    OVER = "over"  # only a new order helps
    HELD = "held"  # it goes on by itself once the cause is gone
    UNALLOWED = "unallowed"  # it waits for the GM's word


@dataclass(frozen=True, slots=True)
class Stall:
    halt: Halt
    reason: str  # fit for the player who gave the order


@dataclass(frozen=True, slots=True)
class Duty:
    working: bool = False
    under_care: bool = False
    course: Course | None = None  # for a pupil, even one who must wait
    stall: Stall | None = None
    resumes: date | None = None  # after a lesson that was taken by hand
    work: Work | None = None  # for an animal's handler


RESTING = Duty()


def lesson_days(house: HouseRules) -> int:
    return max(1, house[TRAINING_DAYS])


def duties(people: People, today: date) -> dict[UUID, Duty]:
    """Of those who have an order, and of their patients."""
    tasks = {each.id: each.task for each in people.values() if each.task}
    found = {pk: _duty(people[pk], task, people, today) for pk, task in tasks.items()}
    handlers: dict[UUID | None, UUID] = {}
    for pk, duty in found.items():
        if duty.work and duty.working and handlers.setdefault(tasks[pk].other_id, pk) != pk:
            found[pk] = Duty(stall=Stall(Halt.HELD, f"{tasks[pk].other_name} has another handler"))
    at_work = {pk for pk, duty in found.items() if duty.working}
    patients = {pk: task.other_id for pk in at_work if (task := tasks[pk]).activity is Activity.TEND and task.other_id}
    for carer, patient in patients.items():
        if patient in at_work:
            reason = f"{tasks[carer].other_name} has other work, and must rest to be tended"
            found[carer] = Duty(stall=Stall(Halt.HELD, reason))
    for patient in set(patients.values()) - at_work:
        found[patient] = replace(found.get(patient, RESTING), under_care=True)
    return found


def needs_word(person: Person, task: Task) -> str:
    """What about an order the GM has to allow, if anything."""
    if task.hospital:
        return "a hospital's care"
    if task.outsider:
        return "a teacher from outside"
    if task.activity is Activity.TRAIN and not person.in_play:
        return "training a character who is still being built"
    if task.activity is Activity.TRAIN and task.skill and not person.npc and bans(task.skill, person.profile.house):
        return "a 'Mech skill, in 'Mech-less play,"
    if task.activity is Activity.TEND and all(person.profile.skill(each).level is None for each in (MEDTECH, SURGERY)):
        return "care by someone with no MedTech or Surgery"
    return ""


def _duty(person: Person, task: Task, people: People, today: date) -> Duty:
    other = people.get(task.other_id) if task.other_id else None
    course = _course(person, task, other)
    work = Work(person.sheet, other.pupil, other.profile, task.program) if other and other.pupil else None
    work = work if task.activity is Activity.HANDLE else None
    if stall := _stall(person, task, other, course) or (work and _handlers_stall(person, task, work)):
        return Duty(course=course, stall=stall, work=work)
    if task.activity is Activity.REST:
        return Duty(under_care=task.hospital)
    party = (person, other) if other and task.activity is not Activity.TEND else (person,)
    begun = (day for each in party for day in each.lessons)
    resumes = busy_until(begun, today, person.profile.house[TRAINING_DAYS])
    return Duty(working=not resumes, course=course, resumes=resumes, work=work)


def _course(pupil: Person, task: Task, teacher: Person | None) -> Course | None:
    if task.activity is not Activity.TRAIN or not task.skill:
        return None
    tutor = teacher_from(task.other_name, teacher.sheet, task.skill) if teacher else task.outsider
    return Course(pupil.profile, pupil.profile.skill(task.skill), tutor) if tutor else None


def _stall(person: Person, task: Task, other: Person | None, course: Course | None) -> Stall | None:
    """Nothing of another's sheet is told before they have agreed."""
    if stall := _own_stall(person, task, course):
        return stall
    if task.other_id and not other:
        return Stall(Halt.OVER, f"{task.other_name} is no longer in the campaign")
    if other and task.activity is Activity.TEND:
        return _patients_stall(other, task.other_name)
    if other and task.activity is Activity.HANDLE:
        return _unfitness(other, task.other_name)
    if other and not other.answers(person):
        part = "teach" if task.activity is Activity.TRAIN else "study"
        return Stall(Halt.HELD, f"{task.other_name} has not agreed to {part} it")
    if other and other.task and task.activity is Activity.TEACH:
        if theirs := _stall(other, other.task, person, _course(other, other.task, person)):
            done = "will learn no more from these lessons" if theirs.halt is Halt.OVER else "cannot study for now"
            return Stall(Halt.OVER if theirs.halt is Halt.OVER else Halt.HELD, f"{task.other_name} {done}")
    elif other and (unfit := _unfitness(other, task.other_name)):
        return unfit
    if course and not course.within_limit:
        wanted = f"{course.skill.name} {signed(course.level)}"
        return Stall(Halt.OVER, f"{course.teacher.name} cannot teach {wanted}, which takes that level in Training too")
    return None


def _own_stall(person: Person, task: Task, course: Course | None) -> Stall | None:
    if (task.activity is not Activity.REST or person.health.condition.dead) and (
        unfit := _unfitness(person, person.name)
    ):
        return unfit
    if course:
        skill = course.skill
        if not skill.next_level_xp or (task.until_level is not None and course.level > task.until_level):
            return Stall(Halt.OVER, f"{skill.name} has reached {signed(skill.level or 0)}")
        if len(person.holdings) >= MOST_STATS and skill.holding not in person.holdings:
            return Stall(Halt.OVER, "the sheet has no room for another skill")
    word = "" if task.allowed else needs_word(person, task)
    return Stall(Halt.UNALLOWED, f"{word} takes the GM's word") if word else None


def _unfitness(person: Person, name: str) -> Stall | None:
    health = person.health
    if health.down or health.bleeding_rate:
        return Stall(Halt.OVER if health.condition.dead else Halt.HELD, f"{name} is {health.states[0].lower()}")
    return None


def _handlers_stall(handler: Person, task: Task, work: Work) -> Stall | None:
    if obstacle := work.pupil.obstacle(task.program):
        return Stall(Halt.OVER, f"{task.other_name} {obstacle}")
    word = work.shortfall if work.pupil.master_id == handler.id else "handling another's animal"
    return Stall(Halt.UNALLOWED, f"{word} takes the GM's word") if word and not task.allowed else None


def _patients_stall(patient: Person, name: str) -> Stall | None:
    now = patient.health.condition
    if obstacle := obstacle_to_rest(patient.health, under_care=True):
        return Stall(Halt.OVER if now.dead else Halt.HELD, f"{name} {obstacle}")
    return None if now.damage or now.bleeding else Stall(Halt.OVER, f"{name} has no damage left to heal")
