from django.urls import include, path

from campaigns.imports import views
from campaigns.imports.forces import import_force
from combat.megamek.inputs import DesignsFileInput, ForceFileInput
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
]

urlpatterns = [path("campaigns/<uuid:campaign_id>/megamek/", include(campaign_patterns))]
