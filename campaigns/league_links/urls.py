from django.urls import path, reverse

from campaigns.league_links import views
from campaigns.league_links.inputs import BattleReportInput
from campaigns.league_links.services import aftermath, battles, values
from combat.megamek.inputs import MegaMekFileInput
from core.web.pages import submit

TRINARY = "trinaries/<uuid:trinary_id>/"
MATCH = "matches/<uuid:match_id>/"

urlpatterns = [
    path(f"{TRINARY}files/", views.files, name="trinary-files"),
    path(f"{TRINARY}force.mul", views.force_mul, name="trinary-mul"),
    path(f"{TRINARY}battle-values/preview/", views.preview_values, name="trinary-values-preview"),
    path(
        f"{TRINARY}battle-values/",
        submit(values.apply_to_force, MegaMekFileInput, say=lambda done: f"{done.summary}."),
        name="trinary-values",
    ),
    path(f"{TRINARY}battle-report/preview/", views.preview_report, name="trinary-report-preview"),
    path(
        f"{TRINARY}battle-report/",
        submit(aftermath.record, BattleReportInput, say=lambda done: f"Stored the Conditions from {done.source}."),
        name="trinary-report",
    ),
    path(f"{MATCH}bid.mul", views.bid_mul, name="match-mul"),
    path(
        f"{MATCH}battle/",
        submit(battles.start_battle, then=lambda done: reverse("battle", args=[done.battle.pk])),
        name="match-battle",
    ),
]
