from django.urls import include, path

from campaigns.imports import views
from campaigns.imports.forces import import_force
from campaigns.league_links.services import values
from combat.megamek.inputs import DesignsFileInput, ForceFileInput, MegaMekFileInput
from combat.megamek.services import designs
from core.web.pages import submit

campaign_patterns = [
    path("", views.import_page, name="megamek-import"),
    path("preview/", views.preview, name="megamek-preview"),
    path(
        "designs/",
        submit(designs.import_file, DesignsFileInput, say=lambda done: f"{done.summary}."),
        name="megamek-designs",
    ),
    path(
        "force/",
        submit(import_force, ForceFileInput, say=lambda done: f"{done.summary}."),
        name="megamek-force",
    ),
    path(
        "battle-values/",
        submit(values.import_file, MegaMekFileInput, say=lambda done: f"{done.summary}."),
        name="megamek-values",
    ),
]

urlpatterns = [path("campaigns/<uuid:campaign_id>/megamek/", include(campaign_patterns))]
