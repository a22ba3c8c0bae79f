from typing import Any

from django.db import models

from characters.identity.models import Character
from characters.sheet.made import Made
from core.journal.reports import Report
from core.records import Record


class RolledCheck(Record):
    """A check as it now stands, after any Edge. It is no part of its character, who must not notice a secret one."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    rolls = models.JSONField(help_text="The check and its Edge save, as the journal stores rolls.")
    bundle = models.JSONField(default=list)
    used_edge = models.BooleanField(default=False)
    shared = models.BooleanField(default=False, help_text="Whether the other players see it.")

    def __str__(self) -> str:
        return f"{self.character}: {self.made.result.check.label}"

    @property
    def made(self) -> Made:
        result, *saves = Report.stored("", self.rolls).checks
        return Made(result, tuple(self.bundle), *saves)


def made_values(made: Made) -> dict[str, Any]:
    return {"rolls": Report("", made.rolls).details(), "bundle": list(made.bundle)}
