from django.db.models import Q, QuerySet

from combat.battlelords.basics.guard import switched_on
from combat.battlelords.fighters import selectors as fighters
from combat.battlelords.fights.models import BattlelordFight, BattlelordSeat
from core.access.check import EVERYTHING, Viewer

FIGHTS = BattlelordFight.objects.select_related("campaign")
SEATS = BattlelordSeat.objects.select_related("fight__campaign", "fighter").order_by("fighter__search_name", "pk")


def visible_fights(viewer: Viewer) -> QuerySet[BattlelordFight]:
    return FIGHTS.filter(viewer.visible(public=EVERYTHING), switched_on(), archived=False)


def visible_seats(viewer: Viewer) -> QuerySet[BattlelordSeat]:
    return SEATS.filter(fighters.seen(viewer, "fighter__"), Q(archived=False, fight__archived=False))
