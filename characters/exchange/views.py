from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from characters.exchange import selectors
from characters.exchange.inputs import ExportInput, ImportInput
from characters.exchange.public import shared_sheet
from characters.exchange.services import copies, imports
from characters.identity.selectors import CHARACTERS
from core.access.check import Viewer
from core.errors import NotFound
from core.files.downloads import download
from core.web.pages import PageRequest, viewer_of

# For whatever a share link serves: no search engine lists it, and no cache keeps it once it is revoked.
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Cache-Control": "no-store"}


def import_page(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    return render(request, "characters/exchange/import.html", {"campaign": campaign})


@require_POST
def preview(request: PageRequest) -> HttpResponse:
    """The file stays in the browser, which sends it again to import it, so the server keeps nothing meanwhile."""
    values = ImportInput.read_form(request.POST, request.FILES)
    campaign_id = values.get("campaign_id")
    context = {
        "preview": imports.preview(actor=request.user, **values).value,
        "in_campaign": bool(campaign_id),
        "gm": viewer_of(request).runs(campaign_id),
    }
    return render(request, "characters/exchange/_preview.html", context)


def exchange(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS, character_id)
    link = selectors.link_of(character)
    context = {
        "character": character,
        "campaign": character.campaign,
        "link": link.link(request.build_absolute_uri("/")) if link else "",
    }
    return render(request, "characters/exchange/exchange.html", context)


def export(request: PageRequest, character_id: UUID) -> HttpResponse:
    return exported(viewer_of(request), character_id, **ExportInput.read_form(request.GET))


def exported(viewer: Viewer, character_id: UUID, format: str = "json") -> HttpResponse:
    file = copies.export(viewer, character_id, format)
    return download(file.content, file.content_type, file.file_name)


@login_not_required
def shared(request: HttpRequest, code: str) -> HttpResponse:
    response = render(request, "characters/exchange/shared.html", {"sheet": shared_sheet(code), "code": code})
    for name, value in UNLISTED.items():
        response[name] = value
    return response


@login_not_required
def shared_portrait(request: HttpRequest, code: str) -> HttpResponse:
    image = selectors.shared_by(code, CHARACTERS).portrait
    if image is None:
        raise NotFound
    return HttpResponse(bytes(image.content), content_type="image/webp", headers=UNLISTED)
