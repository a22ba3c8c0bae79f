from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from characters.exchange.selectors import BIT_PARTS, archived
from characters.identity import selectors
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.roster.selectors import listed
from characters.sheet.selectors import DOSSIERS
from core.access.check import Viewer
from core.errors import NotFound
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

GM_TILES, TILES = 24, 12  # each is a sheet to work out, and they fill rows of two, three or four


def roster(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    """A campaign's characters, or without one all of the user's own."""
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id) if campaign_id else None
    wanted = name_search(request.GET.get("q", "")) & (Q(campaign=campaign) if campaign else Q(owner=viewer.user))
    put_away = archived(viewer).filter(wanted).order_by("search_name", "pk")
    if request.GET.get("archived"):
        context = {"campaign": campaign, "page": page_of(request, put_away)}
        return render(request, "characters/exchange/archived.html", context)
    rows = selectors.visible(viewer, DOSSIERS).filter(wanted)
    extras = rows.filter(BIT_PARTS).count()
    if not (request.GET.get("extras") or request.GET.get("q")):
        rows = rows.exclude(BIT_PARTS)
    tiles = GM_TILES if viewer.runs(campaign_id) else TILES
    page = page_of(request, rows.order_by("-kind", "extra", "search_name", "pk"), size=tiles)
    shown = [listed(viewer, character) for character in page]
    counts = {"extras": extras, "archived": put_away.count()}
    return render(
        request, "characters/roster/roster.html", {"campaign": campaign, "page": page, "listed": shown} | counts
    )


def character(request: PageRequest, character_id: UUID) -> HttpResponse:
    """The public card. Those who may see more are sent on to the sheet or the builder."""
    viewer = viewer_of(request)
    found = viewer.fetch(DOSSIERS, character_id)
    shown = listed(viewer, found)
    if shown.dossier and "card" not in request.GET:
        return redirect("build" if found.status == Character.Status.DRAFT else "sheet", found.pk)
    return render(request, "characters/roster/card.html", {"campaign": found.campaign, "card": shown.card})


def biography(request: PageRequest, character_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch_private(CHARACTERS, character_id)
    return render(request, "characters/roster/biography.html", {"character": found, "campaign": found.campaign})


def history(request: PageRequest, character_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch_private(CHARACTERS, character_id)
    context = {"character": found, "campaign": found.campaign} | journal_context(request, found.campaign_id, found.pk)
    return render(request, "characters/roster/history.html", context)


def portrait(request: PageRequest, character_id: UUID) -> HttpResponse:
    return portrait_of(viewer_of(request), character_id)


def portrait_of(viewer: Viewer, character_id: UUID) -> HttpResponse:
    image = viewer.fetch(CHARACTERS.select_related("portrait"), character_id).portrait
    if image is None:
        raise NotFound
    return HttpResponse(bytes(image.content), content_type="image/webp", headers={"Cache-Control": "private, no-cache"})
