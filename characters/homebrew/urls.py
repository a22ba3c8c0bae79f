from django.urls import include, path, reverse

from characters.homebrew import inputs, views
from characters.homebrew.selectors import ENTRIES
from characters.homebrew.services import entries, exchange
from characters.homebrew.services.exchange import HomebrewIntake
from core.access.homebrew import HomebrewEntry
from core.web.pages import submit


def _list(value: HomebrewEntry | HomebrewIntake) -> str:
    return reverse("homebrew", args=[value.campaign_id])


def _saved(row: HomebrewEntry) -> str:
    return f"Saved {row}."


def _imported(intake: HomebrewIntake) -> str:
    return f"Imported {len(intake.entries):,} of {len(intake.entries) + intake.unchanged:,}."


campaign_patterns = [
    path("", views.homebrew, name="homebrew"),
    path("new/", views.new, name="homebrew-new"),
    path("files/", views.files, name="homebrew-files"),
]

entry_patterns = [
    path("", views.entry, name="homebrew-entry"),
    path(
        "edit/",
        submit(entries.edit, inputs.HomebrewEditInput, then=_list, say=_saved, watch=ENTRIES),
        name="homebrew-edit",
    ),
    path("delete/", submit(entries.archive, then=_list), name="homebrew-delete"),
    path("restore/", submit(entries.restore), name="homebrew-restore"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/reference/homebrew/", include(campaign_patterns)),
    path("homebrew/add/", submit(entries.add, inputs.NewHomebrewInput, then=_list, say=_saved), name="homebrew-add"),
    path("homebrew/preview/", views.preview, name="homebrew-preview"),
    path(
        "homebrew/import/",
        submit(exchange.import_file, inputs.HomebrewFileInput, then=_list, say=_imported),
        name="homebrew-import",
    ),
    path("homebrew/export/", views.export, name="homebrew-export"),
    path("homebrew/template/", views.template, name="homebrew-template"),
    path("homebrew/<uuid:homebrew_id>/", include(entry_patterns)),
]
