from django.urls import path

from campaigns.deleted import services, views
from campaigns.deleted.inputs import RestoreDeletedInput
from core.web.pages import submit

DELETED = "campaigns/<uuid:campaign_id>/deleted/"

urlpatterns = [
    path(DELETED, views.deleted, name="deleted"),
    path(
        f"{DELETED}restore/",
        submit(services.restore, RestoreDeletedInput, say=lambda name: f"Restored {name}."),
        name="deleted-restore",
    ),
]
