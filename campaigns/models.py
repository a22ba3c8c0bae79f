"""Django looks for an app's models here. Each is defined in its feature."""

from campaigns.calendar.models import Balance, Happening, Note, Step
from campaigns.checks.models import Ask, Call
from campaigns.contracts.models import Contract
from campaigns.units.models import Personnel, ReputationLine, Unit

__all__ = [
    "Ask",
    "Balance",
    "Call",
    "Contract",
    "Happening",
    "Note",
    "Personnel",
    "ReputationLine",
    "Step",
    "Unit",
]
