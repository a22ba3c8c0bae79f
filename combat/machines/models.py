from uuid import UUID

from django.db import models

from characters.identity.models import Character
from combat.designs.models import Design
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Record, Subject, choices
from core.users.models import User

PART_KEY_LENGTH = 2 * limits.NAME_LENGTH


class Machine(NamedRecord):
    """One 'Mech, vehicle or squad, which keeps its damage from battle to battle."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="machines")
    design = models.ForeignKey(Design, models.PROTECT, null=True, related_name="machines")
    secret = models.BooleanField(default=False)
    owner = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    pilot = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    keeper = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Its player in a league.")
    # For a crew with no sheet.
    crew_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    gunnery = models.PositiveSmallIntegerField(default=REGULAR_GUNNERY)
    piloting = models.PositiveSmallIntegerField(default=REGULAR_PILOTING)
    crew_hits = models.PositiveSmallIntegerField(default=0)
    in_shop_until = models.DateField(null=True, help_text="Kept by the hangar, so that a battle can warn of it.")

    @property
    def condition(self) -> Condition | None:
        """None until a machine from a force file has been matched with its design."""
        losses = {(Loss(scar.loss), scar.key): scar.amount for scar in self.scars.all()}
        return Condition(self.design.blueprint, losses) if self.design else None

    @property
    def player_id(self) -> UUID | None:
        players = (person.owner_id for person in (self.pilot, self.owner) if person and person.owner_id)
        return next(players, self.keeper_id)

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.player_id, not self.secret, self.archived)


class Scar(Record):
    """One of the losses of a machine's `Condition`."""

    machine = models.ForeignKey(Machine, models.PROTECT, related_name="scars", db_index=False)
    loss = models.CharField(max_length=10, choices=choices(Loss))
    key = models.CharField(max_length=PART_KEY_LENGTH)
    amount = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["machine", "loss", "key"], name="one_scar_each")]

    def __str__(self) -> str:
        return f"{self.loss} of {self.key}"

    def subject(self) -> Subject:
        return Subject(Machine, self.machine_id)
