from django.db import models

from combat.encounters.models import Combatant
from core.records import Record, Subject


class Dose(Record):
    """One that a creature with a limited store has spent. It is missed only on that day."""

    combatant = models.ForeignKey(Combatant, models.PROTECT, related_name="+")
    date = models.DateField()

    def subject(self) -> Subject:
        return self.combatant.subject()
