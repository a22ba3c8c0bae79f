from django.db import models

from campaigns.refits.rules.quote import TOKEN_LENGTH
from campaigns.refits.rules.yard import ASKED, Mount
from campaigns.trinaries.models import Element, Trinary, TrinaryPart
from combat.designs.models import Design
from combat.designs.rules.blueprint import Section
from core import limits
from core.records import choices


class Refit(TrinaryPart):
    """A quote that was accepted. Its items are lines of the Warchest."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="refits")
    quote = models.CharField(max_length=TOKEN_LENGTH)
    total = models.IntegerField(help_text="In Warchest points. Below zero if sales outweighed the work.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["trinary", "quote"], name="each_quote_paid_once")]

    def __str__(self) -> str:
        return f"An order of {self.total} points"


class Requisition(TrinaryPart):
    """Work that a player wants quoted. Once it is done it is deleted, unless it says how a unit is customized."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="requisitions")
    element = models.ForeignKey(Element, models.PROTECT, related_name="requisitions")
    number = models.PositiveIntegerField()
    work = models.CharField(max_length=20, choices=choices(ASKED))
    done = models.BooleanField(default=False)
    free = models.BooleanField(default=False, help_text="Whether Logistics paid for it.")

    item = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    count = models.PositiveSmallIntegerField(default=1)
    mount = models.CharField(max_length=10, choices=choices(Mount), default=Mount.FIXED.value)
    section = models.CharField(max_length=20, choices=choices(Section), blank=True)
    battle_value = models.PositiveIntegerField(null=True, help_text="The unit's, afterwards.")

    # The model that a replacement or a swap brings. With no chassis, a replacement is like for like.
    design = models.ForeignKey(Design, models.PROTECT, null=True, related_name="+")
    chassis = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    model = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    tons = models.PositiveSmallIntegerField(default=0)
    year = models.PositiveSmallIntegerField(null=True)
    experimental = models.BooleanField(default=False)
    omni = models.BooleanField(default=False)
    carries_ammunition = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["trinary", "number"], name="requisitions_in_order")]

    def __str__(self) -> str:
        return f"{self.get_work_display()} {self.count} × {self.item}" if self.item else self.get_work_display()
