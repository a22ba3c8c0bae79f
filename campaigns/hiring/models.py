from collections.abc import Iterable
from typing import Any

from django.db import models

from campaigns.contracts.models import Contract, ContractPart
from campaigns.contracts.rules.book import Term
from campaigns.hiring.rules.leads import Step
from campaigns.hiring.rules.talks import Grade, Side, Turn
from campaigns.units.models import Unit, UnitPart
from campaigns.units.rules.pay import Quality
from characters.identity.models import Character
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.dice.checks import Result
from core.journal.reports import Report
from core.records import NamedRecord, Record, Subject, choices


class Hall(NamedRecord):
    """A campaign's own hiring hall, or its version of the book's hall of this name."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="halls")
    offers = models.SmallIntegerField()
    employers = models.SmallIntegerField()
    missions = models.SmallIntegerField()
    hidden = models.BooleanField(default=False, help_text="No unit can look for work there.")

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.hidden, archived=self.archived)


class Hunt(UnitPart):
    """One search for work."""

    unit = models.ForeignKey(Unit, models.PROTECT, related_name="hunts")
    number = models.PositiveIntegerField()
    date = models.DateField()
    hall = models.CharField(max_length=limits.NAME_LENGTH)
    search_name = models.TextField(editable=False)
    leader = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    steps = models.JSONField(default=list, help_text="The check for offers, unless the GM picked their number.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["unit", "number"], name="hunts_in_order")]

    def __str__(self) -> str:
        return f"{self.hall}, {self.date}"


class Lead(Record):
    """How a search came upon one offer."""

    hunt = models.ForeignKey(Hunt, models.PROTECT, related_name="leads")
    contract = models.OneToOneField(Contract, models.PROTECT, related_name="lead")
    steps = models.JSONField(default=list)
    missions = models.JSONField(default=list, help_text="Two, where the table leaves the choice to the GM.")

    def __str__(self) -> str:
        return str(self.contract)

    def subject(self) -> Subject:
        return self.hunt.subject()


class Opponent(Record):
    """Who negotiates for the employer. Only GMs ever see this row, and writing it moves no record's version."""

    contract = models.OneToOneField(Contract, models.PROTECT, related_name="opponent")
    grade = models.CharField(max_length=10, choices=choices(Grade), default=Grade.SOLDIER.value)
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    answers = models.CharField(max_length=20, blank=True, help_text="Overrides the house rule on its turn.")

    def __str__(self) -> str:
        return f"The employer's negotiator on {self.contract}"


class Move(ContractPart):
    """One turn of the talks on an offer: an attempt on a term, or a pass."""

    contract = models.ForeignKey(Contract, models.PROTECT, related_name="moves")
    number = models.PositiveSmallIntegerField()
    side = models.CharField(max_length=10, choices=choices(Side))
    term = models.CharField(max_length=10, choices=choices(Term), blank=True)
    rows_moved = models.SmallIntegerField(default=0)
    before = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    after = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    negotiator = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    hired = models.CharField(max_length=10, choices=choices(Quality), blank=True)
    roll = models.JSONField(default=dict)
    secret_roll = models.JSONField(default=dict)
    secret_margin = models.SmallIntegerField(null=True, help_text="The net margin, as the unit sees it.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["contract", "number"], name="moves_in_order"),
            models.UniqueConstraint(fields=["contract", "term"], condition=~models.Q(term=""), name="term_tried_once"),
        ]

    def __str__(self) -> str:
        who = "The unit" if self.side == Side.UNIT else "The employer"
        if not self.term:
            return f"{who} passes, which ends the talks"
        rows = abs(self.rows_moved)
        moved = f"{'up' if self.rows_moved > 0 else 'down'} {rows} row{'s' * (rows > 1)}" if rows else "no change"
        now = f"still {self.after}" if self.before == self.after else f"from {self.before} to {self.after}"
        return f"{who} presses on {Term(self.term).label.lower()}: {moved}, {now}"

    @property
    def turn(self) -> Turn:
        return Turn(Side(self.side), Term(self.term) if self.term else None, self.rows_moved)


def packed(result: Result | None) -> dict[str, Any]:
    """As the journal stores a roll."""
    return Report("", (result,)).details() if result else {}


def unpacked(stored: dict[str, Any]) -> Result | None:
    return next(iter(Report.stored("", stored).checks), None)


def packed_steps(steps: Iterable[Step]) -> list[list[Any]]:
    return [[step.name, step.outcome, step.number, packed(step.result), list(step.faces)] for step in steps]


def unpacked_steps(stored: list[list[Any]]) -> list[Step]:
    return [Step(name, outcome, number, unpacked(roll), tuple(faces)) for name, outcome, number, roll, faces in stored]
