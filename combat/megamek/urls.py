from django.urls import include, path

from combat.megamek import views
from combat.megamek.inputs import DesignsFileInput, ForceFileInput
from combat.megamek.services import designs, forces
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
        submit(forces.import_file, ForceFileInput, say=lambda done: f"{done.summary}."),
        name="megamek-force",
    ),
]

urlpatterns = [path("campaigns/<uuid:campaign_id>/megamek/", include(campaign_patterns))]
