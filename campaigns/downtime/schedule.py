"""Downtime's part in the calendar: lessons, the handling of animals, healing, surgery deadlines and Edge."""

import typing
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from uuid import UUID

from campaigns.downtime.cast import Cast
from campaigns.downtime.news import News, still_fought
from campaigns.downtime.rules import healing
from campaigns.downtime.rules.duties import RESTING, Duty, duties, lesson_days
from campaigns.downtime.selectors import invitations, running_fights
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.abilities.rules.house import TRAINING_DAYS
from characters.advancement.rules.training import Course
from characters.advancement.services.lessons import lesson_in, store_lessons
from characters.experience.models import Lesson
from characters.health.rules.vitality import Health
from characters.health.services import store_with_injuries
from characters.identity.rules import age_on
from characters.stats.rules.house import AGING
from combat.encounters.models import Encounter
from core.access.claims import Claim
from core.advice import note
from core.journal.change import Change
from core.months import first_of_next_month, months_after
from creatures.animals.rules.handling import Work
from creatures.animals.services import store_pupil


class Downtime(Schedule):
    """Each day is spent on the duties that stood on its morning. They change only at this schedule's own stops."""

    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self._cast = Cast(passage.campaign)
        self._people = dict(self._cast.people)
        self._lesson_days = lesson_days(passage.house)
        self._lessons: dict[UUID, list[Lesson]] = defaultdict(list)
        self._expected_xp: dict[UUID, Fraction] = defaultdict(Fraction)  # what a preview has left over
        self._plan()
        self._fights = running_fights(self._people)
        self._disturbed: dict[Encounter, None] = {}

    def next_day(self) -> date | None:
        return self._next_stop

    def reach(self, days: int) -> None:
        for pk in (*self._courses, *self._works):
            self._people[pk] = replace(self._people[pk], days_studied=self._people[pk].days_studied + days)
        if self.passage.today != self._next_stop:
            return
        self._finish_what_is_due()
        for pk in self._changing:
            self._heal(pk)
        self._warn_of_fights()
        for pk in self._people:
            self._mark_the_date(pk)
        before = self._duties
        self._plan()
        for pk, duty in self._duties.items():
            if duty.stall and duty.stall != before.get(pk, RESTING).stall and (task := self._people[pk].task):
                self.passage.tell(self._news(pk).stall(task, duty.stall))

    def waiting(self) -> Iterator[Event]:
        today = self.passage.today
        for pk, person in self._people.items():
            news, duty = News(self._cast.characters[pk], today), self._duty(pk)
            yield from news.dangers(person.health, duty)
            if duty.stall and person.task:
                yield news.stall(person.task, duty.stall)
        for each in invitations(self._cast):
            if each.invited.pk not in self._cast.orders:
                yield News(each.invited, today).invitation(each.text)

    def save(self, change: Change) -> None:
        cast = self._cast
        changed = [pk for pk, person in self._people.items() if person.health != cast.people[pk].health]
        if changed:
            store_with_injuries(change, [(cast.characters[pk], self._people[pk].health) for pk in changed])
        for pk, lessons in self._lessons.items():
            store_lessons(change, cast.characters[pk], cast.people[pk].profile.skill(lessons[0].ref).holding, lessons)
        for pk, person in self._people.items():
            if person.pupil and person.pupil != cast.people[pk].pupil:
                store_pupil(change, cast.characters[pk], person.pupil)
        change.update_all((order, {"days_studied": self._people[pk].days_studied}) for pk, order in cast.orders.items())
        change.rely_on(*cast.characters.values())
        change.warn(*(note("Time", f"{still_fought(fight)}.") for fight in self._disturbed))

    def _plan(self) -> None:
        self._duties = duties(self._people, self.passage.today)
        self._courses = {pk: duty.course for pk, duty in self._duties.items() if duty.course and duty.working}
        self._works = {pk: duty.work for pk, duty in self._duties.items() if duty.work and duty.working}
        self._changing = [pk for pk, each in self._people.items() if healing.is_changing(each.health, self._duty(pk))]
        tomorrow = self.passage.today + timedelta(1)
        stop = tomorrow if self._changing else min(self._turning_points(), default=None)
        self._next_stop = stop and max(stop, tomorrow)

    def _turning_points(self) -> Iterator[date]:
        today, house = self.passage.today, self.passage.house
        yield from (today + timedelta(self._lesson_days - self._people[pk].days_studied) for pk in self._courses)
        yield from (today + timedelta(work.days - self._people[pk].days_studied) for pk, work in self._works.items())
        for pk, person in self._people.items():
            if healing.edge_due(person.health):
                yield first_of_next_month(today)
            if house[AGING] and (born := self._cast.characters[pk].born):
                yield months_after(born, 12 * (person.age + 1))
            for begun in filter(None, person.lessons):
                edges = (begun + timedelta(days) for days in (1 - house[TRAINING_DAYS], house[TRAINING_DAYS]))
                yield from (day for day in edges if day > today)

    def _finish_what_is_due(self) -> None:
        for pk, course in self._courses.items():
            if self._people[pk].days_studied >= self._lesson_days:
                self._finish_lesson(pk, course)
        for pk, work in self._works.items():
            if self._people[pk].days_studied >= work.days:
                self._finish_handling(pk, work)

    def _finish_lesson(self, pk: UUID, course: Course) -> None:
        pupil, teacher, roller = self._cast.characters[pk], self._cast.orders[pk].other, self.passage.roller
        if teacher and teacher.owner_id != pupil.owner_id:
            course = course.masked()
        with self._rolling_for(pk):
            result = course.check.roll(roller, "lesson") if roller else None
        self.passage.tell(self._news(pk).lesson(course, result))
        if result:
            began = self.passage.today - timedelta(self._lesson_days)
            self._lessons[pk].append(lesson := lesson_in(course, pupil, teacher, result.margin, began))
            xp = lesson.xp
        else:
            self.passage.leave_unrolled(pupil.name, "lesson")
            xp, self._expected_xp[pk] = divmod(self._expected_xp[pk] + course.mean_xp, 1)
            if (level := course.level_after(xp)) is not None and level != course.skill.level:
                self.passage.tell(self._news(pk).likely_level(course, level))
        skill = course.skill.holding
        self._people[pk] = replace(self._people[pk].taught(skill, xp), days_studied=0)
        self.passage.studied[pk][skill.ref] = replace(skill, xp=skill.xp + xp)

    def _finish_handling(self, pk: UUID, work: Work) -> None:
        """A preview goes on at the average pace, and by the likelier end of a taming."""
        order, roller = self._cast.orders[pk], self.passage.roller
        roll, animal_id = "handling" if work.program else "taming", typing.cast(UUID, order.other_id)
        with self._rolling_for(pk):
            result = work.check.roll(roller, roll) if roller else None
        if result:
            pupil = work.after(result.margin)
        else:
            self.passage.leave_unrolled(self._people[pk].name, roll)
            xp, self._expected_xp[pk] = divmod(self._expected_xp[pk] + work.mean_xp, 1)
            pupil = work.after_success(xp) if work.program or 2 * work.check.chance >= 1 else work.pupil
        self.passage.tell(self._news(pk).handling(work, order.task.other_name, pupil, result))
        self._people[pk] = replace(self._people[pk], days_studied=0)
        self._people[animal_id] = self._people[animal_id].schooled(pupil)

    def _heal(self, pk: UUID) -> None:
        with self._rolling_for(pk):
            day = healing.day_ending(self.passage.today, self._people[pk].health, self._duty(pk), self.passage.roller)
        if day.risk and not day.checks:
            self.passage.leave_unrolled(self._people[pk].name, "infection")
        self._set_health(pk, day.after)
        for event in self._news(pk).day(day):
            self.passage.tell(event)

    def _warn_of_fights(self) -> None:
        for fight in dict.fromkeys(fight for pk in self._changing for fight in self._fights.get(pk, ())):
            self._disturbed[fight] = None
            gms = Claim(fight.campaign_id)
            self.passage.tell(Event(self.passage.today, Topic.HEALTH, still_fought(fight), gms, recurring=True))

    def _mark_the_date(self, pk: UUID) -> None:
        today, health = self.passage.today, self._people[pk].health
        if today.day == 1 and (points := healing.edge_due(health)):
            self._set_health(pk, health.now(edge_burned=health.condition.edge_burned - points))
            self.passage.tell(self._news(pk).edge(points))
        if self.passage.house[AGING] and (born := self._cast.characters[pk].born):
            self._people[pk] = self._people[pk].aged(max(0, age_on(born, today)))

    def _set_health(self, pk: UUID, health: Health) -> None:
        self._people[pk] = replace(self._people[pk], health=health)

    def _duty(self, pk: UUID) -> Duty:
        return self._duties.get(pk, RESTING)

    def _news(self, pk: UUID) -> News:
        return News(self._cast.characters[pk], self.passage.today, foreseen=self.passage.roller is None)

    def _rolling_for(self, pk: UUID) -> AbstractContextManager[None]:
        """Lets a roll be typed as “Mara Okonkwo: lesson”, whoever else rolls before her."""
        return self.passage.roller.about(self._people[pk].name) if self.passage.roller else nullcontext()
