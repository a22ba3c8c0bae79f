from django.db.models import Q, QuerySet

from combat.battles.models import Battle, Participant, Side
from core.access.check import Viewer

BATTLES = Battle.objects.select_related("campaign", "place").order_by("-created_at")
SIDES = Side.objects.select_related("battle__campaign", "commander").filter(archived=False).order_by("battle", "number")
PARTICIPANTS = Participant.objects.select_related(
    "battle__campaign", "side", "machine__pilot", "machine__owner"
).order_by("battle", "number")


def visible_battles(viewer: Viewer) -> QuerySet[Battle]:
    return BATTLES.filter(viewer.visible(public=Q(hidden=False)), archived=False)


def visible_participants(viewer: Viewer) -> QuerySet[Participant]:
    return PARTICIPANTS.filter(battle__in=visible_battles(viewer))


def visible_sides(viewer: Viewer) -> QuerySet[Side]:
    return SIDES.filter(battle__in=visible_battles(viewer))
