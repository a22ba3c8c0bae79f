"""Django looks for an app's models here. Each is defined in its feature."""

from campaigns.adventures.models import Adventure, Attachment, Participant
from campaigns.calendar.models import Balance, Happening, Reminder, Step
from campaigns.checks.models import Ask, Call
from campaigns.contracts.models import Contract, ContractClaim, Engagement, Payment
from campaigns.downtime.models import Order
from campaigns.hangar.models import Berth, Disposal, Sortie, WorkLine, WorkOrder
from campaigns.hiring.models import Hall, Hunt, Lead, Move, Opponent
from campaigns.journeys.models import Journey
from campaigns.landholds.models import Involvement, Landhold, LandholdEvent, LandholdYear, Retainer
from campaigns.league_links.models import MatchBattle
from campaigns.maps.models import MapCell, MapSeed, Pin
from campaigns.missions.models import (
    Achievement,
    Attendance,
    Bid,
    BidPoint,
    Match,
    MatchResult,
    Mission,
    Objective,
    Seat,
    Track,
)
from campaigns.notes.models import Note, NoteLink
from campaigns.reference.models import ScreenChoice
from campaigns.refits.models import Refit, Requisition
from campaigns.trinaries.models import Avatar, AvatarAbility, Element, Point, StarRoll, Swap, Trinary
from campaigns.units.models import Personnel, ReputationLine, Unit
from campaigns.worlds.models import Planet, System

__all__ = [
    "Achievement",
    "Adventure",
    "Ask",
    "Attachment",
    "Attendance",
    "Avatar",
    "AvatarAbility",
    "Balance",
    "Berth",
    "Bid",
    "BidPoint",
    "Call",
    "Contract",
    "ContractClaim",
    "Disposal",
    "Element",
    "Engagement",
    "Hall",
    "Happening",
    "Hunt",
    "Involvement",
    "Journey",
    "Landhold",
    "LandholdEvent",
    "LandholdYear",
    "Lead",
    "MapCell",
    "MapSeed",
    "Match",
    "MatchBattle",
    "MatchResult",
    "Mission",
    "Move",
    "Note",
    "NoteLink",
    "Objective",
    "Opponent",
    "Order",
    "Participant",
    "Payment",
    "Personnel",
    "Pin",
    "Planet",
    "Point",
    "Refit",
    "Reminder",
    "ReputationLine",
    "Requisition",
    "Retainer",
    "ScreenChoice",
    "Seat",
    "Sortie",
    "StarRoll",
    "Step",
    "Swap",
    "System",
    "Track",
    "Trinary",
    "Unit",
    "WorkLine",
    "WorkOrder",
]
