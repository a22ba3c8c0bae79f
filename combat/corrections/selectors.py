"""What can still be changed about the recent past of a fight."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from characters.health.rules.house import EDGE_SAVES
from combat.encounters.selectors import Scene, Seat
from combat.personal.models import Action, Hit

EDGE_SAVE = "edge_save"


@dataclass(frozen=True, slots=True)
class SaveOffer:
    seat: Seat
    hit: Hit


def later_deeds(combatant: UUID | OuterRef, moment: datetime | OuterRef, but_not: UUID | OuterRef) -> QuerySet[Action]:
    return Action.objects.filter(Q(combatant=combatant, at__gt=moment), ~Q(type=EDGE_SAVE), ~Q(entry_id=but_not))


def save_offers(scene: Scene, entry_ids: Iterable[UUID]) -> dict[UUID, list[SaveOffer]]:
    """By the entry that dealt them, the worst hit on each of the viewer's own that is still open to an Edge save."""
    if scene.encounter.ended or not scene.encounter.campaign.house[EDGE_SAVES]:
        return {}
    own = {seat.id: seat for seat in scene.seats if seat.controlled}
    acted = later_deeds(OuterRef("target"), OuterRef("at"), OuterRef("dealt_in"))
    hits = scene.encounter.hits.filter(~Exists(acted), dealt_in__in=list(entry_ids), target__in=own, saved=False)
    worst = {
        (hit.dealt_in, hit.target_id): hit
        for hit in hits.order_by("damage", "armor_lost", "fatigue")
        if hit.damage + hit.fatigue + hit.armor_lost
    }
    offers: dict[UUID, list[SaveOffer]] = {}
    for (entry_id, target_id), hit in worst.items():
        offers.setdefault(entry_id, []).append(SaveOffer(own[target_id], hit))
    return offers


def last_action(seat: Seat, types: Iterable[str]) -> Action | None:
    return Action.objects.filter(combatant=seat.id, type__in=list(types)).order_by("-at").first()
