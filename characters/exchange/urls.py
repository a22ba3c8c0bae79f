from django.urls import include, path, reverse

from characters.exchange import views
from characters.exchange.inputs import DuplicateInput, ImportInput
from characters.exchange.services import copies, imports, links
from characters.exchange.services.imports import Imported
from core.spelling import some_of
from core.web.pages import submit


def _where_they_are(imported: Imported) -> str:
    first, *others = imported.created
    if not others:
        return reverse("character", args=[first.pk])
    return reverse("roster", args=[first.campaign_id] if first.campaign_id else [])


def _summary(imported: Imported) -> str:
    return f"Imported {some_of([each.name for each in imported.created])}."


character_patterns = [
    path("exchange/", views.exchange, name="exchange"),
    path("export/", views.export, name="export"),
    path(
        "duplicate/",
        submit(
            copies.duplicate,
            DuplicateInput,
            then=lambda twin: reverse("character", args=[twin.pk]),
            say=lambda twin: f"This is the copy, {twin}.",
        ),
        name="duplicate",
    ),
    path("share/", submit(links.share), name="share"),
    path("share/revoke/", submit(links.revoke, say=lambda _: "The link no longer works."), name="share-revoke"),
]

urlpatterns = [
    path("characters/import/", views.import_page, name="import"),
    path("campaigns/<uuid:campaign_id>/characters/import/", views.import_page, name="import"),
    path("imports/preview/", views.preview, name="import-preview"),
    path("imports/", submit(imports.import_file, ImportInput, then=_where_they_are, say=_summary), name="import-file"),
    path("characters/<uuid:character_id>/", include(character_patterns)),
    path("shared/<str:code>/", views.shared, name="shared"),
    path("shared/<str:code>/portrait.webp", views.shared_portrait, name="shared-portrait"),
]
