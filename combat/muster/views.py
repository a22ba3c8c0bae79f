from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.identity.models import Character
from characters.npcs.cards import campaign_cards
from characters.npcs.inputs import CardsInput
from characters.npcs.rules import PATTERNS, QUALITIES
from characters.roster.selectors import listed
from characters.sheet.inputs import PrintInput
from characters.sheet.selectors import DOSSIERS
from characters.shop.selectors import kits_of
from combat.encounters.selectors import Scene, regulars
from combat.muster.cards import encounter_cards
from core.access.claims import Right
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of
from creatures.species.rules import COMPENDIUM
from creatures.species.selectors import visible


def muster_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    if not scene.by_gm:
        return {}
    present = [seat.combatant.character_id for seat in scene.seats if seat.combatant.character.in_party]
    own = regulars(scene.encounter).exclude(pk__in=present).values_list("name", flat=True)
    own_species = (
        visible(viewer_of(request)).filter(campaign=scene.encounter.campaign_id).values_list("name", flat=True)
    )
    stock = (each.name for each in (*PATTERNS, *COMPENDIUM))
    return {
        "recruits": [*own, *own_species, *stock],
        "qualities": QUALITIES,
        "kits": kits_of(scene.encounter.campaign_id),
    }


def npcs(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    rows = DOSSIERS.filter(campaign=campaign, kind=Character.Kind.NPC, extra=False, archived=False)
    page = page_of(request, rows.filter(name_search(request.GET.get("q", ""))))
    context = {
        "campaign": campaign,
        "page": page,
        "listed": [listed(viewer, each) for each in page],
        "recruits": PATTERNS,
        "qualities": QUALITIES,
        "kits": kits_of(campaign.pk),
    }
    return render(request, "combat/muster/npcs.html", context)


def encounter_cards_pdf(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    return encounter_cards(viewer_of(request), encounter_id, **PrintInput.read_form(request.GET))


def campaign_cards_pdf(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    return campaign_cards(viewer_of(request), campaign_id, **CardsInput.read_form(request.GET))
