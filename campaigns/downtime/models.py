from dataclasses import replace

from django.db import models

from campaigns.downtime.rules.people import Activity, Task
from characters.advancement.rules.training import UNNAMED, outside_teacher
from characters.identity.models import KEY_LENGTH, Character
from characters.stats.rules import refs
from characters.stats.rules.refs import Ref, StatKind
from core import limits
from core.access.claims import Claim
from core.access.homebrew import Brewed
from core.records import Record, Subject, choices
from core.spelling import signed
from creatures.animals.rules.programs import PROGRAMS


class Order(Record, Brewed):
    """What a character does as time passes. It is the campaign's, so it is neither copied nor exported with them."""

    character = models.OneToOneField(Character, models.PROTECT, related_name="+")
    activity = models.CharField(max_length=6, choices=choices(Activity))
    other = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, blank=True)
    about = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    outsider_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    outsider_level = models.PositiveSmallIntegerField(null=True)
    outsider_training = models.PositiveSmallIntegerField(default=0)
    outsider_links = models.SmallIntegerField(default=0)
    until_level = models.PositiveSmallIntegerField(null=True)
    program = models.CharField(max_length=KEY_LENGTH, blank=True, help_text="For an animal that is tame already.")
    hospital = models.BooleanField(default=False)
    allowed = models.BooleanField(default=False, help_text="Whether it has the GM's word.")
    given = models.DateField(null=True)
    days_studied = models.PositiveSmallIntegerField(default=0, help_text="Towards the next lesson.")

    def __str__(self) -> str:
        return self.spelled(self.task.other_name)

    @property
    def skill(self) -> Ref | None:
        return refs.stored(StatKind.SKILL, self.key, self.about, self.homebrew) if self.key else None

    @property
    def outsider(self) -> dict[str, str | int] | None:
        if self.outsider_level is None:
            return None
        return {part: getattr(self, f"outsider_{part}") for part in ("name", "level", "training", "links")}

    @property
    def task(self) -> Task:
        activity, outsider, name = Activity(self.activity), None, ""
        if self.outsider_level is not None:
            name = self.outsider_name or UNNAMED
            outsider = outside_teacher(name, self.outsider_level, self.outsider_training, self.outsider_links)
        elif self.other:
            unnamed = UNNAMED if activity is Activity.TRAIN else "someone"
            name = self.other.name if self.character.knows_of(self.other) else unnamed
        program = PROGRAMS[self.program] if self.program else None
        return Task(
            activity, self.skill, self.other_id, name, outsider, self.until_level, self.hospital, self.allowed, program
        )

    def spelled(self, other: str) -> str:
        skill = self.skill.name if self.skill else ""
        goal = "" if self.until_level is None else f", until {signed(self.until_level)}"
        return {
            Activity.TRAIN: f"Study {skill} with {other}{goal}",
            Activity.TEACH: f"Teach {skill} to {other}",
            Activity.TEND: f"Tend {other}",
            Activity.HANDLE: f"Train {other}: {PROGRAMS[self.program].name}" if self.program else f"Tame {other}",
            Activity.REST: "Rest in hospital" if self.hospital else "Rest",
        }[Activity(self.activity)]

    def subject(self) -> Subject:
        return Subject(Character, self.character_id)

    def claim(self) -> Claim:
        return replace(self.character.claim(), public=False)
