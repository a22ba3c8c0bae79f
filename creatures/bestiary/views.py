from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from characters.sheet.inputs import PrintInput
from core import limits
from core.access.models import Campaign
from core.errors import NotFound
from core.web.pages import PageRequest, page_of, viewer_of
from creatures.bestiary.cards import species_cards
from creatures.bestiary.inputs import SieveInput
from creatures.bestiary.rules.scale import beside_person
from creatures.bestiary.rules.sieve import Sieve, choices_among
from creatures.species import selectors
from creatures.species.rules import Known

ORDERINGS = {"name": "By name", "size": "Smallest first", "-size": "Largest first", "-damage": "Hardest hitting"}


def bestiary(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = _campaign(request, campaign_id)
    known = selectors.known_in(viewer_of(request), campaign_id)
    context = {
        "campaign": campaign,
        "home": _home(campaign),
        "page": page_of(request, _sieve(request).sift(known)),
        "known": len(known),
        "choices": choices_among(known),
        "orderings": ORDERINGS,
    }
    return render(request, "creatures/bestiary/bestiary.html", context)


def species(request: PageRequest, species_id: UUID, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = _campaign(request, campaign_id)
    known = _species(request, species_id, campaign_id)
    context = {"campaign": campaign, "home": _home(campaign), "species": known, "scale": beside_person(known.block)}
    world = selectors.homeworlds(campaign_id).get(known.id) if campaign else None
    return render(request, "creatures/bestiary/species.html", context | {"world": world})


def cards(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    _campaign(request, campaign_id)
    return _printed(request, _sieve(request).sift(selectors.known_in(viewer_of(request), campaign_id)))


def card(request: PageRequest, species_id: UUID, campaign_id: UUID | None = None) -> HttpResponse:
    _campaign(request, campaign_id)
    return _printed(request, [_species(request, species_id, campaign_id)])


def _printed(request: PageRequest, known: list[Known]) -> HttpResponse:
    return species_cards(known, **PrintInput.read({"paper": request.GET.get("paper", "a4")}))


def _campaign(request: PageRequest, campaign_id: UUID | None) -> Campaign | None:
    return viewer_of(request).campaign(campaign_id) if campaign_id else None


def _home(campaign: Campaign | None) -> str:
    return reverse("bestiary", args=[campaign.pk] if campaign else [])


def _species(request: PageRequest, species_id: UUID, campaign_id: UUID | None) -> Known:
    known = selectors.read(viewer_of(request), species_id)
    if known.campaign_id not in (None, campaign_id):
        raise NotFound
    return known


def _sieve(request: PageRequest) -> Sieve:
    query = request.GET.copy()
    query["search"] = query.get("q", "")[: limits.NAME_LENGTH]
    query["form"] = query.get("kind", "")  # a control named "form" would hide that property of its form
    return Sieve(**SieveInput.read_query(query))
