"""How downtime is told. What concerns a character is for their player and the GMs alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from urllib.parse import urlencode

from django.urls import reverse

from campaigns.downtime.rules.duties import Duty, Halt, Stall
from campaigns.downtime.rules.healing import surgery_deadlines
from campaigns.downtime.rules.people import Activity, Task
from campaigns.schedule.events import Decision, Event, Topic
from characters.advancement.rules.training import Course
from characters.care.rules.recovery import Day, obstacle_to_rest
from characters.health.rules.injuries import Injury, Treatment
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from combat.encounters.models import Encounter
from core.dice.checks import Result
from core.spelling import percent, signed
from creatures.animals.rules.handling import Pupil, Work


def still_fought(fight: Encounter) -> str:
    return f"{fight} has not ended, and those who are in it recover as time passes"


@dataclass(frozen=True, slots=True)
class News:
    character: Character
    today: date
    foreseen: bool = False  # in a preview

    def lesson(self, course: Course, result: Result | None) -> Event:
        studies = f"{self.character} studies {course.skill.name} with {course.teacher.name}"
        if result is None:
            odds = f"{percent(course.check.chance)} to succeed, {float(course.mean_xp):.1f} XP a lesson on average"
            return self._event(Topic.TRAINING, f"{studies}: {odds}", recurring=True)
        rises = course.level_after(course.gain(result.margin).value) != course.skill.level
        told = self._event(Topic.TRAINING, f"{studies}: {course.outcome(result.margin)}", recurring=not rises)
        return replace(told, checks=(result,))

    def likely_level(self, course: Course, level: int) -> Event:
        text = f"At the average pace, {self.character} reaches {course.skill.name} {signed(level)}"
        return self._event(Topic.TRAINING, text)

    def handling(self, work: Work, name: str, after: Pupil, result: Result | None) -> Event:
        who, done = self.character, bool(after.obstacle(work.program))
        if result is None:
            task = f"trains {name}" if work.program else f"tries to tame {name}"
            return self._event(Topic.TRAINING, f"{who} {task}: {percent(work.check.chance)} to succeed", recurring=True)
        if work.program is None:
            lost = work.pupil.block.attributes["WIL"] - after.block.attributes["WIL"]
            calmer = f", whose WIL falls by {lost}" if lost else ""
            text = f"{who} tames {name}{calmer}" if done else f"{who} fails to tame {name}, and starts again"
        elif done:
            text = f"{who} finishes training {name}: {work.program.summary}"
        else:
            gained = after.xp.get(work.program.key, 0) - work.earned
            text = f"{who} trains {name}: {f'{signed(gained)} XP' if result.success else 'nothing sinks in'}"
        return replace(self._event(Topic.TRAINING, text, recurring=not done), checks=(result,))

    def stall(self, task: Task, stall: Stall) -> Event:
        topic = Topic.HEALTH if task.activity in (Activity.TEND, Activity.REST) else Topic.TRAINING
        state = " needs a new order" if stall.halt is Halt.OVER else "'s order is held up"
        text = f"{self.character}{state}: {stall.reason}"
        if self.foreseen and topic is Topic.TRAINING and stall.halt is Halt.OVER:
            text = f"At the average pace, {text}"
        return self._event(topic, text, Decision("Decide", self._orders_page))

    def invitation(self, text: str) -> Event:
        return self._event(Topic.TRAINING, text, Decision("Answer", self._orders_page))

    def day(self, day: Day) -> Iterator[Event]:
        who, before, after = self.character, day.before.condition, day.after.condition
        if day.checks:
            verdict = "fights off" if day.checks[0].success else "fails to fight off"
            yield replace(self._event(Topic.HEALTH, f"{who} {verdict} infection", recurring=True), checks=day.checks)
        elif day.risk:
            text = f"{who}'s wounds are not dressed: {percent(day.risk.chance)} to fight off infection"
            yield self._event(Topic.HEALTH, text, recurring=True)
        if healed := before.damage - after.damage:
            text = f"{who} heals {healed} damage" if after.damage else f"{who} heals the last of the damage"
            yield self._event(Topic.HEALTH, text, recurring=bool(after.damage))
        if before.bleeding and not after.bleeding:
            yield self._event(Topic.HEALTH, f"Under care, {who} stops bleeding")
        if before.unconscious and not after.unconscious:
            yield self._event(Topic.HEALTH, f"{who} comes round")
        yield from (self._event(Topic.HEALTH, f"{who} {change}") for change in day.changes)
        for name in day.now_permanent:
            yield self._event(Topic.HEALTH, f"{who}'s {name} went without surgery, and is now permanent")
        yield from (self._surgery(injury, days) for injury, days in surgery_deadlines(day.after) if not days)

    def edge(self, points: int) -> Event:
        return self._event(Topic.HEALTH, f"{self.character} gets {points} Edge back", recurring=True)

    def dangers(self, health: Health, duty: Duty) -> Iterator[Event]:
        if not health.condition.dead and (obstacle := obstacle_to_rest(health, under_care=duty.under_care)):
            treat = Decision("Treat", reverse("care", args=[self.character.pk]), urgent=True)
            yield self._event(Topic.HEALTH, f"{self.character} {obstacle}", treat)
        yield from (self._surgery(injury, days) for injury, days in surgery_deadlines(health))

    def _surgery(self, injury: Injury, days: int) -> Event:
        when = f"within {days:,} day{'s' * (days > 1)}" if days else "today"
        query = urlencode({"character": self.character.pk, "treatment": Treatment.SURGERY, "injury": injury.id})
        operate = Decision("Operate", f"{reverse('care', args=[self.character.pk])}?{query}", urgent=True)
        return self._event(Topic.HEALTH, f"{self.character}'s {injury.name.lower()} needs surgery {when}", operate)

    @property
    def _orders_page(self) -> str:
        who = self.character
        return f"{reverse('downtime', args=[who.campaign_id])}?character={who.pk}#orders-{who.pk}"

    def _event(self, topic: Topic, text: str, decision: Decision | None = None, *, recurring: bool = False) -> Event:
        audience = replace(self.character.claim(), public=False)
        return Event(self.today, topic, text, audience, recurring=recurring, decision=decision)
