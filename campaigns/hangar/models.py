from uuid import UUID

from django.db import models

from campaigns.contracts.models import Contract, ContractClaim
from campaigns.units.models import Unit
from characters.assets.models import Vehicle
from combat.battles.models import Battle
from combat.machines.models import PART_KEY_LENGTH, Machine
from combat.machines.rules.condition import Loss
from combat.machines.rules.work import Mending
from core import limits
from core.records import Record, Subject, choices


class MachinePart(Record):
    """A row that belongs to a machine, and is undone in order with it."""

    machine_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Machine, self.machine_id)


class Berth(MachinePart):
    """A machine's ties to what lies outside combat. One with no such ties may have none."""

    machine = models.OneToOneField(Machine, models.PROTECT, related_name="berth")
    unit = models.ForeignKey(Unit, models.PROTECT, null=True, related_name="+")
    vehicle = models.OneToOneField(Vehicle, models.PROTECT, null=True, related_name="+")
    cashed = models.BooleanField(default=False, help_text="It was sold or claimed as lost, so only a GM restores it.")

    def __str__(self) -> str:
        return f"The berth of {self.machine}"


class WorkOrder(MachinePart):
    """Work that is paid for and not yet done. A machine's orders follow one another."""

    machine = models.ForeignKey(Machine, models.PROTECT, related_name="work_orders")
    title = models.CharField(max_length=limits.NAME_LENGTH)
    cost = models.BigIntegerField()
    ends = models.DateField()
    refundable = models.BooleanField(default=False, help_text="Whoever keeps the machine is who paid for it.")
    support = models.ForeignKey(ContractClaim, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["ends", "id"]

    def __str__(self) -> str:
        return self.title

    @property
    def mendings(self) -> list[Mending]:
        return [Mending(Loss(line.loss), line.place, line.amount) for line in self.lines.all()]


class WorkLine(Record):
    order = models.ForeignKey(WorkOrder, models.PROTECT, related_name="lines")
    loss = models.CharField(max_length=10, choices=choices(Loss))
    place = models.CharField(max_length=PART_KEY_LENGTH)
    amount = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=limits.LINE_LENGTH)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def subject(self) -> Subject:
        return self.order.subject()


class Sortie(Record):
    """A battle that was fought under a contract."""

    battle = models.OneToOneField(Battle, models.PROTECT, related_name="+")
    contract = models.ForeignKey(Contract, models.PROTECT, related_name="sorties")

    def __str__(self) -> str:
        return str(self.battle)


class Disposal(MachinePart):
    """What became of a machine after a battle, so that nothing is salvaged or claimed twice."""

    class Fate(models.TextChoices):
        KEPT = "kept", "Salvaged"
        SOLD = "sold", "Sold as salvage"
        LOST = "lost", "Written off"

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="+")
    machine = models.ForeignKey(Machine, models.PROTECT, related_name="+")
    fate = models.CharField(max_length=4, choices=Fate.choices)
    # For a sale under no contract, until the buyer has hauled it in and paid.
    seller = models.ForeignKey(Unit, models.PROTECT, null=True, related_name="+")
    proceeds = models.BigIntegerField(default=0)
    due = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "machine"], name="one_fate_a_battle")]

    def __str__(self) -> str:
        return self.get_fate_display()
