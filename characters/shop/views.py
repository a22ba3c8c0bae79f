"""The Gear tab, an item's page for parting with it, and a GM's kits."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from characters.assets.selectors import assets_afresh
from characters.assets.views import assets_context
from characters.gear.views import gear_context, item_context
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.shop import selectors
from characters.shop.rules.selling import sale_price
from characters.shop.shelf import shelf_context
from core.access.claims import Right
from core.web.pages import PageRequest, page_of, viewer_of


def gear_tab(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS, character_id)
    assets = assets_afresh(character)
    context = gear_context(character, assets.profile) | assets_context(request, assets)
    context |= shelf_context(request, character.house, selectors.shopper_of(assets, context["balance"]))
    stash = selectors.STASH.filter(campaign=character.campaign, archived=False) if character.campaign else ()
    context["stash"] = [selectors.stashed_as_held(each) for each in stash]
    return render(request, "characters/gear/gear.html", context)


def stashed(request: PageRequest, stashed_id: UUID) -> HttpResponse:
    """The stash is on every Gear tab, so this leads to one that the viewer may open."""
    viewer = viewer_of(request)
    line = viewer.fetch(selectors.STASH, stashed_id)
    taker = selectors.playable(viewer, line.campaign).filter(kind=Character.Kind.PC).first()
    if taker is None:
        return redirect("campaign", line.campaign_id)
    return redirect(f"{reverse('gear', args=[taker.pk])}#stashed-{line.pk}")


def part_with(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    held, character = context["held"], context["character"]
    context["sale"] = sale_price(held, 1, character.house)
    context["takers"] = selectors.takers(viewer_of(request), character)
    return render(request, "characters/shop/part_with.html", context)


def kits(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    context = {
        "campaign": campaign,
        "page": page_of(request, selectors.KITS.filter(campaign=campaign, archived=False)),
        "models": selectors.playable(viewer, campaign),
    }
    return render(request, "characters/shop/kits.html", context)


def kit(request: PageRequest, kit_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch(selectors.KITS, kit_id, Right.RUN)
    campaign = found.campaign
    context = {"kit": found, "campaign": campaign, "npcs": selectors.npcs_of(campaign.pk)}
    context |= shelf_context(request, campaign.house, selectors.onlooker(campaign))
    return render(request, "characters/shop/kit.html", context)
