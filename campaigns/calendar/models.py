from django.db import models

from campaigns.schedule.events import Event, Topic
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.journal.reports import Report
from core.records import Record, Subject, choices
from core.spelling import long_date
from core.users.models import User


class Step(Record):
    """One advance of the calendar, with its report. Undoing it removes both."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="steps")
    start = models.DateField()
    date = models.DateField()
    aim = models.DateField(null=True, help_text="Where the GM was heading, if they stopped short of it.")
    search_text = models.TextField(editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "start"], name="each_day_passes_once")]

    def __str__(self) -> str:
        return f"{long_date(self.start)} to {long_date(self.date)}"

    @property
    def days(self) -> int:
        return (self.date - self.start).days

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True)


class StepPart(Record):
    """A line of a step's report, for those who could see what it is about on that day."""

    step = models.ForeignKey(Step, models.PROTECT, related_name="%(class)ss")
    number = models.PositiveIntegerField()
    reader = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    public = models.BooleanField()

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Step, self.step_id)

    def claim(self) -> Claim:
        return Claim(self.step.campaign_id, self.reader_id, self.public)


class Happening(StepPart):
    """An event as it was told. A recurring one is stored once for the step, with its count and its sum."""

    date = models.DateField()
    topic = models.CharField(max_length=10, choices=choices(Topic))
    text = models.TextField()
    amount = models.BigIntegerField()
    recurring = models.BooleanField()
    times = models.PositiveIntegerField()
    until = models.DateField(null=True)
    details = models.JSONField(default=dict, help_text="Its rolls, as the journal keeps them.")

    def __str__(self) -> str:
        return self.text

    @property
    def event(self) -> Event:
        told = self.date, Topic(self.topic), self.text, self.claim(), self.amount, self.recurring
        return Event(*told, checks=Report.stored("", self.details).checks, times=self.times, until=self.until)


class Balance(StepPart):
    """How a step left a treasury or a purse."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    treasury = models.BooleanField()
    before = models.BigIntegerField()
    after = models.BigIntegerField()

    def __str__(self) -> str:
        return self.name

    @property
    def change(self) -> int:
        return self.after - self.before


class Reminder(Record):
    """The GM's own entry in the calendar. On its day it is a stop, and then it waits until it is `done`."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="reminders")
    date = models.DateField()
    text = models.CharField(max_length=limits.LINE_LENGTH)
    search_text = models.TextField(editable=False)
    secret = models.BooleanField(default=True)
    done = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.text

    @property
    def event(self) -> Event:
        return Event(self.date, Topic.NOTE, self.text, self.claim())

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)
