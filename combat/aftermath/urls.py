from django.urls import path

from combat.aftermath.inputs import SpoilsInput
from combat.aftermath.services import share_spoils
from core.web.pages import submit

urlpatterns = [
    path(
        "encounters/<uuid:encounter_id>/spoils/",
        submit(share_spoils, SpoilsInput, say=lambda report: f"{report.text}."),
        name="encounter-spoils",
    )
]
