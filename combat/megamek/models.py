from django.db import models
from django.utils import timezone

from combat.machines.models import Machine
from combat.megamek.rules.forces import Wear
from combat.megamek.rules.names import DesignName
from core import limits
from core.records import Record, Subject
from core.users.models import User


class Unmatched(Record):
    """What a force's file said of a machine whose design is missing. Its damage cannot be converted without one."""

    machine = models.OneToOneField(Machine, models.PROTECT, related_name="+")
    chassis = models.CharField(max_length=limits.NAME_LENGTH)
    model = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    clan_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    devastated = models.BooleanField(default=False)
    locations = models.JSONField()

    def __str__(self) -> str:
        return str(self.wanted)

    @property
    def wanted(self) -> DesignName:
        return DesignName(self.chassis, self.model, self.clan_name)

    @property
    def wear(self) -> tuple[Wear, ...]:
        return tuple(map(Wear.stored, self.locations))

    def subject(self) -> Subject:
        return Subject(Machine, self.machine_id)


class ReadPart(models.Model):
    """What one request found in an archive, kept for a short while so that the next can go on from there."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)
    start = models.PositiveIntegerField()
    found = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest", "start"], name="one_part_read_once")]

    def __str__(self) -> str:
        return f"{self.digest} from {self.start}"
