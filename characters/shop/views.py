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
from core.queries import names_of
from core.records import name_search
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

SHOWN_NPCS = 80
STASHED_A_PAGE = 20


def gear_tab(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS, character_id)
    assets = assets_afresh(character)
    context = gear_context(character, assets.profile) | assets_context(request, assets)
    context |= shelf_context(request, character.house, selectors.shopper_of(assets, context["balance"]))
    stash = page_of(request, selectors.stash_of(character.campaign_id), "_stash", STASHED_A_PAGE)
    context |= {"stash_page": stash, "stash": [selectors.stashed_as_held(each) for each in stash]}
    return render(request, "characters/gear/gear.html", context)


def stashed(request: PageRequest, stashed_id: UUID) -> HttpResponse:
    """The stash is on every Gear tab, so this leads to one that the viewer may open."""
    viewer = viewer_of(request)
    line = viewer.fetch(selectors.STASH, stashed_id)
    taker = selectors.playable(viewer, line.campaign).filter(kind=Character.Kind.PC).first()
    if taker is None:
        return redirect("campaign", line.campaign_id)
    ids = list(selectors.stash_of(line.campaign_id).values_list("pk", flat=True))
    page = ids.index(line.pk) // STASHED_A_PAGE + 1 if line.pk in ids else 1
    query = {"_stash": page} if page > 1 else None
    return redirect(f"{reverse('gear', args=[taker.pk], query=query)}#stashed-{line.pk}")


def part_with(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    held, character = context["held"], context["character"]
    context["sale"] = sale_price(held, 1, character.house)
    context["takers"] = names_of(selectors.takers(viewer_of(request), character))
    return render(request, "characters/shop/part_with.html", context)


def kits(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    context = {
        "campaign": campaign,
        "page": page_of(request, selectors.KITS.filter(campaign=campaign, archived=False), size=SHORT_PAGE),
        "picked": request.GET.get("from"),
        "models": names_of(selectors.playable(viewer, campaign)),
    }
    return render(request, "characters/shop/kits.html", context)


def kit(request: PageRequest, kit_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch(selectors.KITS, kit_id, Right.RUN)
    campaign = found.campaign
    wanted = request.GET.get("_who", "")
    npcs = selectors.npcs_of(campaign.pk).filter(name_search(wanted)).order_by("search_name", "pk")
    page = page_of(request, npcs.values("pk", "name", "concept"), "_npcs", SHOWN_NPCS)
    context = {"kit": found, "campaign": campaign, "npcs": page, "who": wanted}
    context |= shelf_context(request, campaign.house, selectors.onlooker(campaign))
    return render(request, "characters/shop/kit.html", context)
